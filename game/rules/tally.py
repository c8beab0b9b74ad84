"""What one seat has made in a hand, item by item."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.rules.cards import Cards
from game.rules.events import CarteBlanche, Declared, Public, Seven, Trick, tricks_in
from game.rules.form import Form
from game.rules.moves import SEVEN_POINTS
from game.rules.settlement import Settlement, settle
from game.rules.tricks import BRISQUE


@dataclass(frozen=True, slots=True)
class Tally:
    """One seat's melds, sevens, tricks and brisques in a hand, and the points that they make."""

    melds: tuple[Declared, ...]
    sevens: int
    tricks: int
    brisques: Cards
    last_trick: int  # its points for that
    brisques_count: bool  # whether the end of the hand has added them
    as_taken: int = 0  # the points that its tricks scored as they were won
    carte_blanche: int = 0  # in points

    @property
    def meld_points(self) -> int:
        return sum(declared.meld.points for declared in self.melds)

    @property
    def brisque_points(self) -> int:
        """The brisque points in the score so far. Unless they score as taken, that is 0 until the hand ends."""
        return BRISQUE * len(self.brisques) if self.brisques_count or self.as_taken else 0

    @property
    def trick_points(self) -> int:
        """The points for brisques and the last trick that are in the score so far."""
        return self.brisque_points + self.last_trick

    @property
    def closing_points(self) -> int:
        """What the count at the end of the hand adds: nothing where brisques score as taken."""
        return 0 if self.as_taken else self.trick_points

    @property
    def total(self) -> int:
        return self.meld_points + SEVEN_POINTS * self.sevens + self.carte_blanche + self.trick_points


def tally(history: Sequence[Public], seat: int, form: Form) -> Tally:
    made, settled = _made(history, seat, form), settlement(history, form)
    return replace(made, brisques_count=settled.brisques_count) if settled else made


def settlement(history: Sequence[Public], form: Form) -> Settlement | None:
    """None until the last trick, and in a form that has no settlement."""
    if not form.settled or 2 * tricks_in(history) < len(form.pack):
        return None
    first, second = (_made(history, seat, form) for seat in (0, 1))
    return settle((first.total, second.total), (len(first.brisques), len(second.brisques)), int(not first.last_trick))


def _made(history: Sequence[Public], seat: int, form: Form) -> Tally:
    tricks = [event for event in history if isinstance(event, Trick)]
    won = [trick for trick in tricks if trick.winner == seat]
    played_out = form.phase_two and 2 * len(tricks) == len(form.pack)
    return Tally(
        melds=tuple(event for event in history if isinstance(event, Declared) and event.seat == seat),
        sevens=sum(isinstance(event, Seven) and event.seat == seat for event in history),
        tricks=len(won),
        brisques=tuple(card for trick in won for card in trick.brisques),
        last_trick=form.last_trick if played_out and tricks[-1].winner == seat else 0,
        brisques_count=played_out and not form.settled,
        as_taken=sum(trick.points for trick in won),
        carte_blanche=sum(event.points for event in history if isinstance(event, CarteBlanche) and event.seat == seat),
    )
