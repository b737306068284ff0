// The chart of a run: the return so far, round by round, as it settles towards the exact one.

import { find, findAll, part, set, write } from "../dom.js";
import { show } from "../page.js";
import { fraction } from "../rules/fraction.js";
import { near } from "./returns.js";

/** The height of the inner picture, and its place in the outer one; see guide/run.html. */
const [HEIGHT, TOP, SHOWN_HEIGHT] = [1000, 8, 140];
/** The first rounds swing too far to be worth the room. */
const EARLY = 60;

/**
 * @param {number[][]} runs the return after each round. The last run is the newest.
 * @param {number} rounds
 * @param {import("../rules/fraction.js").Fraction} rtp
 * @param {number} deviation of one round
 */
export function renderRuns(runs, rounds, rtp, deviation) {
  const [chart, exact] = [part("run-chart"), near(rtp)];
  /** @param {number} round */
  const reach = (round) => 2 * deviation / Math.sqrt(round);
  const [low, high] = levels(exact, Math.min(reach(EARLY), 1), runs);
  /** @param {number} value */
  const down = (value) => Math.max(-1, Math.min((high - value) / (high - low), 2));
  /** @param {number[]} values */
  const points = (values) => values.map((each, at) => `${at + 1},${HEIGHT * down(each) | 0}`);
  /** @param {number} side */
  const edge = (side) => Array.from({ length: rounds }, (_, at) => exact + side * reach(at + 1));

  const lines = runs.map(points);
  set(find(".line", chart), "points", `${lines.pop()}`);
  set(find(".earlier", chart), "d", lines.map((line) => `M${line}`).join(""));
  set(find(".band", chart), "points", `${points(edge(1))},${points(edge(-1)).reverse()}`);
  set(find(".start", chart), "d", `M0 ${HEIGHT * down(exact)}H${rounds}`);

  const [top, middle, bottom] = findAll(".levels text", chart);
  write(top, inPercent(high));
  write(bottom, inPercent(low));
  const hasRoom = Math.abs(down(exact) - 0.5) < 0.42;
  const mark = 1000n % rtp.bottom ? "≈" : "";
  write(middle, hasRoom ? mark + show.percent(rtp, 1) : "");
  set(middle, "y", TOP + SHOWN_HEIGHT * down(exact) + 4);
}

/**
 * Round returns that enclose the exact one, and every run after its first rounds.
 * @param {number} exact
 * @param {number} room to leave on each side of it
 * @param {number[][]} runs
 */
function levels(exact, room, runs) {
  const values = [exact - room, exact + room, ...runs.flatMap((run) => run.slice(2 * EARLY))];
  const [least, most] = [Math.max(Math.min(...values), 0), Math.max(...values)];
  const step = most - least > 0.6 ? 0.5 : 0.1;
  return [Math.max(Math.ceil(least / step) - 1, 0) * step, (Math.floor(most / step) + 1) * step];
}

/** @param {number} value */
function inPercent(value) {
  return show.percent(fraction(BigInt(Math.round(100 * value)), 100n));
}
