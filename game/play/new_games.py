"""New games, and the match that goes on with a record."""

import zlib

from game.language import Phrase
from game.play.match import Match
from game.play.players import ComputerPlayer, Person, known_level
from game.play.worker import Worker
from game.rules.game import Game
from game.rules.record import Notes, Record
from game.rules.rubber import Rubber
from game.rules.shuffle import SEEDS, fresh_seed
from game.rules.switches import ONE_HAND, Rules
from game.store.folder import Folder
from game.store.next_game import date_now
from game.store.saves import Saves, fresh_id, with_notes
from game.store.settings import Settings


def new_record(
    level: str, rules: Rules, seed: int | None = None, swapped: bool = False, start: tuple[int, int] = (0, 0)
) -> Record:
    """A new game. With a chosen seed its cards could have been known, so it is not rated."""
    deals = fresh_seed() if seed is None else seed % SEEDS
    notes = Notes(id=fresh_id(), level=level, seed=deals, date=date_now(), swapped=swapped, foreseen=seed is not None)
    return Record(Game(rules, start).dealt_from(deals, swapped), notes)


def chosen_game(settings: Settings, level: str = "", seed: int | None = None, rules: Rules | None = None) -> Record:
    """A new game under the rules, head start and rubber last chosen. A deal code's `rules` replace those chosen."""
    rules = rules or settings.rules
    record = new_record(level, rules, seed, start=settings.start_under(rules))
    return _opening_a_rubber(record) if settings.rubber else record


def rematch(record: Record) -> Record:
    """New deals on the same terms, and a new rubber if it was part of one."""
    old, new = record.notes, new_record(record.notes.level, record.rules, start=record.game.start)
    new = with_notes(new, players=old.players, hints_agreed=old.hints_agreed, take_backs_agreed=old.take_backs_agreed)
    return _opening_a_rubber(new) if old.rubber else new


def _opening_a_rubber(record: Record) -> Record:
    return with_notes(record, rubber=Rubber(record.notes.id))


def from_the_other_seat(record: Record) -> Record:
    notes = record.notes
    return new_record(known_level(notes.level), record.rules, notes.seed, not notes.swapped, record.game.start)


def start_match(record: Record, saves: Saves, worker: Worker) -> Match:
    """Makes the record the game in progress, and seats its players."""
    if record.notes.players:
        return Match(saves.begin(record), (Person(), Person()), saves.save)
    record = saves.begin(with_notes(record, level=known_level(record.notes.level)))
    return Match(record, against_computer(record, saves.folder, worker), saves.save)


def against_computer(record: Record, folder: Folder, worker: Worker) -> tuple[Person, ComputerPlayer]:
    """The two players. The computer's moves follow from the record's id and its view, so a restart changes none."""

    def failed(error: BaseException) -> None:
        notice = Phrase(
            "The computer's thinking failed ({error}), so a simpler player is standing in.", error=type(error).__name__
        )
        folder.tell("thinking", notice)

    seed = zlib.crc32(record.notes.id.encode())  # the computer's own, which tells nothing of the shuffle
    return Person(), ComputerPlayer(known_level(record.notes.level), seed, worker, failed)


def exhibition(levels: tuple[str, str], seed: int | None, worker: Worker) -> Match:
    """One hand between two of the computer's players, which is kept nowhere."""
    near, far = (ComputerPlayer(level, 0, worker, lambda error: None) for level in levels)
    return Match(new_record(levels[1], ONE_HAND, seed), (near, far), lambda record: None)
