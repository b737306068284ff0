// What a spin and a round pay, exactly as spin.py has it. It knows no DOM.

import { fraction } from "web/script/rules/fraction.js";
import { randomBelow } from "web/script/rules/random.js";

/** @import { Fraction } from "web/script/rules/fraction.js" */
/** @import { RandomBytes } from "web/script/rules/random.js" */

/** @typedef {number[][]} Strips By reel, a ring of symbols read downward. */
/** @typedef {{ first: number, beat: number, pause: number }} Pace As page.py describes it. */

/**
 * Symbols go by number. Prizes are in units, and one spin's stay far below 2^53.
 * @typedef {object} SlotData
 * @property {string[]} names by symbol
 * @property {number} rows
 * @property {number[][]} lines the row on each reel; there are none in a game of ways
 * @property {number} stake the units in one stake
 * @property {number[][]} runs by symbol, and then by length
 * @property {{ allowed: number[][], units: number }[]} patterns
 * @property {number[]} wilds by symbol, its multiplier, or 0 if it is not wild
 * @property {number} scatter −1 if there is none
 * @property {number[]} scatterPays by count
 * @property {number[]} scatterSpins by count
 * @property {number} freeTimes
 * @property {number | null} cap
 * @property {Record<number, Strips>} strips by mode
 * @property {Strips | null} freeStrips
 * @property {Record<number, number[]>} opening by mode, the stops on show before the first spin
 * @property {{ paid: Pace, free: Pace }} pace
 */

/** @typedef {[reel: number, row: number]} Cell */

/**
 * @typedef {object} Win
 * @property {"run" | "pattern" | "scatter"} sort
 * @property {Cell[]} cells those that make it
 * @property {number} units with every multiplier
 * @property {number} [symbol] of a run or a scatter
 * @property {number} [count] a run's length, or the scatters in the window
 * @property {number} [times] a run's wild multiplier, or its number of ways
 * @property {number} [line] from 0
 * @property {number} [spins] the free spins that scatters win
 */

/**
 * @typedef {object} Spin
 * @property {Strips} strips
 * @property {number[]} stops by reel, the place on its strip of the symbol in the top row
 * @property {number[][]} window by reel, from the top
 * @property {Win[]} wins
 * @property {number} units under any cap
 * @property {number} granted the round's free spins so far, with any that this one wins
 * @property {Fraction} sum what the round has paid so far, with this spin
 */

/** @typedef {{ spins: Spin[], multiplier: Fraction }} Round The paid spin comes first. */

/**
 * @param {SlotData} data
 * @param {number} mode
 * @param {RandomBytes} randomBytes
 */
export function drawRound(data, mode, randomBytes) {
  return playRound(data, mode, (strips) => {
    const tickets = strips.reduce((product, { length }) => product * BigInt(length), 1n);
    return stopsOf(strips, randomBelow(tickets, randomBytes));
  });
}

/**
 * The first reel is the ticket's lowest digit.
 * @param {Strips} strips
 * @param {bigint} ticket
 */
function stopsOf(strips, ticket) {
  return strips.map(({ length }) => {
    const stop = Number(ticket % BigInt(length));
    ticket /= BigInt(length);
    return stop;
  });
}

/**
 * One paid spin, and free ones until none is left.
 * @param {SlotData} data
 * @param {number} mode
 * @param {(strips: Strips, index: number) => number[]} nextStops
 * @returns {Round}
 */
export function playRound(data, mode, nextStops) {
  /** @type {Spin[]} */
  const spins = [];
  let [granted, total] = [0, 0n];
  while (spins.length <= granted) {
    const isFree = spins.length > 0;
    const strips = isFree && data.freeStrips || data.strips[mode];
    const stops = nextStops(strips, spins.length);
    const window = strips.map((strip, reel) => stretch(strip, stops[reel], data.rows));
    const wins = winsIn(data, window, isFree ? data.freeTimes : 1);
    const units = Math.min(unitsOf(wins), data.cap ?? Infinity);
    for (const win of wins) granted += win.spins ?? 0;
    total += BigInt(units);
    const sum = fraction(total, BigInt(data.stake));
    spins.push({ strips, stops, window, wins, units, granted, sum });
  }
  return { spins, multiplier: spins[granted].sum };
}

