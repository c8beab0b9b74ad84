"""What is wrong with a catalogue."""

import re
from collections.abc import Iterator
from string import Formatter

from babel.messages import Catalog, Message

# The slots that hold a noun with its own article, or a person's name. French would contract or elide before them.
_NOUNS = r"\{(?:card|other_card|meld|other_meld|move|rival|playing)[!}]"
_NAMES = r"\{(?:name|other_name|host|friend|player|charm)[!}]"
FRENCH_FAULTS = {
    "a contraction is lost before a slot": rf"\b(?i:de|à|du|au|le|la|un|une) {_NOUNS}",
    "an elision is lost before a slot": rf"\b(?i:de|que|le|la|lorsque|puisque) {_NAMES}",
    "a card has an English letter": r"\b[KQJ][♠♥♦♣]",
    "this sign needs a no-break space": r"[^\xa0?!(\d][;:!?»](?![\w/\\.,+])|[^\xa0]%|«(?!\xa0)",
    "it has a straight quotation mark": r"\w'\w",
}


def faults(catalog: Catalog, template: Catalog) -> Iterator[str]:
    for wanted in filter(_has_id, template):
        message = catalog.get(wanted.id, wanted.context)
        if message is None or message.id != wanted.id or message.fuzzy or not all(_forms(message.string)):
            yield f"no translation, or a stale one: {wanted.id!r}"
        else:
            yield from (f"{fault}: {message.string!r}" for fault in _faults_of(message, str(catalog.locale)))
    for message in filter(_has_id, catalog):
        if template.get(message.id, message.context) is None:
            yield f"the game no longer says this: {message.id!r}"


def _faults_of(message: Message, language: str) -> Iterator[str]:
    english = set().union(*map(_slots, _forms(message.id)))
    optional = {"n"} if message.pluralizable else set()
    for form in _forms(message.string):
        if not english - optional <= _slots(form) <= english | optional:
            yield f"its slots are not {sorted(english)}"
        words = re.sub(r"(\{\w+)[^}]*", r"\1", form)
        if language == "fr":
            yield from (fault for fault, pattern in FRENCH_FAULTS.items() if re.search(pattern, words))


def _slots(text: str) -> set[str]:
    try:
        parts = [part for part in Formatter().parse(text) if part[1] is not None]
        for _, _, spec, _ in parts:
            format(0, spec)
    except ValueError:
        return {"a broken slot"}
    return {name if conversion in (None, "c") else "a broken slot" for _, name, _, conversion in parts}


def _forms(text: str | tuple[str, ...]) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text)


def _has_id(message: Message) -> bool:
    return bool(message.id)
