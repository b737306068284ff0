// The page of a roulette. On a small screen the wheel rises over the table while it spins.

import { stateOf } from "families/one_draw/together/script/layout.js";
import { runTable } from "families/one_draw/together/script/play.js";
import { spotName } from "families/one_draw/together/script/words.js";
import { find, make, set } from "web/script/dom.js";
import { playSound } from "web/script/game/sound.js";
import { say, show } from "web/script/page.js";
import { colourOf, covered, data, isZero, labelOf, names, printedOn, rules } from "./pockets.js";
import { BOUNCES, Wheel } from "./wheel.js";

/** @import { Bet, Spot } from "families/one_draw/together/script/rules.js" */

/** Longer than the gap in a series, so that the wheel stays up from one spin to the next. */
const LINGER_MS = data.pace.gapMs + 100;
/** So many fit under the wheel. */
const MOST_LISTED = 4;

const [bowl, numbers] = [find(".bowl"), find(".numbers")];
const wheel = new Wheel(find(".wheel"));
/** @type {Map<number, HTMLElement>} the table's numbers, by their pockets */
const cells = new Map();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let lingering;

function lowerWheel() {
  clearTimeout(lingering);
  bowl.classList.remove("raised");
}

/**
 * style.css lays the numbers out in rows or, with room, in the three rows of a casino's table.
 * @param {HTMLElement} button
 * @param {number} pocket
 */
function paintNumber(button, pocket) {
  const zeros = Object.keys(data.zeros).length;
  const at = cells.size - zeros;
  if (isZero(pocket)) {
    button.classList.add("zero");
    button.style.setProperty("--at", `${cells.size}`);
  } else {
    button.style.setProperty("--street", `${Math.floor(at / 3) + 1}`);
    button.style.setProperty("--place", `${3 - at % 3}`);
  }
  numbers.style.setProperty("--zeros", `${zeros}`);
  button.classList.add(colourOf(pocket));
  button.append(make("span", "felt-pockets", labelOf(pocket)));
  cells.set(pocket, button);
}

/**
 * @param {HTMLElement} button
 * @param {Spot} spot
 */
function paint(button, { mode, pick }) {
  if (pick && `${mode}` === numbers?.dataset.modes) return paintNumber(button, pick[0]);
  const text = printedOn({ mode, pick });
  if (text) button.append(make("span", "felt-pockets", text));
  button.classList.toggle("numbered", Boolean(text));
  if (pick) return;
  const colours = new Set(covered({ mode }).map(colourOf));
  if (colours.size === 1) button.classList.add(...colours);
}

/**
 * The raised wheel hides the table, so the bets are listed under it. Those that paid come first.
 * @param {Bet[]} bets
 */
function listBets(bets) {
  const hasPaid = (/** @type {Bet} */ bet) => Number(stateOf(bet) === "paid");
  const listed = [...bets].sort((a, b) => hasPaid(b) - hasPaid(a)).slice(0, MOST_LISTED);
  const items = listed.map((bet) => {
    const item = make("li", "", spotName(bet, names), make("span", "chip", show.whole(bet.coins)));
    set(item, "data-state", stateOf(bet));
    return item;
  });
  const count = bets.length - listed.length;
  if (count) items.push(make("li", "", say("more-bets", { count })));
  find(".riding").replaceChildren(...items);
}

/** @param {number} [pocket] */
function markNumber(pocket) {
  for (const [each, cell] of cells) cell.classList.toggle("drawn", each === pocket);
}

bowl.onclick = () => find(".landed") && lowerWheel();

runTable(rules, {
  names,
  paint,
  showBets(bets) {
    listBets(bets);
    const pockets = new Set(bets.flatMap(covered));
    for (const [pocket, cell] of cells) cell.classList.toggle("covered", pockets.has(pocket));
  },
  reset() {
    lowerWheel();
    wheel.reset();
    markNumber();
  },
  animate(result, duration, after) {
    // The wheel and the number that comes up are both at the top of the table.
    find(".baize").scrollTop = 0;
    bowl.classList.add("raised");
    wheel.spin(result, duration);
    for (const share of BOUNCES) after(share * duration, () => playSound("tick"));
  },
  land(result) {
    wheel.land(result);
    markNumber(result[0]);
    lingering = setTimeout(lowerWheel, LINGER_MS);
  },
});
