// Draws the parts of the page that every kind of game has.

import { find, findAll, lock, make, part, prefersStillness, set, write } from "../dom.js";
import { say, show } from "../page.js";
import { fractionText } from "../rules/fraction.js";
import { amountText } from "../rules/wallet.js";
import { netOf } from "../storage/record.js";

/** @import { Fraction } from "../rules/fraction.js" */
/** @import { Amount } from "../rules/wallet.js" */
/** @import { Table } from "./table.js" */

const COUNT_UP_MS = 240;
const SHORT_FIGURE = 8;

/** @param {Table} table */
export function drawTable(table) {
  const { balance, carry } = table.wallet;
  const obstacle = table.phase === "idle" ? table.obstacle() : null;
  const { odds } = table.settings.read();
  const main = find("main");
  set(main, "data-phase", table.phase);
  set(main, "data-verdict", table.verdict);
  set(main, "data-odds", odds);
  writeFigure(part("balance"), show.whole(balance), `${balance}`);
  write(part("carry"), show.coins(carry), amountText(carry));
  const net = table.result && netOf(table.result);
  if (net === null) write(part("net"), "", "");
  else write(part("net"), say("net", { net: show.net(net) }), amountText(net));

  const greeting = obstacle || table.phase !== "idle" ? "" : say("ready");
  write(find("#news"), table.news || greeting);
  write(find("#obstacle"), obstacle?.text ?? "");

  for (const name of /** @type {const} */ (["stake", "mode"])) {
    for (const choice of findAll(`[data-${name}]`)) {
      set(choice, "aria-pressed", Number(choice.dataset[name]) === table[name]);
      lock(choice, table.busy);
    }
  }
  lock(part("start"), !table.canStart);
  set(part("odds"), "aria-pressed", odds);
  drawRemedies(table.canRefill, obstacle?.key === "reminder");
  const { troubles } = table;
  for (const trouble of troubles) notify(trouble);
  for (const passing of /** @type {const} */ (["full", "coins-only", "unsaved"])) {
    if (!troubles.includes(passing)) document.getElementById(`notice-${passing}`)?.remove();
  }
}

/**
 * Shows a lasting message, once.
 * @param {string} key
 */
export function notify(key) {
  if (document.getElementById(`notice-${key}`)) return;
  const notice = make("p", "notice", say(key));
  notice.id = `notice-${key}`;
  part("notices").append(notice);
}

/**
 * @param {Fraction | null} multiplier null while it is not known
 * @param {Amount} payout
 */
export function drawPrize(multiplier, payout) {
  writeFigure(part("payout"), show.coins(payout), amountText(payout));
  const element = part("multiplier");
  if (!multiplier) return writeFigure(element, "×?", "");
  const [before, value] = [element.dataset.value, fractionText(multiplier)];
  if (before === value) return;
  writeFigure(element, show.multiplier(multiplier), value);
  if (before !== undefined && !prefersStillness()) countUp(element, before, multiplier);
}

/**
 * A long figure is set smaller, to fit its third of a phone.
 * @param {HTMLElement} element
 * @param {string} text
 * @param {string} value
 */
function writeFigure(element, text, value) {
  write(element, text, value);
  element.classList.toggle("long", text.length > SHORT_FIGURE);
}

/**
 * The refill moves up beside the main button when it is the way on.
 * @param {boolean} canRefill
 * @param {boolean} reminding
 */
function drawRemedies(canRefill, reminding) {
  const [refill, resume, focused] = [part("refill"), part("resume"), document.activeElement];
  const home = find(canRefill ? ".remedies" : ".tools");
  lock(refill, !canRefill);
  if (refill.parentElement !== home) home.append(refill);
  resume.hidden = !reminding;
  const wasRemedy = focused === refill || focused === resume;
  if (wasRemedy && (document.activeElement !== focused || focused === resume && !reminding)) {
    part("start").focus();
  }
}

/**
 * @param {HTMLElement} element
 * @param {string} from a fraction's text, or empty for zero
 * @param {Fraction} to
 */
function countUp(element, from, to) {
  const [top, bottom = 1] = from.split("/").map(Number);
  const [low, high] = [top / bottom, Number(to.top) / Number(to.bottom)];
  const started = performance.now();
  function frame() {
    if (element.dataset.value !== fractionText(to)) return;
    const share = (performance.now() - started) / COUNT_UP_MS;
    const passing = { top: BigInt(Math.round((low + (high - low) * share) * 100)), bottom: 100n };
    write(element, show.multiplier(share < 1 ? passing : to));
    if (share < 1) requestAnimationFrame(frame);
  }
  if (high > low) frame();
}
