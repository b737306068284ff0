// Plays from inside the page, so that the driver's messages are no part of what is timed.

const FREE = ':not([aria-disabled="true"], :disabled)';
const LANDING_MS = 400;

const free = (name) => document.querySelector(`[data-testid${name}]${FREE}`);
const button = (name) => free(`="${name}"`);
const main = () => document.querySelector("main");
const pause = (ms) => new Promise((next) => setTimeout(next, ms));

async function until(holds) {
  while (!holds()) await pause(20);
}

/** From the click until the page has changed and been laid out. Start waits for its round. */
async function timeClick(name) {
  const awaited = name === "start" ? { attributeFilter: ["data-phase"] } : { attributes: true };
  const changed = new Promise((done) => {
    const watcher = new MutationObserver(() => done(watcher.disconnect()));
    watcher.observe(main(), { subtree: true, ...awaited });
  });
  const started = performance.now();
  button(name).click();
  await changed;
  main().getBoundingClientRect();
  return performance.now() - started;
}

globalThis.timeClicks = async (rounds) => {
  const times = { start: [], pick: [], bank: [] };
  button("stake-10").click();
  button("odds").click();
  while (rounds--) {
    await until(() => button("start"));
    for (const name of ["start", "pick", "pick", "bank"]) {
      await pause(30);
      if (button(name)) times[name].push(await timeClick(name));
    }
  }
  return times;
};

/** A draw, or one move and the round's end, and then the time in which the result lands. */
async function playRound() {
  // A table has no round until a chip lies on it.
  free('^="bet-"')?.click();
  await until(() => button("start"));
  await timeClick("start");
  if (main().dataset.phase === "playing") {
    (free('^="cell-"') ?? free('^="hold-"') ?? free('^="guess-"')).click();
    await pause(LANDING_MS);
    (button("bank") ?? button("draw"))?.click();
  }
  await until(() => main().dataset.phase === "idle");
  await pause(LANDING_MS);
}

/** The longest wait between two frames that a script gets in one round, in milliseconds. */
globalThis.longestFrame = async () => {
  const nextFrame = () => new Promise(requestAnimationFrame);
  let last = await nextFrame(), longest = 0, isOver = false;
  const round = playRound().finally(() => isOver = true);
  while (!isOver) {
    const now = await nextFrame();
    longest = Math.max(longest, now - last);
    last = now;
  }
  await round;
  return longest;
};
