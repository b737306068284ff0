// What five cards make and what that pays. hands.py is the reference.

import { cardOf } from "families/decisions/script/round.js";
import { parseFraction, ZERO } from "web/script/rules/fraction.js";

/**
 * @typedef {object} PayingHand
 * @property {number} score
 * @property {string} prize
 * @property {string} needs a key of `NEEDS`
 * @property {number} [rank] for four of just that rank
 */

/**
 * @typedef {object} PokerData
 * @property {number[]} pairs the ranks whose pair counts
 * @property {number | null} wild
 * @property {Record<number, string>} names by score
 * @property {Record<number, { hands: PayingHand[], bestReturn: string }>} tables by mode, each with
 *   its best-paid hand first
 */

/**
 * @typedef {object} Pattern All that decides a hand's score.
 * @property {number[]} counts by rank, with none for the wild one
 * @property {number} wilds
 * @property {number} most the highest of the counts
 * @property {number} second the next highest
 * @property {boolean} suited whether the cards that are not wild have one suit
 * @property {number[]} pairs the ranks whose pair counts
 */

export const HAND = 5;
export const RANKS = 13;
const TEN = 10;
/** Some ranks are written as one number, whose digits in this base say how many of each. */
const BASE = 5;

/** @type {Record<string, (hand: Pattern, rank?: number) => boolean>} */
const NEEDS = {
  pair: ({ counts, wilds, pairs }) => pairs.some((rank) => counts[rank] + wilds >= 2),
  two_pair: ({ most, second, wilds }) => Math.min(most, 2) + Math.min(second, 2) + wilds >= 4,
  three: ({ most, wilds }) => most + wilds >= 3,
  straight: (hand) => hand.most === 1 && hasAnyRun(hand),
  flush: ({ suited }) => suited,
  full_house: ({ most, second, wilds }) => Math.min(most, 3) + Math.min(second, 2) + wilds === 5,
  four: ({ counts, most, wilds }, rank) => (rank ? counts[rank] : most) + wilds >= 4,
  straight_flush: (hand) => hand.suited && NEEDS.straight(hand),
  five: ({ most, wilds }) => most + wilds === 5,
  wild_royal: (hand) => hand.suited && hand.wilds > 0 && hasRun(hand, TEN),
  four_wilds: ({ wilds }) => wilds === 4,
  royal: (hand) => hand.suited && hand.wilds === 0 && hasRun(hand, TEN),
};

/** @param {Pattern} hand */
function hasAnyRun(hand) {
  for (let low = 1; low <= TEN; low++) if (hasRun(hand, low)) return true;
  return false;
}

/**
 * Whether the wild cards can fill the gaps of the straight from this rank up.
 * @param {Pattern} hand
 * @param {number} low
 */
function hasRun({ counts, wilds }, low) {
  let found = wilds;
  for (let step = 0; step < HAND; step++) if (counts[(low + step - 1) % RANKS + 1]) found++;
  return found === HAND;
}

/**
 * Their ranks as one number. Such numbers add up as the cards do.
 * @param {number[]} cards
 */
export function ranksOf(cards) {
  return cards.reduce((sum, card) => sum + BASE ** (cardOf(card).rank - 1), 0);
}

/** One mode's prizes. */
export class PayTable {
  /** @type {Map<number, number>} by ranks, which are negative for cards of one suit */
  #scores = new Map();

  /**
   * @param {PokerData} data
   * @param {number} mode
   */
  constructor({ pairs, wild, tables }, mode) {
    this.pairs = pairs;
    this.wild = wild;
    this.hands = tables[mode].hands;
    this.bestReturn = tables[mode].bestReturn;
    /** By score. */
    this.prizes = new Map(this.hands.map(({ score, prize }) => [score, parseFraction(prize)]));
  }

  /** @param {number} card */
  isWild(card) {
    return cardOf(card).rank === this.wild;
  }

  /**
   * Whether it could be in a flush of this suit.
   * @param {number} card
   * @param {number} suit
   */
  fits(card, suit) {
    return cardOf(card).suit === suit || this.isWild(card);
  }

  /** @param {number[]} cards */
  score(cards) {
    const suited = cards.some((lead) => cards.every((card) => this.fits(card, cardOf(lead).suit)));
    return this.scoreOf(ranksOf(cards), suited);
  }

  /** @param {number} score */
  prize(score) {
    return this.prizes.get(score) ?? ZERO;
  }

  /**
   * @param {number} ranks from `ranksOf`
   * @param {boolean} suited
   */
  scoreOf(ranks, suited) {
    const key = suited ? -ranks : ranks;
    let score = this.#scores.get(key);
    if (score === undefined) {
      const pattern = this.#pattern(ranks, suited);
      score = this.hands.find(({ needs, rank }) => NEEDS[needs](pattern, rank))?.score ?? 0;
      this.#scores.set(key, score);
    }
    return score;
  }

  /**
   * @param {number} ranks
   * @param {boolean} suited
   * @returns {Pattern}
   */
  #pattern(ranks, suited) {
    const counts = [0];
    let [wilds, most, second] = [0, 0, 0];
    for (let rank = 1; rank <= RANKS; rank++, ranks = Math.floor(ranks / BASE)) {
      if (rank === this.wild) wilds = ranks % BASE;
      const count = counts[rank] = rank === this.wild ? 0 : ranks % BASE;
      second = Math.max(second, Math.min(most, count));
      most = Math.max(most, count);
    }
    return { counts, wilds, most, second, suited, pairs: this.pairs };
  }
}
