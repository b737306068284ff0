"""What WCAG 2.2 AA and a small screen ask of a page, in whatever state it is."""

from tests.helpers import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"
RUN_AXE = """async (options) => {
  const { violations } = await axe.run({ resultTypes: ["violations"], ...options });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""
LAYOUT_FAULTS = """(smallestCell) => {
  const faults = [];
  for (const element of document.querySelectorAll("html, dialog[open], pre, dd, button")) {
    if (element.scrollWidth > element.clientWidth)
      faults.push(`overflows: ${element.outerHTML.slice(0, 99)}`);
  }
  for (const target of document.querySelectorAll("a, button, select, input, summary")) {
    const { width, height, left, right } = target.getBoundingClientRect();
    const least = target.matches(".cell") ? smallestCell : 44;
    const name = target.outerHTML.slice(0, 100);
    if (width && Math.min(width, height) < least - 0.1) faults.push(`small: ${width} ${name}`);
    const scrolls = target.closest(".compact > div");
    if (!scrolls && (left < 0 || right > innerWidth)) faults.push(`off the screen: ${name}`);
  }
  const parts = [...document.querySelectorAll(
    ".top a, .top h1, .readouts dt, .readouts dd, .caption, .scene, .message, .scene button, " +
    ".controls button:not(.compact > div > *)"
  )].filter((part) => !part.closest("[data-scrolls]"))
    .map((part) => [part, part.getBoundingClientRect()]);
  parts.forEach(([one, a], at) => parts.slice(at + 1).forEach(([other, b]) => {
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
    if (Math.min(across, down) > 3 && !one.contains(other))
      faults.push(`overlap: ${one.outerHTML.slice(0, 60)} ${other.outerHTML.slice(0, 60)}`);
  }));
  return faults;
}"""


def assert_no_violation(page, only=None):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    assert page.evaluate(RUN_AXE, {"runOnly": only} if only else {}) == []


def assert_fits(page, smallest_cell=44):
    assert page.evaluate(LAYOUT_FAULTS, smallest_cell) == []


def assert_accessible(page):
    """Themes differ only in colour. 320 px is also 640 px at 200% zoom."""
    page.emulate_media(color_scheme="light")
    assert_no_violation(page)
    page.emulate_media(color_scheme="dark")
    assert_no_violation(page, only=["color-contrast"])
    assert_fits(page)
