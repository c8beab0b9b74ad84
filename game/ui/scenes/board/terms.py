"""The rules that the real table is playing by."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.coach.board.past import seven_is_up
from game.ui.kit.canvas import Canvas
from game.ui.scene import Scene
from game.ui.scenes.board.draft import Draft
from game.ui.scenes.new_game import CHIPS, FINISH_NOTES, FINISHES
from game.ui.ways import Ways
from game.ui.widgets.buttons import Button, rows
from game.ui.widgets.choices import labelled, segments, walk
from game.ui.widgets.frames import dialog
from game.ui.widgets.switches import SWITCH_WIDTH, switch


class Terms(Scene):
    overlay = True

    def __init__(self, go: Ways, draft: Draft) -> None:
        self._go, self._draft = go, draft
        self._targets = {target: str(target) for target in sorted({*CHIPS, draft.board.rules.target})}

    def draw(self, canvas: Canvas) -> None:
        board = self._draft.board
        done = Button("done", "Done", self._go.back, "Esc", primary=True)
        count = 3 + seven_is_up(board)
        inside = dialog(canvas, "Rules of the table", (960, 200 + 82 * count), [done])
        target, finish, seven, *shown = rows(inside, count, 6)
        walk(canvas, ("target", "finish", "seven", *["shown"] * len(shown), "done"))
        box = labelled(canvas, target, "Play to", "", 430)
        segments(canvas, "target", box, self._targets, board.rules.target, partial(self._change, "target"))
        box = labelled(canvas, finish, "The game ends", FINISH_NOTES[board.rules.finish], 430)
        segments(canvas, "finish", box, FINISHES, board.rules.finish, partial(self._change, "finish"))
        note = "In place of a meld, exchange it for the turn-up and score 10."
        box = labelled(canvas, seven, "Seven of trumps", note, SWITCH_WIDTH)
        switch(canvas, "seven", box, board.rules.seven_of_trumps, partial(self._change, "seven_of_trumps"))
        if shown:
            note = "The turn-up is a seven, so the other can be shown once for 10."
            box = labelled(canvas, shown[0], "Already shown in this hand", note, SWITCH_WIDTH)
            switch(canvas, "shown", box, board.seven_shown, lambda on: self._draft.set(seven_shown=on))

    def _change(self, name: str, value: Any) -> None:
        self._draft.set(rules=replace(self._draft.board.rules, **{name: value}))
