"""The switches that a game is played under."""

from dataclasses import asdict, dataclass, fields
from typing import Any

from game.language import Phrase
from game.rules.errors import Unreadable, quoted
from game.rules.form import FORMS, Form

TWO_PACK = "two-pack"
AT_ONCE = "at-once"
END_OF_HAND = "end-of-hand"
AT_END = "at-end"
AS_TAKEN = "as-taken"
HOUSE_RULES = ("brisques", "seven_when_played", "table_melds")
_LATER_KEYS = (*HOUSE_RULES, "form")  # the first releases refuse a record that has them


@dataclass(frozen=True, slots=True)
class Rules:
    """The form, the target score and the optional rules of one game. docs/formats.md describes each switch."""

    target: int = 1000
    seven_of_trumps: bool = False
    finish: str = AT_ONCE
    brisques: str = AT_END
    seven_when_played: bool = False
    table_melds: bool = False
    form: str = TWO_PACK  # a key of FORMS. Only the two-pack game has switches

    def __post_init__(self) -> None:
        if type(self.target) is not int or not 100 <= self.target <= 10_000 or self.target % 10:
            raise Unreadable(
                Phrase("the target must be a multiple of 10 from 100 to 10,000, not {value}", value=quoted(self.target))
            )
        for name in ("seven_of_trumps", "seven_when_played", "table_melds"):
            if type(getattr(self, name)) is not bool:
                raise Unreadable(_neither(name, (True, False), getattr(self, name)))
        if self.finish not in (AT_ONCE, END_OF_HAND):
            raise Unreadable(_neither("finish", (AT_ONCE, END_OF_HAND), self.finish))
        if self.brisques not in (AT_END, AS_TAKEN):
            raise Unreadable(_neither("brisques", (AT_END, AS_TAKEN), self.brisques))
        if not isinstance(self.form, str) or self.form not in FORMS:
            raise Unreadable(_neither("form", tuple(FORMS), self.form))
        switched = [
            each.name for each in fields(self) if each.name != "form" and getattr(self, each.name) != each.default
        ]
        if self.form != TWO_PACK and switched:
            raise Unreadable(Phrase("Rubicon Bezique has no switches, so {key} cannot be changed", key=switched[0]))

    @property
    def played_as(self) -> Form:
        return FORMS[self.form]

    @property
    def as_taken(self) -> bool:
        """Whether brisques and the last trick score as they are won."""
        return self.brisques == AS_TAKEN


def _neither(key: str, allowed: tuple[object, ...], value: object) -> Phrase:
    one, other = map(quoted, allowed)
    return Phrase("{key} must be {one} or {other}, not {value}", key=key, one=one, other=other, value=quoted(value))


ONE_HAND = Rules(10_000, finish=END_OF_HAND)  # for a single hand: the target is out of reach
RUBICON_RULES = Rules(form="rubicon")
TRADITIONAL = Rules(seven_of_trumps=True, brisques=AS_TAKEN, seven_when_played=True, table_melds=True)


def rules_data(rules: Rules) -> dict[str, object]:
    """The rules as JSON data. A house rule appears only if in force, so that every release opens an ordinary record."""
    if rules.form != TWO_PACK:
        return {"form": rules.form}
    standard = asdict(Rules())
    return {name: value for name, value in asdict(rules).items() if name not in _LATER_KEYS or value != standard[name]}


def read_rules(data: object) -> Rules:
    if not isinstance(data, dict):
        raise Unreadable(Phrase("rules must be an object, not {value}", value=quoted(data)))
    known = [field.name for field in fields(Rules)]
    switches: dict[str, Any] = {}
    for key, value in data.items():
        name = key.strip().lower()
        if name not in known:
            raise Unreadable(
                Phrase("unknown rule {key}: the rules are {known}", key=quoted(key), known=", ".join(known))
            )
        switches[name] = value.strip().lower() if isinstance(value, str) else value
    return Rules(**switches)
