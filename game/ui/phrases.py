"""Small pieces of wording that several screens share."""

import time
from collections import Counter

from game.rules.switches import AT_ONCE, Rules
from game.rules.tally import Tally


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def signed(points: float) -> str:
    return f"{round(points):+d}".replace("-", "−") if round(points) else "0"


def meld_list(made: Tally) -> str:
    """Such as "Royal marriage 40, Marriage 20 ×2", with each meld kept on one line."""
    times = Counter(declared.meld for declared in made.melds)
    items = (f"{meld.title} {meld.points}{f' ×{n}' if n > 1 else ''}" for meld, n in times.items())
    return ", ".join(item.replace(" ", "\xa0") for item in items)


def switches(rules: Rules) -> str:
    seven = ", with the seven of trumps" if rules.seven_of_trumps else ""
    return f"First to {rules.target}{seven}{'' if rules.finish == AT_ONCE else ', hands played out'}"


def saving(safe: bool) -> str:
    return "Your game is saved." if safe else "Your latest moves could not be saved."


def day(seconds: int) -> str:
    return time.strftime("%d %b %Y", time.localtime(seconds)).lstrip("0") if seconds else "Undated"
