"""A publisher's logo, colour, style sheet and contact."""

import json
import re

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from plainodds import FileError
from plainodds.site.assets import WEB
from plainodds.site.publisher.accent import accent_css, hex_colour, themes
from tests.site.publishing import OWL, Site, png
from tests.site.reading import tags

# The start of a 300×200 JPEG, whose comment holds what looks like another size.
JPEG = bytes.fromhex("ffd8 fffe000b ffc000110800010001 ffc2000b0800c8012c01011100 ffd9")


def head(site, path="en/row-ends/"):
    found = tags(site[path].partition(b"</head>")[0])
    return {t.get("rel") or t.get("property"): t.get("href") or t.get("content") for t in found}


@pytest.mark.parametrize(
    ("name", "content", "kind", "sizes"),
    [
        ("owl.svg", OWL.encode(), "image/svg+xml", "any"),
        ("Owl.PNG", png(300, 200), "image/png", "300x200"),
        ("owl.jpeg", JPEG, "image/jpeg", "300x200"),
    ],
    ids=["svg", "png", "jpeg"],
)
def test_a_logo_is_the_header_every_icon_and_the_shared_picture(
    tmp_path, name, content, kind, sizes
):
    text = f'logo = "art/{name}"\nbase_url = "https://example.org/x/"\nname = "Ada & \\"Co\\""'
    site = Site(tmp_path, text, {f"art/{name}": content})
    links = head(site)
    (shown,) = (tag["src"] for tag in tags(site["en/row-ends/"]) if tag["tag"] == "img")
    (icon,) = json.loads(site["bn/manifest.webmanifest"])["icons"]
    for link in (shown, icon["src"], links["icon"], links["apple-touch-icon"], links["og:image"]):
        assert site.asset(link) == content
    assert (icon["type"], icon["sizes"]) == (kind, sizes)
    assert links["og:image"].startswith("https://example.org/x/assets/")
    assert links["og:title"] == 'Row Ends · Ada & "Co"'
    assert "96%" in links["og:description"]


def test_of_two_logos_the_bitmap_is_shared_and_the_drawing_is_shown(tmp_path):
    drawing = f'<?xml version="1.0" encoding="UTF-16"?>{OWL}'.encode("utf-16")
    site = Site(tmp_path, 'logo = ["a.png", "a.svg"]', {"a.png": png(9, 9), "a.svg": drawing})
    assert site.asset(head(site)["og:image"]) == png(9, 9)
    assert site.asset(head(site)["icon"]) == OWL.encode()


def contrast(*colours):
    def luminance(colour):
        parts = [int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5)]
        linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
        return sum(w * p for w, p in zip((0.2126, 0.7152, 0.0722), linear, strict=True)) + 0.05

    return max(map(luminance, colours)) / min(map(luminance, colours))


@given(st.binary(min_size=3, max_size=3))
@example(b"\xff\xff\x00")
@example(b"\x00\x00\x00")
@example(b"\xff\xff\xff")
@example(b"\x00\x00\xff")
def test_any_accent_can_be_read_in_both_themes(colour):
    for theme in themes(f"#{colour.hex()}"):
        for ground in ("page", "surface", "sunken", "accent-wash", "on-accent"):
            assert contrast(theme["accent"], theme[ground]) >= 4.5
        for ink in ("text", "muted"):
            assert contrast(theme[ink], theme["accent-wash"]) >= 4.5


def test_the_colours_behind_an_accent_are_those_of_the_style_sheet():
    blocks = re.findall(r"(?s):root \{(.*?)\}", (WEB / "style/base.css").read_text("utf-8"))
    for theme, block in zip(themes(None), blocks[:2], strict=True):
        assert theme.items() <= dict(re.findall(r"--([\w-]+): (#\w+);", block)).items()


