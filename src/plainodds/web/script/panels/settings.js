// The settings panel: personal limits, the hotkey switch, and erasing what the site has stored.

import { dialog, find, lock, part, write } from "../dom.js";
import { page, say, showTime } from "../page.js";
import { MINUTE } from "../storage/clock.js";
import { eraseData } from "./erase.js";
import { loadPanels } from "./load.js";

/** @import { Cashier } from "../game/cashier.js" */
/** @import { Choices } from "../storage/settings.js" */

/** A longer break is asked about first. */
const SHORT_BREAK_MINUTES = 60;
/** What cannot be undone is not agreed to before its question could be read. */
const READING_MS = 350;
/** The loss limits on offer, in smallest stakes. */
const LOSS_LIMITS = [5, 10, 20, 50, 100, 200];
const SAVED_MS = 2500;

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (part(name));
let wired = false;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let savedTimer;

/** @param {Cashier} cashier */
export async function open(cashier) {
  if (!wired) await loadPanels();
  if (!wired) wire(cashier);
  write(find("#saved"), "");
  render(cashier);
  if (!dialog("settings-panel").open) dialog("settings-panel").showModal();
}

/** @param {Cashier} cashier */
function wire(cashier) {
  const { settings, visit, clock } = cashier;
  wired = true;
  /** @param {Partial<Choices>} choices */
  function save(choices) {
    const saved = settings.change(choices);
    write(find("#saved"), say(saved ? "saved" : "not-saved"));
    clearTimeout(savedTimer);
    if (saved) savedTimer = setTimeout(() => write(find("#saved"), ""), SAVED_MS);
    cashier.update();
  }
  const breakMinutes = () => Number(field("break-length").value);
  const breakEnd = () =>
    Math.max(clock.now() + breakMinutes() * MINUTE, settings.read().breakUntil);
  function takeBreak() {
    visit.restartReminder();
    save({ breakUntil: breakEnd() });
  }

  for (const stakes of LOSS_LIMITS) offerLimit(stakes * Math.min(...page.game.wallet.stakes));
  field("reminder").onchange = () => {
    visit.restartReminder();
    save({ reminderMinutes: Number(field("reminder").value) });
  };
  field("loss-limit").onchange = () => save({ dailyLoss: Number(field("loss-limit").value) });
  field("hotkeys").onchange = () => save({ hotkeys: field("hotkeys").checked });
  part("take-break").addEventListener("click", () => {
    if (breakMinutes() <= SHORT_BREAK_MINUTES) return takeBreak();
    write(find("#break-end"), say("break-end", { time: showTime(breakEnd()) }));
    ask("break", takeBreak);
  });
  part("erase").addEventListener("click", () => {
    if (!canErase(cashier)) return;
    ask("erase", () => {
      dialog("settings-panel").close();
      eraseData(cashier, say);
    });
  });
  cashier.addEventListener("change", () => dialog("settings-panel").open && render(cashier));
}

/**
 * @param {"break" | "erase"} name of the question's panel
 * @param {() => void} action if the answer is yes
 */
function ask(name, action) {
  const [question, yes] = [dialog(`${name}-panel`), part(`${name}-confirm`)];
  lock(yes, true);
  yes.onclick = null;
  question.showModal();
  setTimeout(() => {
    lock(yes, false);
    yes.onclick = () => {
      question.close();
      action();
    };
  }, READING_MS);
}

/**
 * From storage each time, since another tab may have changed it.
 * @param {Cashier} cashier
 */
function render(cashier) {
  const { reminderMinutes, dailyLoss, hotkeys, breakUntil } = cashier.settings.read();
  select("reminder", reminderMinutes);
  // It may have been chosen in a game with other stakes.
  offerLimit(dailyLoss);
  select("loss-limit", dailyLoss);
  field("hotkeys").checked = hotkeys;
  const resting = cashier.clock.now() < breakUntil;
  write(find("#break"), resting ? say("on-break", { time: showTime(breakUntil) }) : "");
  lock(part("erase"), !canErase(cashier));
  find("#erase-later").hidden = canErase(cashier);
}

/**
 * Only when the stored value changes, so that it does not undo a choice still being made.
 * @param {string} name
 * @param {number} value
 */
function select(name, value) {
  const list = field(name);
  if (list.dataset.saved !== `${value}`) list.value = list.dataset.saved = `${value}`;
}

/** @param {number} coins */
function offerLimit(coins) {
  const list = part("loss-limit");
  if (find(`[value="${coins}"]`, list)) return;
  list.append(new Option(say("coins", { count: coins }), `${coins}`));
}

/** @param {Cashier} cashier */
function canErase({ turn }) {
  return turn.state === "free";
}
