// The history as files. docs/formats.md describes both.

import { Numbers } from "../numbers.js";
import { parseFraction } from "../rules/fraction.js";
import { isRound, nextNumber, savedForm, walletOf } from "../storage/record.js";
import { asKindsRound } from "./kind.js";

/** @import { Ledger } from "../storage/ledger.js" */
/** @import { KindHistory } from "./kind.js" */

/** @typedef {ReturnType<typeof exportHistory>} Export */

const EXPORT_VERSION = 1;
const plain = new Numbers({
  code: "en",
  digits: "0123456789",
  point: ".",
  comma: "",
  groups: [3, 3],
});

/**
 * The history up to the last finished round. A running round is left for the next export.
 * @param {Ledger} ledger
 */
export function exportHistory(ledger) {
  const record = ledger.read();
  const count = nextNumber(record) - 1;
  const byNumber = new Map(ledger.history.entries().map((entry) => [entry.number, entry]));
  if (record.last) byNumber.set(record.last.number, record.last);
  const rounds = [...byNumber.values()].filter(({ number }) => number <= count);
  rounds.sort((a, b) => a.number - b.number);

  const gaps = [];
  let expected = 1;
  for (const { number } of [...rounds, { number: count + 1 }]) {
    if (number > expected) gaps.push({ first: expected, last: number - 1 });
    expected = number + 1;
  }
  const wallet = record.running?.before ?? savedForm(walletOf(record));
  const { game } = ledger;
  const { totals } = record;
  return {
    format: "plainodds-history",
    version: EXPORT_VERSION,
    game,
    count,
    wallet,
    totals,
    gaps,
    rounds,
  };
}

/** @param {Export} history */
export function asJson(history) {
  return `${JSON.stringify(history, null, 1)}\n`;
}

const SHARED_COLUMNS = [
  ...["game", "number", "time", "outcome", "mode", "stake", "multiplier", "return"],
  ...["balance", "carry"],
];

/**
 * @template Own
 * @param {Export} history
 * @param {KindHistory<Own>} kind
 */
export function asCsv({ game, rounds, gaps }, kind) {
  const columns = [...SHARED_COLUMNS, ...kind.columns];
  /** @type {{ number: number, [column: string]: unknown }[]} */
  const rows = rounds.map((entry) => {
    const row = { ...entry, ...entry.after };
    if (!isRound(entry)) return row;
    const multiplier = plain.decimal(parseFraction(entry.multiplier), 8);
    const played = asKindsRound(kind, entry);
    return { ...row, multiplier, ...played && kind.cells(played) };
  });
  rows.push(...gaps.map(({ first, last }) => ({ number: first, outcome: `gap to ${last}` })));
  rows.sort((a, b) => a.number - b.number);
  const table = [columns, ...rows.map((row) => columns.map((name) => ({ game, ...row })[name]))];
  // The byte-order mark tells a spreadsheet that a Bengali name is UTF-8.
  return `\uFEFF${table.map((row) => `${row.map(csvCell).join(",")}\r\n`).join("")}`;
}

/** @param {unknown} value */
function csvCell(value) {
  const text = `${value ?? ""}`.replace(/^[=+\-@\t\r]/, "'$&");
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
