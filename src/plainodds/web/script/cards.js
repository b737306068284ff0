// Playing cards, drawn and named from the page's deck: see templates/parts/cards.html.

import { animate, find, findAll, set } from "./dom.js";

/**
 * @typedef {object} Card
 * @property {number} rank 1 to 13 from the ace, which may also be 14
 * @property {number} suit 1 to 4: spades, hearts, diamonds and clubs
 */

const deck = /** @type {HTMLTemplateElement} */ (find("#deck")).content;
const [ranks, suits] = [findAll(".rank", deck), findAll(".suit", deck)];
const faceDown = find(".playing-card", deck);

const TURN = { transform: ["scaleX(0) scaleY(1.08)", "none"] };

/** @param {number} rank */
export function rankName(rank) {
  return `${ranks[(rank - 1) % 13].dataset.name}`;
}

/** @param {Card | null} card null for one that lies face down */
export function cardName(card) {
  if (!card) return `${faceDown.getAttribute("aria-label")}`;
  return `${suits[card.suit - 1].dataset.name}`.replace("{rank}", rankName(card.rank));
}

/** @param {Card | null} card */
export function makeCard(card = null) {
  const picture = /** @type {HTMLElement} */ (faceDown.cloneNode(true));
  renderCard(picture, card);
  return picture;
}

/**
 * A card that lies face down keeps nothing of any face, so all such cards are alike.
 * @param {Element} picture from `makeCard`, or from the template's `card`
 * @param {Card | null} card
 * @returns {boolean} whether it changed
 */
export function renderCard(picture, card) {
  if (!set(picture, "aria-label", cardName(card))) return false;
  find("g", picture).replaceWith(card ? makeFace(card) : find(".back", deck).cloneNode(true));
  return true;
}

/**
 * Every card turns in the same way, whatever it shows.
 * @param {Element} picture
 */
export function turnCard(picture) {
  animate(picture, TURN, 240);
}

/** @param {Card} card */
function makeFace({ rank, suit }) {
  const face = /** @type {Element} */ (find(".face", deck).cloneNode(true));
  const [rankDrawing, suitDrawing] = [ranks[(rank - 1) % 13], suits[suit - 1]];
  set(face, "color", `${suitDrawing.getAttribute("color")}`);
  set(face.children[0], "d", `${rankDrawing.getAttribute("d")}`);
  set(face.children[1], "d", `${suitDrawing.getAttribute("d")}`);
  return face;
}
