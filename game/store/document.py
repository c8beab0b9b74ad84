"""The declaration of a stored JSON document: its format, its version, its schema and its migrations."""

import json
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

import msgspec

from game.language import Phrase
from game.rules.errors import Unreadable, newer_version, quoted
from game.rules.json_text import MAX_BYTES, find_json

T = TypeVar("T")

Fields = dict[str, Any]
_DAMAGED = Phrase("it is damaged")


@dataclass(frozen=True)
class Document(Generic[T]):
    """A kind of file. Its schema is any type that msgspec can check, and keys that it does not name are ignored."""

    format: str | None  # None for a private cache, which has no such key
    version: int
    schema: type[T]
    # For each earlier version, a function that turns its fields into those of the next.
    migrations: Mapping[int, Callable[[Fields], Fields]] = field(default_factory=dict)
    large: bool = False  # it may be over a record's limit of size, and is read by the quickest way
    indent: int | None = None

    def encode(self, value: T) -> bytes:
        head = {"format": self.format} if self.format else {}
        fields = {**head, "version": self.version, **msgspec.to_builtins(value)}
        return (json.dumps(fields, indent=self.indent) + "\n").encode()

    def decode(self, raw: bytes) -> T:
        """Raises Unreadable, with a reason that a player can read."""
        fields = self._parse(raw)
        if not isinstance(fields, dict) or (self.format and fields.get("format") != self.format):
            raise Unreadable(Phrase('its "format" is not "{format}"', format=self.format) if self.format else _DAMAGED)
        version = fields.get("version")
        if type(version) is not int or version < 1:
            raise Unreadable(Phrase('its "version" cannot be {value}', value=quoted(version)))
        if version > self.version:
            raise newer_version(version, self.version)
        try:
            for old in range(version, self.version):
                fields = self.migrations[old](fields)
            return msgspec.convert(fields, self.schema, str_keys=True)
        except msgspec.ValidationError as error:
            raise Unreadable(_fault(str(error))) from None
        except (ValueError, TypeError, LookupError, AttributeError):  # a migration sees the fields unchecked
            raise Unreadable(_DAMAGED) from None

    def _parse(self, raw: bytes) -> object:
        if self.large:
            with suppress(ValueError, RecursionError):
                return json.loads(raw)
            if len(raw) > MAX_BYTES:
                raise Unreadable(_DAMAGED)
        return find_json(raw)


def _fault(message: str) -> Phrase:
    """Names the key at fault in a message of msgspec's, such as "Expected `int` <= 5 - at `$.days[0].stars`"."""
    if missing := re.search(r"missing required field `(\w+)`", message):  # English only: msgspec's words
        return Phrase('it has no "{key}"', key=missing[1])
    if wrong := re.search(r"`\$.*\.(\w+)[^`]*`$", message):
        return Phrase('its "{key}" has a value that it cannot have', key=wrong[1])
    return _DAMAGED
