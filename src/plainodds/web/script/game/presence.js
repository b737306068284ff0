// A page comes, goes, and catches up with what other tabs did meanwhile.

import { untoldForfeit } from "../storage/record.js";

/** @import { Cashier } from "./cashier.js" */

/**
 * The page is on screen, for the first time or again. It tells of a forfeit, once.
 * @param {Cashier} cashier
 */
export async function arrive(cashier) {
  const { ledger, turn, language } = cashier;
  ledger.migrate();
  await catchUp(cashier);
  if (turn.state !== "free" || !untoldForfeit(ledger.read())) return;
  await cashier.withTurn(() => {
    const round = untoldForfeit(ledger.read());
    if (!round) return;
    ledger.change((record) => ({ ...record, told: round.number }));
    cashier.clear(language.say("forfeited", { stake: round.stake }));
  });
}

/**
 * The page is going away: its round is forfeited and its series dropped (W9).
 * @param {Cashier} cashier
 */
export function leave(cashier) {
  cashier.forfeit();
  cashier.turn.abandon();
  cashier.visit.setSeen(false);
  if (cashier.phase === "idle") return;
  cashier.phase = "idle";
  cashier.clear("");
}

/** @param {Cashier} cashier */
export function catchUp(cashier) {
  if (cashier.phase === "idle") noticeErasure(cashier);
  return cashier.turn.look();
}

/**
 * Forgets what this tab remembers of data that has been erased, here or in another tab.
 * @param {Cashier} cashier
 */
export function noticeErasure(cashier) {
  const [wallet, visit] = [cashier.ledger.noticeErasure(), cashier.visit.noticeErasure()];
  if (!wallet && !visit) return;
  // A wallet that is gone will never reach its old revision, so nobody should wait for that.
  if (wallet) cashier.turn.lock.unpublish();
  cashier.dispatchEvent(new Event("erase"));
  cashier.clear("");
}
