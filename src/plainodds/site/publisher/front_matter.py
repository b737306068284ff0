"""The settings that other site generators expect at the top of a Markdown file."""

import tomllib
from collections.abc import Callable, Mapping
from contextlib import suppress

import yaml
from markdown_it import MarkdownIt
from mdit_py_plugins.front_matter import front_matter_plugin


def split_front_matter(text: str) -> tuple[str | None, str]:
    """The title that the front matter gives, if any, and the text below it.

    Prose between two rules looks much the same, and stays part of the text.
    """
    lines = text.lstrip().split("\n")
    marks = [line.rstrip() for line in lines]
    settings, length = None, 0
    if marks[0] == "+++" and "+++" in marks[1:]:
        length = marks.index("+++", 1) + 1
        settings = _settings("\n".join(lines[1 : length - 1]), tomllib.loads, "=")
    elif marks[0].startswith("---"):
        first, *_ = MarkdownIt("zero").use(front_matter_plugin).parse("\n".join(lines))
        if first.type == "front_matter" and first.map:
            settings, length = _settings(first.content, _load_yaml, ":"), first.map[1]
    if settings is None:
        return None, text
    title = settings.get("title")
    return " ".join(title.split()) if isinstance(title, str) else None, "\n".join(lines[length:])


def _settings(text: str, load: Callable[[str], object], sign: str) -> Mapping[str, object] | None:
    with suppress(yaml.YAMLError, ValueError, RecursionError):
        settings = load(text)
        return settings if isinstance(settings, dict) else None
    # A slip, such as the second colon in `title: Rules: the lot`, still leaves a key on each line.
    pairs = [line.partition(sign) for line in text.split("\n") if line[:1].strip(" -#")]
    if pairs and all(found and len(key.split()) == 1 for key, found, _ in pairs):
        return {key.strip(): value.strip(" \"'") for key, _, value in pairs}
    return None


def _load_yaml(text: str) -> object:
    """Every value stays text, so that a page may be called "No" or "1984"."""
    return yaml.load(text, yaml.BaseLoader)
