"""What a player carries from table to table: their pack, their charms, their improved melds and their francs."""

from typing import Literal, NamedTuple

from game.language import Phrase, PhraseIn
from game.rules.cards import Cards
from game.rules.melds import Meld

MOST_CHARMS = 5
FEWEST_CARDS, MOST_CARDS = 20, 40

Family = Literal["marriages", "beziques", "fours", "sequences", "brisques"]


class Improvement(NamedTuple):
    """What each level of a family adds to its payments."""

    title: Phrase
    chips: int
    times: int
    line: Phrase


IMPROVEMENTS: dict[Family, Improvement] = {
    "marriages": Improvement(
        PhraseIn("improvement", "Marriages"),
        15,
        1,
        Phrase("Each marriage pays +{chips} chips and raises the multiplier +{times}."),
    ),
    # A great bezique has chips enough, so its multiplier must come from charms.
    "beziques": Improvement(PhraseIn("improvement", "Beziques"), 90, 0, Phrase("Each bezique pays +{chips} chips.")),
    "fours": Improvement(
        PhraseIn("improvement", "Fours"),
        25,
        1,
        Phrase("Each four of a kind pays +{chips} chips and raises the multiplier +{times}."),
    ),
    "sequences": Improvement(
        PhraseIn("improvement", "Sequences"),
        50,
        1,
        Phrase("Each sequence pays +{chips} chips and raises the multiplier +{times}."),
    ),
    "brisques": Improvement(
        PhraseIn("improvement", "Brisques"),
        50,
        1,
        Phrase("Aces and tens won put +{chips} in the pot. Every third raises the multiplier +{times}."),
    ),
}
FAMILIES = tuple(IMPROVEMENTS)
_FAMILY_OF_MARK: dict[str, Family] = {"m": "marriages", "f": "fours", "s": "sequences"}


def family_of(meld: Meld | None) -> Family:
    """A pot that is cashed with no meld counts with the brisques."""
    return _FAMILY_OF_MARK.get(meld.mark, "beziques") if meld else "brisques"


class HeldCharm(NamedTuple):
    id: str
    grown: int = 0  # what a charm that grows has counted so far tonight


class Kit(NamedTuple):
    pack: Cards  # sorted
    francs: int
    charms: tuple[HeldCharm, ...] = ()  # they act from left to right
    levels: tuple[int, ...] = (0,) * len(FAMILIES)  # how often each family has been improved

    def level(self, family: Family) -> int:
        return self.levels[FAMILIES.index(family)]

    @property
    def favourite(self) -> Family:
        """The family that has been improved most. Of equals, the first."""
        return max(FAMILIES, key=self.level)

    def improved(self, family: Family) -> "Kit":
        return self._replace(levels=tuple(self.level(each) + (each == family) for each in FAMILIES))

    def holds(self, charm: str) -> bool:
        return any(held.id == charm for held in self.charms)
