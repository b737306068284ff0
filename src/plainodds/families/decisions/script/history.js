// A round of cards and choices in the history. It is rendered from its entry alone.

import { makeCard } from "web/script/cards.js";
import { make } from "web/script/dom.js";
import { sealedDetails } from "web/script/panels/sealed.js";
import { has, isCounts, optional } from "web/script/storage/shapes.js";
import { cardOf, DECK } from "./round.js";

/** @import { KindHistory } from "web/script/panels/kind.js" */

/**
 * @typedef {object} Played A forfeited round has no board or salt, and plain http no receipt.
 * @property {number[]} seen
 * @property {number[]} moves
 * @property {number[]} [board]
 * @property {string} [salt]
 * @property {string} [receipt]
 */

/** @param {unknown} value */
const isCards = (value) => isCounts(value) && /** @type {number[]} */ (value).every(isCard);
/** @param {number} number */
const isCard = (number) => number < DECK;
const isPlayed = has({ seen: isCards, moves: isCounts, board: optional(isCards) });

/**
 * Adds what every round of cards has to a kind's own part, for `historyPanel`.
 * @template {Played} Own
 * @param {Omit<KindHistory<Own>, "columns" | "cells"> & Partial<KindHistory<Own>>} kind
 * @returns {KindHistory<Own>}
 */
export function cardHistory(kind) {
  return {
    ...kind,
    check: (round) => isPlayed(round) && kind.check(round),
    details: (round) => [...kind.details(round), ...sealedDetails(round)],
    columns: ["seen", "moves", "board", "salt", "receipt", ...kind.columns ?? []],
    cells: (round) => ({
      seen: round.seen.join(" "),
      moves: round.moves.join(" "),
      board: round.board?.join(" "),
      ...kind.cells && kind.cells(round),
    }),
  };
}

/** @param {number[]} cards */
export function makeCardRow(cards) {
  return make("div", "card-row", ...cards.map((card) => makeCard(cardOf(card))));
}
