"""Warnings before a costly move."""

from game.ai.scoring import loses_game
from game.coach.judge import judge
from game.coach.prospects import MeldOutlook
from game.coach.rubicon import slips as rubicon
from game.coach.wins import secures_game
from game.coach.words import points, rough_points, spelt
from game.language import Later, Phrase, PluralPhrase, sentences
from game.rules.cards import without
from game.rules.melds import Aim, Meld
from game.rules.moves import Move
from game.rules.shortfall import aim_of
from game.rules.tricks import beats
from game.rules.view import View
from game.usage import percent

# With fewer tricks than this to come, taking the sequence at once is a fair choice.
TIME_FOR_BOTH = 4

# A double bezique less likely than this is not worth a warning.
FAIR_CHANCE = 0.02

_DOUBLE = Aim(Meld.DOUBLE_BEZIQUE)


def slip(view: View, move: Move) -> Phrase | None:
    """A warning if the move is a costly slip that another move avoids. It needs no network."""
    if view.form.settled:
        return rubicon.slip(view, move)
    if loses_game(move, view) and not all(loses_game(other, view) for other in view.legal_moves()):
        warning = Phrase("Brisques score as taken: if you play {card}, this trick gives your opponent the game.")
        return warning.filled(card=move.card.named)
    if view.phase == 2 or secures_game(view, move):
        return None
    outlook = MeldOutlook(view)
    if move.kind == "play":
        return _broken_bezique(outlook, move)
    aim = aim_of(move, view.trumps)
    if aim == Aim(Meld.SEQUENCE):
        return _sequence_first(outlook, move)
    return _second_bezique(outlook, move) if aim == Aim(Meld.BEZIQUE) else None


def blunders(view: View) -> dict[Move, Phrase]:
    """A warning for each blunder, which gives its cost but not the best move. It loads the network."""
    judgement = judge(view)
    bad = {move: cost for move, cost in judgement.costs.items() if judgement.grade(cost) == "blunder"}
    if judgement.chances[judgement.best] == 1 and not view.form.settled:
        return dict.fromkeys(bad, Phrase("That lets a sure win go: another move here makes certain of the game."))
    if judgement.appraisals.racing:
        chances = judgement.chances
        best = Later(percent, chances[judgement.best])
        cut = Phrase("That cuts your chance of winning from {best} to {chance}.", best=best)
        return {move: cut.filled(chance=Later(percent, chances[move])) for move in bad}
    amount = rough_points if judgement.noise else points
    costs = Phrase("That costs {points} against the best move here.")
    return {move: costs.filled(points=amount(cost)) for move, cost in bad.items()}


def _sequence_first(outlook: MeldOutlook, move: Move) -> Phrase | None:
    view, royal = outlook.view, Aim(Meld.ROYAL_MARRIAGE)
    if view.tricks_to_meld < TIME_FOR_BOTH or not outlook.after(move)[royal].short:
        return None
    marriages = [each for each in view.legal_moves() if aim_of(each, view.trumps) == royal]
    if all(outlook.after(each)[Aim(Meld.SEQUENCE)].short for each in marriages):
        return None
    alone = Meld.SEQUENCE.points
    return Phrase(
        "After a sequence its king and queen cannot marry. Royal marriage now and the sequence later "
        "make {both} instead of {alone}, and {count} tricks remain.",
        both=alone + royal.meld.points,
        alone=alone,
        count=spelt(view.tricks_to_meld),
    )


def _broken_bezique(outlook: MeldOutlook, move: Move) -> Phrase | None:
    view, double = outlook.view, outlook.now[_DOUBLE]
    paired = len({card.plain for card in double.held}) == 2
    if not (paired and double.chance >= FAIR_CHANCE and move.card in double.held):
        return None
    last_answer = view.led if view.tricks_to_meld == 1 else None
    if last_answer and not any(beats(card, last_answer, view.trumps) for card in without(view.cards, double.held)):
        return None
    if not double.short:
        hope = Phrase("You hold all four cards.")
    elif view.history is None:
        hope = Phrase("No card in view rules it out.")
    else:
        hope = PluralPhrase(
            "The card you lack can still come.", "The {n} cards you lack can still come.", n=spelt(double.short)
        )
    loss = Phrase("Playing {card} gives up the double bezique, worth {points}.", points=_DOUBLE.meld.points)
    return sentences(loss.filled(card=move.card.named), hope)


def _second_bezique(outlook: MeldOutlook, move: Move) -> Phrase | None:
    if outlook.now[_DOUBLE].short or not outlook.after(move)[_DOUBLE].short:
        return None
    single = Meld.BEZIQUE
    if any(single.mark in card.marks for card in outlook.view.cards):
        loss = Phrase("A second single bezique scores {points} and leaves no new card to make the double.")
    else:
        loss = Phrase("This bezique scores {points} and leaves no new card to make the double.")
    instead = Phrase("You can declare the double bezique now, for {points}.", points=_DOUBLE.meld.points)
    return sentences(loss.filled(points=single.points), instead)
