// The few things that every view does to the page. Text always goes in as text.

/**
 * An element that the page is known to have.
 * @param {string} selector
 * @param {ParentNode} within
 */
export function find(selector, within = document) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export function findAll(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/** @type {Record<string, HTMLElement>} */
const parts = {};

/** @param {string} name the data-testid of an element that stays in the page */
export function part(name) {
  return parts[name] ??= find(`[data-testid="${name}"]`);
}

/** @param {string} name its data-testid */
export function dialog(name) {
  return /** @type {HTMLDialogElement} */ (part(name));
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * Writes only a change, so that a screen reader does not repeat itself.
 * @param {HTMLElement} element one that holds nothing but text
 * @param {string} text
 * @param {string} [value] the same, unrounded and in Latin digits
 * @returns {boolean} whether the text changed
 */
export function write(element, text, value) {
  if (value !== undefined) set(element, "data-value", value);
  if (element.textContent === text) return false;
  // A browser lays out an edited text sooner than a new one.
  if (text && element.firstChild) element.firstChild.nodeValue = text;
  else element.textContent = text;
  return true;
}

/**
 * @param {Element} element
 * @param {string} attribute
 * @param {string | number | boolean} value
 * @returns {boolean} whether it changed
 */
export function set(element, attribute, value) {
  const changed = element.getAttribute(attribute) !== `${value}`;
  if (changed) element.setAttribute(attribute, `${value}`);
  return changed;
}

/**
 * Makes it one picture to a screen reader.
 * @param {HTMLElement} picture
 * @param {string} text
 */
export function describe(picture, text) {
  set(picture, "role", "img");
  set(picture, "aria-label", text);
  return picture;
}

/**
 * Unlike `disabled`, this leaves the focus where it is. The handler must check the lock too.
 * @param {HTMLElement} control
 * @param {boolean} locked
 */
export function lock(control, locked) {
  set(control, "aria-disabled", locked);
}

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** @type {Map<Element, Animation>} */
const animations = new Map();

/**
 * Plays an animation, unless the player prefers none. Keep it to transform and opacity, which a
 * slow phone can animate without painting.
 * @param {Element} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} frames
 * @param {number} duration in milliseconds
 */
export function animate(element, frames, duration) {
  if (prefersStillness()) return;
  // Two at once on one element would both be painted frame by frame.
  animations.get(element)?.cancel();
  animations.set(element, element.animate(frames, { duration, easing: "ease-out" }));
}

/**
 * Adds the style sheets that a template names, ahead of a publisher's, which has the last word.
 * @param {DocumentFragment} content
 */
export function loadStyles(content) {
  const loading = findAll("link", content).reverse().map((link) =>
    new Promise((onload, onerror) => {
      find("link[rel=stylesheet]").after(Object.assign(link.cloneNode(), { onload, onerror }));
    })
  );
  return Promise.all(loading);
}
