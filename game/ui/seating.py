"""Who sits in each seat, and how the screen speaks of them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.language import Phrase
from game.play.players import known_level
from game.rules.names import Participant
from game.rules.record import Record
from game.rules.rubber import Rubber
from game.store.household import Household
from game.store.settings import ALLOWED, Settings
from game.ui.characters import CHARACTERS, OPPONENT
from game.ui.kit.lettering import shortened


class SeatedPlayer(NamedTuple):
    """A player as the screen shows them."""

    called: str | Phrase  # a person's own name, or what the game calls them
    portrait: str = ""
    level: str = ""  # empty unless the computer plays this seat

    @property
    def name(self) -> str:
        return str(self.called)


YOU = SeatedPlayer(Phrase("You"))  # a player who has given no name


class Seating(NamedTuple):
    """The two players of a game, as seen from one side of the table."""

    sitters: tuple[SeatedPlayer, SeatedPlayer]
    near: int  # the seat at the foot of the screen
    spoken_to: bool = True  # whether the near player is called "you"; False on a screen that two people read
    rubber: Rubber | None = None  # the rubber that they are playing, as it stood before this game
    place: str = ""  # the room, if it is not the opponent's own

    @property
    def far(self) -> int:
        return 1 - self.near

    @property
    def seats(self) -> tuple[int, int]:
        return self.near, self.far

    @property
    def opponent(self) -> SeatedPlayer:
        return self.sitters[self.far]

    @property
    def room(self) -> str:
        return self.place or self.opponent.level or "friends"

    def together(self) -> "Seating":
        """The seating for a screen that both players read: if both are people, each is called by name."""
        return self if self.opponent.level else self.by_name()

    def by_name(self) -> "Seating":
        """The seating for text that others will read. Only a player who is shown as "You" is still called "you"."""
        return self._replace(spoken_to=self.spoken_to and self.sitters[self.near].called == YOU.called)

    def is_you(self, seat: int) -> bool:
        return self.spoken_to and seat == self.near

    def name(self, seat: int) -> str:
        return self.sitters[seat].name

    def says(self, seat: int, of_you: Phrase, of_another: Phrase, **details: object) -> str:
        """Picks the sentence for "you" or for another player, and fills in its {name} and any other slots."""
        sentence = of_you if self.is_you(seat) else of_another
        return sentence(name=self.sitters[seat].name, **details)


def computer(level: str) -> SeatedPlayer:
    return SeatedPlayer(CHARACTERS[level].called, level, level)


def own_player(settings: Settings) -> SeatedPlayer:
    """The player whose settings these are."""
    return person(Participant(settings.name, settings.portrait)) if settings.name else YOU


def facing(opponent: SeatedPlayer, settings: Settings) -> Seating:
    me = own_player(settings)
    namesake = me.name.casefold() == opponent.name.casefold()
    return Seating((me._replace(called=YOU.called) if namesake else me, opponent), 0)


def person(participant: Participant) -> SeatedPlayer:
    portraits = ALLOWED["portrait"]
    return SeatedPlayer(
        shortened(participant.name), participant.portrait if participant.portrait in portraits else portraits[0]
    )


def between(people: Sequence[Participant], near: int, rubber: Rubber | None, apart: bool) -> Seating:
    """Seats two people. If they share a name, the near one is "You" when `apart`; otherwise each gets a number."""
    sitters = [person(each) for each in people]
    if sitters[0].name.casefold() == sitters[1].name.casefold():
        if apart:
            sitters[near] = sitters[near]._replace(called=YOU.called)
        else:
            sitters = [each._replace(called=f"{each.name} ({seat})") for seat, each in enumerate(sitters, 1)]
    return Seating((sitters[0], sitters[1]), near, rubber=rubber)


def seating_of(record: Record, household: Household, settings: Settings, near: int = 0) -> Seating:
    """The seating of a stored game. `settings` are those of the player who stored it."""
    notes = record.notes
    if notes.players:
        return between([household.up_to_date(each) for each in notes.players], near, notes.rubber, record.played_apart)
    opponent = computer(known_level(notes.level))
    if notes.level not in CHARACTERS:
        opponent = opponent._replace(called=OPPONENT)
    seating = Seating((YOU, opponent), 0) if notes.imported else facing(opponent, settings)
    return seating._replace(rubber=notes.rubber)
