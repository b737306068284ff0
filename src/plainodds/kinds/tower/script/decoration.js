// What adorns a tower game: a trap springs, the way up twinkles, and its prizes are listed.

import { followRounds } from "families/steps/script/following.js";
import { renderLadder } from "families/steps/script/ladder.js";
import { burst, twinkle } from "families/steps/script/sparks.js";
import { Timeline } from "families/steps/script/timeline.js";
import { watchSpareRoom } from "web/script/decoration/spare.js";
import { find, findAll, part } from "web/script/dom.js";
import { page } from "web/script/page.js";
import { parseFraction } from "web/script/rules/fraction.js";
import { chanceOf } from "./rules.js";

/** @import { Follower } from "families/steps/script/following.js" */
/** @import { Round, TowerData } from "./rules.js" */

const { towers } = /** @type {TowerData} */ (page.game.compiled);
/** When a door has swung far enough to show what is behind it. */
const AJAR_MS = 90;
const [TWINKLE_AFTER_MS, FLOOR_MS] = [220, 60];
const RISE = { transform: ["translateY(20%) scaleY(.3)", "translateY(-12%) scaleY(1.25)", "none"] };

/** @type {import("web/script/game/decorating.js").Decorate} */
export function decorate(screen) {
  const { cashier } = screen;
  const timeline = new Timeline();
  let [hasLadder, floorsClimbed] = [false, 0];
  watchSpareRoom((isShown) => {
    hasLadder = isShown;
    listPrizes();
  });

  function listPrizes() {
    if (!hasLadder) return;
    const tower = towers[cashier.mode];
    const rungs = tower.prizes.map((prize, floor) => {
      return { multiplier: parseFraction(prize), chance: chanceOf(tower, floor + 1) };
    });
    renderLadder(rungs, floorsClimbed);
  }

  /** @type {Follower<Round>} */
  const follower = {
    stop: () => timeline.stop(),
    render(round) {
      floorsClimbed = round?.position.opened.length ?? 0;
      listPrizes();
    },
    animate({ moves, outcome }, before) {
      const doors = findAll(".cell", part("board"));
      if (cashier.grade) {
        moves.forEach((cell, floor) => {
          timeline.after(TWINKLE_AFTER_MS + FLOOR_MS * floor, () => twinkle(doors[cell], 0, 1));
        });
      }
      if (moves.length && moves.length !== before?.moves.length) {
        const door = doors[moves[moves.length - 1]];
        if (outcome === "trap") burst(door, AJAR_MS);
        else twinkle(door, 2 * AJAR_MS, 2);
        find(".icon", door).animate(RISE, { delay: AJAR_MS, duration: 360, easing: "ease-out" });
      }
    },
  };
  return followRounds(screen, follower);
}
