// Counting and numbering valid boards on the decision diagram that diagram.py builds.
// Each count is of distinct boards, so it fits in 64 bits.

/** @typedef {{ cell: number, safe: Int32Array, mine: Int32Array }} Layer */
/** @typedef {[cell: number, safe: number[], mine: number[]]} PackedLayer */

const START = 1;

/**
 * A page holds each child as its difference from the one before, which compresses far better.
 * @param {PackedLayer[]} packed
 * @returns {Layer[]}
 */
export function unpackDiagram(packed) {
  /** @param {number[]} steps */
  function runningSum(steps) {
    let node = 0;
    return Int32Array.from(steps, (step) => node += step);
  }
  return packed.map(([cell, safe, mine]) => ({
    cell,
    safe: runningSum(safe),
    mine: runningSum(mine),
  }));
}

/**
 * How many boards have no mine on `opened`, and how many of those have none on each cell.
 * @param {Layer[]} diagram
 * @param {number} mines
 * @param {number[]} opened
 */
export function countBoards(diagram, mines, opened) {
  const width = mines + 1;
  const tables = completions(diagram, mines, opened);
  const ifSafe = new BigInt64Array(diagram.length);
  // arrivals[node * width + k]: the ways to reach the node with k mines still to place.
  let arrivals = new BigInt64Array(tables[0].length);
  arrivals[START * width + mines] = 1n;
  diagram.forEach(({ cell, safe, mine }, depth) => {
    const ahead = tables[depth + 1];
    const following = new BigInt64Array(ahead.length);
    const mayBeMine = !opened.includes(cell);
    for (let node = START; node < safe.length; node++) {
      for (let k = 0; k < width; k++) {
        const ways = arrivals[node * width + k];
        if (ways === 0n) continue;
        ifSafe[cell] += ways * ahead[safe[node] * width + k];
        following[safe[node] * width + k] += ways;
        if (mayBeMine && k) following[mine[node] * width + k - 1] += ways;
      }
    }
    arrivals = following;
  });
  return { left: tables[0][START * width + mines], ifSafe: [...ifSafe] };
}

/**
 * The mines of board `number`, in cell order. Each number gives a different board.
 * @param {Layer[]} diagram
 * @param {number} mines
 * @param {bigint} number
 */
export function boardNumber(diagram, mines, number) {
  const tables = completions(diagram, mines, []);
  /** @type {number[]} */
  const board = [];
  let node = START;
  diagram.forEach(({ cell, safe, mine }, depth) => {
    const ifSafe = tables[depth + 1][safe[node] * (mines + 1) + mines - board.length];
    if (number < ifSafe) {
      node = safe[node];
    } else {
      number -= ifSafe;
      board.push(cell);
      node = mine[node];
    }
  });
  return board.sort((a, b) => a - b);
}

/**
 * For each layer and the end, at `node * (mines + 1) + k`: the ways to finish with k mines.
 * @param {Layer[]} diagram
 * @param {number} mines
 * @param {number[]} opened
 */
function completions(diagram, mines, opened) {
  const width = mines + 1;
  const tables = [new BigInt64Array(2 * width)];
  tables[0][START * width] = 1n;
  for (const { cell, safe, mine } of [...diagram].reverse()) {
    const ahead = tables[0];
    const here = new BigInt64Array(safe.length * width);
    const mayBeMine = !opened.includes(cell);
    for (let node = START; node < safe.length; node++) {
      for (let k = 0; k < width; k++) {
        here[node * width + k] = ahead[safe[node] * width + k];
        if (mayBeMine && k) here[node * width + k] += ahead[mine[node] * width + k - 1];
      }
    }
    tables.unshift(here);
  }
  return tables;
}
