// The guesses in words and pictures: on their two buttons, and between the cards of a round.

import { cardOf } from "families/decisions/script/round.js";
import { makeCard } from "web/script/cards.js";
import { describe, find, make, part, set, write } from "web/script/dom.js";
import { writeFigure } from "web/script/game/fit.js";
import { say, show } from "web/script/page.js";
import { fraction, fractionText } from "web/script/rules/fraction.js";
import { HIGHER, isRight, LOWER, RANKS } from "./rules.js";

/** @import { Fraction } from "web/script/rules/fraction.js" */
/** @import { Offer } from "./rules.js" */

/** With no card on show, the buttons read as on most cards. */
const ORDINARY_RANK = 7;
/** A button has room for so many digits at a size that can be read. */
const MOST_DIGITS = 8;

/**
 * What a guess is called on a card of this rank. The styles have a sign for each.
 * @param {number} rank
 * @param {number} guess
 */
function callOf(rank, guess) {
  const way = guess === HIGHER ? "higher" : "lower";
  if (!isRight(rank, guess, rank)) return way;
  const hasOthers = RANKS.some((turned) => turned !== rank && isRight(rank, guess, turned));
  return hasOthers ? `${way}-or-same` : "same";
}

/**
 * @param {Offer[]} offers none between rounds
 * @param {number} rank
 */
export function renderGuesses(offers, rank = ORDINARY_RANK) {
  for (const guess of [HIGHER, LOWER]) {
    const [button, offer, call] = [part(`guess-${guess}`), offers[guess], callOf(rank, guess)];
    set(find(".sign", button), "data-call", call);
    write(find(".call", button), say(`call-${call}`));
    const [chance, prize] = [offer?.chance, offer?.multiplier];
    const pays = prize ? briefly(prize) : offer ? say("closed") : "–";
    if (chance) write(part(`chance-${guess}`), show.chance(chance), fractionText(chance));
    else write(part(`chance-${guess}`), "–", "");
    writeFigure(part(`pays-${guess}`), pays, prize ? fractionText(prize) : "");
  }
}

/**
 * With no cap, a multiplier can have over fifty digits. Such a one is written as "×4.91·10^16".
 * @param {Fraction} multiplier
 */
function briefly({ top, bottom }) {
  const power = `${top / bottom}`.length - 1;
  if (power < MOST_DIGITS) return show.shortMultiplier({ top, bottom }, MOST_DIGITS);
  const leading = fraction(top, bottom * 10n ** BigInt(power));
  return show.shortMultiplier(leading, 3) + show.digits(`·10^${power}`);
}

/**
 * Each card that was guessed on, and then the guess.
 * @param {{ seen: number[], moves: number[], outcome: string }} round
 * @param {number} from how many guesses to leave out, as the page already has them
 */
export function makeTrail({ seen, moves, outcome }, from = 0) {
  return moves.slice(from).map((guess, step) => {
    const at = from + step;
    const card = cardOf(seen[at]);
    const [sign, call] = [make("i", "sign"), callOf(card.rank, guess)];
    set(sign, "data-call", call);
    const look = outcome === "wrong" && at === moves.length - 1 ? "guessed wrong" : "guessed";
    return make("span", look, makeCard(card), describe(sign, say(`call-${call}`)));
  });
}