/**
 * So many symbols of a ring, downward from a place that may lie before its start.
 * @param {number[]} strip
 * @param {number} from
 * @param {number} length
 */
export function stretch(strip, from, length) {
  const start = from % strip.length + strip.length;
  return Array.from({ length }, (_, step) => strip[(start + step) % strip.length]);
}

/** @param {Win[]} wins */
export function unitsOf(wins) {
  return wins.reduce((sum, { units }) => sum + units, 0);
}

/**
 * @param {SlotData} data
 * @param {number[][]} window
 * @param {number} times multiplies every prize
 */
function winsIn(data, window, times) {
  const wins = data.lines.length
    ? data.lines.map((_, line) => lineWin(data, window, line))
    : data.runs.map((_, symbol) => waysWin(data, window, symbol));
  return [...wins, scatterWin(data, window)]
    .filter(({ units, spins }) => units || spins)
    .map((win) => ({ ...win, units: win.units * times }));
}

/**
 * A line pays its best reading only, and of equal ones the first.
 * @param {SlotData} data
 * @param {number[][]} window
 * @param {number} line
 * @returns {Win}
 */
function lineWin(data, window, line) {
  const cells = data.lines[line].map((row, reel) => /** @type {Cell} */ ([reel, row]));
  /** @type {Win} */
  let best = { sort: "run", cells: [], units: 0 };
  for (const win of readings(data, cells.map(([reel, row]) => window[reel][row]), cells)) {
    if (win.units > best.units) best = win;
  }
  return { ...best, line };
}

/**
 * @param {SlotData} data
 * @param {number[]} symbols on one line
 * @param {Cell[]} cells of that line
 * @returns {Generator<Win>}
 */
function* readings({ runs, wilds, patterns }, symbols, cells) {
  /** @type {(symbol: number, count: number, times: number) => Win} */
  const run = (symbol, count, times) => {
    const units = runs[symbol][count] * times;
    return { sort: "run", cells: cells.slice(0, count), units, symbol, count, times };
  };
  const lead = countWhile(symbols, (symbol) => wilds[symbol]);
  for (const wild of symbols.slice(0, lead)) yield run(wild, lead, 1);
  if (lead < symbols.length) {
    const count = countWhile(symbols, (symbol) => symbol === symbols[lead] || wilds[symbol]);
    const times = Math.max(1, ...symbols.slice(0, count).map((symbol) => wilds[symbol]));
    yield run(symbols[lead], count, times);
  }
  for (const { allowed, units } of patterns) {
    if (!symbols.every((symbol, reel) => allowed[reel].includes(symbol))) continue;
    const named = cells.filter(([reel]) => allowed[reel].length < runs.length);
    yield { sort: "pattern", cells: named, units };
  }
}

/**
 * @param {SlotData} data
 * @param {number[][]} window
 * @param {number} symbol
 * @returns {Win}
 */
function waysWin({ runs, wilds }, window, symbol) {
  const matches = cellsWith(window, (shown) => shown === symbol || wilds[shown]);
  const count = countWhile(matches, (cells) => cells.length);
  const run = matches.slice(0, count);
  const times = run.reduce((ways, cells) => ways * cells.length, 1);
  return {
    sort: "run",
    cells: run.flat(),
    units: runs[symbol][count] * times,
    symbol,
    count,
    times,
  };
}

/**
 * @param {SlotData} data
 * @param {number[][]} window
 * @returns {Win}
 */
function scatterWin({ scatter, scatterPays, scatterSpins }, window) {
  const cells = cellsWith(window, (shown) => shown === scatter).flat();
  const count = cells.length;
  const [units, spins] = [scatterPays[count], scatterSpins[count]];
  return { sort: "scatter", cells, units, symbol: scatter, count, spins };
}

/**
 * @param {number[][]} window
 * @param {(symbol: number) => unknown} holds
 * @returns {Cell[][]} by reel
 */
function cellsWith(window, holds) {
  return window.map((column, reel) => {
    return column.flatMap((symbol, row) =>
      holds(symbol) ? [/** @type {Cell} */ ([reel, row])] : []
    );
  });
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => unknown} holds
 */
function countWhile(items, holds) {
  const end = items.findIndex((item) => !holds(item));
  return end < 0 ? items.length : end;
}
