"""What every built page has, and what a publisher's config changes."""

import re
from urllib.parse import unquote, urljoin, urlsplit
from xml.etree import ElementTree

import pytest
from plainodds.site.page_data import HISTORY

from plainodds import FileError
from plainodds.catalogue import builtin_files
from plainodds.site.build import render_site
from plainodds.site.config import read_config
from tests.helpers import ROOT
from tests.site.reading import tags, text_of


def pages(files):
    return {path: tags(html) for path, html in files.items() if path.endswith("index.html")}


def config_from(tmp_path, text, encoding="utf-8"):
    (tmp_path / "site.toml").write_text(text, encoding=encoding)
    return read_config(tmp_path / "site.toml")


def test_every_link_is_relative_and_leads_somewhere(site_files):
    assert len(pages(site_files)) == 1 + 2 * (1 + 2 * 3)
    for path, found in pages(site_files).items():
        ids = [tag["id"] for tag in found if "id" in tag]
        assert len(ids) == len(set(ids))
        for link in filter(None, (tag.get("href") or tag.get("src") for tag in found)):
            assert not re.match(r"/|\w+:", link)
            target = urlsplit(urljoin(f"/{path}", link))
            assert re.sub(r"/$", "/index.html", unquote(target.path))[1:] in site_files
            assert target.fragment in ("", *ids)


def test_each_page_names_its_language_its_twin_and_its_subject(site_files):
    titles = set()
    for path, found in pages(site_files).items():
        language, _, rest = path.partition("/")
        twins = {tag["hreflang"]: tag["href"] for tag in found if tag.get("rel") == "alternate"}
        assert found[0]["lang"] == (language if rest else "bn")
        assert urljoin(f"/{path}", twins["en"]) + "index.html" == f"/en/{rest or path}"
        assert next(tag["content"] for tag in found if tag.get("name") == "description")
        assert not any("style" in tag for tag in found)
        titles.add(re.search(rb"<title>(.+)</title>", site_files[path])[1])
    assert len(titles) == len(pages(site_files))


def test_a_config_sets_the_name_address_languages_and_policy(tmp_path):
    config = config_from(
        tmp_path,
        'name = "Ada & <Co>"\r\nbase_url = "https://example.org/my games"\r\nlanguages = "EN"\r\n'
        '[counter]\r\nscript = "https://c.example/c.js"\r\norigins = "https://d.example/"',
        encoding="utf-16",
    )
    files, base = render_site(["lyndon-fold"], config), "https://example.org/my%20games/"
    assert not any(path.startswith("bn/") for path in files)
    for path, found in pages(files).items():
        (canonical,) = (tag["href"] for tag in found if tag.get("rel") == "canonical")
        (policy,) = (tag["content"] for tag in found if "http-equiv" in tag)
        assert canonical + "index.html" == base + path
        assert "script-src 'self' https://c.example https://d.example;" in policy
        assert "style-src 'self';" in policy
        assert "Ada & <Co>" in text_of(files[path])
    listed = {url[0].text for url in ElementTree.fromstring(files["sitemap.xml"])}
    assert listed == {base + path.removesuffix("index.html") for path in pages(files)}
    assert f'href="{base}en/"' in files["404.html"].decode()


@pytest.mark.parametrize(
    ("text", "key", "words"),
    [
        ('base_url = "example.org"', "base_url", "https://"),
        ('base_url = "https://example.org/?a"', "base_url", "Remove the part"),
        ('baseurl = "https://example.org"', "baseurl", "Did you mean base_url?"),
        ('languages = ["fr"]', "languages", "Choose from: bn, en"),
        ("languages = []", "languages", "empty"),
        ('name = ""', "name", "text in quotes"),
        ('name = { en = "A", bd = "B" }', "name", "no translation for 'bd'"),
        ('base_url = "https://a.example"\nfont.stylesheet = "http://b.example"', "font", "block"),
        ("version = 2", "version", "newer plainodds"),
        ('[font]\nfamily = "A"', "font.stylesheet", "missing"),
        ('[counter]\nscript = "javascript:alert(1)"', "counter.script", "full web address"),
        (
            '[counter]\nscript = "https://a.example"\norigins = "https://b; script-src *"',
            "counter.origins[1]",
            "full web address",
        ),
        (
            '[counter]\nscript = "https://a.example"\nattributes.onload = "x"',
            "counter.attributes",
            "data attribute",
        ),
    ],
)
def test_a_bad_config_names_its_key(tmp_path, text, key, words):
    with pytest.raises(FileError) as refusal:
        config_from(tmp_path, text)
    assert refusal.value.key == key
    assert words in refusal.value.problem


def test_no_code_names_a_game():
    sources = [p for p in (ROOT / "src").rglob("*") if p.suffix in (".py", ".js", ".html", ".css")]
    code = "".join(path.read_text(encoding="utf-8") for path in sources)
    assert [name for name in builtin_files() if name in code] == []
    assert "Math.random" not in code
    assert f"const KEPT = {HISTORY};" in code
