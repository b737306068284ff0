// The latest rounds of this game, from any tab, in a wide screen's spare room.

import { find, make, part } from "../dom.js";
import { show } from "../page.js";
import { parseFraction } from "../rules/fraction.js";
import { isRound, netOf } from "../storage/record.js";
import { watchSpareRoom } from "./spare.js";

/** @import { Cashier } from "../game/cashier.js" */
/** @import { Finished } from "../storage/record.js" */

const LISTED = 6;

/** @param {Cashier} cashier */
export function listLatestRounds(cashier) {
  const { ledger } = cashier;
  const list = part("latest");
  /** @type {string | undefined} tells the newest entry that is listed from any other */
  let newest;
  let hasRoom = false;
  function render() {
    const { last } = ledger.read();
    const stamp = `${last?.number} ${last?.time}`;
    if (stamp === newest) return;
    newest = stamp;
    const older = ledger.history.entries().filter(({ number }) => number !== last?.number);
    const rounds = (last ? [...older, last] : older).filter(isRound);
    list.replaceChildren(...rounds.slice(-LISTED).reverse().map(makeRow));
    find(".latest p").hidden = rounds.length > 0;
  }
  cashier.addEventListener("change", () => hasRoom && requestAnimationFrame(render));
  watchSpareRoom((isShown) => {
    hasRoom = isShown;
    if (hasRoom) render();
  });
}

/** @param {Finished} round */
function makeRow(round) {
  const net = netOf(round);
  const multiplier = show.multiplier(parseFraction(round.multiplier));
  const cells = [show.whole(round.stake), multiplier, show.net(net)].map((text) => {
    return make("td", "", Object.assign(make("span", "", text), { dir: "ltr" }));
  });
  return make("tr", net > 0n ? "win" : "", ...cells);
}
