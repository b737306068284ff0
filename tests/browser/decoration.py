"""A game's decoration arrives after it is playable, so a test of its motion must wait for it."""

ARRIVED = """async () => {
  const { content } = document.querySelector("#decoration");
  const urls = [...content.querySelectorAll("script")].map((script) => script.getAttribute("src"));
  await Promise.all(urls.map((url) => import(new URL(url, location.href).href)));
}"""
STYLED = """() => {
  const wanted = document.querySelector("#decoration").content.querySelectorAll("link");
  const links = [...document.querySelectorAll("link[href*=decoration]")];
  return links.filter((link) => link.sheet).length === wanted.length;
}"""


def await_decoration(player):
    player.until(lambda: player.page.evaluate(STYLED))
    player.page.evaluate(ARRIVED)
