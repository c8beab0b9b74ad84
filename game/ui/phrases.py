"""Small pieces of wording that several screens share."""

import time
from collections import Counter

from game.coach import words
from game.rules.rubber import Rubber
from game.rules.settlement import Settlement
from game.rules.switches import TWO_PACK, Rules
from game.rules.tally import Tally
from game.store.rule_sets import TRADITION, rule_set_of, switches_on
from game.ui.seating import Seating

ARE_TRUMPS = {
    "S": "Spades are trumps",
    "H": "Hearts are trumps",
    "D": "Diamonds are trumps",
    "C": "Clubs are trumps",
    "": "There are no trumps",
}
RESULTS = {"won": "Won", "lost": "Lost", "resigned": "Resigned", "unfinished": "Unfinished"}
_SWITCHES = {
    "brisques": "brisques as taken",
    "seven_of_trumps": "the seven's exchange",
    "seven_when_played": "the played seven",
    "table_melds": "table melds",
    "finish": "hands played out",
}

FORM_NAMES = {TWO_PACK: "Two packs", "rubicon": "Rubicon"}
LENGTHS = {False: "One game", True: "Best of three"}  # by whether it is a rubber
# What two people may allow each other: the setting, its label and a note.
TERMS = (
    ("hints_agreed", "Hints", "Also the warnings, the cards unseen and the melds within reach."),
    ("take_backs_agreed", "Take-backs", "Either of you may undo your last move, and the answer to it."),
)


def plural(number: int, one: str, many: str, **details: object) -> str:
    """Picks the form that goes with the number, and fills in its {n} and any other slots."""
    return words.plural(number, one, many).format(n=number, **details)


def signed(points: float) -> str:
    return f"{round(points):+d}".replace("-", "−") if round(points) else "0"


def meld_list(made: Tally) -> str:
    """A list such as "Royal marriage 40, Marriage 20 ×2", in which no meld is broken across lines."""
    times = Counter(declared.meld for declared in made.melds)
    items = (f"{meld.title} {meld.points}{f' ×{n}' if n > 1 else ''}" for meld, n in times.items())
    return ", ".join(item.replace(" ", "\xa0") for item in items)


def describe_rules(rules: Rules, brief: bool = False) -> str:
    if rules.form != TWO_PACK:
        return "Rubicon Bezique" if brief else "Rubicon Bezique: one deal of four packs"
    if rule_set_of(rules) == TRADITION:
        return f"First to {rules.target}, by the traditional rules"
    on = [_SWITCHES[name] for name in switches_on(rules)]
    if brief and len(on) > 1:
        return f"First to {rules.target}, with {words.spelt(len(on))} house rules"
    return f"First to {rules.target}, with {words.listed(on)}" if on else f"First to {rules.target}"


def terms(rules: Rules, start: tuple[int, int], rubber: Rubber | None, seating: Seating) -> str:
    """Describes a game's rules, head start and rubber, in whole sentences."""
    standing = rubber_standing(rubber, seating) if rubber else ""
    return " ".join(filter(None, (f"{describe_rules(rules)}.", head_start(start, seating), standing)))


def head_start(start: tuple[int, int], seating: Seating) -> str:
    sentences = "You have a head start of {n}.", "{name} has a head start of {n}."
    return " ".join(seating.says(seat, *sentences, n=start[seat]) for seat in seating.seats if start[seat])


def rubber_standing(rubber: Rubber, seating: Seating) -> str:
    most, fewest = sorted(rubber.won, reverse=True)
    if most == fewest:
        return "The rubber stands at one game all." if most else "The rubber goes to the first to win two games."
    if rubber.winner is None:
        sentences = "You lead the rubber by one game.", "{name} leads the rubber by one game."
    elif fewest:
        sentences = "You won the rubber by two games to one.", "{name} won the rubber by two games to one."
    else:
        sentences = "You won the rubber in two games.", "{name} won the rubber in two games."
    return seating.says(rubber.won.index(most), *sentences)


def worth(settlement: Settlement, seating: Seating) -> str:
    """Says what a Rubicon game was worth, and to whom."""
    sentences = "The game is worth {n} to you.", "The game is worth {n} to {name}."
    if settlement.rubiconed:
        sentences = (
            "With the rubicon, the game is worth {n} to you.",
            "With the rubicon, the game is worth {n} to {name}.",
        )
    return seating.says(settlement.winner, *sentences, n=settlement.worth)


def won_on_brisques(settlement: Settlement) -> str:
    """Explains a winner whose score, as it stands, is not the higher. It is empty for any other."""
    won, lost = (settlement.with_brisques[seat] for seat in (settlement.winner, 1 - settlement.winner))
    if won == lost:
        return f"With brisques it was {won} all, so the last trick decided."
    ahead = settlement.scores[settlement.winner] > settlement.scores[1 - settlement.winner]
    return "" if ahead else f"With brisques it was {won} to {lost}, which decided the game."


def saving(safe: bool) -> str:
    return "Your game is saved." if safe else "Your latest moves could not be saved."


NOT_SHOWN = (
    "The last hand of this game has cards that only your friend's computer can open. "
    "It can be reviewed and exported once that hand is over and your computers have met."
)


def sealed(fingerprint: str, one_deal: bool = False) -> str:
    if one_deal:
        return f"The deal was fixed at the start. Its fingerprint is {fingerprint}."
    return f"The deals were fixed at the start. Their fingerprint is {fingerprint}."


def day(seconds: int) -> str:
    return time.strftime("%d %b %Y", time.localtime(seconds)).lstrip("0") if seconds else "Undated"
