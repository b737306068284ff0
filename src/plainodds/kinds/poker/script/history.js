// Poker in the history: each hand with what its hold cost, and the sums of luck and of skill.

import { cardHistory, makeCardRow } from "families/decisions/script/history.js";
import { make, set, write } from "web/script/dom.js";
import { page, say, show } from "web/script/page.js";
import { historyPanel } from "web/script/panels/history.js";
import { atMost, parseFraction } from "web/script/rules/fraction.js";
import { amountText, grossReturn, parseAmount, wholeCoins } from "web/script/rules/wallet.js";
import { has, isCount, isCounts, matches } from "web/script/storage/shapes.js";
import { heldCards } from "./advice.js";
import { costInWords } from "./cost.js";
import { HAND } from "./hands.js";
import { handOf } from "./rules.js";

/** @import { Played } from "families/decisions/script/history.js" */
/** @import { Finished } from "web/script/storage/record.js" */
/** @import { PokerData } from "./hands.js" */

/**
 * @typedef {object} Judged A forfeited round has none of these.
 * @property {number} score
 * @property {string} value of the hold that was made
 * @property {number[]} best_moves
 * @property {string} best_value
 * @property {string} best_return of the mode, before any card was dealt
 */

/** @typedef {Finished & Played & Judged} Hand */

const { names } = /** @type {PokerData} */ (page.game.compiled);

const CENT = wholeCoins(1) / 100n;
const isFraction = matches(/^\d+(\/[1-9]\d*)?$/);
/** @param {unknown} value */
const isPlaces = (value) => isCounts(value) && Math.max(...Object(value)) < HAND;
const isDealt = has({ seen: (cards) => Object(cards).length >= HAND, moves: isPlaces });
const isJudged = has({
  score: isCount,
  value: isFraction,
  best_moves: isPlaces,
  best_value: isFraction,
  best_return: isFraction,
});

/** @param {Hand} round */
function* details(round) {
  const { seen, moves, stake } = round;
  const dealt = makeCardRow(seen.slice(0, HAND));
  if (round.outcome === "forfeited") return yield* [make("p", "", say("past-unfinished")), dealt];
  yield make("p", "", say("past-deal", { cards: heldCards(seen, moves) }));
  yield dealt;
  yield make("p", "", say("past-draw"));
  yield makeCardRow(handOf(round));
  const best = { places: round.best_moves, value: parseFraction(round.best_value) };
  yield make("p", "", costInWords(seen, parseFraction(round.value), best, stake));
}

/**
 * A net result in three parts: what best play loses on average, what the holds lost beside the
 * best ones, and all that the deals and the draws did.
 * @param {Hand[]} rounds
 */
function summary(rounds) {
  const finished = rounds.filter(({ outcome }) => outcome !== "forfeited");
  if (!finished.length) return [];
  let [luck, choices, edge, bestHolds] = [0n, 0n, 0n, 0];
  for (const round of finished) {
    const values = [round.value, round.best_value, round.best_return].map(parseFraction);
    const [held, best, expected] = values.map((value) => grossReturn(round.stake, value));
    luck += best - expected + parseAmount(round.return) - held;
    choices += held - best;
    edge += expected - wholeCoins(round.stake);
    if (atMost(values[1], values[0])) bestHolds++;
  }
  const share = say("sum-share", { some: bestHolds, all: finished.length });
  // A loss is shown rounded down to cents. Luck takes up the rest, so that the three add up.
  const shownLuck = luck + belowCents(choices) + belowCents(edge);
  const figures = [
    figure("luck", say("sum-luck"), show.net(shownLuck), amountText(luck)),
    figure("skill", say("sum-choices"), show.net(choices), amountText(choices)),
    figure("edge", say("sum-edge"), show.net(edge), amountText(edge)),
    figure("best-holds", say("sum-best"), share, `${bestHolds}`),
  ];
  const heading = make("h3", "", say("sum-heading"));
  return [heading, make("dl", "figures", ...figures), make("p", "", say("sum-note"))];
}

/** @param {bigint} amount */
function belowCents(amount) {
  return (amount % CENT + CENT) % CENT;
}

/**
 * @param {string} name
 * @param {string} label
 * @param {string} text
 * @param {string} value
 */
function figure(name, label, text, value) {
  const number = make("dd", "");
  set(number, "data-testid", name);
  write(number, text, value);
  return make("div", "", make("dt", "", label), number);
}

export const open = historyPanel(cardHistory({
  check: (round) => isDealt(round) && (Object(round).outcome === "forfeited" || isJudged(round)),
  // Under other rules, another pair may have been the lowest that paid.
  outcome: (/** @type {Hand} */ { rules, score }) => {
    return rules === page.game.rules && names[score] || say("round");
  },
  details,
  summary,
  columns: ["score", "value", "best_moves", "best_value"],
  cells: ({ value, best_moves, best_value }) => ({
    value: asDecimal(value),
    best_moves: best_moves?.join(" "),
    best_value: asDecimal(best_value),
  }),
}));

/**
 * A spreadsheet would take a fraction for a date.
 * @param {string | undefined} text
 */
function asDecimal(text) {
  return text && Number(amountText(grossReturn(1, parseFraction(text)))).toFixed(8);
}
