// The site's histories share one budget. Room is always taken from the largest.

import { History } from "./history.js";

/** @import { Store } from "./store.js" */

// About two million characters: under half of what browsers allow an origin.
export const BUDGET_PAGES = 500;

/**
 * For each new page. Taking two at most shrinks a site that is over budget little by little.
 * @param {Store} store
 * @param {string[]} games
 */
export function keepBudget(store, games) {
  for (let taken = 0; taken < 2; taken++) {
    const histories = bySize(store, games);
    if (histories.reduce((pages, { size }) => pages + size, 0) <= BUDGET_PAGES) return;
    histories[0].history.giveWay();
  }
}

/**
 * For storage that is full. False if no history has anything left to give.
 * @param {Store} store
 * @param {string[]} games
 */
export function makeRoom(store, games) {
  return bySize(store, games).some(({ history, size }) => size > 0 && history.giveWay());
}

/**
 * @param {Store} store
 * @param {string[]} games
 */
function bySize(store, games) {
  const keys = store.keys();
  const histories = games.map((game) => new History(store, game));
  const sized = histories.map((history) => ({ history, size: history.size(keys) }));
  return sized.sort((a, b) => b.size - a.size);
}
