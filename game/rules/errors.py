"""The errors raised for bad input. Each carries a Phrase, written for the person who will read it."""

import json
from dataclasses import dataclass

from game.language import Phrase


class Refused(ValueError):
    """Input that the game will not take."""

    @property
    def phrase(self) -> Phrase:
        """To be kept, or put in a slot. `str(refusal)` gives its words now."""
        (why,) = self.args
        return why if isinstance(why, Phrase) else Phrase("{words}", words=why)


class Unreadable(Refused):
    """Text that is not a card, a move, a code or a record."""


class Illegal(Refused):
    """A well-formed move that breaks a rule."""


@dataclass(frozen=True)
class Clause:
    """A refusal's words without any full stop at their end, for a slot in the middle of a notice."""

    phrase: Phrase

    def __format__(self, spec: str) -> str:
        return self.phrase().rstrip(".")


def newer_version(version: int, newest_known: int) -> Unreadable:
    """The refusal of a file in a later version of its format than this release reads."""
    why = Phrase("it is version {version}, from a newer Bezique; this one reads version {known}", known=newest_known)
    return Unreadable(why.filled(version=quoted(version)))


def printable(text: str) -> str:
    """The text with "?" for each character that cannot be printed, such as a newline or a terminal's escape."""
    return "".join(c if c.isprintable() or c in "\xa0\u202f" else "?" for c in text)


def quoted(value: object) -> Phrase | str:
    """An untrusted value, shortened and made printable so that a message can quote it."""
    if isinstance(value, list | dict):
        return Phrase("a list") if isinstance(value, list) else Phrase("an object")
    if value is None or isinstance(value, bool):
        return json.dumps(value)
    text = printable(str(value)[:41])
    text = text[:40] + "..." if len(text) > 40 else text
    return Phrase('"{text}"', text=text) if isinstance(value, str) else text
