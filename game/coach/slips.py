"""Warnings before a costly move."""

from game.ai.scoring import loses_game
from game.coach.judge import judge
from game.coach.prospects import MeldOutlook
from game.coach.rubicon import slips as rubicon
from game.coach.wins import secures_game
from game.coach.words import percent, plural, points, rough_points, spelt
from game.rules.cards import without
from game.rules.melds import Aim, Meld
from game.rules.moves import Move
from game.rules.shortfall import aim_of
from game.rules.tricks import beats
from game.rules.view import View

# With fewer tricks than this to come, taking the sequence at once is a fair choice.
TIME_FOR_BOTH = 4

# A double bezique less likely than this is not worth a warning.
FAIR_CHANCE = 0.02

_DOUBLE = Aim(Meld.DOUBLE_BEZIQUE)


def slip(view: View, move: Move) -> str | None:
    """A warning if the move is a costly slip that another move avoids. It needs no network."""
    if view.form.settled:
        return rubicon.slip(view, move)
    if loses_game(move, view) and not all(loses_game(other, view) for other in view.legal_moves()):
        return f"Brisques score as taken: if you play the {move.card.label}, this trick gives your opponent the game."
    if view.phase == 2 or secures_game(view, move):
        return None
    outlook = MeldOutlook(view)
    if move.kind == "play":
        return _broken_bezique(outlook, move)
    aim = aim_of(move, view.trumps)
    if aim == Aim(Meld.SEQUENCE):
        return _sequence_first(outlook, move)
    return _second_bezique(outlook, move) if aim == Aim(Meld.BEZIQUE) else None


def blunders(view: View) -> dict[Move, str]:
    """A warning for each blunder, which gives its cost but not the best move. It loads the network."""
    judgement = judge(view)
    bad = {move: cost for move, cost in judgement.costs.items() if judgement.grade(cost) == "blunder"}
    if judgement.chances[judgement.best] == 1 and not view.form.settled:
        return dict.fromkeys(bad, "That lets a sure win go: another move here makes certain of the game.")
    if judgement.appraisals.racing:
        chances = judgement.chances
        best = percent(chances[judgement.best])
        return {move: f"That cuts your chance of winning from {best} to {percent(chances[move])}." for move in bad}
    amount = rough_points if judgement.noise else points
    return {move: f"That costs {amount(cost)} against the best move here." for move, cost in bad.items()}


def _sequence_first(outlook: MeldOutlook, move: Move) -> str | None:
    view, royal = outlook.view, Aim(Meld.ROYAL_MARRIAGE)
    if view.tricks_to_meld < TIME_FOR_BOTH or not outlook.after(move)[royal].short:
        return None
    marriages = [each for each in view.legal_moves() if aim_of(each, view.trumps) == royal]
    if all(outlook.after(each)[Aim(Meld.SEQUENCE)].short for each in marriages):
        return None
    alone = Meld.SEQUENCE.points
    return (
        "After a sequence its king and queen cannot marry. Royal marriage now and the sequence later "
        f"make {alone + royal.meld.points} instead of {alone}, and {spelt(view.tricks_to_meld)} tricks remain."
    )


def _broken_bezique(outlook: MeldOutlook, move: Move) -> str | None:
    view, double = outlook.view, outlook.now[_DOUBLE]
    paired = len({card.plain for card in double.held}) == 2
    if not (paired and double.chance >= FAIR_CHANCE and move.card in double.held):
        return None
    last_answer = view.led if view.tricks_to_meld == 1 else None
    if last_answer and not any(beats(card, last_answer, view.trumps) for card in without(view.cards, double.held)):
        return None
    if not double.short:
        hope = "you hold all four cards"
    elif view.history is None:
        hope = "no card in view rules it out"
    else:
        hope = plural(double.short, "the card you lack can still come", "the two cards you lack can still come")
    return f"Playing the {move.card.label} gives up the double bezique, worth {_DOUBLE.meld.points}, and {hope}."


def _second_bezique(outlook: MeldOutlook, move: Move) -> str | None:
    if outlook.now[_DOUBLE].short or not outlook.after(move)[_DOUBLE].short:
        return None
    single = Meld.BEZIQUE
    if any(single.mark in card.marks for card in outlook.view.cards):
        loss = f"A second single bezique scores {single.points} and leaves no new card to make the double."
    else:
        loss = f"This bezique scores {single.points} and leaves no new card to make the double."
    return f"{loss} You can declare the double bezique now, for {_DOUBLE.meld.points}."
