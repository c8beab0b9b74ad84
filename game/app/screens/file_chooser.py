"""Choosing a game's file. It is the game's own dialog, since the system's may open behind a full screen."""

import math
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from pygame import FRect

from game.language import Phrase, PhraseIn, tr, trc
from game.rules.errors import printable
from game.rules.switches import TWO_PACK
from game.store.browse import FolderContents, FolderEntry, contents, usual_folders
from game.store.listing import Listing, list_files
from game.ui.characters import CHARACTERS, opponent_name
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.controls import Control
from game.ui.kit.lettering import shortened
from game.ui.mode import ModeContext
from game.ui.phrases import day
from game.ui.scene import Scene
from game.ui.widgets.buttons import Button, button, rows, shortcut
from game.ui.widgets.fan import fan
from game.ui.widgets.frames import dialog, medallion, page_buttons, rule

LINES = 7
PLACES = {
    "exports": Phrase("Exports"),
    "documents": Phrase("Documents"),
    "downloads": Phrase("Downloads"),
    "desktop": Phrase("Desktop"),
    "home": PhraseIn("a folder", "Home"),
    "drives": Phrase("Drives"),
}
_ABOUT = {  # by form: a finished game, and an unfinished one
    TWO_PACK: (Phrase("{mine} to {theirs} against {name}"), Phrase("Unfinished: {mine} to {theirs} against {name}")),
    "rubicon": (
        Phrase("Rubicon: {mine} to {theirs} against {name}"),
        Phrase("Unfinished Rubicon: {mine} to {theirs} against {name}"),
    ),
}
_RULED, _FAINT = (208, 190, 144), (92, 80, 58)
_FOLDER = (
    '<path d="M2 5Q2 2 5 2H15L19 7H37Q40 7 40 10V29H2Z" fill="#9a7028"/>'
    '<path d="M2 13Q2 11 4 11H38Q40 11 40 13V29Q40 32 37 32H5Q2 32 2 29Z" fill="#e0b552" stroke="#6b4a16"/>'
)
_SHEET = (
    '<path d="M9 1H26L34 9V33H9Z" fill="#fff" stroke="#5c503a" stroke-width="1.400"/>'
    '<path d="M14 14H29M14 20H29M14 26H24" stroke="#b9a472" stroke-width="1.600"/>'
)


