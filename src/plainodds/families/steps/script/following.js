// What the decorations of this family share: they follow a round, and count its multiplier up.

import { part, prefersStillness } from "web/script/dom.js";
import { show } from "web/script/page.js";

/** @import { Fraction } from "web/script/rules/fraction.js" */
/** @import { Screen } from "web/script/game/screen.js" */
/** @import { Round } from "./round.js" */

const COUNT_MS = 320;
const EVEN = { top: 1n, bottom: 1n };

/** The frame that the count is waiting for. */
let counting = 0;

/**
 * @template {Round} R
 * @typedef {object} Follower It renders and animates in the frame that first paints a change.
 * @property {() => void} stop ends what is left of a round's show
 * @property {(round: R | null) => void} render for a new mode too, and with reduced motion
 * @property {(round: R, before: R | null) => void} animate a start, a move or a banking
 */

/**
 * The effects for a decoration to return. Their work is no part of the click that causes it.
 * @template {Round} R
 * @param {Screen} screen
 * @param {Follower<R>} follower
 */
export function followRounds({ cashier }, follower) {
  /** @type {{ round: R | null, mode: number } | undefined} */
  let last;
  // The game says what is on show whenever it renders.
  setTimeout(() => cashier.update());
  // Start waits for the wallet's lock, and would wait for each frame of the last round's show too.
  cashier.addEventListener("change", () => {
    if (cashier.turn.state !== "waiting" || !last?.round) return;
    stopCounting();
    follower.stop();
  });
  return {
    /** @param {R | null} round */
    follow(round) {
      const before = last;
      if (round === before?.round && cashier.mode === before.mode) return;
      last = { round, mode: cashier.mode };
      requestAnimationFrame(() => {
        stopCounting();
        if (!round?.moves.length) follower.stop();
        follower.render(round);
        if (!round || !before || prefersStillness()) return;
        follower.animate(round, before.round);
        if (round.moves.length === before.round?.moves.length) return;
        if (round.moves.length > 1 && before.round) {
          countUp(before.round.multiplier, round.multiplier);
        } else if (round.moves.length) countUp(EVEN, round.multiplier);
      });
    },
  };
}

/**
 * The count is painted over the true figure, which is in the page from the first.
 * @param {Fraction} from
 * @param {Fraction} to
 */
function countUp(from, to) {
  const [low, high] = [from.top * to.bottom, to.top * from.bottom];
  if (high <= low) return;
  // Never more digits than the true figure has, so that the count stays within its place.
  const digits = [...show.multiplier(to)].filter((sign) => show.language.digits.includes(sign));
  const places = Math.max(digits.length - `${to.top / to.bottom}`.length, 1);
  const started = performance.now();
  function step() {
    const left = 1 - (performance.now() - started) / COUNT_MS;
    if (left <= 0) return stopCounting();
    const thousandths = BigInt(Math.ceil(1000 * left ** 2));
    const top = 1000n * high - thousandths * (high - low);
    const shown = { top, bottom: 1000n * from.bottom * to.bottom };
    part("multiplier").dataset.counting = show.multiplier(shown, places);
    counting = requestAnimationFrame(step);
  }
  step();
}

function stopCounting() {
  cancelAnimationFrame(counting);
  delete part("multiplier").dataset.counting;
}
