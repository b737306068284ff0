// The guide's pay table to edit: the reader types multipliers, and the exact return follows.

import { find, make, part, set, write } from "web/script/dom.js";
import { readDecimal } from "web/script/guide/typing.js";
import { returnOf, showRate } from "web/script/guide/returns.js";
import { say, show } from "web/script/page.js";
import { fraction, fractionText, parseFraction } from "web/script/rules/fraction.js";
import { prizesWith } from "./rules.js";

/** @import { Fraction } from "web/script/rules/fraction.js" */
/** @import { ModeData } from "./rules.js" */

/**
 * @typedef {object} Row
 * @property {Fraction} chance
 * @property {Fraction | null} multiplier null while what is typed is no number
 */

/**
 * Starts from the real prizes.
 * @param {ModeData} mode
 * @param {number[]} pick
 */
export function editPrizes(mode, pick) {
  const editor = /** @type {HTMLDetailsElement} */ (part("editor"));
  const body = find("tbody", editor);
  const fill = () => body.replaceChildren(...makeRows(mode, pick));
  editor.hidden = false;
  // A table may have a thousand rows, so it waits until it is wanted.
  editor.ontoggle = () => body.firstChild || fill();
  part("real-prizes").onclick = fill;
  if (editor.open) fill();
  else body.replaceChildren();
}

/**
 * @param {ModeData} mode
 * @param {number[]} pick
 */
function makeRows(mode, pick) {
  const prizes = prizesWith(mode, pick);
  const ways = Object.entries(mode.ways[pick.join()] ?? mode.ways[""]);
  /** @type {Row[]} */
  const rows = ways.map(([score, count]) => ({
    chance: fraction(BigInt(count), BigInt(mode.tickets)),
    multiplier: parseFraction(prizes[Number(score)]),
  }));
  renderReturn(rows);
  return ways.map(([score], at) => {
    const name = mode.names?.[Number(score)] ?? show.whole(score);
    return makeRow(score, name, rows[at], () => renderReturn(rows));
  });
}

/**
 * A multiplier stays exact until it is typed over, though its box shows only four places.
 * @param {string} score
 * @param {string} name
 * @param {Row} row
 * @param {() => void} onChange
 */
function makeRow(score, name, row, onChange) {
  const [box, adds] = [document.createElement("input"), make("td", "")];
  box.inputMode = "decimal";
  box.value = show.decimal(row.multiplier ?? fraction(0n)).replaceAll(show.language.comma, "");
  set(box, "data-testid", `prize-${score}`);
  set(box, "aria-label", say("edit-prize", { score: name }));

  function render() {
    const { chance, multiplier } = row;
    set(box, "aria-invalid", !multiplier);
    write(adds, multiplier ? show.percent(returnOf([{ chance, multiplier }])) : "");
  }
  box.onfocus = () => box.select();
  box.oninput = () => {
    row.multiplier = readDecimal(box.value);
    render();
    onChange();
  };
  render();
  const cells = [name, show.chance(row.chance, 2), box].map((each) => make("td", "", each));
  return make("tr", "", ...cells, adds);
}

/** @param {Row[]} rows */
function renderReturn(rows) {
  const prizes = rows.flatMap(({ chance, multiplier }) => multiplier ? { chance, multiplier } : []);
  if (prizes.length < rows.length) {
    const example = show.decimal(fraction(5n, 2n));
    write(part("edited-return"), say("edit-unread", { example }), "");
    return;
  }
  const rtp = returnOf(prizes);
  const kept = rtp.bottom - rtp.top;
  const rest = showRate(fraction(kept < 0n ? -kept : kept, rtp.bottom));
  const key = kept > 0n ? "edit-keeps" : kept ? "edit-loses" : "edit-fair";
  write(part("edited-return"), say(key, { rtp: showRate(rtp), rest }), fractionText(rtp));
}
