"""The dialog that holds the history and the pages of statistics."""

from functools import partial

from pygame import FRect

from game.play.archivist import Archivist
from game.rules.errors import Refused
from game.store.household import Household
from game.store.saves import Saves
from game.ui.characters import CHARACTERS, opponent_name
from game.ui.kit import theme
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.controls import Control
from game.ui.kit.lettering import shortened
from game.ui.phrases import RESULTS, day, plural
from game.ui.preferences import Preferences
from game.ui.scene import Scene
from game.ui.scenes.message import Message
from game.ui.scenes.progress import pages
from game.ui.ways import Ways
from game.ui.widgets.buttons import Button, pressable
from game.ui.widgets.choices import segments
from game.ui.widgets.frames import dialog, page_buttons
from game.ui.widgets.grid import Column, cells, headed_rows

PAGE = 8
TABS = {"history": "History", "results": "Results", "accuracy": "Accuracy", "high-scores": "High scores"}
COLUMNS = (
    Column("Date", 16),
    Column("Opponent", 27),
    Column("Result", 14),
    Column("You", 9, RIGHT),
    Column("Them", 9, RIGHT),
    Column("To", 9, RIGHT),
    Column("", 16, RIGHT),
)


class Progress(Scene):
    overlay = True

    def __init__(
        self, go: Ways, preferences: Preferences, saves: Saves, archivist: Archivist, household: Household
    ) -> None:
        self._friends = {each.id: each for each in household.players() if each.id != archivist.owner}
        self._preferences, self._saves, self._archivist = preferences, saves, archivist
        self._go = go
        self.tab = "history"
        self.page = 0
        self._saves.flush()
        self._archivist.rescan()

    def update(self, step: float) -> bool:
        archivist = self._archivist
        return archivist.read() or archivist.grade(self._preferences.now.count_played)

    def leave(self) -> None:
        self._archivist.rest()

    def draw(self, canvas: Canvas) -> None:
        archivist = self._archivist
        count = -(-{"history": len(archivist.games), "friends": len(self._friends)}.get(self.tab, 1) // PAGE)
        self.page = min(self.page, max(0, count - 1))
        turns = page_buttons(canvas, self.page, count, partial(setattr, self, "page"), ("Newer", "Older"))
        box = dialog(
            canvas, "Progress", (1200, 744), [Button("back", "Back", self._go.back, "Esc", primary=True), *turns]
        )
        tabs = TABS | ({"friends": "Friends"} if self._friends else {})
        segments(canvas, "tab", FRect(box.x, box.y, box.w, 46), tabs, self.tab, partial(setattr, self, "tab"))
        body = FRect(box.x, box.y + 60, box.w, box.h - 90)
        canvas.text(self._status(), FRect(box.x, body.bottom + 4, box.w, 26), theme.SMALL, theme.MIST, CENTRE)
        if self.tab == "friends":
            pages.draw_friends(
                canvas, body, archivist.figures, list(self._friends.values())[self.page * PAGE :][:PAGE], PAGE
            )
        elif not archivist.games:
            pages.say(canvas, body, "" if archivist.unread else "Your games will be listed here.")
        elif self.tab == "history":
            self._draw_history(canvas, body)
        else:
            pages.PAGES[self.tab](canvas, body, archivist.figures)

    def _status(self) -> str:
        archivist = self._archivist
        if archivist.unread:
            return plural(len(archivist.unread), "Reading {n} more game…", "Reading {n} more games…")
        if self.tab == "accuracy":
            counting = self._preferences.now.count_played
            if ungraded := len(archivist.ungraded(counting)):
                return plural(ungraded, "Analysing {n} more game…", "Analysing {n} more games…")
            return pages.ACCURACY_NOTES[counting]
        games, damaged = len(archivist.games), len(archivist.history.damaged)
        how = "Choose one to open it, or drop a game's file on the window."
        note = pages.NOTES.get(self.tab, f"{plural(games, '{n} game.', '{n} games.')} {how}")
        left_out = plural(damaged, "{n} file could not be read.", "{n} files could not be read.")
        return f"{note} {left_out}" if damaged else note

    def _draw_history(self, canvas: Canvas, box: FRect) -> None:
        games = self._archivist.games[-1 - self.page * PAGE : -1 - (self.page + 1) * PAGE : -1]
        for place, (row, (name, game)) in enumerate(zip(headed_rows(canvas, box, COLUMNS, PAGE), games, strict=False)):
            face = pressable(canvas, Control(f"game {place}", row.inflate(0, -8), partial(self._open, name)))
            opponent = opponent_name(game.level) + (f" ({game.level})" if game.level in CHARACTERS else "")
            if game.friend:
                opponent = shortened(
                    self._friends[game.friend_id].name if game.friend_id in self._friends else game.friend
                )
            remark = (
                "From a file" if game.imported else "Two players" if game.friend else "Not rated" * bool(game.unrated)
            )
            figures = str(game.mine), str(game.theirs), str(game.target)
            colour = theme.PALE_GOLD if game.result == "won" else theme.CREAM
            cells(
                canvas,
                face,
                COLUMNS,
                (day(game.began), opponent, RESULTS[game.result], *figures, remark),
                colour=colour,
            )

    def _open(self, name: str) -> None:
        self._archivist.rest()
        try:
            record = self._saves.open(self._archivist.history.path(name))
        except Refused as refusal:
            self._go.show(Message(self._go, "That game cannot be opened", str(refusal)))
        else:
            self._go.stored_game(record)
