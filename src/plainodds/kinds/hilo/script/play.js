// The page of a Hi-Lo game.

import { runDecisions } from "families/decisions/script/play.js";
import { cardOf } from "families/decisions/script/round.js";
import { cardName, renderCard, turnCard } from "web/script/cards.js";
import { find, part, write } from "web/script/dom.js";
import { writeFigure } from "web/script/game/fit.js";
import { playStep } from "web/script/game/sound.js";
import { page, say, show } from "web/script/page.js";
import { grossReturn } from "web/script/rules/wallet.js";
import { makeTrail, renderGuesses } from "./calls.js";
import { HIGHER, HiLoGame, LOWER, rankOnShow } from "./rules.js";

/** @import { Table } from "families/decisions/script/play.js" */
/** @import { RandomBytes } from "web/script/rules/random.js" */
/** @import { HiLoData, Round } from "./rules.js" */

const game = new HiLoGame(/** @type {HiLoData} */ (page.game.compiled));
/** A longer one would be too small to read on Bank. The message still gives it. */
const LONGEST_OFFER = 18;

class HiLoStage {
  /** @type {Round | null | undefined} */
  #rendered;
  /** @type {Round | undefined} the last that the player banked, as others bank themselves */
  #banked;

  /** @param {Table<Round>} table */
  constructor(table) {
    this.table = table;
    for (const guess of [HIGHER, LOWER]) {
      table.control(
        part(`guess-${guess}`),
        (round) => this.#guess(round, guess),
        ({ offers }) => offers[guess].multiplier ? null : say("why-closed"),
      );
    }
    table.control(
      part("bank"),
      (round) => table.advance(this.#banked = game.bank(round)),
      ({ moves }) => moves.length ? null : say("guess-first"),
    );
  }

  /**
   * @param {number} _mode
   * @param {RandomBytes} randomBytes
   */
  start(_mode, randomBytes) {
    return game.start(randomBytes);
  }

  /** @param {Round} round */
  isBust({ outcome }) {
    return outcome === "wrong";
  }

  /** @param {Round} round */
  news(round) {
    const [card, before] = [...round.seen].reverse().map((number) => cardName(cardOf(number)));
    const [multiplier, paid] = [show.multiplier(round.multiplier), this.#offer(round)];
    return say(this.#event(round), { card, before, multiplier, paid });
  }

  /** @param {Round | null} round */
  render(round) {
    const before = this.#rendered;
    if (round === before) return;
    this.#rendered = round;
    const { running } = this.table;
    const picture = find(".playing-card", part("card"));
    renderCard(picture, round && cardOf(round.seen[round.moves.length]));
    // The same card may come twice, and must still be seen to turn.
    if (round && round.seen !== before?.seen) turnCard(picture);
    const trail = part("trail");
    if (round?.board !== before?.board) trail.replaceChildren();
    if (round) trail.append(...makeTrail(round, trail.children.length));
    renderGuesses(round?.offers ?? [], running ? rankOnShow(running) : undefined);

    const made = running?.moves.length ?? 0;
    const counts = { number: made + 1, most: game.guesses, count: game.guesses };
    write(part("count"), say(running ? "count" : "most", counts));
    const chance = running && made ? say("so-far", { chance: show.chance(running.chance, 2) }) : "";
    writeFigure(part("chance"), chance);
    const offer = running && made ? this.#offer(running) : "";
    writeFigure(find("#offer"), offer.length > LONGEST_OFFER ? "" : offer);
  }

  /**
   * @param {Round} round
   * @param {number} guess
   */
  #guess(round, guess) {
    const after = game.guess(round, guess);
    if (after.outcome === "playing") playStep(after.moves.length);
    this.table.advance(after);
  }

  /** @param {Round} round */
  #offer({ multiplier }) {
    return show.coins(grossReturn(this.table.stake, multiplier));
  }

  /**
   * The key of the message that says what just happened.
   * @param {Round} round
   */
  #event(round) {
    const { outcome, moves } = round;
    if (outcome === "playing") return moves.length ? "right" : "dealt";
    if (outcome === "wrong" || round === this.#banked) return outcome;
    return moves.length === game.guesses ? "last-guess" : "at-cap";
  }
}

runDecisions((/** @type {Table<Round>} */ table) => new HiLoStage(table));
