// Hands the cashier this browser's storage, locks, clock and language, and tells it of the page's life.

import { page, say, show, showTime } from "../page.js";
import { realClock } from "../storage/clock.js";
import { Store } from "../storage/store.js";
import { Cashier } from "./cashier.js";

// A break ends, and a reminder falls due, with no event to say so.
const TICK_MS = 1000;

export async function openCashier() {
  const cashier = new Cashier({
    game: page.game,
    site: { path: new URL(page.root, location.href).pathname, games: page.games },
    store: new Store(() => localStorage),
    locks: navigator.locks,
    clock: realClock,
    language: { say, show, showTime },
  });
  cashier.visit.migrate(new Store(() => sessionStorage));
  await cashier.arrive();
  return cashier;
}

/** @param {Cashier} cashier */
export function listenToPage(cashier) {
  cashier.visit.setSeen(!document.hidden);
  addEventListener("storage", () => cashier.watch());
  addEventListener("pageshow", (event) => {
    cashier.visit.setSeen(!document.hidden);
    if (event.persisted) cashier.arrive();
  });
  addEventListener("pagehide", () => cashier.leave());
  document.addEventListener("visibilitychange", () => {
    cashier.visit.setSeen(!document.hidden);
    if (!document.hidden) cashier.watch();
  });
  setInterval(() => cashier.busy || document.hidden || cashier.update(), TICK_MS);
}
