// The chips that the player has laid for the next round. It knows no DOM.

import { betsOf, spotKey, stakeOf } from "./rules.js";

/** @import { Cashier } from "web/script/game/cashier.js" */
/** @import { Bet, Spot } from "./rules.js" */

export class Chips {
  /** @type {Bet[]} oldest first */
  #laid = [];
  /** @type {Bet[]} the same, by spot */
  bets = [];
  /** @type {Bet[]} those of the last round */
  last = [];

  /** @param {Cashier} cashier */
  constructor(cashier) {
    this.cashier = cashier;
  }

  get stake() {
    return stakeOf(this.#laid);
  }

  /** @param {Spot} spot */
  lay(spot) {
    this.#change([...this.#laid, { ...spot, coins: this.cashier.stake }]);
  }

  layLastAgain() {
    this.#change(this.last);
  }

  /**
   * Takes back the newest chip, and returns it.
   * @param {Spot} [spot] only from there
   * @returns {Bet | undefined}
   */
  takeBack(spot) {
    const chip = this.#laid.filter((each) => !spot || spotKey(each) === spotKey(spot)).pop();
    this.#change(this.#laid.filter((each) => each !== chip));
    return chip;
  }

  clear() {
    this.#change([]);
  }

  /** They have been played. */
  sweep() {
    this.last = this.#laid;
    this.clear();
  }

  /**
   * The cashier holds the whole stake against the balance and the loss limit, and saves the bets
   * in the write that takes it.
   * @param {Bet[]} laid
   */
  #change(laid) {
    this.#laid = laid;
    const bets = this.bets = betsOf(laid);
    this.cashier.laid = bets.length ? { mode: bets[0].mode, stake: this.stake, bets } : {};
  }
}
