// One entry of the history: a line to scan, which opens on its details.

import { make } from "../dom.js";
import { page, say, show, showTime } from "../page.js";
import { parseFraction } from "../rules/fraction.js";
import { parseAmount } from "../rules/wallet.js";
import { isRound, netOf } from "../storage/record.js";
import { asKindsRound } from "./kind.js";

/** @import { Entry, Finished } from "../storage/record.js" */
/** @import { KindHistory } from "./kind.js" */

/**
 * @template Own
 * @param {Entry} entry
 * @param {KindHistory<Own>} kind
 */
export function makeRow(entry, kind) {
  const number = make("span", "entry-number", show.whole(entry.number));
  const line = isRound(entry) ? roundLine(entry, kind) : [make("span", "outcome", say("refill"))];
  const details = make("details", "", make("summary", "", number, ...line));
  details.addEventListener("toggle", () => details.append(...detailsOf(entry, kind)), {
    once: true,
  });
  const row = make("li", "", details);
  row.dataset.number = `${entry.number}`;
  return row;
}

/**
 * @template Own
 * @param {Finished} round
 * @param {KindHistory<Own>} kind
 */
function roundLine(round, kind) {
  const [net, played] = [netOf(round), asKindsRound(kind, round)];
  const forfeited = round.outcome === "forfeited";
  const outcome = forfeited ? say("forfeit") : played ? kind.outcome(played) : say("round");
  const mode = kind.mode?.(round) ?? modeName(round);
  return [
    make("span", "outcome", outcome),
    make("b", net > 0n ? "entry-net entry-won" : "entry-net", show.net(net)),
    make("span", "entry-terms", say(mode ? "terms" : "lone-terms", { mode, stake: round.stake })),
    make("span", "entry-multiplier", show.multiplier(parseFraction(round.multiplier))),
  ];
}

/**
 * Empty for a game's only mode. Under other rules the same number may have meant another mode.
 * @param {Finished} round
 */
function modeName({ rules, mode }) {
  const { modes, modeNames } = page.game;
  if (rules !== page.game.rules || !modes.includes(mode)) return say("mode-number", { mode });
  return modes.length > 1 ? modeNames[mode] : "";
}

/**
 * @template Own
 * @param {Entry} entry
 * @param {KindHistory<Own>} kind
 */
function* detailsOf(entry, kind) {
  const values = { time: showTime(entry.time), balance: BigInt(entry.after.balance) };
  if (!isRound(entry)) {
    yield make("p", "", say("refill-entry", values));
    return;
  }
  const paid = show.coins(parseAmount(entry.return));
  yield make("p", "", say("round-entry", { ...values, paid }));
  if (entry.rules !== page.game.rules) yield make("p", "", say("other-rules"));
  if (entry.outcome === "forfeited") yield make("p", "", say("never-shown"));
  const played = asKindsRound(kind, entry);
  if (played) yield* kind.details(played);
}
