"""The player's choices and progress through the lessons, in settings.json."""

import os
import threading
from contextlib import suppress
from dataclasses import asdict, dataclass, fields, replace
from functools import reduce
from itertools import islice
from pathlib import Path
from typing import Annotated, Any

import msgspec

from game.language import Phrase
from game.rules.errors import Refused, quoted
from game.rules.form import FORMS
from game.rules.names import tidy_name
from game.rules.switches import AS_TAKEN, AT_END, AT_ONCE, END_OF_HAND, TWO_PACK, Rules
from game.store.disk import read_bytes
from game.store.document import Document, Fields
from game.store.folder import Folder
from game.store.saves import HISTORY

FILE = "settings.json"
LEAST_TO_GO = 100  # a head start always leaves this many points to be played for
SEASONED = 5  # with this many stored games, a player whose settings do not mention tips starts without them

_Pixels = Annotated[int, msgspec.Meta(gt=-100_000, lt=100_000)]


@dataclass(frozen=True, slots=True)
class Settings:
    # Who
    name: str = ""
    portrait: str = "aviator"
    # The next game
    two_people: bool = False
    friend: str = ""  # the id of the other person
    hints_agreed: bool = False
    take_backs_agreed: bool = False
    level: str = "casual"
    form: str = TWO_PACK  # the target, the switches and the head start are kept while another form is chosen
    target: int = 1000
    seven_of_trumps: bool = False
    finish: str = AT_ONCE
    brisques: str = AT_END
    seven_when_played: bool = False
    table_melds: bool = False
    own_rules: tuple[str, ...] = ()  # the switches that are on in the player's own set, kept while another is chosen
    own_chosen: bool = False
    head_start: int = 0  # the player's points, or if it is negative the opponent's
    rubber: bool = False
    # Play
    speed: str = "normal"
    wait_for_click: bool = False
    confirm: bool = False  # a card is picked first, and then confirmed
    sort: str = "suit"
    reactions: bool = True
    # Coach
    count_played: bool = True
    tracker: bool = False
    reach: bool = True
    warnings: bool = True
    tutor: bool = False
    take_back: bool = True
    tips: bool = True
    board: str = ""  # the position on the board, as game/modes/analysis/board/notation.py writes it
    # Look
    language: str = ""  # its code, or nothing to follow the system
    felt: str = "green"
    back: str = "sunburst"
    large_index: bool = False
    four_colour: bool = False
    text_size: int = 100
    reduced_motion: bool = False
    # Window
    full_screen: bool = True
    monitor: int = 0
    painter: str = "auto"
    window: tuple[_Pixels, ...] = ()  # left, top, width and height, once the player has placed it
    maximized: bool = False
    # Sound, in tenths
    effects: int = 8
    music: int = 4
    muted: bool = False
    # Household
    player: str = ""  # the id of whoever played last
    first_removed: bool = False
    # Progress
    welcomed: bool = False
    experience: str = ""  # their answer to whether they have played before
    lessons_done: tuple[str, ...] = ()
    tips_seen: tuple[str, ...] = ()
    puzzles_solved: int = 0
    won: tuple[str, ...] = ()  # the trophies and the album's melds that have been announced

    @property
    def rules(self) -> Rules:
        """The rules of the next game."""
        return self.two_pack_rules if self.form == TWO_PACK else Rules(form=self.form)

    @property
    def two_pack_rules(self) -> Rules:
        """The target and the switches, whichever form is chosen."""
        return Rules(**{switch.name: getattr(self, switch.name) for switch in fields(Rules) if switch.name != "form"})

    def start(self, target: int) -> tuple[int, int]:
        """The scores that a game to this target begins on, the player's first."""
        points = min(abs(self.head_start), target - LEAST_TO_GO)
        return (points, 0) if self.head_start > 0 else (0, points)

    def start_under(self, rules: Rules) -> tuple[int, int]:
        """The scores that a game under these rules begins on. One that ends in a settlement has no head start."""
        return (0, 0) if rules.played_as.settled else self.start(rules.target)


# These belong to the machine, and stand only in the settings at the top of the data folder.
MACHINE = (
    "full_screen",
    "painter",
    "monitor",
    "window",
    "maximized",
    "effects",
    "music",
    "muted",
    "player",
    "first_removed",
)
PERSONAL = tuple(field.name for field in fields(Settings) if field.name not in MACHINE)
PROGRESS = ("welcomed", "experience", "lessons_done", "tips_seen", "puzzles_solved", "won")
_NOTED_UNASKED = {"monitor", "window", "maximized", "player"}  # losing these is not worth a question at quitting
_COLLECTED = ("lessons_done", "tips_seen", "won")  # these only ever grow

ALLOWED: dict[str, Any] = {
    "portrait": ("aviator", "dowager", "flapper", "jazzman", "poet", "professor", "sailor", "singer"),
    "level": ("beginner", "casual", "club", "expert", "master"),
    "felt": ("green", "blue", "burgundy", "charcoal", "plum", "lagoon", "cognac"),
    "back": ("sunburst", "peacock", "skyline", "lattice", "fans", "moonlight", "ivory"),
    "form": tuple(FORMS),
    "target": range(100, 10_001, 10),
    "finish": (AT_ONCE, END_OF_HAND),
    "brisques": (AT_END, AS_TAKEN),
    "head_start": range(-10_000, 10_001, 10),
    "speed": ("relaxed", "normal", "fast", "instant"),
    "sort": ("suit", "rank", "manual"),
    "text_size": (100, 115, 130),
    "painter": ("auto", "gpu", "software"),
    "monitor": range(64),
    "effects": range(11),
    "music": range(11),
    "puzzles_solved": range(10**9),
}


