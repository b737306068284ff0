// Wires a game's page: storage, the shared controls, other tabs and the page's own life.

import { dialog, findAll, onPress, part, set } from "../dom.js";
import { joinSite } from "../site.js";
import { listenForKeys } from "./keys.js";
import { listenToPage, openTable } from "./setup.js";
import { toggleSound } from "./sound.js";
import { drawTable, notify } from "./table-view.js";

/** @import { Table } from "./table.js" */

/**
 * @typedef {object} Kind What a kind of game gives to the shell.
 * @property {() => void} draw its part of the page
 * @property {() => void} clear forget the round on show
 */

/**
 * @param {(table: Table) => Kind} setUp
 */
export async function runGame(setUp) {
  const table = await openTable();

  const kind = setUp(table);
  table.addEventListener("clear", kind.clear);
  table.addEventListener("change", () => {
    kind.draw();
    drawTable(table);
  });
  listenToControls(table);
  listenToPanels(table);
  listenToPage(table);
  guardLinks(table);
  listenForKeys(table);
  table.update();
  // Another tab may have played while this one was setting up.
  table.watch();
  joinSite();
}

/** @param {Table} table */
function listenToControls(table) {
  for (const name of ["stake", "mode"]) {
    for (const choice of findAll(`[data-${name}]`)) {
      choice.onclick = () => table.choose({ [name]: Number(choice.dataset[name]) });
    }
  }
  onPress(part("refill"), () => table.refill());
  onPress(part("resume"), () => {
    table.visit.restartReminder();
    table.update();
  });
  part("sound").onclick = () => set(part("sound"), "aria-pressed", toggleSound());
  part("odds").onclick = () => {
    table.settings.change({ odds: !table.settings.read().odds });
    table.update();
  };
}

/**
 * A panel's script is a bundle of its own, which loads when the panel is first opened.
 * @param {Table} table
 */
function listenToPanels(table) {
  for (const [name, folder] of [["history", "."], ["settings", ".."]]) {
    const load = () => import(new URL(`${folder}/${name}.js`, import.meta.url).href);
    part(name).onclick = () => load().then((panel) => panel.open(table), () => notify("no-panel"));
  }
  for (const button of findAll("dialog [data-close]")) {
    onPress(button, () => button.closest("dialog")?.close());
  }
}

/**
 * Asks before one of the page's own links forfeits a round.
 * @param {Table} table
 */
function guardLinks(table) {
  const warning = dialog("leave-panel");
  addEventListener("pagehide", () => warning.close());
  for (const link of findAll("a[href]:not([href^='#'])")) {
    link.addEventListener("click", (event) => {
      const newTab = event.ctrlKey || event.metaKey || event.shiftKey;
      if (table.phase === "idle" || newTab) return;
      event.preventDefault();
      part("leave").onclick = () => location.assign(link.getAttribute("href") ?? "");
      warning.showModal();
    });
  }
}
