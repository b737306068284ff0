// The guide's tower to try. It uses the game's own rules, and no coins or traps.

import { following } from "families/steps/script/trial.js";
import { lock, part, write } from "web/script/dom.js";
import { runGuide } from "web/script/guide.js";
import { clearRun } from "web/script/guide/run.js";
import { page, say, show } from "web/script/page.js";
import { Floors } from "./floors.js";
import { chanceOf, positionAfter, TowerGame } from "./rules.js";

/** @import { Position, TowerData } from "./rules.js" */

const { towers } = /** @type {TowerData} */ (page.game.compiled);
/** @type {Floors} set when the guide starts */
let floors;
/** @type {Position} */
let position;

/** @param {number} cell */
function press(cell) {
  const { opened, available } = position;
  if (opened.includes(cell)) mark(opened.slice(0, opened.indexOf(cell)));
  else if (available.includes(cell)) mark([...opened, cell]);
}

/** @param {number[]} opened */
function mark(opened) {
  clearRun();
  const { tower } = floors;
  position = positionAfter(tower, opened);
  floors.render(position.states, Math.min(opened.length, tower.prizes.length - 1));
  position.states.forEach((state, cell) => {
    lock(floors.doors[cell], state !== "available" && state !== "safe");
  });
  const chance = show.chance(chanceOf(tower, opened.length || 1), 2);
  const reached = { chance, multiplier: show.multiplier(position.multiplier) };
  const text = say(opened.length ? "trial" : "untried", reached);
  write(part("trial"), text, `${opened.length}`);
}

part("reset").onclick = () => mark([]);
runGuide((mode) => {
  floors = new Floors(part("board"), towers[mode], press);
  mark([]);
}, (mode) => {
  if (!position.opened.length) mark([0]);
  const { tower, opened, multiplier } = position;
  const chance = chanceOf(tower, opened.length);
  return following(new TowerGame({ towers }), mode, opened, { chance, multiplier });
});
