// What a hold is worth, in words.

import { cardOf } from "families/decisions/script/round.js";
import { say, show } from "web/script/page.js";
import { atMost } from "web/script/rules/fraction.js";

/** @import { Fraction } from "web/script/rules/fraction.js" */

/** @typedef {{ places: number[], value: Fraction }} Valued */

const RANK_SIGNS = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
const SUIT_SIGNS = "♠♥♦♣";
/** It keeps a phone from turning a suit into an emoji. */
const AS_TEXT = "\ufe0e";

/**
 * As the card itself is marked, in any language.
 * @param {number} card
 */
export function cardSign(card) {
  const { rank, suit } = cardOf(card);
  return RANK_SIGNS[rank - 1] + SUIT_SIGNS[suit - 1] + AS_TEXT;
}

/**
 * @param {number[]} hand
 * @param {number[]} places
 */
export function heldCards(hand, places) {
  return places.map((place) => cardSign(hand[place])).join("\u00a0") || say("no-cards");
}

/**
 * @param {number[]} hand
 * @param {Valued} hold
 * @param {Valued} best
 */
export function worthInWords(hand, hold, best) {
  const better = { cards: heldCards(hand, best.places), value: show.multiplier(best.value) };
  const verdict = say(atMost(best.value, hold.value) ? "worth-best" : "worth-less", better);
  return `${say("worth", { value: show.multiplier(hold.value) })} ${verdict}`;
}
