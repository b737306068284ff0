// Runs before a game's own script. It holds the page's timers, so that two taps are as close as a
// test says they are, however slow the machine. It finds the controls, and says what a tap changed.

const timers = new Map();
let [now, lastTimer, navigations] = [0, 0, 0];
globalThis.setTimeout = (action, delay = 0) => {
  timers.set(++lastTimer, { action, due: now + delay });
  return lastTimer;
};
globalThis.clearTimeout = (timer) => timers.delete(timer);
const nextFrame = requestAnimationFrame;
let framesAwaited = 0;
globalThis.requestAnimationFrame = (action) => {
  framesAwaited++;
  return nextFrame((time) => {
    framesAwaited--;
    action(time);
  });
};
// A dialog tells of its closing in the next frame.
new MutationObserver(() => requestAnimationFrame(() => {}))
  .observe(document, { subtree: true, attributeFilter: ["open"] });
// The same presses must lead to the same board each time.
crypto.getRandomValues = (bytes) => bytes.fill(0);
navigation.addEventListener("navigate", (event) => {
  navigations++;
  event.preventDefault();
});

const all = (selector) => [...document.querySelectorAll(selector)];
const part = (name) => document.querySelector(`[data-testid="${name}"]`);
const phase = () => document.querySelector("main").dataset.phase;

/** Lets this much time pass, and waits for whatever needs no timer: locks, files and a frame. */
async function pass(milliseconds) {
  do {
    await navigator.locks.query();
    if (isBusy()) await new Promise(nextFrame);
  } while (isBusy());
  now += milliseconds;
  for (const [timer, { action, due }] of [...timers]) {
    if (due <= now && timers.delete(timer)) action();
  }
  await null;
  if (phase() === "drawing") await pass(0);
}

function isBusy() {
  const isTakingTheTurn = phase() === "idle" && all("[data-stake][aria-disabled=true]").length > 0;
  const isLoading = all("[aria-busy=true]").length > 0;
  return framesAwaited > 0 || isLoading || isTakingTheTurn || phase() === "drawing";
}

function nameOf(control) {
  const dialog = control.closest("dialog");
  const label = control.ariaLabel ?? control.textContent.trim();
  const own = control.dataset.testid ?? (control.matches("summary") ? "row" : label);
  if (dialog) return `${own} in ${dialog.dataset.testid}`;
  if (control.closest(".open > div")) return `${own} in its list`;
  return control.matches("a") && phase() !== "idle" ? `${own} in a round` : own;
}

/** By name, all that a player could press now. The list of a select is the browser's own. */
function controls() {
  const scope = all("dialog[open]").pop() ?? document;
  const found = [...scope.querySelectorAll("button, a[href], summary, input")].filter((control) => {
    return control.ariaDisabled !== "true" && control.checkVisibility({ visibilityProperty: true });
  });
  // A table has scores of spots, and a mode's first stands for its others.
  const spotsOf = (control) => control.dataset.testid?.match(/^bet-\d+-/)?.[0];
  const tried = found.filter((control, at) => {
    return !spotsOf(control) || spotsOf(control) !== (at && spotsOf(found[at - 1]));
  });
  return new Map(tried.map((control) => [nameOf(control), control]));
}

function state() {
  const { "plainodds:v1:visit": _, ...stored } = { ...localStorage };
  const switched = all("[aria-pressed=true], [aria-expanded=true], [open], :checked, [hidden]");
  return JSON.stringify({
    navigations,
    status: part("status").textContent.trim(),
    switched: switched.map((each) => each.dataset.testid ?? each.id),
    stored: Object.entries(stored).sort(),
  });
}

function store(key, value) {
  localStorage.setItem(`plainodds:v1:${key}`, JSON.stringify(value));
}

/** Some controls are there only for a player who has no coins left, or a reminder due. */
async function reset(situation) {
  const { name } = JSON.parse(document.getElementById("page").textContent).game;
  for (const dialog of all("dialog[open]")) dialog.close();
  dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
  dispatchEvent(new Event("pagehide"));
  await navigator.locks.query();
  const key = `plainodds:v1:${name}:wallet`;
  const [record, balance] = [
    JSON.parse(localStorage.getItem(key)),
    situation === "broke" ? 0 : 1e5,
  ];
  store(`${name}:wallet`, { ...record, told: record?.last?.number, balance, carry: "0" });
  store("settings", { version: 1, reminderMinutes: situation === "reminded" ? 5 : 0 });
  store("visit", { version: 1, played: 9e6, net: "0", seen: Date.now() });
  dispatchEvent(new Event("storage"));
  document.getElementById("update").hidden = situation !== "reminded";
  await pass(1000);
  part("clear-bets")?.click();
  // A choice renders the page at once. A table has no modes to choose from.
  (all("[data-mode]")[0] ?? all("[data-stake]")[0]).click();
}

globalThis.tapping = {
  /** Presses all but the last of a route, and gives the place of the last, unless it is covered. */
  async reach([situation, ...route]) {
    await reset(situation);
    for (const name of route.slice(0, -1)) {
      controls().get(name)?.click();
      await pass(1000);
    }
    // Only a long break is asked about.
    if (part("break-length")) part("break-length").value = "10080";
    const control = controls().get(route.at(-1));
    control?.scrollIntoView({ block: "nearest", inline: "nearest" });
    const { x, y, width, height } = control?.getBoundingClientRect() ?? new DOMRect();
    const place = [x + width / 2, y + height / 2];
    return control?.contains(document.elementFromPoint(...place)) ? place : null;
  },

  async firstControls(situation) {
    await reset(situation);
    return [...controls().keys()];
  },

  async afterFirstTap() {
    await pass(200);
    return state();
  },

  /** What the second tap left, and then what could be pressed a second later. */
  async afterSecondTap() {
    await pass(0);
    const left = state();
    await pass(1000);
    return [left, [...controls().keys()]];
  },
};
