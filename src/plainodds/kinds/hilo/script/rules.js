// Hi-Lo: an endless deck, two guesses on every card, and banking.

import { cardOf, DECK } from "families/decisions/script/round.js";
import { atMost, fraction, parseFraction, ZERO } from "web/script/rules/fraction.js";
import { randomBelow } from "web/script/rules/random.js";

/** @import { Fraction } from "web/script/rules/fraction.js" */
/** @import { RandomBytes } from "web/script/rules/random.js" */

/**
 * @typedef {object} HiLoData
 * @property {number} guesses the most in a round
 * @property {string} rtp
 * @property {number | null} decimals
 * @property {string | null} cap
 * @property {"close" | "pay"} atCap
 */

/**
 * @typedef {object} Offer One of the two guesses on the card that is on show.
 * @property {Fraction} chance
 * @property {Fraction | null} multiplier if it is right; null if the cap closes it
 */

/**
 * @typedef {object} Streak
 * @property {Fraction} chance of all the right guesses so far
 * @property {Offer[]} offers by guess; none once the round is over
 */

/** @typedef {import("families/decisions/script/round.js").Round & Streak} Round */

const [ACE, KING] = [1, 13];
export const [HIGHER, LOWER] = [0, 1];
export const RANKS = Array.from({ length: KING }, (_, at) => ACE + at);

/**
 * The same rank wins too, unless the guess then could not lose.
 * @param {number} rank
 * @param {number} guess
 * @param {number} turned the next card's rank
 */
export function isRight(rank, guess, turned) {
  if (turned !== rank) return guess === (turned > rank ? HIGHER : LOWER);
  return rank !== (guess === HIGHER ? ACE : KING);
}

/** @param {Pick<Round, "seen">} round */
export function rankOnShow({ seen }) {
  return cardOf(seen[seen.length - 1]).rank;
}

export class HiLoGame {
  /** @param {HiLoData} data */
  constructor({ guesses, rtp, decimals, cap, atCap }) {
    this.guesses = guesses;
    this.rtp = parseFraction(rtp);
    this.scale = decimals === null ? null : 10n ** BigInt(decimals);
    this.cap = cap ? parseFraction(cap) : null;
    this.paysCap = atCap === "pay";
  }

  /** @param {RandomBytes} randomBytes */
  start(randomBytes) {
    const tickets = BigInt(DECK) ** BigInt(this.guesses + 1);
    return this.startOn(this.deal(randomBelow(tickets, randomBytes)));
  }

  /** @param {bigint} ticket each digit of it is a card, from the lowest digit up */
  deal(ticket) {
    const base = BigInt(DECK);
    const digit = (/** @type {number} */ place) => Number(ticket / base ** BigInt(place) % base);
    return Array.from({ length: this.guesses + 1 }, (_, place) => digit(place));
  }

  /**
   * @param {number[]} board
   * @returns {Round}
   */
  startOn(board) {
    const start = { board, seen: [board[0]], moves: [], multiplier: ZERO, chance: fraction(1n) };
    return { ...start, outcome: "playing", offers: this.#offers(start) };
  }

  /**
   * @param {Round} round
   * @param {number} guess
   * @returns {Round}
   */
  guess(round, guess) {
    const offer = round.offers[guess];
    if (!offer?.multiplier) throw new RangeError("This guess cannot be made.");
    const [seen, moves] = [round.board.slice(0, round.seen.length + 1), [...round.moves, guess]];
    const over = { ...round, seen, moves, offers: [] };
    if (!isRight(rankOnShow(round), guess, rankOnShow(over))) {
      return { ...over, outcome: "wrong", multiplier: ZERO };
    }
    const { multiplier } = offer;
    const after = { ...over, multiplier, chance: times(round.chance, offer.chance) };
    const atCap = this.paysCap && this.cap && atMost(this.cap, multiplier);
    const offers = atCap || moves.length === this.guesses ? [] : this.#offers(after);
    const goesOn = offers.some((offer) => offer.multiplier);
    return goesOn ? { ...after, offers } : { ...after, outcome: "banked" };
  }

  /**
   * @param {Round} round
   * @returns {Round}
   */
  bank(round) {
    if (round.outcome !== "playing" || !round.moves.length) {
      throw new RangeError("There is nothing to bank.");
    }
    return { ...round, outcome: "banked", offers: [] };
  }

  /** @param {Pick<Round, "seen" | "chance">} round */
  #offers(round) {
    return [HIGHER, LOWER].map((guess) => {
      const winning = RANKS.filter((turned) => isRight(rankOnShow(round), guess, turned));
      const chance = fraction(BigInt(winning.length), BigInt(RANKS.length));
      return { chance, multiplier: this.#prize(times(round.chance, chance)) };
    });
  }

  /** @param {Fraction} chance */
  #prize(chance) {
    const { scale, cap } = this;
    const fair = times(this.rtp, { top: chance.bottom, bottom: chance.top });
    const rounded = scale ? fraction(fair.top * scale / fair.bottom, scale) : fair;
    if (!cap || atMost(rounded, cap)) return rounded;
    return this.paysCap ? cap : null;
  }
}

/**
 * @param {Fraction} a
 * @param {Fraction} b
 */
export function times(a, b) {
  return fraction(a.top * b.top, a.bottom * b.bottom);
}
