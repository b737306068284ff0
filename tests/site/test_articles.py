"""A publisher's pages in Markdown."""

import re
from html import unescape

import pytest

from plainodds import FileError
from plainodds.site.markdown import safe_blocks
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


def article(tmp_path, text, files=None):
    """The page's own part, and the site."""
    site = Site(tmp_path, 'pages = "a.md"\nlanguages = "en"', {"a.md": text, **(files or {})})
    return re.search(rb"(?s)<main.*</main>", site["en/a/"])[0], site


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("---\ntitle: Rules\nauthor: A\n...\n\nFirst.\n\n---\n\nSecond.", "Rules First. Second."),
        ("---\n\ntitle: Rules\ndraft: false\n---\n\nBody.", "Rules Body."),
        ("\n---\n# A note\ntitle: >\n  Our\n  rules\n---\nBody.", "Our rules Body."),
        ("---\ntitle: Rules: all\ntags:\n- a\n---\nBody.", "Rules: all Body."),
        ("---\ntitle: No\n---\nBody.", "No Body."),
        ('+++\ntitle = "Rules"\n+++\nBody.', "Rules Body."),
        ("---\n\nBetween rules.\n\n---\n\nBody.", "a Between rules. Body."),
        ("<!-- keep this short -->\n# Rules\n\nBody.", "Rules Body."),
        ("One.\n<!-- a\n\nb --> Two <!-- c -->three.", "a One. Two three."),
        ("`<!-- a -->` <!-- open", "a <!-- a --> <!-- open"),
        ("    <!-- code -->", "a <!-- code -->"),
        ("`[a](b c.png)` [x](not a link)", "a [a](b c.png) [x](not a link)"),
    ],
)
def test_all_the_text_is_published_and_nothing_else(tmp_path, text, shown):
    assert text_of(article(tmp_path, text)[0]).strip() == shown


def test_a_linked_file_is_published_even_with_a_space_in_its_name(tmp_path):
    files = {"club night.png": png(2, 2), "our terms.pdf": b"%PDF"}
    page, site = article(tmp_path, "![Us](club night.png) [Terms](our terms.pdf#page=2)", files)
    picture, link = (tag for tag in tags(page) if tag["tag"] in ("img", "a"))
    assert site.asset(picture["src"]) == png(2, 2)
    assert site.asset(link["href"].removesuffix("#page=2")) == b"%PDF"
    assert site.warnings == []


def test_only_a_link_that_leads_nowhere_is_warned_of(tmp_path):
    good = ["../row-ends", "../row-ends/guide/?a#b", "../..", "../../games/row-ends.toml", "#a"]
    unknown = ["/elsewhere", "../../../up/", "mailto:a@example.org"]
    dead = ["gone.pdf", "b.md", "row-ends/", "site.toml"]
    text = " ".join(f"[x]({link})" for link in good + unknown + dead)
    _, site = article(tmp_path, text, {"b.md": "B"})
    assert len(site.warnings) == len(dead)
    assert all(link in warning for link, warning in zip(dead, site.warnings, strict=True))


def test_a_listed_translation_is_no_second_page_however_its_code_is_spelt(tmp_path):
    files = {"a.md": "# A", "a.bn.md": "# ক", "a.pt_BR.md": "# Olá", "pt-BR.po": ""}
    site = Site(tmp_path, 'pages = ["a.bn.md", "a.md"]\ntranslations = "pt-BR.po"', files)
    assert not any("a.bn" in path for path in site.renders)
    for code, title in {"en": "A", "bn": "ক", "pt-br": "Olá"}.items():
        assert f"<h1>{title}</h1>" in site[f"{code}/a/"].decode()


def test_a_name_from_a_mac_is_composed_as_git_would(tmp_path):
    site = Site(tmp_path, 'pages = "cafe\u0301.md"', {"cafe\u0301.md": "[Here](caf\u00e9.md)"})
    assert b'href="../caf%C3%A9/"' in site["en/caf\u00e9/"]


def test_markdown_within_a_page_is_safe_and_fits_under_its_headings():
    text = "# A\n### B\n<i>x</i> [j](javascript:x) ![<owl>](https://example.org/o.png)"
    html = "".join(safe_blocks(text))
    assert [tag["tag"] for tag in tags(html.encode())] == ["h3", "h5", "p"]
    assert "<i>x</i> [j](javascript:x) <owl>" in text_of(html.encode())
