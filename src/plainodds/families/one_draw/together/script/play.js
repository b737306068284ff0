// The page of a game with several bets on one draw. A kind gives its rules and its stage.

import { part, prefersStillness, set, write } from "web/script/dom.js";
import { writeFigure } from "web/script/game/fit.js";
import { landResult } from "web/script/game/readouts.js";
import { runGame } from "web/script/game/shell.js";
import { playSound } from "web/script/game/sound.js";
import { say, show } from "web/script/page.js";
import { fractionText } from "web/script/rules/fraction.js";
import { secureBytes } from "web/script/rules/random.js";
import { OneDrawGame } from "../../script/rules.js";
import { controlSeries, isHeld, renderSeries, seriesNews } from "../../script/series-controls.js";
import { Series } from "../../script/series.js";
import { Chips } from "./chips.js";
import { Layout } from "./layout.js";
import { drawFor, profitChance, spotKey, stakeOf, ticketsOf } from "./rules.js";
import { data, prizesText, spotName, why } from "./words.js";

/** @import { Prize } from "web/script/game/readouts.js" */
/** @import { Screen } from "web/script/game/screen.js" */
/** @import { After } from "../../script/play.js" */
/** @import { Rules } from "../../script/rules.js" */
/** @import { Bet, Round, Spot } from "./rules.js" */
/** @import { Names } from "./words.js" */

/**
 * @typedef {object} Stage
 * @property {Names} names
 * @property {(button: HTMLElement, spot: Spot) => void} paint adds the kind's look to a new spot, after its name
 * @property {() => void} reset show no result
 * @property {(result: number[], duration: number, after: After) => void} animate
 *   Not called under reduced motion. It must not give the result away before its end.
 * @property {(result: number[]) => void} land show it at once, however far `animate` got
 * @property {(bets: Bet[]) => void} [showBets] is told of the bets on the table, as they change
 */

/** With more tickets, a slow phone could not count the chance of a set between two taps. */
const MOST_COUNTED = 256n;

/**
 * @param {Rules} rules
 * @param {Stage} stage
 */
export function runTable(rules, stage) {
  return runGame((screen) => new Table(screen, new OneDrawGame(data, rules), stage));
}

class Table {
  /** @type {{ round: Round, figures: Record<string, string> } | null} */
  #last = null;
  /** A stake has been taken for the chips, so they leave the table when play stops. */
  #arePlayed = false;
  /** @type {Bet[] | undefined} */
  #shown;
  #chanceLine = "";

