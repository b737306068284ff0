// The balance, the multiplier and the return. Each shows a true figure, and never counts up to it.

import { animate, find, part } from "../dom.js";
import { say, show } from "../page.js";
import { fractionText } from "../rules/fraction.js";
import { amountText, grossReturn, wholeCoins } from "../rules/wallet.js";
import { writeFigure } from "./fit.js";
import { playGain, playSound } from "./sound.js";

/** @import { Fraction } from "../rules/fraction.js" */
/** @import { Cashier } from "./cashier.js" */

/**
 * @typedef {object} Prize
 * @property {Fraction} multiplier
 * @property {number} stake
 * @property {"none" | "offered" | "paid"} state "none" while it cannot be banked
 */

const POP = { transform: ["scale(1.3)", "none"] };
const HOP = { transform: ["none", "translateY(-20%)", "none", "translateY(-10%)", "none"] };

/**
 * @param {Cashier} cashier
 * @param {Prize | null} prize
 */
export function renderReadouts({ wallet: { balance, carry } }, prize) {
  writeFigure(part("balance"), show.whole(balance), `${balance}`);
  writeFigure(part("carry"), show.coins(carry), amountText(carry));

  const shown = prize?.state === "none" ? null : prize;
  const [multiplier, text] = [part("multiplier"), shown ? show.multiplier(shown.multiplier) : "–"];
  if (shown && text !== multiplier.textContent) animate(lineOf("multiplier"), POP, 220);
  writeFigure(multiplier, text, prize ? fractionText(prize.multiplier) : "");

  const paid = shown ? grossReturn(shown.stake, shown.multiplier) : 0n;
  writeFigure(part("payout"), shown ? show.coins(paid) : "–", amountText(paid));
  if (shown?.state !== "paid") return writeFigure(part("net"), "", "");
  const net = paid - wholeCoins(shown.stake);
  writeFigure(part("net"), say("net", { net: show.net(net) }), amountText(net));
}

/**
 * Marks the end of a round. A return at or below the stake is never celebrated.
 * @param {Cashier} cashier
 */
export function landResult(cashier) {
  const { grade } = cashier;
  if (!grade) {
    // In a series, the last gain's glow would otherwise shine on over this loss.
    animate(find(".glow"), { opacity: [0, 0] }, 0);
    return playSound("loss");
  }
  playGain(grade);
  animate(lineOf("payout"), HOP, 600);
  animate(find(".glow"), { opacity: [0.2 + 0.2 * grade, 0] }, 300 + 450 * grade);
  cashier.dispatchEvent(new Event("gain"));
}

/**
 * The whole line moves: a figure that grew within it would be taken for too long, and shrunk.
 * @param {string} name
 */
function lineOf(name) {
  return /** @type {HTMLElement} */ (part(name).parentElement);
}
