// What adorns a Mines game: its motion, its rule on the board, and its prizes.

import { followRounds } from "families/steps/script/following.js";
import { part } from "web/script/dom.js";
import { page } from "web/script/page.js";
import { RuleLights } from "./lights.js";
import { Prizes } from "./prizes.js";
import { MinesGame } from "./rules.js";
import { REVEAL_MS, Turning } from "./turning.js";

/** @import { Follower } from "families/steps/script/following.js" */
/** @import { MinesData, Round } from "./rules.js" */

const data = /** @type {MinesData} */ (page.game.compiled);

/** @type {import("web/script/game/decorating.js").Decorate} */
export function decorate(screen) {
  const { cashier } = screen;
  const game = new MinesGame(data);
  const prizes = new Prizes(game);
  const turning = new Turning(part("board"), data.columns);
  const lights = data.rules.length ? new RuleLights(part("board"), part("rule"), data) : null;

  /** @type {Follower<Round>} */
  const follower = {
    stop: () => turning.stop(),
    render(round) {
      lights?.rest(round && round.outcome !== "playing" ? round.board : null, REVEAL_MS);
      prizes.render(round?.position ?? game.opening(cashier.mode));
    },
    animate(round, before) {
      turning.animate(round, before);
      if (cashier.grade) turning.shine(round.moves, cashier.grade);
    },
  };
  return { ...followRounds(screen, follower), lightRule: () => lights?.advance() };
}
