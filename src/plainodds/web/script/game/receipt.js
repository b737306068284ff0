// A round's receipt: a hash that fixes the board before the first move and tells nothing of it.

import { hex } from "../rules/random.js";

/** @import { RandomBytes } from "../rules/random.js" */

/** @typedef {{ receipt: string, salt: string }} Seal */

// Without a salt, anyone could hash every valid board and find this one.
const SALT_BYTES = 16;

/** Browsers offer hashing only on https and on localhost. */
export const canSeal = () => Boolean(crypto.subtle);

/**
 * @param {string} salt
 * @param {number[]} board
 */
export function sealedText(salt, board) {
  return `${salt}:${board.join(",")}`;
}

/**
 * @param {number[]} board
 * @param {RandomBytes} randomBytes
 * @returns {Promise<Seal | null>}
 */
export async function seal(board, randomBytes) {
  if (!canSeal()) return null;
  const salt = hex(randomBytes(SALT_BYTES));
  const bytes = new TextEncoder().encode(sealedText(salt, board));
  return { salt, receipt: hex(new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))) };
}
