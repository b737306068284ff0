// Draws once with each random byte, and pays every draw into one wallet.

import { OneDrawGame } from "families/one_draw/script/rules.js";
import { credit, grossReturn } from "web/script/rules/wallet.js";

export default function replay(compiled, { mode, stake }, { wordRules }) {
  const game = new OneDrawGame(compiled, wordRules(compiled));
  let wallet = { balance: 0n, carry: 0n };
  const words = Array.from({ length: 256 }, (_, byte) => {
    const { result, multiplier } = game.draw(mode, () => Uint8Array.of(byte));
    wallet = credit(wallet, grossReturn(stake, multiplier));
    return result.join("");
  });
  return { words, balance: Number(wallet.balance), carryTo15Places: `${wallet.carry / 1000n}` };
}
