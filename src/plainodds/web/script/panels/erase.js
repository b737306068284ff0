// Erasing what this site has stored. Other sites may share its origin, and theirs stays.

import { noticeErasure } from "../game/presence.js";
import { GameLock } from "../storage/lock.js";
import { SETTINGS_KEY } from "../storage/settings.js";
import { keyOf, parseObject } from "../storage/store.js";
import { VISIT_KEY } from "../storage/visit.js";

/** @import { Cashier } from "../game/cashier.js" */

/** @typedef {typeof import("../page.js").say} Say */

const GAME_KEY = new RegExp(`^${keyOf()}:(.+):(?:wallet|history(?::\\d+)?|damaged-\\d+)$`);

/**
 * Takes the turn of every game first, so that no tab's round loses its wallet.
 * @param {Cashier} cashier
 * @param {Say} say
 */
export async function eraseData(cashier, say) {
  const { ledger, turn, clock } = cashier;
  const refuse = () => cashier.update(say("not-erased"));
  const others = storedGames(cashier).ours.filter((game) => game !== ledger.game);
  const locks = others.map((game) => new GameLock(turn.lock.locks, game, clock));
  const taking = Promise.all(locks.map((lock) => lock.take()));
  await cashier.withTurn((taken) => taken.includes(null) ? refuse() : erase(cashier, say), taking);
  if (turn.state === "elsewhere") refuse();
  await taking;
  for (const lock of locks) lock.abandon();
}

/**
 * @param {Cashier} cashier
 * @param {Say} say
 */
function erase(cashier, say) {
  const { ours, theirs } = storedGames(cashier);
  for (const store of [cashier.ledger.store, cashier.settings.store]) {
    for (const key of store.keys()) {
      const shared = key === SETTINGS_KEY || key === VISIT_KEY;
      if (shared || ours.includes(gameOf(key))) store.remove(key);
    }
  }
  noticeErasure(cashier);
  cashier.visit.setSeen(true);
  cashier.clear(say(theirs.length ? "erased-but" : "erased", { games: theirs.join(", ") }));
}

/**
 * A game that has left this site is still ours if this site saved its wallet last.
 * @param {Cashier} cashier
 */
function storedGames({ ledger: { site }, settings: { store } }) {
  const stored = [...new Set(store.keys().map(gameOf))].filter(Boolean).sort();
  const left = stored.filter((game) => {
    return parseObject(store.get(keyOf(game, "wallet"))).site === site.path;
  });
  const ours = [...new Set([...site.games, ...left])];
  return { ours, theirs: stored.filter((game) => !ours.includes(game)) };
}

/** @param {string} key */
function gameOf(key) {
  return GAME_KEY.exec(key)?.[1] ?? "";
}
