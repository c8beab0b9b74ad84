"""JSON as people pass it on: any Unicode encoding, with or without a byte-order mark."""

import json

from game.rules.errors import Unreadable

MAX_BYTES = 1 << 20


def read_json(raw: bytes) -> object:
    if len(raw) > MAX_BYTES:
        raise Unreadable("it is over 1 MB")
    try:
        text = raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError:
        raise Unreadable("it is not UTF-8 or UTF-16 text") from None
    # Mail and web pages turn spaces into unbreakable ones.
    text = text.replace("\xa0", " ").lstrip("\ufeff").strip()
    if text.startswith("```"):  # copied from a chat with its fence
        text = text.strip("`").removeprefix("json").strip()
    if not text:
        raise Unreadable("it is empty")
    try:
        # Not strict, since mail wraps long lines, in the middle of a pack too.
        return json.loads(text.lower() if text.isupper() else text, strict=False)
    except json.JSONDecodeError as error:
        unclosed = text[0] in "{[" and (error.pos >= len(text) or text[-1] not in "}]") and "Extra" not in error.msg
        what = "it is cut short: the JSON breaks off" if unclosed else "it is not valid JSON"
        raise Unreadable(f"{what} at line {error.lineno}, column {error.colno}") from None
    except RecursionError:
        raise Unreadable("it is nested too deeply") from None
    except ValueError:
        raise Unreadable("it holds a number with too many digits") from None
