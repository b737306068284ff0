"""What every built page has, and what a publisher's config changes."""

import json
import re
from urllib.parse import unquote, urljoin, urlsplit
from xml.etree import ElementTree

import pytest

from plainodds import FileError, load_game
from plainodds.catalogue import builtin_files, shipped_files
from plainodds.site.assets import BUNDLES, Assets
from plainodds.site.build import render_site
from tests.helpers import ROOT
from tests.site.publishing import Site, config_in
from tests.site.reading import tags, text_of


def pages(files):
    return {path: tags(html) for path, html in files.items() if path.endswith("index.html")}


def assert_links_lead_somewhere(files, index):
    for path, found in pages(files).items():
        ids = [tag["id"] for tag in found if "id" in tag]
        assert len(ids) == len(set(ids)), path
        for link in filter(None, (tag.get("href") or tag.get("src") for tag in found)):
            assert not re.match(r"/|\w+:", link)
            target = urlsplit(urljoin(f"/{path}", link))
            assert unquote(re.sub(r"/$", f"/{index}", target.path))[1:] in files, (path, link)
            assert not link.startswith("#") or target.fragment in ids


def test_every_link_is_relative_and_leads_somewhere(site_files):
    assert len(pages(site_files)) == 1 + 2 * (1 + 3 * 3)
    assert_links_lead_somewhere(site_files, "index.html")
    assert not any(b'index.html"' in site_files[path] for path in pages(site_files))


def test_with_links_to_files_no_link_of_any_game_ends_in_a_slash(tmp_path):
    config = config_in(
        tmp_path, 'links = "files"\npages = "a.md"\nlanguages = "en"', {"a.md": "[Home](../)"}
    )
    files = render_site(shipped_files().values(), config)
    assert_links_lead_somewhere(files, "")
    assert json.loads(files["en/manifest.webmanifest"])["start_url"] == "./index.html"
    assert b'/"' not in re.sub(rb"<script.*", b"", files["404.html"])


def test_every_page_says_that_it_is_for_adults_and_that_coins_have_no_value(site_files):
    for path in (path for path in site_files if path.endswith(".html")):
        words = "১৮.*দাম নেই" if path.startswith("bn/") else "18 and over.* no value"
        assert re.search(words, text_of(site_files[path])), path


def test_each_games_file_is_published_and_its_guide_links_to_it(site_files, tmp_path):
    for name in builtin_files():
        guide = f"/en/{name}/guide/"
        links = {
            urljoin(guide, tag.get("href")) for tag in tags(site_files[f"{guide[1:]}index.html"])
        }
        assert f"/games/{name}.toml" in links
        (tmp_path / "got.toml").write_bytes(site_files[f"games/{name}.toml"])
        assert load_game(tmp_path / "got.toml").spec.rules_hash == load_game(name).spec.rules_hash


def test_the_offline_list_has_all_that_a_page_loads_and_every_bundle_has_a_page(shipped_site):
    listed = json.loads(shipped_site["offline.json"])
    for path, number in listed["pages"].items():
        html = shipped_site[f"{path}index.html"].decode()
        named = set(re.findall(r'assets/[^"]+\.(?:js|css|json)(?=")', html))
        assert set() < named <= set(listed["kits"][number]["needs"]), path
    needed = {name for kit in listed["kits"] for name in kit["needs"]}
    bundles = {name for name in shipped_site if re.fullmatch(r"assets/.*\.(js|css)", name)}
    assert [name.split("/")[-1] for name in bundles - needed] == ["article.css"]


def test_hosts_get_the_files_that_they_look_for(site_files):
    assert site_files[".nojekyll"] == b""
    assert list(site_files)[-1] == "worker.js"
    assert b"worker-src 'self'; child-src 'self'" in site_files["index.html"]
    (attributes,) = (name for name in site_files if name.endswith("/.gitattributes"))
    assert site_files[attributes] == b"* -text\n"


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
    assert len(titles) == sum("/embed/" not in path for path in pages(site_files))


def test_a_config_sets_the_name_address_languages_and_policy(tmp_path):
    text = (
        'name = "Ada & <Co>"\r\nbase_url = "https://example.org/my games"\r\nlanguages = "EN"\r\n'
        '[counter]\r\nscript = "https://c.example/c.js"\r\norigins = "https://d.example/"'
    )
    config = config_in(tmp_path, text.encode("utf-16"))
    files, base = render_site(["lyndon-fold"], config), "https://example.org/my%20games/"
    assert not any(path.startswith("bn/") for path in files)
    for path, found in pages(files).items():
        (canonical,) = (tag["href"] for tag in found if tag.get("rel") == "canonical")
        (policy,) = (tag["content"] for tag in found if "Policy" in tag.get("http-equiv", ""))
        assert canonical + "index.html" == base + path
        assert "script-src 'self' https://c.example https://d.example 'sha256-" in policy
        assert "style-src 'self';" in policy
        assert "Ada & <Co>" in text_of(files[path])
    assert {"tag": "meta", "http-equiv": "refresh", "content": "0;url=en/"} in tags(
        files["index.html"]
    )
    listed = {url[0].text for url in ElementTree.fromstring(files["sitemap.xml"])}
    assert listed == {
        base + path for path in ("", "en/", "en/lyndon-fold/", "en/lyndon-fold/guide/")
    }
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
        ('headline = { fr = "A" }', "headline", "no translation for 'fr'"),
        ("wallet.stake = 7", "wallet.stake", "not one of the stakes"),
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
        Site(tmp_path, text)
    assert refusal.value.key == key
    assert words in refusal.value.problem


def test_no_code_names_a_game():
    sources = [p for p in (ROOT / "src").rglob("*") if p.suffix in (".py", ".js", ".html", ".css")]
    code = "".join(path.read_text(encoding="utf-8") for path in sources)
    assert [name for name in builtin_files() if name in code] == []
    assert "Math.random" not in code


def test_the_sites_wallet_goes_to_games_without_one_and_into_their_files(tmp_path):
    config = config_in(tmp_path, 'languages = "en"\n[wallet]\nstart = 100\nstakes = [5, 1, 2]')
    text = load_game("lyndon-fold").file_text
    rich = load_game(f"{text}\n[wallet]\nstart = 5000", name="rich")
    files = render_site(["lyndon-fold", rich], config)
    assert (
        b'"wallet":{"start":100,"stakes":[1,2,5],"stake":2}' in files["en/lyndon-fold/index.html"]
    )
    assert b'"start":5000,"stakes":[10,' in files["en/rich/index.html"]
    published = load_game(files["games/lyndon-fold.toml"].decode())
    assert published.spec.rules_hash.encode() in files["en/lyndon-fold/index.html"]


def test_no_kind_has_a_bundle_that_no_page_could_load():
    folders = [path.name for path in (BUNDLES / "kinds").iterdir()]
    shared = Assets([], []).files
    assert len(Assets(folders, folders).files) - len(shared) == len([*BUNDLES.glob("kinds/*/*")])
