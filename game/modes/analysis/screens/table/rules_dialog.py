"""The dialog for the rules of the position on the analysis table."""

from dataclasses import replace

from pygame import FRect

from game.language import tr
from game.modes.analysis.board.winners import seven_is_up
from game.modes.analysis.screens.table.editor import PositionEditor
from game.store.rule_sets import SWITCHES, with_switch
from game.ui.kit import theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.widgets.buttons import Button
from game.ui.widgets.chips import TARGETS
from game.ui.widgets.choices import segments, walk
from game.ui.widgets.frames import dialog
from game.ui.widgets.rule_tiles import ANIMATION_SECONDS, RuleTiles
from game.ui.widgets.switches import SWITCH_WIDTH, switch


class BoardRulesDialog(Scene):
    overlay = True

    def __init__(self, go: Navigator, editor: PositionEditor) -> None:
        self._go, self._editor = go, editor
        self._targets = {target: str(target) for target in sorted({*TARGETS, editor.board.rules.target})}
        self._tiles = RuleTiles(editor.board.rules)

    def update(self, step: float) -> bool:
        return self._tiles.update(step, self._editor.board.rules)

    def hurry(self) -> bool:
        self.update(ANIMATION_SECONDS)
        return False

    def draw(self, canvas: Canvas) -> None:
        board, done = self._editor.board, Button("done", tr("Done"), self._go.back, Act.BACK, primary=True)
        box = dialog(canvas, tr("Rules of the table"), (1330, 736), [done])
        showable = seven_is_up(board)
        walk(canvas, ("target", "shown", *SWITCHES, "done") if showable else ("target", *SWITCHES, "done"))
        row = FRect(box.x + 110 if showable else box.centerx - 215, box.y, 430, 48)
        canvas.text(tr("Play to"), FRect(row.x - 110, row.y, 96, row.h), theme.LABEL, align=RIGHT)
        segments(canvas, "target", row, self._targets, board.rules.target, self._set_target)
        if showable:
            lever = FRect(box.right - SWITCH_WIDTH, row.y, SWITCH_WIDTH, row.h)
            words = FRect(row.right, row.y, lever.x - row.right - 14, row.h)
            canvas.text(tr("The other seven was shown in this hand"), words, theme.LABEL, align=RIGHT)
            switch(canvas, "shown", lever, board.seven_shown, lambda on: self._editor.set(seven_shown=on))
        self._tiles.draw(canvas, FRect(box.x - 14, box.y + 62, box.w + 28, box.h - 96), board.rules, self._set_switch)
        if board.rules.as_taken:
            note = tr("Brisques score as taken, so set each score with its brisques already in it.")
            canvas.text(note, FRect(box.x, box.bottom - 26, box.w, 30), theme.SMALL, theme.MIST, CENTRE)

    def _set_target(self, target: int) -> None:
        self._editor.set(rules=replace(self._editor.board.rules, target=target))

    def _set_switch(self, name: str, on: bool) -> None:
        self._editor.set(rules=with_switch(self._editor.board.rules, name, on))
