// The history panel: the list of rounds, and saving or copying an export.

import { dialog, find, findAll, make, part, write } from "../dom.js";
import { page, say } from "../page.js";
import { MINUTE } from "../storage/clock.js";
import { isRound } from "../storage/record.js";
import { asCsv, asJson, exportHistory } from "./export.js";
import { makeRow } from "./history-row.js";
import { asKindsRound } from "./kind.js";
import { loadPanels } from "./load.js";
import { renderChart, renderTotals, renderVisit } from "./summary.js";

/** @import { Cashier } from "../game/cashier.js" */
/** @import { Export } from "./export.js" */
/** @import { KindHistory } from "./kind.js" */

const ROWS_AT_ONCE = 25;

/**
 * Gives the `open` that a kind's script/history.js exports.
 * @template Own
 * @param {KindHistory<Own>} kind
 */
export function historyPanel(kind) {
  /** @type {HistoryPanel<Own> | undefined} */
  let panel;
  return async (/** @type {Cashier} */ cashier) => {
    if (!panel) await loadPanels();
    panel ??= new HistoryPanel(cashier, kind);
    panel.open();
  };
}

/** @template Own */
class HistoryPanel {
  #dialog = dialog("history-panel");
  /** @type {number | undefined} the wallet's revision when the rounds were last rendered */
  #revision;

  /**
   * @param {Cashier} cashier
   * @param {KindHistory<Own>} kind
   */
  constructor(cashier, kind) {
    this.cashier = cashier;
    this.kind = kind;
    const history = () => exportHistory(cashier.ledger);
    part("export").onclick = () => download(asJson(history()), "json", "application/json");
    part("export-csv").onclick = () => download(asCsv(history(), kind), "csv", "text/csv");
    part("export-copy").onclick = () => copy(asJson(history()));
    part("more").onclick = () => {
      const next = part("rounds").children.length;
      this.#addOlder(history());
      find("summary", part("rounds").children[next] ?? this.#dialog).focus();
    };
    cashier.addEventListener("erase", () => this.#empty());
    cashier.addEventListener("change", () => this.#dialog.open && this.#render());
    this.#dialog.addEventListener("close", () => this.#dialog.open || this.#empty());
  }

  open() {
    this.#empty();
    this.#render();
    if (!this.#dialog.open) this.#dialog.showModal();
  }

  #empty() {
    this.#revision = undefined;
    part("rounds").replaceChildren();
    write(part("copied"), "");
    Object.assign(part("export-text"), { value: "", hidden: true });
  }

  #render() {
    const { ledger, visit } = this.cashier;
    renderVisit(visit.read());
    if (ledger.read().revision === this.#revision) return;
    this.#revision = ledger.read().revision;
    const history = exportHistory(ledger);
    renderTotals(history.totals);
    renderChart(history.rounds, history.totals);
    const played = history.rounds.filter(isRound).flatMap((round) =>
      asKindsRound(this.kind, round) ?? []
    );
    part("own-summary").replaceChildren(...this.kind.summary?.(played) ?? []);
    part("own-summary").hidden = !part("own-summary").firstChild;
    if (part("rounds").firstChild) this.#addNewer(history);
    else this.#addOlder(history);
  }

  /**
   * Rows are only ever added, so that one in use keeps its focus while another tab plays on.
   * @param {Export} history
   */
  #addNewer(history) {
    const [newest] = listedNumbers();
    part("rounds").prepend(...this.#rows(history.rounds.filter(({ number }) => number > newest)));
    this.#renderEnd(history);
  }

  /** @param {Export} history */
  #addOlder(history) {
    part("rounds").append(...this.#rows(unlisted(history).slice(-ROWS_AT_ONCE)));
    this.#renderEnd(history);
  }

  /** @param {Export["rounds"]} entries oldest first */
  #rows(entries) {
    return entries.map((entry) => makeRow(entry, this.kind)).reverse();
  }

  /** @param {Export} history */
  #renderEnd(history) {
    const { rounds, gaps } = history;
    part("more").hidden = unlisted(history).length === 0;
    find("#no-rounds").hidden = rounds.length > 0;
    find("#gaps").hidden = gaps.length === 0;
  }
}

/** Newest first. */
function listedNumbers() {
  return findAll("[data-number]", part("rounds")).map((row) => Number(row.dataset.number));
}

/**
 * The entries that are older than any in the list.
 * @param {Export} history
 */
function unlisted({ rounds }) {
  const oldest = listedNumbers().pop() ?? Infinity;
  return rounds.filter(({ number }) => number < oldest);
}

/**
 * @param {string} text
 * @param {string} ending
 * @param {string} type
 */
function download(text, ending, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(make("a", ""), { href, download: `${page.game.name}-history.${ending}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), MINUTE);
}

/**
 * For the browsers inside apps, which save no files. Some, and plain http, have no clipboard either.
 * @param {string} text
 */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    write(part("copied"), say("copied"));
  } catch {
    const box = /** @type {HTMLTextAreaElement} */ (part("export-text"));
    Object.assign(box, { value: text, hidden: false }).focus();
    box.select();
    write(part("copied"), say("copy-by-hand"));
  }
}