class FileChooser(Scene):
    """Folders and files are read by the worker, so a slow disk holds up no frame."""

    overlay = True

    def __init__(self, context: ModeContext, chosen: Callable[[Path], object]) -> None:
        self._go, self._controls, self._worker = context.go, context.services.controls, context.worker
        self._places, self._chosen = usual_folders(context.saves.folder.path), chosen
        self._every_file = False
        self._games: dict[Path, Listing | Phrase] = {}
        self._reading: tuple[list[Path], Future[list[Listing | Phrase]]] | None = None
        self._listing: Future[FolderContents] | None = None
        self._enter(next(iter(self._places.values()), None))

    @property
    def _shown(self) -> list[FolderEntry]:
        return self._contents.entries[self._page * LINES :][:LINES]

    def update(self, step: float) -> bool:
        if self._listing and self._listing.done():
            self._contents, self._listing = self._listing.result(), None
            paths = [entry.path for entry in self._contents.entries]
            self._turn_to(paths.index(self._came_from) if self._came_from in paths else 0)
            return True
        if self._reading and self._reading[1].done():
            self._games.update(zip(self._reading[0], self._reading[1].result(), strict=True))
            self._reading = None
            return True
        unread = [entry.path for entry in self._shown if not (entry.is_folder or entry.path in self._games)]
        if unread and not self._reading:
            self._reading = unread, self._worker.submit(list_files, unread)
        return False

    def leave(self) -> None:
        if self._listing:
            self._listing.cancel()

    def draw(self, canvas: Canvas) -> None:
        pages = math.ceil(len(self._contents.entries) / LINES)
        turns = page_buttons(
            canvas,
            self._page,
            pages,
            lambda page: self._turn_to(page * LINES),
            (trc("page", "Previous"), trc("page", "Next")),
        )
        kinds = Button("kinds", tr("Only games") if self._every_file else tr("All files"), self._switch_kinds, "A")
        back = Button("back", tr("Back"), self._go.back, Act.BACK, primary=not self._shown)
        box = dialog(canvas, tr("Open a game"), (1240, 716), [back, kinds, *turns])
        self._draw_places(canvas, FRect(box.x, box.y, 220, box.h))
        head = FRect(box.x + 240, box.y, box.w - 240, 46)
        up = Button("up", tr("Up a folder"), self._up if self._folder else None, repeats=True, pad=Act.ERASE)
        button(canvas, FRect(head.x, head.y, 180, head.h), up)
        if up.action:
            shortcut(canvas, Act.ERASE, up.action)
        where = FRect(head.x + 196, head.y, head.w - 196 - 160, head.h)
        canvas.text(_cut(canvas, self._where(), theme.BODY, where.w, keep_end=True), where, colour=theme.PALE_GOLD)
        if pages > 1:
            canvas.text(tr("Page {n} of {pages}", n=self._page + 1, pages=pages), head, theme.SMALL, theme.MIST, RIGHT)
            for key, place in (("Home", 0), ("End", len(self._contents.entries) - 1)):  # English only: keys
                shortcut(canvas, key, partial(self._turn_to, place))
        self._draw_page(canvas, FRect(head.x, head.bottom + 10, head.w, box.h - head.h - 10))

    def _draw_places(self, canvas: Canvas, box: FRect) -> None:
        places: list[tuple[str, Path | None]] = [*self._places.items(), ("drives", None)]
        for row, (name, path) in enumerate(places):
            spot = FRect(box.x, box.y + 56 * row, box.w, 46)
            button(canvas, spot, Button(f"place {name}", PLACES[name](), partial(self._enter, path), str(row + 1)))
            if path == self._folder:
                canvas.fill(FRect(spot.x + 6, spot.y + 9, 5, spot.h - 18), theme.PALE_GOLD)
        note = tr("Or drop a game's file on the window.")
        canvas.text(note, FRect(box.x, box.bottom - 90, box.w, 90), theme.SMALL, theme.MIST, CENTRE)

    def _draw_page(self, canvas: Canvas, box: FRect) -> None:
        canvas.plate(box, plates.PAGE)
        for number, (row, entry) in enumerate(zip(rows(box.inflate(-16, -12), LINES, 0), self._shown, strict=False)):
            act = partial(self._enter if entry.is_folder else self._chosen, entry.path)
            control = canvas.add(Control(f"entry {number}", row, act, label=entry.name, primary=number == 0))
            if number:
                rule(canvas, row, row.y, _RULED)
            if canvas.controls.hot == control.name:
                canvas.plate(row.inflate(0, -2), plates.SHEEN)
            self._draw_entry(canvas, row, entry)
        if not self._shown:
            fan(canvas, [None] * 5, (box.centerx, box.centery - 60), 150)
            words = FRect(box.x + 30, box.centery + 50, box.w - 60, 110)
            canvas.text(self._why_empty(), words, theme.LEAD, theme.INK, CENTRE)

    def _draw_entry(self, canvas: Canvas, row: FRect, entry: FolderEntry) -> None:
        game, icon = self._games.get(entry.path), FRect(row.x + 12, row.centery - 17, 42, 34)
        if not isinstance(game, Listing):
            canvas.shape(icon, _FOLDER if entry.is_folder else _SHEET)
        elif game.level in CHARACTERS:
            medallion(canvas, game.level, "calm", icon.center, 54)
        else:
            fan(canvas, [None] * 2, icon.center, 44)
        words = FRect(row.x + 70, row.y + 2, row.w - 230, row.h - 4)
        if isinstance(game, Listing):
            name = shortened(game.friend) if game.friend else opponent_name(game.level)
            about = _ABOUT[game.form][game.result == "unfinished"](name=name, mine=game.mine, theirs=game.theirs)
            canvas.text(about, FRect(words.x, words.y, words.w, words.h * 0.54), theme.LABEL, theme.INK)
            foot = FRect(words.x, words.y + words.h * 0.54, words.w, words.h * 0.46)
            canvas.text(_cut(canvas, entry.name, theme.SMALL, words.w), foot, theme.SMALL, _FAINT)
        else:
            canvas.text(_cut(canvas, entry.name, theme.BODY, words.w), words, colour=_FAINT if game else theme.INK)
        remark = day(game.began) if isinstance(game, Listing) else tr("Not a game") if game else ""
        canvas.text(remark, row.inflate(-24, 0), theme.SMALL, _FAINT, RIGHT)

    def _where(self) -> str:
        """The folder's path from the nearest of the places, such as "Downloads / Post"."""
        if (folder := self._folder) is None:
            return tr("The drives of this computer")
        ways = [
            [PLACES[name](), *folder.relative_to(place).parts]
            for name, place in self._places.items()
            if folder.is_relative_to(place)
        ]
        nearest = min(ways, key=len, default=[str(folder)])
        return printable(" / ".join(nearest))

    def _why_empty(self) -> str:
        if self._listing:
            return tr("Looking…")
        if trouble := self._contents.trouble:
            return tr("This folder cannot be read: {cause}.", cause=trouble)
        return tr("This folder is empty.") if self._every_file else tr("There is no game in this folder.")

    def _enter(self, folder: Path | None, came_from: Path | None = None) -> None:
        self.leave()
        self._folder, self._came_from, self._contents, self._page = folder, came_from, FolderContents([]), 0
        self._listing = self._worker.submit(contents, folder, self._every_file)

    def _up(self) -> None:
        if folder := self._folder:
            self._enter(None if folder.parent == folder else folder.parent, folder)

    def _switch_kinds(self) -> None:
        self._every_file = not self._every_file
        self._enter(self._folder)

    def _turn_to(self, place: int) -> None:
        self._page, line = divmod(place, LINES)
        self._controls.focus = f"entry {line}"


def _cut(canvas: Canvas, text: str, kind: theme.Type, width: float, keep_end: bool = False) -> str:
    """Shortens text to one line. A name loses its middle, where similar files differ least."""
    shown, kept = text, min(len(text), 160)
    while len(shown) > 160 or canvas.measure(shown, kind, 100_000)[0] > width - 2:
        kept -= 2
        start = 0 if keep_end else kept // 2
        shown = f"{text[:start]}…{text[start - kept :]}"
    return shown
