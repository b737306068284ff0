// A browser with tabs, each with a real cashier, over a fake clock, locks and storage.

import { Cashier } from "web/script/game/cashier.js";
import { arrive, catchUp, leave } from "web/script/game/presence.js";
import { Numbers } from "web/script/numbers.js";
import { parseFraction } from "web/script/rules/fraction.js";
import { Store } from "web/script/storage/store.js";
import { FakeClock } from "./clock.js";
import { FakeLocks } from "./locks.js";
import { FakeStorage } from "./storage.js";

export const TERMS = { start: 1000, stakes: [10, 20, 50, 100, 200], stake: 20 };
/** Long enough for any press, and its cool-down, to be over. */
export const MOMENT = 500;

const language = {
  say: (key, values = {}) => [key, ...Object.values(values)].join(" "),
  show: new Numbers({ code: "en", digits: "0123456789", point: ".", comma: ",", groups: [3, 3] }),
  showTime: (time) => new Date(time).toTimeString().slice(0, 5),
};

export const keyOf = (...parts) => ["plainodds:v1", ...parts].join(":");

export class Browser {
  clock = new FakeClock();
  locks = new FakeLocks(this.clock);

  constructor({ games = ["a", "b"], delay = () => 5 } = {}) {
    this.games = games;
    this.storage = new FakeStorage(this.clock, delay);
  }

  async open(name = "a", { wallet = TERMS, site, locks = true } = {}) {
    const tab = new Tab(this, name, wallet, { path: "/", games: this.games, ...site }, locks);
    arrive(tab.cashier);
    tab.cashier.visit.setSeen(true);
    await this.clock.run(MOMENT);
    return tab;
  }

  saved(name = "a") {
    return JSON.parse(this.storage.items.get(keyOf(name, "wallet")));
  }
}

class Tab {
  alive = true;

  constructor(browser, name, wallet, site, hasLocks) {
    const { now, wait } = browser.clock;
    const ifAlive = () => this.alive || new Promise(() => {});
    this.browser = browser;
    this.clock = { now, wait: (delay) => wait(delay).then(ifAlive) };
    const storage = browser.storage.of(() => this.alive && void catchUp(this.cashier));
    this.cashier = new Cashier({
      game: { name, rules: "r", modes: [1, 2], wallet },
      site,
      store: new Store(() => storage),
      locks: hasLocks ? browser.locks.of(this) : undefined,
      clock: this.clock,
      language,
    });
  }

  get balance() {
    return Number(this.cashier.wallet.balance);
  }

  /** As a kind's Start does it. */
  pressStart(play = {}) {
    const { cashier } = this;
    if (cashier.canStart) cashier.withTurn(() => cashier.startRound("playing", play));
  }

  async start(play) {
    this.pressStart(play);
    await this.browser.clock.run(MOMENT);
  }

  finish(multiplier, outcome = "done") {
    const figures = this.cashier.finishRound({ outcome, multiplier: parseFraction(multiplier) });
    if (figures) this.cashier.rest();
    return figures;
  }

  async round(multiplier, play) {
    await this.start(play);
    this.finish(multiplier);
    await this.browser.clock.run(20);
  }

  close() {
    leave(this.cashier);
    this.kill();
  }

  /** With no `pagehide`. */
  kill() {
    this.alive = false;
    this.browser.locks.dropAll(this);
  }
}
