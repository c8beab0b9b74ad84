"""Small pieces of wording that several screens share."""

from collections import Counter
from datetime import date

from game.coach import words
from game.language import Phrase, PhraseIn, tr
from game.rules.rubber import Rubber
from game.rules.settlement import Settlement
from game.rules.switches import TWO_PACK, Rules
from game.rules.tally import Tally
from game.store.rule_sets import TRADITION, rule_set_of, switches_on
from game.ui.seating import Seating
from game.usage import listed, short_date

ARE_TRUMPS = {
    "S": Phrase("Spades are trumps"),
    "H": Phrase("Hearts are trumps"),
    "D": Phrase("Diamonds are trumps"),
    "C": Phrase("Clubs are trumps"),
    "": Phrase("There are no trumps"),
}
RESULTS = {
    "won": PhraseIn("a game's result", "Won"),
    "lost": PhraseIn("a game's result", "Lost"),
    "resigned": PhraseIn("a game's result", "Resigned"),
    "unfinished": PhraseIn("a game's result", "Unfinished"),
}
_SWITCHES = {
    "brisques": Phrase("brisques as taken"),
    "seven_of_trumps": Phrase("the seven's exchange"),
    "seven_when_played": Phrase("the played seven"),
    "table_melds": Phrase("table melds"),
    "finish": Phrase("hands played out"),
}

FORM_NAMES = {TWO_PACK: Phrase("Two packs"), "rubicon": Phrase("Rubicon")}
LENGTHS = {False: Phrase("One game"), True: Phrase("Best of three")}  # by whether it is a rubber
# What two people may allow each other: the setting, its label and a note.
TERMS = (
    ("hints_agreed", Phrase("Hints"), Phrase("Also the warnings, the cards unseen and the melds within reach.")),
    ("take_backs_agreed", Phrase("Take-backs"), Phrase("Either of you may undo your last move, and the answer to it.")),
)


def signed(points: float) -> str:
    return f"{round(points):+d}".replace("-", "−") if round(points) else "0"


def meld_list(made: Tally) -> str:
    """A list such as "Royal marriage 40, Marriage 20 ×2", in which no meld is broken across lines."""
    times = Counter(declared.meld for declared in made.melds)
    items = (f"{meld.title} {meld.points}{f' ×{n}' if n > 1 else ''}" for meld, n in times.items())
    return ", ".join(item.replace(" ", "\xa0") for item in items)


def describe_rules(rules: Rules, brief: bool = False) -> str:
    if rules.form != TWO_PACK:
        return tr("Rubicon Bezique") if brief else tr("Rubicon Bezique: one deal of four packs")
    if rule_set_of(rules) == TRADITION:
        return tr("First to {target}, by the traditional rules", target=rules.target)
    on = [_SWITCHES[name] for name in switches_on(rules)]
    if brief and len(on) > 1:
        return tr("First to {target}, with {count} house rules", target=rules.target, count=words.spelt(len(on)))
    if on:
        return tr("First to {target}, with {house_rules}", target=rules.target, house_rules=listed(on))
    return tr("First to {target}", target=rules.target)


def terms(rules: Rules, start: tuple[int, int], rubber: Rubber | None, seating: Seating) -> str:
    """Describes a game's rules, head start and rubber, in whole sentences."""
    standing = rubber_standing(rubber, seating) if rubber else ""
    return " ".join(filter(None, (f"{describe_rules(rules)}.", head_start(start, seating), standing)))


def head_start(start: tuple[int, int], seating: Seating) -> str:
    sentences = Phrase("You have a head start of {n}."), Phrase("{name} has a head start of {n}.")
    return " ".join(seating.says(seat, *sentences, n=start[seat]) for seat in seating.seats if start[seat])


def rubber_standing(rubber: Rubber, seating: Seating) -> str:
    most, fewest = sorted(rubber.won, reverse=True)
    if most == fewest:
        return (
            tr("The rubber stands at one game all.") if most else tr("The rubber goes to the first to win two games.")
        )
    if rubber.winner is None:
        sentences = Phrase("You lead the rubber by one game."), Phrase("{name} leads the rubber by one game.")
    elif fewest:
        sentences = (
            Phrase("You won the rubber by two games to one."),
            Phrase("{name} won the rubber by two games to one."),
        )
    else:
        sentences = Phrase("You won the rubber in two games."), Phrase("{name} won the rubber in two games.")
    return seating.says(rubber.won.index(most), *sentences)


def worth(settlement: Settlement, seating: Seating) -> str:
    """Says what a Rubicon game was worth, and to whom."""
    sentences = Phrase("The game is worth {n} to you."), Phrase("The game is worth {n} to {name}.")
    if settlement.rubiconed:
        sentences = (
            Phrase("With the rubicon, the game is worth {n} to you."),
            Phrase("With the rubicon, the game is worth {n} to {name}."),
        )
    return seating.says(settlement.winner, *sentences, n=settlement.worth)


def won_on_brisques(settlement: Settlement) -> str:
    """Explains a winner whose score, as it stands, is not the higher. It is empty for any other."""
    won, lost = (settlement.with_brisques[seat] for seat in (settlement.winner, 1 - settlement.winner))
    if won == lost:
        return tr("With brisques it was {won} all, so the last trick decided.", won=won)
    ahead = settlement.scores[settlement.winner] > settlement.scores[1 - settlement.winner]
    return "" if ahead else tr("With brisques it was {won} to {lost}, which decided the game.", won=won, lost=lost)


def saving(safe: bool) -> str:
    return tr("Your game is saved.") if safe else tr("Your latest moves could not be saved.")


NOT_SHOWN = Phrase(
    "The last hand of this game has cards that only your friend's computer can open. "
    "It can be reviewed and exported once that hand is over and your computers have met."
)


def sealed(fingerprint: str, one_deal: bool = False) -> str:
    if one_deal:
        return tr("The deal was fixed at the start. Its fingerprint is {fingerprint}.", fingerprint=fingerprint)
    return tr("The deals were fixed at the start. Their fingerprint is {fingerprint}.", fingerprint=fingerprint)


def day(seconds: int) -> str:
    return short_date(date.fromtimestamp(seconds)) if seconds else tr("Undated")
