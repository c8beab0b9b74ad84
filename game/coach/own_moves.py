"""Which of a review's decisions were the player's own. Every figure of accuracy is made of these alone."""

from collections.abc import Iterable

from game.coach.review import Decision
from game.rules.record import Notes


def own_decisions(notes: Notes, hand: int, decisions: Iterable[Decision]) -> list[Decision]:
    """Of the hand with this index: all but those made after a hint, or in place of a move that the coach stopped."""
    helped = {*notes.hinted, *notes.warned}
    return [decision for decision in decisions if (hand + 1, decision.index + 1) not in helped]
