// The panels' dialogs, styles and messages are no part of a first visit. They come when one opens.

import { find, findAll, loadStyles } from "../dom.js";
import { page } from "../page.js";

/** Each panel is a bundle with its own `page`, so each calls this. The dialogs go in once. */
export async function loadPanels() {
  const template = /** @type {HTMLTemplateElement} */ (find("#panels"));
  const [{ html, messages }] = await Promise.all([
    fetch(template.dataset.src ?? "").then((response) => response.json()),
    loadStyles(template.content),
  ]);
  Object.assign(page.messages, messages);
  if (find("dialog.panel")) return;
  template.insertAdjacentHTML("afterend", html);
  for (const slot of findAll("dialog slot")) {
    slot.replaceWith(...find(`[slot="${slot.getAttribute("name")}"]`, template.content).children);
  }
}
