"""The format and version that head a stored file."""

import json
from typing import Any

from game.rules.errors import Unreadable, quoted


def write_format(name: str, version: int, fields: dict[str, Any]) -> bytes:
    return (json.dumps({"format": name, "version": version, **fields}) + "\n").encode()


def in_format(data: object, name: str, version: int) -> dict[str, Any]:
    """Refuses any other format or version."""
    if not isinstance(data, dict) or data.get("format") != name:
        raise Unreadable(f'its "format" is not "{name}"')
    if data.get("version") != version:
        raise Unreadable(f"it is version {quoted(data.get('version'))}, and this Bezique reads version {version}")
    return data
