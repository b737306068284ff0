// One entry of the history. It draws from the entry alone, so it outlives an edit to the game.

import { make } from "../dom.js";
import { page, say, show, showTime } from "../page.js";
import { parseFraction } from "../rules/fraction.js";
import { parseAmount } from "../rules/wallet.js";
import { netOf } from "../storage/record.js";

/** @import { Entry, Finished } from "../storage/record.js" */

/**
 * @typedef {object} KindHistory What a kind of game adds to the history.
 * @property {(round: Finished) => Iterable<Node>} details
 */

/**
 * @param {Entry} entry
 * @param {KindHistory} kind
 */
export function makeRow(entry, kind) {
  const net = entry.outcome === "refill" ? null : netOf(entry);
  const summary = make(
    "summary",
    "",
    make("span", "number", show.whole(entry.number)),
    make("span", "outcome", say(`outcome-${entry.outcome}`)),
    make("b", net !== null && net > 0n ? "win" : "", net === null ? "" : show.net(net)),
  );
  const details = make("details", "", summary);
  const fill = () => {
    const balance = BigInt(entry.after.balance);
    details.append(make("p", "", say("entry", { time: showTime(entry.time), balance })));
    if (entry.outcome !== "refill") details.append(...roundDetails(entry, kind));
  };
  details.addEventListener("toggle", fill, { once: true });
  const row = make("li", "", details);
  row.dataset.number = `${entry.number}`;
  return row;
}

/**
 * @param {Finished} round
 * @param {KindHistory} kind
 */
function* roundDetails(round, kind) {
  const { stake, mode } = round;
  const multiplier = show.multiplier(parseFraction(round.multiplier));
  const paid = show.coins(parseAmount(round.return));
  yield make("p", "", say("round", { stake, mode, multiplier, paid }));
  if (round.rules !== page.game.rules) yield make("p", "", say("other-rules"));
  if (round.outcome === "forfeited") yield make("p", "", say("never-shown"));
  yield* kind.details(round);
}
