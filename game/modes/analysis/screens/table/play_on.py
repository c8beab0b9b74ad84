"""The choice of whom to play on against, from a position on the analysis table."""

from functools import partial

from pygame import FRect

from game.ai.levels import LEVELS
from game.language import tr
from game.modes.analysis.study import Study
from game.play.players import known_level
from game.ui.characters import LEVEL_NAMES
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.mode import ModeContext
from game.ui.phrases import describe_rules
from game.ui.scene import Scene
from game.ui.seating import computer
from game.ui.widgets.buttons import Button, shortcut
from game.ui.widgets.choices import option
from game.ui.widgets.frames import dialog
from game.ui.widgets.player_tiles import places, tile


class PlayOn(Scene):
    overlay = True

    def __init__(self, context: ModeContext, study: Study) -> None:
        self._context, self._study, self._record = context, study, study.review.record if study.review else None
        self._level = known_level(self._record.notes.level if self._record else context.services.preferences.now.level)

    def draw(self, canvas: Canvas) -> None:
        context, record, choose = self._context, self._record, partial(setattr, self, "_level")
        against = Button(
            "play on",
            tr("Play {name}", name=computer(self._level).name),
            partial(self._play, self._level),
            Act.CONFIRM,
            True,
        )
        buttons, words = [against], [tr("You play out this hand at this table, and can then go over it.")]
        if record:
            words = [tr("A new game goes on from here, and is not rated. {rules}.", rules=describe_rules(record.rules))]
            words += [tr("Your game in progress will be kept under Progress.")] * bool(context.saves.current)
        elif self._study.guessed:
            words.append(tr("The cards that you did not give have been dealt at random."))
        if record and record.notes.players:
            together = Button("together", tr("Play each other"), partial(self._play, ""), Act.CONFIRM, True)
            buttons = [together, against._replace(key="L", primary=False)]
        box = dialog(
            canvas,
            tr("Play on from here?"),
            (1220, 560),
            [*buttons, Button("back", tr("Back"), context.go.back, Act.BACK)],
        )
        row = FRect(box.x, box.y, box.w, 270)
        for key, by in ((Act.LEFT, -1), (Act.RIGHT, 1)):
            shortcut(canvas, key, partial(choose, LEVELS[(LEVELS.index(self._level) + by) % len(LEVELS)]))
        for spot, level in zip(places(row, len(LEVELS)), LEVELS, strict=True):
            control = option("opponent", level, spot, partial(choose, level))
            tile(canvas, control, computer(level), level == self._level, LEVEL_NAMES[level])
        canvas.text(" ".join(words), FRect(box.x, row.bottom + 8, box.w, box.h - row.h - 8), align=CENTRE)

    def _play(self, level: str) -> None:
        study, go = self._study, self._context.go
        go.back()
        go.play(study.review.played_on(study.at, level)) if study.review else study.play_against(level)
