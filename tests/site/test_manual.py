"""The commands and configs of the publisher's docs, followed as a reader would."""

from pathlib import Path

import pytest

from plainodds import build
from tests.site.publishing import OWL, Site
from tests.test_docs import blocks, follow


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_publishing():
    for name, text in {"owl.svg": OWL, "brand.css": "h1 {}", "about.md": "# About"}.items():
        Path(name).write_text(text)
    config = "".join(code for kind, code in blocks("docs/publishing.md") if kind == "toml")
    Path("site.toml").write_text(config, encoding="utf-8")
    follow("docs/publishing.md")
    assert "https://example.org/games/bn/about/" in Path("site/sitemap.xml").read_text()
    assert b"https://hits.counter.example" in Site(Path(), config)["en/row-ends/guide/"]


def test_languages():
    follow("docs/languages.md", Path("site.toml").write_text)
    with pytest.warns(UserWarning, match=r"es.po: (\d+) of \1 messages are not translated"):
        assert "es/lyndon-fold/index.html" in build("lyndon-fold", out="site", config="site.toml")
