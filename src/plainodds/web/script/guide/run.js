// Many rounds at one press, by the page's own rules and with no coins.

import { part, prefersStillness, write } from "../dom.js";
import { page, say } from "../page.js";
import { parseFraction } from "../rules/fraction.js";
import { deviationOf, near, returnOf, showMeasured, showRate } from "./returns.js";
import { renderRuns } from "./run-chart.js";

/** @import { Fraction } from "../rules/fraction.js" */

/**
 * @typedef {object} Plan A way of playing.
 * @property {() => Fraction} play plays one whole round, and gives its multiplier
 * @property {import("./returns.js").Prize[]} [prizes] what such a round can pay. Without them, it
 *   is taken to be the mode's best policy, whose exact figures the page has.
 * @property {string} [moves] a sentence that says how the rounds were played
 */

/**
 * @typedef {object} RunData
 * @property {number} rounds
 * @property {Record<number, { rtp: string, deviation: number }>} exact by mode
 */

const { run: data } = /** @type {typeof page & { run: RunData }} */ (page);
const FRAMES = 50;
/** How long rounds may hold up the page at a time, in milliseconds. */
const SLICE = 20;
const MOST_KEPT = 8;

/** @type {number[][]} the return after each round, of the latest runs with the present choices */
let runs = [];
let frame = 0;

/** @param {() => [mode: number, plan: Plan]} chosen */
export function offerRun(chosen) {
  part("run").onclick = () => {
    if (frame) return;
    const [mode, plan] = chosen();
    const { rtp, deviation } = exactly(mode, plan);
    /** @type {number[]} */
    const run = [];
    runs = [...runs.slice(1 - MOST_KEPT), run];
    const render = () => renderRuns(runs, data.rounds, rtp, deviation);

    let returned = 0;
    function playSome() {
      const until = performance.now() + SLICE;
      const step = prefersStillness() ? data.rounds : data.rounds / FRAMES;
      const last = Math.min(run.length + step, data.rounds);
      do {
        returned += near(plan.play());
        run.push(returned / (run.length + 1));
      } while (run.length < last && performance.now() < until);
      const isOver = run.length === data.rounds;
      if (isOver || !prefersStillness()) render();
      frame = isOver ? 0 : requestAnimationFrame(playSome);
      if (isOver) report(returned / data.rounds, rtp, deviation, plan.moves);
    }
    part("run-chart").hidden = false;
    part("run-result").classList.add("stale");
    render();
    playSome();
  };
}

/** Stops a run, and takes it off the page. A trial calls this when a choice changes the odds. */
export function clearRun() {
  cancelAnimationFrame(frame);
  [runs, frame] = [[], 0];
  part("run-chart").hidden = true;
  write(part("run-result"), "", "");
}

/**
 * @param {number} mode
 * @param {Plan} plan
 */
function exactly(mode, { prizes }) {
  if (prizes) return { rtp: returnOf(prizes), deviation: deviationOf(prizes) };
  const { rtp, deviation } = data.exact[mode];
  return { rtp: parseFraction(rtp), deviation };
}

/**
 * @param {number} measured
 * @param {Fraction} rtp
 * @param {number} deviation
 */
function report(measured, rtp, deviation, moves = "") {
  const figures = say("run", {
    rounds: data.rounds,
    measured: showMeasured(measured),
    error: showMeasured(deviation / Math.sqrt(data.rounds)),
    exact: showRate(rtp),
  });
  part("run-result").classList.remove("stale");
  write(part("run-result"), `${moves} ${figures}`.trim(), `${measured}`);
}
