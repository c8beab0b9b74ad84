"""The player's language. All that a player reads is an English sentence with named slots, looked up in a catalogue.

`tr`, `trn` and `trc` give the words now. A `Phrase` gives them when it is shown, so it can be a constant, an error's
message or a worker's answer. The English must be a literal, so that `python3 -m build.words` can find it.
"""

import gettext
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from string import Formatter
from typing import Any, Self, TypeVar

from game.resources import ASSETS

T = TypeVar("T")

ENGLISH = "en"
CATALOGUES = ASSETS / "locale"

_current = ENGLISH


class Phrase:
    """A message, and the values of any of its slots. Call it, with those that remain, to get its words."""

    __slots__ = ("english", "slots")

    def __init__(self, english: str, /, **slots: Any) -> None:
        self.english: tuple[str, ...] = (english,)
        self.slots = slots

    @classmethod
    def from_asset(cls, english: str) -> "Phrase":
        """For the words of a lesson or of the rule book, which build.words finds in their files."""
        return cls(english)

    def filled(self, **slots: Any) -> Self:
        """The same message with more of its slots given."""
        phrase = object.__new__(type(self))
        phrase.english, phrase.slots = self.english, self.slots | slots
        return phrase

    def __call__(self, **more: Any) -> str:
        slots = self.slots | more
        return _fill(self._template(slots), slots)

    def _template(self, slots: dict[str, Any]) -> str:
        return _catalogue(_current).gettext(*self.english)

    def __str__(self) -> str:
        return self()

    def __format__(self, spec: str) -> str:
        return format(self(), spec)

    def __repr__(self) -> str:
        return f"{type(self).__name__}{(*self.english, self.slots)}"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and (self.english, self.slots) == (other.english, other.slots)

    def __hash__(self) -> int:
        return hash(self.english)


class PluralPhrase(Phrase):
    """A message whose form goes by the number in its slot `n`."""

    __slots__ = ()

    def __init__(self, one: str, many: str, /, **slots: Any) -> None:
        self.english, self.slots = (one, many), slots

    def _template(self, slots: dict[str, Any]) -> str:
        return _catalogue(_current).ngettext(self.english[0], self.english[1], slots["n"])


class PhraseIn(Phrase):
    """A message with a context, for English that has two meanings, such as "Lead"."""

    __slots__ = ()

    def __init__(self, context: str, english: str, /, **slots: Any) -> None:
        self.english, self.slots = (context, english), slots

    def _template(self, slots: dict[str, Any]) -> str:
        return _catalogue(_current).pgettext(*self.english)


class Later(Phrase):
    """Words that a function will give when they are shown, such as a list of phrases or a percentage."""

    __slots__ = ()

    def __init__(self, words: Callable[..., str], /, *given: object) -> None:
        self.english, self.slots = (), {"words": words, "given": given}

    def __call__(self, **more: Any) -> str:
        return str(self.slots["words"](*self.slots["given"]))


def sentences(*each: Phrase | None) -> Phrase:
    """Whole sentences, one after another."""
    return Later(_spaced, *filter(None, each))


def _spaced(*each: Phrase) -> str:
    return " ".join(filter(None, map(str, each)))


def tr(english: str, /, **slots: Any) -> str:
    return _fill(_catalogue(_current).gettext(english), slots)


def trn(one: str, many: str, n: int, /, **slots: Any) -> str:
    """Chooses the form that goes with the number, which also fills the slot `n`."""
    return _fill(_catalogue(_current).ngettext(one, many, n), slots | {"n": n})


def trc(context: str, english: str, /, **slots: Any) -> str:
    return _fill(_catalogue(_current).pgettext(context, english), slots)


def number(value: float, spec: str = "") -> str:
    """As `format`, with the language's marks for thousands and decimals, and a true minus sign."""
    marks = {",": trc("between thousands", ","), ".": trc("before decimals", "."), "-": "−"}
    return format(value, spec).translate(str.maketrans(marks))


def current() -> str:
    return _current


def use(language: str) -> None:
    global _current
    _current = language


@contextmanager
def speaking(language: str) -> Iterator[None]:
    before = _current
    use(language)
    try:
        yield
    finally:
        use(before)


def call_in(language: str, job: Callable[[], T]) -> T:
    """For a job that is sent to another process."""
    use(language)
    return job()


@cache
def languages() -> dict[str, str]:
    """The name of each language in itself, by its code. English comes first."""
    codes = ENGLISH, *sorted(path.stem for path in CATALOGUES.glob("*.mo"))
    return {code: _catalogue(code).pgettext(*_OWN_NAME.english) for code in codes}


def first_known(wanted: Iterable[str]) -> str:
    """The first of these codes that the game has, or English."""
    return next((code for code in wanted if code in languages()), ENGLISH)


_OWN_NAME = PhraseIn("this language's name for itself", "English")


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    if language == ENGLISH:
        return gettext.NullTranslations()
    with (CATALOGUES / f"{language}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


class _Filler(Formatter):
    """Writes numbers as the language does. `{slot!c}` gives its value a capital, to begin a sentence."""

    def convert_field(self, value: Any, conversion: str | None) -> Any:
        return (words := str(value))[:1].upper() + words[1:] if conversion == "c" else value

    def format_field(self, value: Any, format_spec: str) -> str:
        return number(value, format_spec) if isinstance(value, int | float) else format(value, format_spec)


def _fill(template: str, slots: dict[str, Any]) -> str:
    return _Filler().vformat(template, (), slots) if "{" in template else template
