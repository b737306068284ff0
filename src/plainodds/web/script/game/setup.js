// Hands the cashier this browser's storage, locks and clock, and tells it of the page's life.

import { page, say, show, showTime } from "../page.js";
import { realClock } from "../storage/clock.js";
import { Store } from "../storage/store.js";
import { Cashier } from "./cashier.js";
import { arrive, catchUp, leave } from "./presence.js";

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
  await arrive(cashier);
  return cashier;
}

/** @param {Cashier} cashier */
export function listenToPage(cashier) {
  cashier.visit.setSeen(!document.hidden);
  addEventListener("storage", () => catchUp(cashier));
  addEventListener("pageshow", (event) => {
    cashier.visit.setSeen(!document.hidden);
    if (event.persisted) arrive(cashier);
  });
  addEventListener("pagehide", () => leave(cashier));
  document.addEventListener("visibilitychange", () => {
    cashier.visit.setSeen(!document.hidden);
    if (!document.hidden) catchUp(cashier);
  });
  setInterval(() => cashier.busy || document.hidden || cashier.update(), TICK_MS);
  // Another tab may have played while this one was setting up.
  catchUp(cashier);
}
