"""The players who were removed or reset, and the way to bring one back."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from pygame import FRect

from game.language import Phrase, PluralPhrase, tr, trc
from game.rules.names import Participant
from game.store.household import Household
from game.store.kept_aside import KeptAside
from game.store.removals import Removals
from game.ui.dialogs.message import Message
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.navigator import Navigator
from game.ui.phrases import day
from game.ui.scene import Scene
from game.ui.seating import person
from game.ui.widgets.buttons import Button, button, rows
from game.ui.widgets.frames import dialog, medallion, page_buttons
from game.usage import time_of_day

LINES = 4
_REMOVED = PluralPhrase("Removed on {day} at {hour}, with {n} game.", "Removed on {day} at {hour}, with {n} games.")
_RESET = PluralPhrase(
    "As they were on {day} at {hour}, with {n} game.", "As they were on {day} at {hour}, with {n} games."
)
_SWAP = Phrase(
    "{name} will have the games, the rating and the lessons of that day again. "
    "Whatever they have played since is kept aside in turn, and can be brought back here."
)


class RemovedPlayersDialog(Scene):
    overlay = True

    def __init__(self, go: Navigator, household: Household, bring_back: Callable[[KeptAside], object]) -> None:
        self._go, self._bring_back = go, bring_back
        self._kept = [(each, Removals(household).owner_of(each)) for each in household.kept_aside()]
        self.page = 0

    def draw(self, canvas: Canvas) -> None:
        pages = -(-len(self._kept) // LINES)
        turns = page_buttons(canvas, self.page, pages, partial(setattr, self, "page"), (tr("Newer"), tr("Older")))
        shown = self._kept[self.page * LINES :][:LINES]
        height = 100 * max(1, min(LINES, len(self._kept)))
        back = Button("back", tr("Back"), self._go.back, Act.BACK, primary=True)
        box = dialog(canvas, tr("Bring back a player"), (1060, 254 + height), [back, *turns])
        about = tr("Nothing is deleted when a player is removed or starts again.")
        canvas.text(about, FRect(box.x, box.y, box.w, 44), align=CENTRE)
        lines = rows(FRect(box.x, box.y + 56, box.w, height), height // 100, 8)
        for key, (line, (kept, owner)) in enumerate(zip(lines, shown, strict=False), 1):
            who = person(owner.participant if owner else Participant(kept.name, kept.settings.portrait))
            hour = time_of_day(datetime.fromtimestamp(kept.when))
            removed = owner is None if kept.removed is None else kept.removed
            story = (_REMOVED if removed else _RESET)(n=kept.games, day=day(kept.when), hour=hour)
            canvas.plate(line, plates.PLAQUE)
            medallion(canvas, who.portrait, "calm", (line.x + 52, line.centery), 82)
            canvas.text(who.name, FRect(line.x + 108, line.y + 6, line.w - 350, 44), theme.LEAD, theme.PALE_GOLD)
            canvas.text(story, FRect(line.x + 108, line.y + 48, line.w - 350, 36))
            action = partial(self._ask, kept, who.name) if owner else partial(self._bring_back, kept)
            spec = Button(f"bring back {key}", trc("a player", "Bring back"), action, str(key))
            button(canvas, FRect(line.right - 228, line.centery - 25, 210, 50), spec)

    def _ask(self, kept: KeptAside, name: str) -> None:
        choice = Button("bring back", tr("Bring them back"), partial(self._bring_back, kept), "Y")
        self._go.show(Message(self._go, tr("Bring back the old games?"), _SWAP(name=name), [choice], tr("Not now")))
