// The parts of the page that every kind of game has: its controls, and what it says.

import { find, lock, part, set, write } from "../dom.js";
import { say } from "../page.js";
import { Choices } from "./choices.js";
import { fitFigures, fitMessage, forgetFits } from "./fit.js";
import { Notices } from "./notices.js";
import { renderReadouts } from "./readouts.js";
import { playSound, switchSound } from "./sound.js";

/** @import { Cashier } from "./cashier.js" */
/** @import { Decoration } from "./decorating.js" */
/** @import { Prize } from "./readouts.js" */

/** @typedef {() => string | null | undefined} WhyLocked Empty text locks it without a word. */

export class Screen {
  notices = new Notices();
  /** @type {Decoration} */
  decoration = {};
  /** @type {Map<HTMLElement, WhyLocked>} */
  #controls = new Map();
  /** An answer to the last press. The next press, phase or obstacle takes it away. */
  #hint = "";
  #situation = "";

  /** @param {Cashier} cashier */
  constructor(cashier) {
    this.cashier = cashier;
    addEventListener("click", () => this.#hint && this.hint(""), true);
    addEventListener("resize", () => {
      forgetFits();
      for (const choices of this.choices) choices.fit();
      cashier.update();
    });
    this.choices = [new Choices(this, "stake"), new Choices(this, "mode")];
    this.control(part("refill"), () => cashier.whyLocked("refill")?.text, () => {
      cashier.refill();
      part("start").focus();
    });
    part("resume").onclick = () => cashier.resume();
    for (const name of /** @type {const} */ (["odds", "sound"])) {
      part(name).onclick = () => {
        cashier.settings.change({ [name]: !cashier.settings.read()[name] });
        cashier.update();
        if (name === "sound") playSound("start");
      };
    }
  }

  get showsOdds() {
    return this.cashier.settings.read().odds;
  }

  /**
   * A button that is locked while `whyLocked` has a reason, and gives that reason when pressed.
   * @param {HTMLElement} button
   * @param {WhyLocked} whyLocked
   * @param {(event: MouseEvent) => unknown} action
   */
  control(button, whyLocked, action) {
    this.#controls.set(button, whyLocked);
    button.onclick = (event) => {
      const reason = whyLocked();
      if (typeof reason === "string") this.hint(reason);
      else this.cashier.attempt(() => action(event));
    };
  }

  /**
   * Says something after the news, so that a late tap never wipes out a result.
   * @param {string} text
   */
  hint(text) {
    this.#hint = text;
    this.#renderMessage();
  }

  /** @param {Prize | null} prize */
  render(prize) {
    const { cashier } = this;
    const [main, { odds, sound }] = [find("main"), cashier.settings.read()];
    set(main, "data-phase", cashier.phase);
    set(main, "data-verdict", cashier.verdict);
    set(main, "data-grade", cashier.grade);
    set(main, "data-odds", odds);
    set(part("odds"), "aria-pressed", odds);
    set(part("sound"), "aria-pressed", sound);
    switchSound(sound);
    for (const [button, whyLocked] of this.#controls) lock(button, typeof whyLocked() === "string");
    for (const choices of this.choices) choices.render();
    renderReadouts(cashier, prize);
    this.notices.render(cashier.troubles);
    this.#renderMessage();
    fitFigures();
  }

  #renderMessage() {
    const { cashier } = this;
    const idle = cashier.phase === "idle";
    const obstacle = idle ? cashier.obstacle() : null;
    const situation = `${cashier.phase} ${obstacle?.key}`;
    if (situation !== this.#situation) this.#hint = "";
    this.#situation = situation;
    const hint = [obstacle?.text, cashier.news].includes(this.#hint) ? "" : this.#hint;
    const resume = part("resume");
    if (document.activeElement === resume && obstacle?.key !== "reminder") part("start").focus();
    resume.hidden = obstacle?.key !== "reminder";
    write(find("#news"), cashier.news || (idle && !obstacle && !hint ? say("ready") : ""));
    write(find("#obstacle"), obstacle && !hint ? obstacle.text : "");
    write(find("#hint"), hint);
    fitMessage(find(".message"), Boolean(hint || obstacle), !resume.hidden);
  }
}
