// What the history shows of a round that has a receipt.

import { make } from "../dom.js";
import { sealedText } from "../game/receipt.js";
import { say } from "../page.js";

/** @param {{ receipt?: string, salt?: string, board?: number[] }} round */
export function* sealedDetails({ receipt, salt, board }) {
  if (receipt) yield make("p", "", say("receipt"), make("code", "hash", receipt));
  if (salt && board) {
    yield make("p", "", say("sealed"), make("code", "hash", sealedText(salt, board)));
  }
}
