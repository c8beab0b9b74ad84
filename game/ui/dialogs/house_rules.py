"""The dialog for the next game's rules: one of the two sets, or the player's own."""

from pygame import FRect

from game.language import Phrase, PhraseIn, tr
from game.store.rule_sets import (
    OWN,
    STANDARD,
    SWITCHES,
    TRADITION,
    changes_for_rule_set,
    changes_for_switch,
    chosen_rule_set,
    switches_on,
)
from game.ui.kit import theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.navigator import Navigator
from game.ui.preferences import Preferences
from game.ui.scene import Scene
from game.ui.widgets.buttons import Button
from game.ui.widgets.choices import segments, walk
from game.ui.widgets.frames import dialog
from game.ui.widgets.rule_tiles import ANIMATION_SECONDS, RuleTiles

SETS = {
    STANDARD: PhraseIn("a set of rules", "Standard"),
    TRADITION: PhraseIn("a set of rules", "Traditional"),
    OWN: PhraseIn("a set of rules", "Your own"),
}
_NOTE = Phrase("Throw any switch to make the rules your own: they are remembered. Games are rated under all of them.")


class HouseRules(Scene):
    overlay = True

    def __init__(self, go: Navigator, preferences: Preferences) -> None:
        self._go, self._preferences = go, preferences
        self._tiles = RuleTiles(preferences.now.two_pack_rules)

    def update(self, step: float) -> bool:
        return self._tiles.update(step, self._preferences.now.two_pack_rules)

    def hurry(self) -> bool:
        self.update(ANIMATION_SECONDS)
        return False

    def draw(self, canvas: Canvas) -> None:
        settings = self._preferences.now
        box = dialog(
            canvas, tr("House rules"), (1330, 736), [Button("done", tr("Done"), self._go.back, Act.BACK, primary=True)]
        )
        walk(canvas, ("rules", *SWITCHES, "done"))
        segments(
            canvas, "rules", FRect(box.centerx - 330, box.y, 660, 48), SETS, chosen_rule_set(settings), self._choose
        )
        self._tiles.draw(
            canvas, FRect(box.x - 14, box.y + 62, box.w + 28, box.h - 96), settings.two_pack_rules, self._set_switch
        )
        canvas.text(_NOTE(), FRect(box.x, box.bottom - 26, box.w, 30), theme.SMALL, theme.MIST, CENTRE)

    def _choose(self, rule_set: str) -> None:
        self._preferences.change(**changes_for_rule_set(self._preferences.now, rule_set))

    def _set_switch(self, name: str, on: bool) -> None:
        if on != (name in switches_on(self._preferences.now.two_pack_rules)):
            self._preferences.change(**changes_for_switch(self._preferences.now, name, on))
