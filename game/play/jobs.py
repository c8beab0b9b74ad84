"""The work that is sent to the thinking process."""

from pathlib import Path

from game.rules.errors import Refused
from game.rules.record import read_record
from game.rules.view import view_of
from game.store.folder import read_bytes


def warm_up() -> None:
    """Loads numpy and the network before the first move or hint needs them."""
    from game.ai.evaluate import move_values
    from game.rules.game import Game
    from game.rules.switches import Rules

    state = Game(Rules()).dealt_from(0).state
    move_values(view_of(state, 1 - state.dealer))


def hand_accuracy(path: Path, index: int, counting: bool) -> tuple[int, float] | None:
    """The player's decisions in one hand of a stored game and the points that they cost, if it can be read now."""
    from game.coach.review import review_hand

    try:
        hand = read_record(read_bytes(path)).game.hands[index]
    except (Refused, IndexError):
        return None
    review = review_hand(hand, 0, counting)
    return len(review.decisions), float(review.lost)
