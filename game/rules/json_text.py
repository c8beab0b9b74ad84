"""Reads JSON that people have passed on: in any Unicode encoding, and as mail or a chat may have mangled it."""

import json
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

from game.language import Phrase
from game.rules.errors import Unreadable

MAX_BYTES = 1 << 20

# Not strict, since mail wraps long lines, in the middle of a pack too.
_DECODER = json.JSONDecoder(strict=False)
_BEYOND_ASCII = re.compile(r"[^\x00-\x7f]")
_REPLY_MARKS = re.compile(r"(?<![^\r\n])[ \t]*>[> \t]*")
_WRAPPED_AT_A_HYPHEN = re.compile(r"-\r?\n")
_CURLY_QUOTES = str.maketrans(dict.fromkeys("“”„‟″«»＂", '"'))
_OBJECT = re.compile(r'\{\s*"')
_MORE_JSON = re.compile(r'\s*(?:[}\]]|,\s*["{\[])')


def read_json(raw: bytes) -> object:
    """Reads a text that holds JSON and nothing else."""
    text = _clean_text(raw)
    with _errors_as_unreadable(text):
        return _DECODER.decode(text)


def find_json(raw: bytes) -> object:
    """Reads JSON as `read_json` does, or else finds the one JSON object inside a longer message."""
    text = _clean_text(raw)
    with _errors_as_unreadable(text):
        try:
            return _DECODER.decode(text)
        except json.JSONDecodeError:
            message = text.translate(_CURLY_QUOTES)
            if not (opening := _OBJECT.search(message)):
                raise
            found, end = _DECODER.raw_decode(message, opening.start())
            if _MORE_JSON.match(message, end):  # the object is only a piece of larger, broken JSON
                raise
    if _OBJECT.search(message, end):
        raise Unreadable(Phrase("it holds more than one record: keep only the one that you want"))
    return found


def _clean_text(raw: bytes) -> str:
    if len(raw) > MAX_BYTES:
        raise Unreadable(Phrase("it is over 1 MB"))
    try:
        text = raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError:
        raise Unreadable(Phrase("it is not UTF-8 or UTF-16 text")) from None
    text = _WRAPPED_AT_A_HYPHEN.sub("-", _REPLY_MARKS.sub("", _BEYOND_ASCII.sub(_normalize_character, text))).strip()
    if not text:
        raise Unreadable(Phrase("it is empty"))
    return text.lower() if text.isupper() else text


def _normalize_character(found: re.Match[str]) -> str:
    """Turns any kind of space into a plain space, and drops invisible formatting characters."""
    character = found[0]
    return " " if character.isspace() else "" if unicodedata.category(character) == "Cf" else character


@contextmanager
def _errors_as_unreadable(text: str) -> Iterator[None]:
    try:
        yield
    except json.JSONDecodeError as error:
        in_a_string = "Unterminated" in error.msg  # English only: the decoder's word
        unclosed = error.pos >= len(error.doc) or text.count("{") > text.count("}") or in_a_string
        place = {"line": error.lineno, "column": error.colno}
        if unclosed:
            raise Unreadable(
                Phrase("it is cut short: the JSON breaks off at line {line}, column {column}", **place)
            ) from None
        raise Unreadable(Phrase("it is not valid JSON at line {line}, column {column}", **place)) from None
    except RecursionError:
        raise Unreadable(Phrase("it is nested too deeply")) from None
    except ValueError:
        raise Unreadable(Phrase("it holds a number with too many digits")) from None
