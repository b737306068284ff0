// The history of a game with several bets on one draw. A round is one row, which lists its bets.

import { make } from "web/script/dom.js";
import { page, say, show } from "web/script/page.js";
import { historyPanel } from "web/script/panels/history.js";
import { parseFraction } from "web/script/rules/fraction.js";
import { grossReturn } from "web/script/rules/wallet.js";
import { has, isCount, isCounts, matches, optional } from "web/script/storage/shapes.js";
import { spotKey } from "./rules.js";
import { data, spotName } from "./words.js";

/** @import { Finished } from "web/script/storage/record.js" */
/** @import { Bet } from "./rules.js" */
/** @import { Names } from "./words.js" */

/** @typedef {{ result?: number[], bets: (Bet & { multiplier?: string })[] }} Laid */

const isBet = has({
  mode: isCount,
  pick: optional(isCounts),
  coins: isCount,
  multiplier: optional(matches(/^\d+(\/[1-9]\d*)?$/)),
});
/** A forfeited round has its bets, and no result. */
const check = has({
  result: optional(isCounts),
  bets: (bets) => Array.isArray(bets) && bets.length > 0 && bets.every(isBet),
});

/**
 * Gives the `open` that a kind's script/history.js exports. Under other rules a number may have
 * meant another bet or result, so such a round is told by its numbers alone.
 * @param {Names} names
 * @param {(result: number[]) => Node[]} [picture]
 */
export function betsHistory(names, picture) {
  const isCurrent = (/** @type {Finished} */ round) => round.rules === page.game.rules;

  /** @type {(round: Finished, bet: Bet) => string} */
  function betName(round, { mode, pick }) {
    if (isCurrent(round) && mode in data.modes) return spotName({ mode, pick }, names);
    const bet = say("mode-number", { mode });
    return pick ? say("spot", { bet, pick: numbers(pick) }) : bet;
  }

  /** @type {import("web/script/panels/kind.js").KindHistory<Laid>} */
  const kind = {
    check,
    outcome(round) {
      return (isCurrent(round) ? names.result : numbers)(round.result ?? []);
    },
    mode(round) {
      if (!check(round)) return;
      const { bets } = /** @type {Finished & Laid} */ (round);
      return bets.length > 1 ? say("bet-count", { count: bets.length }) : betName(round, bets[0]);
    },
    *details(round) {
      if (round.result && isCurrent(round)) yield* picture?.(round.result) ?? [];
      const lines = round.bets.map(({ multiplier, ...bet }) => {
        const paid = show.coins(grossReturn(bet.coins, parseFraction(multiplier ?? "0")));
        return make(
          "li",
          "",
          say("bet-entry", { bet: betName(round, bet), coins: bet.coins, paid }),
        );
      });
      yield make("ul", "", ...lines);
    },
    columns: ["result", "bets"],
    cells: ({ result, bets }) => ({
      result: result?.join(" "),
      bets: bets.map((bet) => `${spotKey(bet)}=${bet.coins}`).join(" "),
    }),
  };
  return historyPanel(kind);
}

/** @param {number[]} values */
function numbers(values) {
  return values.map((value) => show.whole(value)).join(", ");
}
