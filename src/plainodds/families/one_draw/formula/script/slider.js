// A long range of picks, each with its own price, on a slider. Its chance and prize stay in view.

import { Picks } from "../../script/picks.js";
import { prizesOf } from "../../script/prizes.js";
import { lock, part, set, write } from "web/script/dom.js";
import { say, show } from "web/script/page.js";
import { fraction } from "web/script/rules/fraction.js";
import { valueOn } from "./formula.js";
import { data, numberName } from "./pieces.js";

/** @import { Screen } from "web/script/game/screen.js" */

/** Rising, each once. */
function allNumbers() {
  const numbers = data.numbers ?? Array.from({ length: data.top }, (_, at) => at + 1);
  return [...new Set(numbers)].sort((a, b) => a - b);
}

export class PickSlider extends Picks {
  #range = /** @type {HTMLInputElement} */ (part("slider"));

  /** @param {Screen} screen */
  constructor(screen) {
    super(screen, allNumbers());
    this.#range.oninput = () => {
      const reason = this.whyLocked();
      // A lock that lasts only a moment has an empty reason.
      if (reason !== undefined) screen.hint(reason);
      else screen.cashier.attempt(() => this.#moveTo(this.#range.valueAsNumber));
      this.render();
    };
    for (const [name, step] of Object.entries({ "lower-pick": -1, "higher-pick": 1 })) {
      screen.control(part(name), this.whyLocked, () => this.#moveTo(this.chosen[0] + step));
    }
  }

  /** @override */
  render() {
    const [{ available, chosen }, mode] = [this, data.modes[this.cashier.mode]];
    if (!chosen.length) return;
    const paying = prizesOf(mode, chosen).filter(({ multiplier }) => multiplier.top);
    const ways = paying.reduce((sum, prize) => sum + prize.ways, 0n);
    const said = {
      pick: numberName(chosen[0]),
      chance: show.chance(fraction(ways, BigInt(mode.tickets)), 2),
      multiplier: show.multiplier(paying[0]?.multiplier ?? fraction(0n, 1n)),
    };
    set(this.#range, "min", available[0]);
    set(this.#range, "max", available[available.length - 1]);
    set(this.#range, "aria-valuetext", say("pick-odds", said));
    lock(this.#range, this.whyLocked() !== undefined);
    this.#range.valueAsNumber = chosen[0];
    if (data.length === 1 && !data.numbers) this.#paintTrack(paying.flatMap((each) => each.scores));
    write(part("picked"), said.pick, `${chosen[0]}`);
    write(part("slider-chance"), said.chance);
    write(part("slider-prize"), paying.length > 1 ? `≤ ${said.multiplier}` : said.multiplier);
  }

  /**
   * With one die, the track is a line of its faces, on which those that would pay are lit.
   * @param {number[]} scores that pay
   */
  #paintTrack(scores) {
    const { available, chosen, cashier: { mode } } = this;
    if (!set(this.#range, "data-painted", `${mode} ${chosen}`)) return;
    const [first, last] = [available[0], available[available.length - 1]];
    const colours = allNumbers().slice(first - 1, last).map((face) => {
      const score = valueOn(data, data.formulas[mode].tree, [face], chosen);
      return scores.includes(score) ? "var(--accent)" : "var(--line)";
    });
    this.#range.style.setProperty("--track", `${colours}`);
  }

  /**
   * A number that is not offered is passed over, in the direction of the move.
   * @param {number} number
   */
  #moveTo(number) {
    const { available, chosen: [now] } = this;
    const next = number > now
      ? available.find((each) => each >= number)
      : available.filter((each) => each <= number).pop();
    if (next !== undefined && next !== now) this.change([next]);
  }
}
