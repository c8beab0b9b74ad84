"""The dialog before a game between two people at one screen."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.language import tr, trc
from game.store.household import Profile
from game.ui.dialogs.player_editor import PlayerEditor, add_player
from game.ui.kit import theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.mode import ModeContext
from game.ui.phrases import TERMS
from game.ui.scene import Scene
from game.ui.seating import person
from game.ui.widgets import player_tiles
from game.ui.widgets.buttons import Button
from game.ui.widgets.choices import labelled, option, selector
from game.ui.widgets.frames import dialog
from game.ui.widgets.switches import SWITCH_WIDTH, switch


class TwoPlayerSetup(Scene):
    """Asks who the second player is, and what help the two allow each other."""

    overlay = True

    def __init__(self, context: ModeContext, deal: Callable[[Profile], object]) -> None:
        self._go, self._preferences, self._household = context.go, context.services.preferences, context.household
        self._host, self._history_index, self._deal = context.files.profile, context.files.history_index, deal
        self._others = self._find_others()
        self._history_index.rescan()

    @property
    def friend(self) -> Profile | None:
        chosen = [each for each in self._others if each.id == self._preferences.now.friend]
        return next(iter(chosen or self._others), None)

    def ask_names(self) -> None:
        """If there is no second player yet, asks for one. It first asks for the host's name if that is missing."""

        def named(name: str, portrait: str) -> None:
            self._household.rename(self._host, name, portrait)
            self._go.back()
            self._add()

        if self._others:
            return
        if self._host.settings.now.name:
            self._add()
        else:
            self._go.show(PlayerEditor(self._go, tr("First, who are you?"), self._host.participant, named))

    def update(self, step: float) -> bool:
        return self._history_index.read()

    def draw(self, canvas: Canvas) -> None:
        friend, settings = self.friend, self._preferences.now
        buttons = [
            Button("back", tr("Back"), self._go.back, Act.BACK),
            Button("add", tr("Someone new"), self._add, "A", primary=friend is None),
            Button(
                "deal", trc("verb", "Deal"), partial(self._deal, friend) if friend else None, Act.CONFIRM, primary=True
            ),
        ]
        box = dialog(canvas, tr("Two at this screen"), (1220, 690), buttons)
        asked = tr("Who plays against {name}?", name=self._host.name)
        canvas.text(asked, FRect(box.x, box.y - 5, box.w, 40), theme.LEAD, theme.PALE_GOLD, CENTRE)
        if friend:
            self._draw_others(canvas, FRect(box.x, box.y + 44, box.w, 222), friend)
        for row, (term, label, note) in enumerate(TERMS):
            line = FRect(box.x + 60, box.y + 290 + 74 * row, box.w - 120, 66)
            labelled(canvas, line, label, note, SWITCH_WIDTH)
            switch(canvas, term, line, getattr(settings, term), partial(self._agree, term))
        curtain = tr("Between turns a curtain hides both hands. Look away while it is the other's turn.")
        canvas.text(curtain, FRect(box.x, box.bottom - 50, box.w, 46), theme.BODY, theme.MIST, CENTRE)

    def _draw_others(self, canvas: Canvas, box: FRect, friend: Profile) -> None:
        selector(canvas, "friend", box, self._others, friend, self._choose)
        # A long row slides, so that the neighbours of the one chosen are in sight.
        first = max(0, min(self._others.index(friend) - player_tiles.PAGE // 2, len(self._others) - player_tiles.PAGE))
        shown = self._others[first : first + player_tiles.PAGE]
        for place, other in zip(player_tiles.places(box, len(shown)), shown, strict=True):
            won, lost = self._history_index.figures.of(self._preferences.now.form).tally_with(other.id)
            note = tr("You {won}, they {lost}", won=won, lost=lost) if won or lost else tr("No games yet")
            control = option("friend", other.id, place, partial(self._choose, other))
            player_tiles.tile(canvas, control, person(other.participant), other is friend, note)

    def _find_others(self) -> list[Profile]:
        return [each for each in self._household.players() if each is not self._host]

    def _add(self) -> None:
        add_player(self._go, self._household, tr("Who is your opponent?"), self._choose)

    def _choose(self, friend: Profile) -> None:
        self._others = self._find_others()
        self._preferences.change(friend=friend.id)

    def _agree(self, term: str, agreed: bool) -> None:
        self._preferences.change(**{term: agreed})