  /**
   * @param {Screen} screen
   * @param {OneDrawGame} game
   * @param {Stage} stage
   */
  constructor(screen, game, stage) {
    const { cashier } = screen;
    this.screen = screen;
    this.cashier = cashier;
    this.game = game;
    this.stage = stage;
    this.layout = new Layout(stage);
    const chips = this.chips = new Chips(cashier);
    /** @type {Series<Round>} */
    this.series = new Series(cashier, data.pace, {
      draw: () => drawFor(game, chips.bets, secureBytes),
      entry,
      begin: (round) => this.#begin(round),
      land: (round, figures) => this.#land(round, figures),
      news: () => seriesNews(this.series, this.#last?.figures),
      isHeld,
    });
    controlSeries(screen, this.series, () => chips.stake ? null : say("no-chips"));
    this.#listenToChips();
    this.#recallLastSet();
    cashier.addEventListener("change", () => {
      if (!this.#arePlayed || cashier.phase !== "idle") return;
      this.#arePlayed = false;
      chips.sweep();
    });
    cashier.addEventListener("erase", () => {
      chips.clear();
      chips.last = [];
    });
    stage.reset();
  }

  clear() {
    this.series.cancel();
    this.#last = null;
    this.stage.reset();
  }

  /** @returns {Prize | null} */
  prize() {
    const round = this.#last?.round;
    return round
      ? { multiplier: round.multiplier, stake: stakeOf(round.bets), state: "paid" }
      : null;
  }

  render() {
    const { chips, stage: { names } } = this;
    const round = this.#last?.round;
    const landed = this.cashier.phase === "drawing" ? undefined : round;
    const stake = chips.stake || stakeOf(round?.bets ?? []);
    writeFigure(part("score"), stake ? say("whole-stake", { stake }) : "", scoresOf(round));
    set(part("result"), "data-value", landed?.result.join() ?? "");
    this.#renderBets(landed?.bets ?? chips.bets);
    write(part("why"), round ? why(round, names) : this.#chanceOfTheSet());
    renderSeries(this.series);
  }

  /** @param {Bet[]} bets */
  #renderBets(bets) {
    if (bets === this.#shown) return;
    [this.#shown, this.#chanceLine] = [bets, ""];
    this.layout.render(bets);
    this.stage.showBets?.(bets);
  }

  #chanceOfTheSet() {
    const { game, chips: { bets } } = this;
    if (!this.screen.showsOdds || bets.length < 2 || ticketsOf(game) > MOST_COUNTED) return "";
    return this.#chanceLine ||= say("set-chance", {
      chance: show.chance(profitChance(game, bets), 2),
    });
  }

  #listenToChips() {
    const { screen, cashier, chips } = this;
    const whyBusy = () => cashier.whyLocked("mode")?.text;
    const whyNone = () => whyBusy() ?? (chips.stake ? null : say("none-laid"));
    screen.control(part("undo-bet"), whyNone, () => this.#tell(chips.takeBack()));
    screen.control(part("clear-bets"), whyNone, () => {
      chips.clear();
      this.#tell();
    });
    const whyNoLast = () => whyBusy() ?? (chips.last.length ? null : say("no-last"));
    screen.control(part("repeat-bets"), whyNoLast, () => {
      if (!this.#affords(stakeOf(chips.last))) return;
      chips.layLastAgain();
      cashier.clear(say("laid-again", { stake: chips.stake }));
    });
    for (const { spot, button } of this.layout.spots.values()) {
      screen.control(button, whyBusy, () => {
        if (!this.#affords(chips.stake + cashier.stake)) return;
        chips.lay(spot);
        playSound("tick", -7);
        this.#tell(spot);
      });
      /** @param {Event} event */
      const takeBack = (event) => {
        event.preventDefault();
        if (whyBusy() === undefined && chips.takeBack(spot)) this.#tell(spot);
      };
      button.oncontextmenu = takeBack;
      button.onkeydown = (event) => {
        if (event.key === "Backspace" || event.key === "Delete") takeBack(event);
      };
    }
  }

  /** @param {number} stake */
  #affords(stake) {
    const isCovered = stake <= this.cashier.wallet.balance;
    if (!isCovered) this.screen.hint(say("too-many-chips", { stake }));
    return isCovered;
  }

  /** @param {Spot} [spot] the one whose chips have just changed */
  #tell(spot) {
    const bet = spot && this.chips.bets.find((each) => spotKey(each) === spotKey(spot));
    if (!bet) return this.cashier.clear(this.chips.stake ? say("taken-back") : "");
    const name = spotName(bet, this.stage.names);
    this.cashier.clear(say("laid", { bet: name, coins: bet.coins, prizes: prizesText(bet) }));
  }

  /** After a reload it is in the wallet's record, which may have been edited. */
  #recallLastSet() {
    const { rules, bets } = Object(this.cashier.ledger.read().last);
    if (rules !== this.cashier.game.rules || !Array.isArray(bets)) return;
    const { stakes } = this.cashier.game.wallet;
    this.chips.last = bets.flatMap((bet) => {
      const { mode, pick, coins } = Object(bet);
      const known = this.layout.spots.get(spotKey({ mode, pick: [pick ?? []].flat() }));
      const isWhole = Number.isSafeInteger(coins) && coins >= Math.min(...stakes);
      return known && isWhole ? [{ ...known.spot, coins }] : [];
    });
  }

  /** @param {Round} round */
  #begin(round) {
    const { series, stage } = this;
    this.#arePlayed = true;
    // A gap is too short to read in, so a series keeps each draw's figures until the next lands.
    if (series.started === 1) this.#last = null;
    stage.reset();
    playSound("start");
    if (prefersStillness()) {
      requestAnimationFrame(() => this.cashier.attempt(() => series.settle(round)));
    } else {
      stage.animate(round.result, data.pace.drawMs, (delay, action) => series.after(delay, action));
    }
  }

  /**
   * @param {Round} round
   * @param {Record<string, string>} figures
   */
  #land(round, figures) {
    this.#last = { round, figures };
    this.stage.land(round.result);
    landResult(this.cashier);
  }
}

/** @param {Round} round */
function entry({ result, bets }) {
  return {
    result,
    bets: bets.map((bet) => ({ ...bet, multiplier: fractionText(bet.multiplier) })),
  };
}

/** @param {Round} [round] */
function scoresOf(round) {
  return round?.bets.map(({ score }) => score).join() ?? "";
}
