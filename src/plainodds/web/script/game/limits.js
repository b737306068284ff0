// The player's own limits. They only ever hold back the next round.

import { wholeCoins } from "../rules/wallet.js";
import { MINUTE } from "../storage/clock.js";

/** @import { Cashier, Reason } from "./cashier.js" */

/**
 * Why a limit forbids a round now, if one does.
 * @param {Cashier} cashier
 * @returns {Reason | null}
 */
export function limitReached(cashier) {
  const { settings, visit, ledger, clock, terms: { stake }, language } = cashier;
  const { breakUntil, dailyLoss, reminderMinutes } = settings.read();
  if (clock.now() < breakUntil) {
    return cashier.reason("on-break", { time: language.showTime(breakUntil) });
  }

  if (reminderMinutes) {
    const { played, reminded, net } = visit.read();
    if (played - reminded >= reminderMinutes * MINUTE) {
      const count = Math.floor(played / MINUTE);
      return cashier.reason("reminder", { count, net: language.show.net(net) });
    }
  }

  if (dailyLoss && ledger.netToday(new Date(clock.now())) < wholeCoins(stake - dailyLoss)) {
    return cashier.reason("loss-limit", { limit: dailyLoss, stake });
  }
  return null;
}
