// Hands the table this browser's storage, locks and clock, and tells it of the page's life.

import { page } from "../page.js";
import { Ledger } from "../storage/ledger.js";
import { Settings } from "../storage/settings.js";
import { Store } from "../storage/store.js";
import { Turn } from "../storage/turn.js";
import { Visit } from "../storage/visit.js";
import { Table } from "./table.js";

// A break ends, and a reminder falls due, with no event to say so.
const CLOCK_MS = 1000;

export async function openTable() {
  const store = new Store(() => localStorage);
  const turn = new Turn(navigator.locks, page.game.name);
  const ledger = new Ledger(store, turn, page.game.name, page.games);
  const table = new Table(ledger, new Settings(store), new Visit(new Store(() => sessionStorage)));
  await table.arrive();
  return table;
}

/** @param {Table} table */
export function listenToPage(table) {
  table.visit.setSeen(!document.hidden);
  addEventListener("storage", () => table.watch());
  addEventListener("pageshow", (event) => event.persisted && table.arrive());
  addEventListener("pagehide", () => {
    table.leave();
    table.visit.setSeen(false);
  });
  document.addEventListener("visibilitychange", () => {
    table.visit.setSeen(!document.hidden);
    if (!document.hidden) table.watch();
  });
  setInterval(() => table.busy || document.hidden || table.update(), CLOCK_MS);
}