_TYPES: dict[str, Any] = {field.name: field.type for field in fields(Settings)}
_SETTINGS = Document("bezique-settings", 1, Fields, indent=1)


class SettingsFile:
    """One settings.json. Keys that this release does not know stay in the file, and a bad value costs only itself."""

    def __init__(self, folder: Folder, keys: tuple[str, ...] = (*PERSONAL, *MACHINE)) -> None:
        self._folder = folder
        self._keys = keys
        self._unwritten: Fields = {}  # it is replaced and never altered, so the writer's thread may read it
        self._replacing = threading.Lock()
        self.now = self._checked(self._load() or {})
        self._unread = folder.is_blocked(FILE)

    def retry_reading(self) -> bool:
        """Tries a file that would not open at the start. True if it has now been read."""
        if not self._unread:
            return False
        self._folder.wait_for(FILE)
        stored = self._load()
        self._unread = self._folder.is_blocked(FILE)
        if stored:
            self.now = self._merged(stored, self._unwritten)
        return bool(stored)

    def reread(self, names: tuple[str, ...]) -> None:
        """Takes these settings from the file, which another window, a reset or a removal may have changed."""
        self._folder.wait_for(FILE)
        if stored := self._load():
            latest = self._merged(stored, self._unwritten)
            self.now = replace(self.now, **{name: getattr(latest, name) for name in names})

    def change(self, **changes: Any) -> None:
        """Writes only what has changed over the file's values, since another window may have changed others."""
        changed = {name: value for name, value in changes.items() if value != getattr(self.now, name)}
        self.now = replace(self.now, **changes)
        with self._replacing:
            unwritten = self._unwritten = self._unwritten | changed
        if unwritten:
            self._folder.update(FILE, self._write, optional=unwritten.keys() <= _NOTED_UNASKED)

    def encoded_with(self, values: Settings, names: tuple[str, ...], **more: Any) -> bytes:
        """The file as it would be with these settings taken from `values`, progress included. Nothing is changed."""
        self._folder.wait_for(FILE)
        stored = self._load()
        if self._folder.is_blocked(FILE):
            raise Refused(Phrase("Another program is using {path}.", path=self._folder.path / FILE))
        latest = self._merged(stored, self._unwritten) if stored else self.now
        return self._encoded(stored, replace(latest, **{name: getattr(values, name) for name in names}, **more))

    def _write(self) -> bool:
        if not (changes := self._unwritten):
            return True
        stored = self._load()
        if not self._folder.write_now(
            FILE, self._encoded(stored, self._merged(stored, changes) if stored else self.now)
        ):
            return False
        with self._replacing:
            self._unwritten = dict(change for change in self._unwritten.items() if change not in changes.items())
        return True

    def _encoded(self, stored: Fields | None, settings: Settings) -> bytes:
        known = {name: value for name, value in asdict(settings).items() if name in self._keys}
        return _SETTINGS.encode((stored or {}) | known)

    def _merged(self, stored: Fields, changes: Fields) -> Settings:
        old = self._checked(stored)
        new = replace(old, **changes)
        # Progress that another window has made meanwhile is added to, and never replaced.
        both: Fields = {name: tuple(dict.fromkeys((*getattr(old, name), *getattr(new, name)))) for name in _COLLECTED}
        return replace(new, **both, puzzles_solved=max(old.puzzles_solved, new.puzzles_solved))

    def _checked(self, stored: Fields) -> Settings:
        """The stored settings, with the default in place of any bad value. The player is told of those."""
        values: Fields = {}
        if "tips" in self._keys and "tips" not in stored:
            values["tips"] = not self._has_played_enough_for_no_tips()
        bad = []
        for name in filter(stored.__contains__, _TYPES):
            try:
                values[name] = _checked_value(name, stored[name])
            except ValueError:
                bad.append(Phrase("{key} cannot be {value}", key=name, value=quoted(stored[name])))
        if bad:
            notice = Phrase(
                "In the settings file, {faults}. The usual value stands in, and all else is kept. The file is {path}",
                faults=reduce(lambda first, second: Phrase("{first}; {second}", first=first, second=second), bad),
            )
            self._folder.tell(repr(bad), notice.filled(path=self._folder.path / FILE))
        return Settings(**values)

    def _has_played_enough_for_no_tips(self) -> bool:
        with suppress(OSError), os.scandir(self._folder.path / HISTORY) as entries:
            games = (entry for entry in entries if entry.name.endswith(".json"))
            return len(list(islice(games, SEASONED))) == SEASONED
        return False

    def _load(self) -> Fields | None:
        return self._folder.load(FILE, Phrase("The settings file"), _SETTINGS.decode)


def peek(folder: Path) -> Fields:
    """The unchecked settings in a folder, or none if they cannot be read. A damaged file is left where it is."""
    with suppress(Refused):
        return _SETTINGS.decode(read_bytes(folder / FILE))
    return {}


def _checked_value(name: str, value: Any) -> Any:
    """Tidies a value that may have been typed into the file. Raises ValueError if the setting cannot have it."""
    if isinstance(value, str):
        value = tidy_name(value) if name == "name" else value.strip().lower()
    elif isinstance(value, list) and _TYPES[name] == tuple[str, ...]:
        value = [item for item in value if isinstance(item, str)]
    value = msgspec.convert(value, _TYPES[name])
    if (name in ALLOWED and value not in ALLOWED[name]) or (name == "window" and len(value) not in (0, 4)):
        raise ValueError(value)
    return value
