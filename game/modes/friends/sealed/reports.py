"""What the seats have said of their carte blanche. Each word is about places, so it outlasts a take-back."""

from typing import NamedTuple

from game.modes.friends.sealed.course import Course, Places
from game.rules.cards import UNSEEN, Cards
from game.rules.game import Game


class Reports(NamedTuple):
    """A seat reports on its deal, and on each draw until one has a court card, whether or not it has a claim."""

    claimed: frozenset[Places] = frozenset()  # each has been shown to have no court card
    denied: frozenset[Places] = frozenset()  # each is said to have one

    def owed(self, course: Course, game: Game | None, seat: int) -> Places:
        """The places that the seat has yet to report on, if any."""
        if not course.form.carte_blanche or course.dealt(seat) in self.denied:
            return frozenset()
        run = course.dealt(seat), *(frozenset([place]) for place in course.draws(game, seat))
        places = next((each for each in run if each not in self.claimed), frozenset())
        return frozenset() if places in self.denied else places

    def after(self, places: Places, claims: bool) -> "Reports":
        if claims:
            return self._replace(claimed=self.claimed | {places})
        return self._replace(denied=self.denied | {places})

    def true_of(self, pack: Cards) -> bool:
        """As far as the pack has been opened."""
        return all(blank(pack, each) for each in self.claimed) and not any(blank(pack, each) for each in self.denied)


def blank(pack: Cards, places: Places) -> bool:
    """Whether these cards are all known, and none is a court card."""
    return not any(pack[place] == UNSEEN or pack[place].is_court for place in places)