def test_an_accent_leaves_the_colours_of_meaning_alone():
    changed = set(re.findall(r"--([\w-]+):", accent_css("#c2185b")))
    assert changed == {"accent", "on-accent", "accent-wash"}
    assert not re.search(r"--[\w-]+: var\(--accent", (WEB / "style/base.css").read_text("utf-8"))


def test_an_accent_changes_no_more_than_it_must():
    light, dark = themes("#880e4f")
    assert light["accent"] == "#880e4f"
    assert 4.5 <= min(contrast(dark["accent"], dark[g]) for g in ("surface", "accent-wash")) < 4.7
    assert set(map(hex_colour, ["#CC1155", " cc1155", "#c15", "rgb(204, 17, 85)"])) == {"#cc1155"}


def test_a_style_sheet_comes_last_with_the_files_that_it_names(tmp_path):
    css = """/* url(no.png) */ @import url("https://fonts.example/a?w=4;7");
        @font-face { src: url('my font.woff2?v=1') }
        h1::after { content: "url(no.png)"; background: URL(../bg.png), url(data:image/png,x) }"""
    files = {"css/brand.css": css, "css/my font.woff2": b"font", "bg.png": png(1, 1)}
    site = Site(tmp_path, 'stylesheet = "css/brand.css"\naccent = "#880e4f"', files)
    sheet = site.asset(head(site)["stylesheet"]).decode()
    linked = re.findall(r'url\("\.\./\.\./(.*?)"\)', sheet)
    assert [site.asset(link) for link in linked] == [b"font", png(1, 1)]
    assert sheet.index("--accent:#880e4f") < sheet.index("font-display:swap") < sheet.index("h1::")
    assert "fonts.example" not in sheet
    assert [w for w in site.warnings if "line 1: https://fonts.example" in w] == site.warnings != []


@pytest.mark.parametrize(
    ("given", "link"),
    [
        ("club@example.org", "mailto:club@example.org"),
        ("mailto:club@example.org?subject=Hi there", "mailto:club@example.org?subject=Hi%20there"),
        ("tel:+880 2 555", "tel:+8802555"),
        ("https://example.org/write", "https://example.org/write"),
    ],
)
def test_the_contact_is_linked(tmp_path, given, link):
    assert link in [tag.get("href") for tag in tags(Site(tmp_path, f'contact = "{given}"')["bn/"])]


@pytest.mark.parametrize(
    ("text", "files", "words"),
    [
        ('logo = "owl.svg"', {}, "owl.svg: cannot read this file"),
        ('logo = "a.png"', {"a.png": png(1, 1) + bytes(300_000)}, "limit of 256 KB"),
        ('logo = "a.png"', {"a.png": png(1, 1)[:30]}, "not a whole SVG, PNG or JPEG"),
        ('logo = "a.jpg"', {"a.jpg": b"\xff\xd8\xff\xd9"}, "not a whole"),
        ('logo = "a.svg"', {"a.svg": "<svg/>"}, "not a whole"),
        ('logo = "https://example.org/a.png"', {}, "Save the file beside"),
        ('accent = "reddish"', {}, 'such as "#c2185b"'),
        ('accent = "#c2185b;}*{display:none"', {}, "not a colour"),
        ('accent = "rgb(256, 0, 0)"', {}, "not a colour"),
        ('stylesheet = "a.css"', {"a.css": "a { background: url(b.png) }"}, "b.png: cannot read"),
        ('stylesheet = "a.css"', {"a.css": "a { background: url(site.toml) }"}, "not a picture"),
        ('stylesheet = "a.css"', {"a.css": '@import "b.css";'}, "Copy its rules"),
        ('contact = "javascript:alert(1)"', {}, "mailto:"),
        ('links = "file"', {}, "'folders' or 'files'"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_mistake_is_told_under_its_key(tmp_path, text, files, words):
    with pytest.raises(FileError) as refusal:
        Site(tmp_path, text, files)
    assert refusal.value.key.startswith(text.split()[0])
    assert words in refusal.value.problem
