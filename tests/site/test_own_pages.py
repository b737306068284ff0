"""A publisher's pages in Markdown."""

from html import unescape

import pytest

from plainodds import FileError
from tests.site.publishing import Site, png
from tests.site.reading import tags, text_of

ABOUT = """\
# About *us* & <b>you</b>

We meet on Fridays. <script>alert(1)</script> {{ 6 * 7 }}

[Rules](rules.md#house-rules), [play](../row-ends/), [bad](javascript:alert(1)) ![An owl](owl.png)

| Day | Hour |
|---|--:|
| Friday | 5 |

    if this:

        that
"""
FILES = {
    "text/about.md": ABOUT,
    "text/about.bn.md": "# আমাদের কথা\n\nশুক্রবার বসি।",
    "text/owl.png": png(2, 2),
    "rules.md": '---\ntitle: "Our rules"\ndraft: false\n---\n##\u00a0House rules!\n\nBe kind.',
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    text = 'pages = ["text/about.md", "rules.md"]\nlinks = "Files"'
    return Site(tmp_path_factory.mktemp("own"), text, FILES)


def test_raw_html_stays_text_and_code_keeps_its_spaces(site):
    page = site["en/about/"]
    assert "<script>alert(1)</script> {{ 6 * 7 }}" in text_of(page)
    assert "<title>About us & <b>you</b> · plainodds</title>" in unescape(page.decode())
    assert "if this:\n\n    that" in unescape(page.decode())
    assert not any(tag["tag"] == "b" or "style" in tag for tag in tags(page))
    assert not any("javascript" in tag.get("href", "") for tag in tags(page))


def test_links_and_pictures_lead_into_the_site(site):
    found = tags(site["en/about/"])
    links = {tag.get("href") for tag in found}
    assert {"../rules/index.html#house-rules", "../row-ends/index.html"} <= links
    assert "house-rules" in [tag.get("id") for tag in tags(site["en/rules/"])]
    assert [site.asset(tag["src"]) for tag in found if tag["tag"] == "img"] == [png(2, 2)]


def test_each_language_has_each_page_and_one_that_is_not_translated_says_so(site):
    assert "শুক্রবার" in text_of(site["bn/about/"])
    assert "Our rules House rules! Be kind." in text_of(site["bn/rules/"])
    for path, language in (("bn/about/", "bn"), ("bn/rules/", "en")):
        assert [tag["lang"] for tag in tags(site[path]) if tag["tag"] == "main"] == [language]


def test_every_page_links_to_them(site):
    for path in site.renders:
        if path.endswith(".html") and "/embed/" not in path:
            code = "en" if path.startswith("en/") else "bn"
            links = [tag.get("href", "") for tag in tags(site[path])]
            assert any(link.endswith(f"/{code}/about/index.html") for link in links), path


def test_an_outside_picture_and_a_name_that_windows_reserves_are_warned_of(tmp_path):
    site = Site(tmp_path, 'pages = "Con.md"', {"Con.md": "![](https://example.org/a.png)"})
    picture, name = site.warnings
    assert "https://example.org/a.png is outside the site" in picture
    assert "Windows reserves the name 'Con'" in name


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"Row-Ends.md": "A"}, "is also that of a game"),
        ({"a.md": "A", "b/A.md": "B"}, "that of another page"),
        ({"index.html.md": "A"}, "cannot be a folder's"),
        ({"...md": "A"}, "cannot be a folder's"),
        ({"a.md": " \n"}, "is empty"),
        ({"a.md": "![](gone.png)"}, "gone.png: cannot read"),
        ({"a.md": png(1, 1)}, "UTF-8"),
    ],
)
def test_a_page_that_cannot_be_published_is_refused_under_its_key(tmp_path, files, words):
    with pytest.raises(FileError) as refusal:
        Site(tmp_path, f"pages = {list(files)}", files)
    assert refusal.value.key == "pages"
    assert words in refusal.value.problem
