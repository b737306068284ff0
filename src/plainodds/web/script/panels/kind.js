// What a kind of game adds to the history. Its script/history.js hands one to `historyPanel`.

/** @import { Finished } from "../storage/record.js" */

/**
 * Each works from the entry alone, so that a round outlives an edit to the game.
 * @template Own the fields that the kind records of a round
 * @typedef {object} KindHistory
 * @property {(round: unknown) => boolean} check whether its own fields are whole. The rest is
 *   asked only of such a round; any other is listed and exported by its shared fields.
 * @property {(round: Finished & Own) => string} outcome of a round that was not forfeited
 * @property {(round: Finished) => string | undefined} [mode] stands in for the mode's name
 * @property {(round: Finished & Own) => Iterable<Node>} details
 * @property {(rounds: (Finished & Own)[]) => Node[]} [summary] of all the rounds that are kept
 * @property {string[]} columns of the CSV, after the shared ones
 * @property {(round: Finished & Own) => Record<string, unknown>} cells by column
 */

/**
 * @template Own
 * @param {KindHistory<Own>} kind
 * @param {Finished} round
 */
export function asKindsRound(kind, round) {
  return kind.check(round) ? /** @type {Finished & Own} */ (round) : null;
}
