"""The messages in the lessons and the rule book."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

_SWITCHES = re.compile(r"^\[.*?\] ")  # before a sentence of the rule book that applies only under some rules


def asset_messages(root: Path) -> Iterator[tuple[str, str]]:
    """Each with the path of its file."""
    readers = dict.fromkeys(sorted(root.glob("assets/lessons/**/*.json")), _in_lesson)
    for path, read in (readers | {root / "assets/pages.json": _in_book}).items():
        for english in read(json.loads(path.read_text("utf-8"))):
            yield path.relative_to(root).as_posix(), english


def _in_lesson(lesson: dict[str, Any]) -> list[str]:
    return [lesson["title"], lesson["summary"], *_in_steps(lesson["steps"])]


def _in_steps(steps: list[dict[str, Any]]) -> Iterator[str]:
    for step in steps:
        yield from filter(None, (step.get("say"), *step.get("wrong", {}).values(), step.get("otherwise")))
        for line in step.get("lines", {}).values():
            yield from _in_steps(line)


def _in_book(chapters: list[dict[str, Any]]) -> Iterator[str]:
    for chapter in chapters:
        yield chapter["title"]
        for words in (*chapter["text"], *chapter.get("cards", ())):
            yield from (_SWITCHES.sub("", each) for each in ([words] if isinstance(words, str) else words))
        yield from chapter.get("pad", {}).values()
        for key, does in chapter.get("keys", {}).items():
            yield from (key, does) if len(key) > 1 else (does,)  # a letter's key is the same in every language
