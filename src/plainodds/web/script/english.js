// Only on a page whose language lacks some messages: marks what a script says in English as English.

/** @type {string[]} */
const messages = JSON.parse(document.getElementById("page")?.textContent ?? "").english;

// Any value may stand in a placeholder, and a longer text may hold the message.
const sources = messages.map((message) =>
  message.replace(/[.*+?^$()|[\]\\]/g, "\\$&").replace(/\{\w+\}/g, ".+")
);
const english = new RegExp(`(^|\\s)(${sources.join("|")})($|\\s)`);

/** @param {Element} element */
function mark(element) {
  const texts = [...element.childNodes].filter((node) => node instanceof Text);
  const isEnglish = texts.some((text) => english.test(text.data));
  if (isEnglish === element.hasAttribute("data-english")) return;
  element.toggleAttribute("data-english", isEnglish);
  for (const [name, value] of [["lang", "en"], ["dir", "ltr"]]) {
    if (isEnglish) element.setAttribute(name, value);
    else element.removeAttribute(name);
  }
}

/** @param {Node} node */
function markWithin(node) {
  if (node instanceof Element) [node, ...node.querySelectorAll(":not(script)")].forEach(mark);
}

new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    const element = target instanceof Element ? target : target.parentElement;
    if (element) mark(element);
    addedNodes.forEach(markWithin);
  }
}).observe(document.body, { subtree: true, childList: true, characterData: true });
markWithin(document.body);
