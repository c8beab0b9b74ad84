"""The switches that a game is played under."""

from dataclasses import dataclass, fields

from game.rules.errors import Unreadable, quoted

AT_ONCE = "at-once"
END_OF_HAND = "end-of-hand"


@dataclass(frozen=True, slots=True)
class Rules:
    target: int = 1000
    seven_of_trumps: bool = False
    finish: str = AT_ONCE

    def __post_init__(self) -> None:
        if type(self.target) is not int or not 100 <= self.target <= 10_000 or self.target % 10:
            raise Unreadable(f"the target must be a multiple of 10 from 100 to 10,000, not {quoted(self.target)}")
        if type(self.seven_of_trumps) is not bool:
            raise Unreadable(f"seven_of_trumps must be true or false, not {quoted(self.seven_of_trumps)}")
        if self.finish not in (AT_ONCE, END_OF_HAND):
            raise Unreadable(f'finish must be "{AT_ONCE}" or "{END_OF_HAND}", not {quoted(self.finish)}')


ONE_HAND = Rules(10_000, finish=END_OF_HAND)  # for a hand that is played for its own sake, with no target in reach


def read_rules(data: object) -> Rules:
    if not isinstance(data, dict):
        raise Unreadable(f"rules must be an object, not {quoted(data)}")
    known = [field.name for field in fields(Rules)]
    switches = {}
    for key, value in data.items():
        name = key.strip().lower()
        if name not in known:
            raise Unreadable(f"unknown rule {quoted(key)}: the rules are {', '.join(known)}")
        switches[name] = value
    if isinstance(switches.get("finish"), str):
        switches["finish"] = switches["finish"].strip().lower()
    return Rules(**switches)
