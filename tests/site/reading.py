"""Reading built pages without a browser."""

import re
from html import unescape
from html.parser import HTMLParser

from plainodds.analysis.inputs import as_games
from plainodds.site.pages.evidence import gather_evidence
from plainodds.site.pages.rendering import Pages
from plainodds.site.publisher.config import SiteConfig
from plainodds.site.publisher.publisher import Publisher


def guide_of(game, **config):
    """A game's guide on an English site. No other page is rendered."""
    (game,) = as_games(game)
    pages = Pages([gather_evidence(game)], Publisher(SiteConfig(languages="en", **config), print))
    return dict(pages.each())[f"en/{game.name}/guide/index.html"]()


def text_of(html):
    """What a reader sees."""
    markup = re.sub(r"<(script|svg)\b.*?</\1>", " ", html.decode(), flags=re.S)
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def tables(html, name):
    """The rows below the headings, of each table with this test id."""
    found = re.findall(rf'<table data-testid="{name}">(.*?)</table>', html.decode(), re.S)
    return [[cell_texts(row) for row in table.split("<tr>")[2:]] for table in found]


def cell_texts(row):
    return [text_of(cell.encode()) for cell in re.split(r"<td[^>]*>", row)[1:]]


def commands(html):
    """The plainodds commands that a page gives, as they would be copied."""
    blocks = re.findall(r"<pre><code>(.*?)</code>", html.decode(), re.S)
    return [unescape(re.sub(r"<[^>]*>", "", block)) for block in blocks]


def tags(html):
    """Each tag's attributes, with its name under "tag"."""
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append(dict(attributes, tag=tag))
    parser.feed(html.decode())
    return found
