"""Small pieces of wording that several screens share."""

import time
from collections import Counter

from game.rules.switches import AT_ONCE, END_OF_HAND, Rules
from game.rules.tally import Tally

ARE_TRUMPS = {"S": "Spades are trumps", "H": "Hearts are trumps", "D": "Diamonds are trumps", "C": "Clubs are trumps"}
RESULTS = {"won": "Won", "lost": "Lost", "resigned": "Resigned", "unfinished": "Unfinished"}
_SWITCHES = {
    (False, AT_ONCE): "First to {target}",
    (True, AT_ONCE): "First to {target}, with the seven of trumps",
    (False, END_OF_HAND): "First to {target}, hands played out",
    (True, END_OF_HAND): "First to {target}, with the seven of trumps, hands played out",
}


def plural(number: int, one: str, many: str, **details: object) -> str:
    """Each form has {n} for the number."""
    return (one if number == 1 else many).format(n=number, **details)


def signed(points: float) -> str:
    return f"{round(points):+d}".replace("-", "−") if round(points) else "0"


def meld_list(made: Tally) -> str:
    """Such as "Royal marriage 40, Marriage 20 ×2", with each meld kept on one line."""
    times = Counter(declared.meld for declared in made.melds)
    items = (f"{meld.title} {meld.points}{f' ×{n}' if n > 1 else ''}" for meld, n in times.items())
    return ", ".join(item.replace(" ", "\xa0") for item in items)


def switches(rules: Rules) -> str:
    return _SWITCHES[rules.seven_of_trumps, rules.finish].format(target=rules.target)


def saving(safe: bool) -> str:
    return "Your game is saved." if safe else "Your latest moves could not be saved."


def day(seconds: int) -> str:
    return time.strftime("%d %b %Y", time.localtime(seconds)).lstrip("0") if seconds else "Undated"
