// Opens a guide's folds for a link and for print. Newer browsers do both by themselves.

import { findAll } from "../dom.js";

export function wireFolds() {
  reveal(location.hash);
  addEventListener("hashchange", () => reveal(location.hash));
  // A second press of one link changes no hash, though its fold may have been closed since.
  for (const link of findAll('.guide a[href^="#"]')) {
    link.addEventListener("click", () => reveal(link.getAttribute("href") ?? ""));
  }
  unfoldInPrint();
}

/** @param {string} hash */
function reveal(hash) {
  const target = document.getElementById(hash.slice(1));
  if (!target) return;
  for (const fold of findAll(".guide details")) {
    if (fold.contains(target)) fold.setAttribute("open", "");
  }
  target.scrollIntoView();
}

function unfoldInPrint() {
  /** @type {HTMLElement[]} */
  let folded = [];
  addEventListener("beforeprint", () => {
    folded = findAll(".guide details:not([open])");
    for (const fold of folded) fold.setAttribute("open", "");
  });
  addEventListener("afterprint", () => {
    for (const fold of folded) fold.removeAttribute("open");
  });
}
