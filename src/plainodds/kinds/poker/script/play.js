// The poker page: deal, hold, draw, and what each hold is worth.

import { runDecisions } from "families/decisions/script/play.js";
import { findAll, part, set, write } from "web/script/dom.js";
import { playSound } from "web/script/game/sound.js";
import { page, say, show } from "web/script/page.js";
import { fractionText } from "web/script/rules/fraction.js";
import { worthInWords } from "./advice.js";
import { costInWords } from "./cost.js";
import { holdButtons, renderHand } from "./hand.js";
import { HAND, PayTable } from "./hands.js";
import { holdOf, rankedHolds, warmUp } from "./holds.js";
import { deal, draw, handOf, toggled } from "./rules.js";

/** @import { Table } from "families/decisions/script/play.js" */
/** @import { RandomBytes } from "web/script/rules/random.js" */
/** @import { PokerData } from "./hands.js" */
/** @import { Hold } from "./holds.js" */
/** @import { PokerRound } from "./rules.js" */

const data = /** @type {PokerData} */ (page.game.compiled);
const THINKING_MS = 250;

class Poker {
  /** @type {Record<number, PayTable>} by mode. Each remembers the hands that it has scored. */
  #payTables = {};
  /** @type {WeakMap<number[], Hold[]>} by a round's board, which is only the key */
  #holds = new WeakMap();

  /** @param {Table<PokerRound>} table */
  constructor(table) {
    this.table = table;
    holdButtons.forEach((button, place) => {
      table.control(button, (round) => {
        table.round = { ...round, held: toggled(round.held, place) };
        playSound("tick");
        table.cashier.update();
      });
    });
    table.control(part("draw"), (round) => table.advance(draw(round)));
  }

  /**
   * @param {number} mode
   * @param {RandomBytes} randomBytes
   */
  start(mode, randomBytes) {
    const round = deal(this.#payTable(mode), randomBytes);
    // The holds are counted while the player thinks, and not in the busy frame of the draw.
    setTimeout(() => this.#judge(round), THINKING_MS);
    return round;
  }

  /** @param {PokerRound} round */
  news(round) {
    if (round.outcome === "playing") return say("dealt");
    const [hand, multiplier] = [data.names[scoreOf(round)], show.multiplier(round.multiplier)];
    return scoreOf(round) ? say("made", { hand, multiplier }) : say("missed");
  }

  /**
   * No judgement is stored before the draw, since the player may have asked for no advice.
   * @param {PokerRound} round
   */
  entry(round) {
    if (round.outcome === "playing") return {};
    const { hold, best } = this.#judge(round);
    return {
      score: scoreOf(round),
      value: fractionText(hold.value),
      best_moves: best.places,
      best_value: fractionText(best.value),
      best_return: round.table.bestReturn,
    };
  }

  /** @param {PokerRound | null} round */
  render(round) {
    const { cashier, screen, running, stake } = this.table;
    // It is made ready while the player looks at the page.
    this.#payTable(cashier.mode);
    const judged = round && (!running || screen.showsOdds) ? this.#judge(round) : null;
    renderHand(round && { ...round, cards: handOf(round) }, running && judged?.best.places || []);
    renderPayTables(cashier.mode, round ? scoreOf(round) : 0);
    if (!round || !judged) return write(part("advice"), "", "");
    const [{ hold, best }, dealt] = [judged, round.seen];
    const words = running
      ? worthInWords(dealt, hold, best)
      : costInWords(dealt, hold.value, best, stake);
    write(part("advice"), words, fractionText(hold.value));
  }

  /** @param {number} mode */
  #payTable(mode) {
    if (!this.#payTables[mode]) {
      runInSteps(warmUp(this.#payTables[mode] = new PayTable(data, mode)));
    }
    return this.#payTables[mode];
  }

  /** @param {PokerRound} round */
  #judge({ table, board, seen, held }) {
    const holds = this.#holds.get(board) ?? rankedHolds(table, seen.slice(0, HAND));
    this.#holds.set(board, holds);
    return { hold: holdOf(holds, held), best: holds[0] };
  }
}

/** The page can paint, or answer a tap, between any two. @param {Generator} steps */
function runInSteps(steps) {
  setTimeout(() => steps.next().done || runInSteps(steps));
}

/** @param {PokerRound} round */
function scoreOf(round) {
  return round.table.score(handOf(round));
}

/**
 * Shows the mode's tables, and marks the hand that lies on the table.
 * @param {number} mode
 * @param {number} score
 */
function renderPayTables(mode, score) {
  for (const table of findAll("[data-pays]")) table.hidden = table.dataset.pays !== `${mode}`;
  for (const row of findAll("[data-scores]")) {
    const isMade = `${row.dataset.scores}`.split(" ").includes(`${score}`);
    const list = row.closest("[data-scrolls]");
    if (set(row, "aria-current", isMade) && isMade) list?.scrollTo(0, row.offsetTop - 16);
  }
}

runDecisions((/** @type {Table<PokerRound>} */ table) => new Poker(table));
