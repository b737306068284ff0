// The spots of the table, and the chips that are seen on them.

import { describe, find, findAll, make, set } from "web/script/dom.js";
import { page, say, show } from "web/script/page.js";
import { fraction } from "web/script/rules/fraction.js";
import { spotKey } from "./rules.js";
import { data, prizesOn, spotName } from "./words.js";

/** @import { Stage } from "./play.js" */
/** @import { Bet, Settled, Spot } from "./rules.js" */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Layout {
  /** @type {Map<string, { spot: Spot, name: string, button: HTMLElement }>} */
  spots = new Map();

  /**
   * Fills each part of the page that names its modes in `data-modes`.
   * @param {Stage} stage
   */
  constructor(stage) {
    for (const area of findAll("[data-modes]")) {
      for (const mode of `${area.dataset.modes}`.split(" ").map(Number)) {
        const spots = data.picks[mode]?.map((pick) => ({ mode, pick: [pick] })) ?? [{ mode }];
        area.append(...spots.map((spot) => this.#makeSpot(spot, area, stage)));
      }
    }
    moveByArrows(findAll(".spot"));
  }

  /** @param {(Bet | Settled)[]} bets those of a round that has landed stay, marked by what paid */
  render(bets) {
    const laid = new Map(bets.map((bet) => [spotKey(bet), bet]));
    for (const [key, { name, button }] of this.spots) {
      const bet = laid.get(key);
      const coins = bet && !("score" in bet) ? bet.coins : 0;
      const changes = [set(button, "data-state", stateOf(bet)), set(button, "data-value", coins)];
      if (!changes.includes(true)) continue;
      describe(find(".spoken", button), coins ? say("spot-laid", { bet: name, coins }) : name);
      // The chip is a new one each time, so that every tap that counts is seen to lay one.
      button.querySelector(".chip")?.remove();
      if (bet) button.append(unspoken(make("span", "chip", show.whole(bet.coins))));
    }
  }

  /**
   * A table may have hundreds of spots, so none repeats what its area already says.
   * @param {Spot} spot
   * @param {HTMLElement} area
   * @param {Stage} stage
   */
  #makeSpot(spot, area, stage) {
    const button = make("button", "cell spot");
    button.dataset.testid = `bet-${spotKey(spot).replace(":", "-")}`;
    if (!area.matches(".headed")) {
      button.append(make("span", "felt-name", page.game.modeNames[spot.mode]));
    }
    stage.paint(button, spot);
    if (!area.matches(".alike")) button.append(...printedOdds(spot));
    // A spot has room for only a part of its name, so a screen reader is given the whole instead.
    for (const shown of button.children) unspoken(shown);
    button.append(make("span", "spoken"));
    this.spots.set(spotKey(spot), { spot, name: spotName(spot, stage.names), button });
    return button;
  }
}

/** @param {Element} element */
function unspoken(element) {
  set(element, "aria-hidden", true);
  return element;
}

/** @param {Bet | Settled} [bet] */
export function stateOf(bet) {
  if (!bet) return "";
  if (!("score" in bet)) return "laid";
  return bet.multiplier.top ? "paid" : "lost";
}

/**
 * A part of the stake back is no prize to print on the table, unless there is no other.
 * @param {Spot} spot
 */
function printedOdds(spot) {
  const prizes = prizesOn(spot);
  const gains = prizes.filter(({ multiplier }) => multiplier.top > multiplier.bottom);
  const printed = gains.length ? gains : prizes;
  const ends = new Set([...printed.slice(-1), ...printed.slice(0, 1)]);
  const pays = [...ends].map(({ multiplier }) => show.multiplier(multiplier)).join("–");
  const ways = printed.reduce((sum, prize) => sum + prize.ways, 0n);
  const chance = show.chance(fraction(ways, BigInt(data.modes[spot.mode].tickets)), 1);
  return [make("span", "felt-pays", pays), make("span", "felt-chance with-odds", chance)];
}

/**
 * The table is one stop for the Tab key. Its rows differ, so an arrow goes to the nearest spot
 * that way.
 * @param {HTMLElement[]} buttons
 */
function moveByArrows(buttons) {
  buttons.forEach((button, at) => {
    button.tabIndex = at ? -1 : 0;
    button.onfocus = () => buttons.forEach((each) => each.tabIndex = each === button ? 0 : -1);
    button.addEventListener("keydown", (event) => {
      if (!ARROWS[event.key] || event.altKey || event.metaKey) return;
      event.preventDefault();
      const from = button.getBoundingClientRect();
      const distances = buttons.map((to) => distance(from, to, ARROWS[event.key]));
      const least = Math.min(...distances);
      if (least < Infinity) buttons[distances.indexOf(least)].focus();
    });
  });
}

/**
 * The gap, and half of how far it lies to the side. A spot that is not wholly that way is out of reach.
 * @param {DOMRect} from
 * @param {HTMLElement} spot
 * @param {number[]} way
 */
function distance(from, spot, [right, down]) {
  const to = spot.getBoundingClientRect();
  const across = (to.left + to.right - from.left - from.right) / 2;
  const below = (to.top + to.bottom - from.top - from.bottom) / 2;
  const touching = right ? from.width + to.width : from.height + to.height;
  const gap = across * right + below * down - touching / 2;
  return gap > -2 ? gap + Math.abs(across * down + below * right) / 2 : Infinity;
}
