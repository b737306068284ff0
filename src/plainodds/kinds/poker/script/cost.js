// What a choice cost, in words. It says nothing of how the cards fell.

import { say, show } from "web/script/page.js";
import { atMost } from "web/script/rules/fraction.js";
import { grossReturn } from "web/script/rules/wallet.js";
import { heldCards } from "./advice.js";

/** @import { Fraction } from "web/script/rules/fraction.js" */
/** @import { Valued } from "./advice.js" */

/**
 * @param {number[]} hand as it was dealt
 * @param {Fraction} value of the hold that was made
 * @param {Valued} best
 * @param {number} stake
 */
export function costInWords(hand, value, best, stake) {
  if (atMost(best.value, value)) return say("chose-best", { value: show.multiplier(value) });
  const cost = show.coins(grossReturn(stake, best.value) - grossReturn(stake, value));
  return say("chose-less", { cost, cards: heldCards(hand, best.places) });
}
