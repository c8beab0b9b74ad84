"""The line at 1000, and whether brisques have any bearing on the game."""

from game.ai.scoring import unscored_brisque_points
from game.coach.claims import Fact, HintClaim
from game.rules.settlement import RUBICON_LINE
from game.rules.tricks import BRISQUE
from game.rules.view import View

_LATE = 15  # tricks left to meld in, from which the line is worth a word
_NEAR = 300  # points short of it


def short_of_line(view: View, seat: int) -> int:
    """With the seat's brisques, as far as they are known."""
    return RUBICON_LINE - view.scores[seat] - unscored_brisque_points(view, seat)


def line_claim(view: View) -> HintClaim | None:
    """What the player who is behind still needs, once that is in sight."""
    own, other = short_of_line(view, view.seat), short_of_line(view, 1 - view.seat)
    if view.tricks_to_meld > _LATE or own == other or not 0 < max(own, other) <= _NEAR:
        return None
    if view.history is None:
        return HintClaim(Fact.UNDER_LINE if own > other else Fact.THEY_ARE_UNDER_LINE, number=max(own, other))
    return HintClaim(Fact.SHORT_OF_LINE if own > other else Fact.THEY_ARE_SHORT_OF_LINE, number=max(own, other))


def brisques_are_idle(view: View) -> bool:
    """Whether, if nothing more were declared, no sharing of the brisques and the last trick would make them count."""
    most = view.form.last_trick + BRISQUE * sum(card.is_brisque for card in view.form.pack)
    return min(view.scores) >= RUBICON_LINE and max(view.scores) - min(view.scores) > most
