"""One screen that holds still: what the page of any kind of game must be, at every size."""

from playwright.sync_api import expect

from tests.browser.player import HASTE

SIZES = [(360, 560), (393, 660), (568, 320), (592, 336), (780, 340), (1280, 720)]
MAIN_PARTS = "stage status balance multiplier payout start refill odds history sound settings"

# Layout boxes, so that a cell that is turning over is still in its place.
BOXES = """() => {
  const parts = "[data-testid=stage], .top a, footer a, .game button:not(dialog *)";
  const passing = "#dismiss, [data-testid=resume]";
  const boxes = {};
  const mode = document.querySelector("[data-mode][aria-pressed=true]")?.dataset.mode;
  let unnamed = 0;
  document.querySelectorAll(parts).forEach((part) => {
    if (part.matches(passing)) return;
    const box = [0, 0, part.offsetWidth, part.offsetHeight];
    for (let each = part; each; each = each.offsetParent) {
      box[0] += each.offsetLeft;
      box[1] += each.offsetTop;
    }
    // Each mode may have a scene of its own.
    const name = part.dataset.testid ?? `${unnamed++}: ${part.className}`;
    boxes[part.closest(".scene") ? `${name} of mode ${mode}` : name] = box.join();
  });
  return boxes;
}"""
# Every change to the page is checked, so a state that lasts for one frame is seen too.
WATCH = f"""() => {{
  const read = {BOXES};
  const first = read();
  window.moved = new Set();
  window.watcher?.disconnect();
  window.watcher = new MutationObserver(() => {{
    const news = document.querySelector("[data-testid=status]").textContent.trim();
    for (const [name, box] of Object.entries(read())) {{
      first[name] ??= box;
      if (box !== first[name]) moved.add(`${{name}}: ${{first[name]}} to ${{box}} at "${{news}}"`);
    }}
  }});
  watcher.observe(document.body, {{ subtree: true, childList: true, attributes: true }});
}}"""
OUT_OF_VIEW = """(names) => {
  const named = names.split(" ").map((name) => `[data-testid=${name}]`);
  const parts = [...named, ".actions > *", ".choices", ".scene button", "[aria-pressed=true]"];
  return [...document.querySelectorAll(parts.join())].filter((part) => {
    const { top, left, bottom, right } = part.getBoundingClientRect();
    const scrolls = part.closest("[data-scrolls], .compact > div");
    return !scrolls && (top < 0 || left < 0 || bottom > innerHeight + 0.5 || right > innerWidth);
  }).map((part) => part.outerHTML.slice(0, 80));
}"""
# From inside the page: a real click would wait for each cool-down and animation.
EVERY_STATE = """async (game) => {
  const part = (name) => document.querySelector(`[data-testid="${name}"]`);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const free = (name) => part(name).getAttribute("aria-disabled") === "false";
  const phase = () => document.querySelector("main").dataset.phase;
  const until = (done) => new Promise((resolve, reject) => {
    const watcher = new MutationObserver(look);
    const late = AbortSignal.timeout(20000);
    late.onabort = () => reject(Error(`${done}: ${part("status").textContent}`));
    function look() {
      if (!done()) return;
      watcher.disconnect();
      late.onabort = null;
      resolve();
    }
    watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
    look();
  });
  const press = async (...buttons) => {
    for (const button of buttons) {
      button.click();
      await null;
    }
  };
  const pressLocked = () => press(...all(".controls [aria-disabled=true]").slice(0, 6));
  const store = (key, value) => {
    localStorage.setItem(`plainodds:v1:${key}`, JSON.stringify(value));
    dispatchEvent(new Event("storage"));
  };
  const { messages, game: { wallet } } = JSON.parse(document.getElementById("page").textContent);

  store(`${game}:wallet`, { balance: 987654321, carry: "0.004" });
  await until(() => part("balance").dataset.value === "987654321");
  await press(part("odds"), ...all("[data-mode]").reverse(), ...all("[data-stake]"));
  await press(...all("[data-testid^=bet-]").slice(0, 9));
  await until(() => free("start"));
  await pressLocked();
  if (part("auto")) {
    await press(part("auto"));
    await until(() => phase() === "gap");
    await pressLocked();
    await until(() => phase() === "drawing");
    await press(part("stop"));
  } else if (part("review")) {
    await press(part("start"));
    await until(() => phase() === "drawing");
    await pressLocked();
    await until(() => phase() === "idle");
    await press(part("review"));
  } else {
    await press(part("start"));
    await until(() => phase() === "playing");
    await pressLocked();
    const moves = ["pick", "pick", "guess-0", "bank", "draw"].map(part).filter(Boolean);
    await press(...moves, all(".scene button")[0]);
  }
  await until(() => phase() === "idle");
  await pressLocked();

  const update = document.getElementById("update");
  update.hidden = false;
  update.textContent = Object.values(messages).map((message) => message.other ?? message)
    .sort((a, b) => b.length - a.length)[0];
  store("settings", { version: 1, odds: true, dailyLoss: 1, breakUntil: Date.now() + 9e8 });
  await until(() => document.getElementById("obstacle").textContent);
  await pressLocked();
  store("visit", { version: 1, played: 9e6, reminded: 0, net: "-123456", seen: Date.now() });
  store("settings", { version: 1, reminderMinutes: 5 });
  await until(() => !part("resume").hidden);
  await pressLocked();
  await press(part("resume"));
  store("settings", { version: 1 });
  store(`${game}:wallet`, { balance: Math.min(...wallet.stakes) - 1, carry: "0" });
  await until(() => free("refill"));
  await pressLocked();
  await press(part("refill"));
  await until(() => part("balance").dataset.value === `${wallet.start}`);
  await press(document.getElementById("dismiss"));
}"""


def resize(player, width, height):
    player.page.set_viewport_size({"width": width, "height": height})
    player.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


def assert_one_screen(player):
    """A part of the scene that scrolls, such as a tall tower, says so with `data-scrolls`."""
    assert player.page.evaluate("scrollY") == 0
    assert player.page.evaluate(OUT_OF_VIEW, MAIN_PARTS) == []


def assert_holds_still(player, sizes=SIZES):
    """Plays through every state and notice at each size. It replaces the player's wallet."""
    player.page.evaluate(f"() => {HASTE}")
    for size in sizes:
        resize(player, *size)
        assert_one_screen(player)
        player.page.evaluate(WATCH)
        player.page.evaluate(EVERY_STATE, player.game)
        expect(player.page.locator("#update")).to_be_hidden()
        moved = player.page.evaluate("watcher.disconnect(), [...moved]")
        assert not moved, f"At {size}: {moved[:3]}"
