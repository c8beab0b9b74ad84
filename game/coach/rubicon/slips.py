"""Warnings before a move that throws a great bezique away."""

from game.coach.rubicon.meld_reasons import shuts_out, spoilt
from game.coach.rubicon.outlook import Outlook, Prospect
from game.coach.words import aim_named, meld_name, move_name
from game.language import Phrase
from game.rules.melds import BEZIQUES
from game.rules.moves import Move
from game.rules.view import View

TIME_FOR_BOTH = 10  # with fewer tricks to come, taking the greater bezique at once is a fair choice
FAIR_CHANCE = 0.25  # of drawing the one card that a bezique lacks


def slip(view: View, move: Move) -> Phrase | None:
    if view.phase == 2:
        return None
    return _card_given_up(Outlook(view), move) if move.kind == "play" else _size_skipped(Outlook(view), move)


def _at_risk(outlook: Outlook, move: Move) -> list[Prospect]:
    near = (each for each in outlook.harmed(move) if each.short <= 1 and each.chance >= FAIR_CHANCE)
    return [each for each in near if each.aim.meld in BEZIQUES[1:]]


def _card_given_up(outlook: Outlook, move: Move) -> Phrase | None:
    view, lost = outlook.view, _at_risk(outlook, move)
    if not lost or view.tricks_to_meld == 1 or all(_at_risk(outlook, each) for each in view.legal_moves()):
        return None
    meld = lost[0].aim.meld
    if any(each.aim.meld in BEZIQUES[1:] for each in outlook.ready(move) if not outlook.now[each.aim].ready):
        return None  # it breaks one bezique in order to score it again
    wording = Phrase("You need {card} for {meld}, worth {points}, and you hold all the rest.")
    if lost[0].short:
        wording = Phrase("You need {card} for {meld}, worth {points}, which lacks only one card.")
    return wording.filled(card=move_name(move, view.trumps), meld=meld_name(meld), points=meld.points)


def _size_skipped(outlook: Outlook, move: Move) -> Phrase | None:
    view, aim = outlook.view, aim_named(move, outlook.view.trumps)
    if not aim or view.tricks_to_meld < TIME_FOR_BOTH:
        return None
    for other in spoilt(outlook, move):
        if other.meld in BEZIQUES[1:] and not shuts_out(outlook, other, aim):
            wording = Phrase(
                "With {n} tricks left, {meld} now and {other_meld} later would make {both} instead of {alone}."
            )
            return wording.filled(
                meld=meld_name(other.meld),
                other_meld=meld_name(aim.meld),
                both=aim.meld.points + other.meld.points,
                alone=aim.meld.points,
                n=view.tricks_to_meld,
            )
    return None
