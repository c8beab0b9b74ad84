"""A summary of one stored game, with all that the lists, statistics and trophies need."""

# English only: these are codes, which the screens put into words.

import hashlib
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from game.language import Phrase
from game.rules.cards import write_cards
from game.rules.errors import Refused
from game.rules.melds import TWO_PACK_MELDS, Meld
from game.rules.names import Participant
from game.rules.record import Record, read_record, write_record
from game.rules.rubber import TO_WIN
from game.rules.switches import HOUSE_RULES, TWO_PACK, rules_data
from game.rules.tally import tally
from game.store.disk import read_bytes
from game.store.feats import feats_of

Unrated = Literal["imported", "played on", "two people", "foreseen", "head start", "assisted", "taken back", ""]
Count = Annotated[int, Meta(ge=0, lt=10**9)]
Amount = Annotated[float, Meta(ge=0, lt=10**9)]
_Review = Annotated[tuple[Amount, ...], Meta(max_length=2)]
_GamesWon = Annotated[int, Meta(ge=0, le=TO_WIN)]
_LATEST_DATE = 2**34  # in seconds since 1970; Windows cannot show a later one
# By form, the melds that a listing counts, in the order that it has them.
COUNTED_MELDS = {
    TWO_PACK: TWO_PACK_MELDS,
    "rubicon": (*TWO_PACK_MELDS, Meld.QUADRUPLE_BEZIQUE, Meld.TRIPLE_BEZIQUE, Meld.PLAIN_SEQUENCE),
}


class Listing(NamedTuple):
    """A game from the side of the player whose history it is in. The cache holds it as a row of these types."""

    began: Annotated[int, Meta(ge=0, lt=_LATEST_DATE)]  # seconds since 1970, or 0 if unknown
    level: str
    target: Annotated[int, Meta(ge=100, le=10_000)]
    mine: Count
    theirs: Count
    result: Literal["won", "lost", "resigned", "unfinished"]
    unrated: str  # the answer of `why_unrated`, which is empty for a rated game
    imported: bool
    hands: Annotated[int, Meta(ge=1, lt=10_000)]
    best_hand: Count
    melds: list[Count]  # how many of each in COUNTED_MELDS
    deals: str  # equal for games with the same seed, rules and start, or empty
    swapped: bool
    identity: str = ""  # equal for copies of one game
    friend: str = ""  # the other player's name, in a game between two people
    friend_id: str = ""  # their id, if they are of this household
    # Once it is reviewed: the player's decisions and the points that they cost, with and without counting the cards.
    counted: _Review = ()
    uncounted: _Review = ()
    feats: Count = 0  # the bits of a Feat
    assisted: bool = False
    head_start: bool = False
    rubber: Annotated[tuple[_GamesWon, ...], Meta(max_length=2)] = ()  # games won and lost, with this one if it is over
    unplayed: bool = False  # it has been dealt, and the player has played no card
    exported: bool = False  # it was unrated by being exported unfinished
    form: str = TWO_PACK
    worth: Count = 0  # to its winner, of a Rubicon game that was played out. A resigned one has no settlement
    rubiconed: bool = False  # whether its loser was

    @property
    def helped(self) -> bool:
        """Whether the player had too many hints or a head start, so that the game sets no record."""
        return self.assisted or self.head_start

    def reviewed(self, counting: bool) -> Sequence[float]:
        """The player's decisions and the points that they cost, or nothing before the game is reviewed."""
        return self.counted if counting else self.uncounted

    def with_review(self, counting: bool, decisions: int, lost: float) -> "Listing":
        return self._replace(counted=(decisions, lost)) if counting else self._replace(uncounted=(decisions, lost))


def listing_of(record: Record, owner: str = "") -> Listing:
    notes, game, seat = record.notes, record.game, record.seat_of(owner)
    tallies = [tally(hand.state.history, seat, hand.state.form) for hand in game.hands]
    declared = [declared.meld for made in tallies for declared in made.melds]
    lost: Literal["resigned", "lost"] = "resigned" if game.state.winner is None else "lost"
    friend = notes.players[1 - seat] if notes.players else Participant("")
    settled = record.settlement
    return Listing(
        began=seconds_of(notes.date),
        level=notes.level,
        target=game.rules.target,
        mine=game.state.scores[seat],
        theirs=game.state.scores[1 - seat],
        result="unfinished" if record.winner is None else "won" if record.winner == seat else lost,
        unrated=why_unrated(record),
        imported=notes.imported,
        hands=len(game.hands),
        best_hand=max(made.total for made in tallies),
        melds=[declared.count(meld) for meld in COUNTED_MELDS[game.rules.form]],
        deals="" if notes.seed is None or notes.players else _deals(record),
        swapped=notes.swapped,
        identity=_identity(record),
        friend=friend.name,
        friend_id=friend.id,
        feats=int(feats_of(game, seat)),
        assisted=notes.assisted,
        head_start=any(game.start),
        rubber=(standing.won[seat], standing.won[1 - seat]) if (standing := record.standing) else (),
        unplayed=len(game.hands[0].moves) <= (game.hands[0].opening.dealer == seat),
        exported=notes.exported,
        form=game.rules.form,
        worth=settled.worth if settled else 0,
        rubiconed=bool(settled and settled.rubiconed),
    )


def why_unrated(record: Record) -> Unrated:
    if record.notes.imported:
        return "imported"
    if record.notes.played_on:
        return "played on"
    if record.notes.players:
        return "two people"
    if record.notes.foreseen or record.notes.seed is None:
        return "foreseen"
    if any(record.game.start):
        return "head start"
    if record.notes.assisted:
        return "assisted"
    return "taken back" if record.notes.take_backs else ""


def list_files(paths: list[Path], owner: str = "") -> list[Listing | Phrase]:
    """For each file its listing, or why it cannot be read."""
    return [_list_file(path, owner) for path in paths]


def _list_file(path: Path, owner: str) -> Listing | Phrase:
    try:
        return listing_of(read_record(read_bytes(path)), owner)
    except Refused as refusal:
        return refusal.phrase


def _deals(record: Record) -> str:
    """The seed, rules and start as text. A house rule adds to it only when it is on, so old cached rows still match."""
    switches = (name if name in HOUSE_RULES else value for name, value in rules_data(record.rules).items())
    return "/".join(map(str, (record.notes.seed, *switches, *record.game.start)))


def _identity(record: Record) -> str:
    named = f"{record.notes.id} {write_cards(record.game.hands[0].pack)}".encode()
    return hashlib.sha256(named if record.notes.id else write_record(record)).hexdigest()[:16]


def seconds_of(date: str) -> int:
    try:
        seconds = int(datetime.fromisoformat(date).timestamp())
    except (ValueError, OverflowError, OSError):
        return 0
    return seconds if 86_400 < seconds < _LATEST_DATE else 0  # nor can Windows show the first day
