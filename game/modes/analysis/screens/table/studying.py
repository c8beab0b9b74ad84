"""The analysis table while a position is being studied: stepped through, asked about, and played on from."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.language import Phrase, tr, trc
from game.modes.analysis.board.notation import write_boards
from game.modes.analysis.board.past import assumed
from game.modes.analysis.board.position import BoardPosition
from game.modes.analysis.screens.grades import cards_of
from game.modes.analysis.screens.graph import ReviewGraph
from game.modes.analysis.screens.table.advice import Advice, draw_rank
from game.modes.analysis.screens.table.cards import TableCards
from game.modes.analysis.screens.table.layout import MATS, PANEL, STOCK, STRIP, in_figures, lay_out
from game.modes.analysis.screens.table.lines import draw_lines
from game.modes.analysis.screens.table.mats import draw_mats, label
from game.modes.analysis.screens.table.play_on import PlayOn
from game.modes.analysis.screens.table.scene import AnalysisTable
from game.modes.analysis.study import Study
from game.rules.cards import SUIT_SIGNS
from game.rules.moves import Move
from game.ui.characters import opponent_name
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.controls import Action, Control
from game.ui.kit.theme import Point
from game.ui.mode import ModeContext
from game.ui.seating import Seating
from game.ui.system import clipboard
from game.ui.table.aids import draw_counts
from game.ui.widgets.buttons import Button, button_row, shortcut

_MESSAGE = Phrase("A position in Bezique. Copy this, and paste it into Set up a position.\n{board}")
_DEALT = Phrase("The cards that you did not give were dealt at random. The coach sees what the mover knows.")
_TWO_PACK_ONLY = Phrase("Only a two-pack position can be set up, edited or copied.")
_TRUMPS = theme.Type("sans", 84, fixed=True)
Edit = Callable[[BoardPosition], object]


class Studying(AnalysisTable):
    def __init__(
        self, context: ModeContext, study: Study, seating: Seating, edit: Edit, cards: TableCards | None = None
    ) -> None:
        super().__init__(context, cards, study.picture(False)[0].scores)
        self.study, self._seating, self._edit, self._advice = study, seating, edit, Advice(study, seating)
        self._graph = ReviewGraph(study.review) if study.review else None
        self.room, self._revealed, self._unseen = seating.room if study.review else "", False, False
        self._shown = study.at.index  # of the position last drawn

    def update(self, step: float) -> bool:
        moving = super().update(step)
        if reply := not moving and self.study.reply():
            self._make(reply)
        return self.study.poll() or moving or bool(reply)

    def leave(self) -> None:
        self.study.stop()

    def draw(self, canvas: Canvas) -> None:
        study, at, seating = self.study, self.study.at, self._seating
        # A line is tried for both sides, so it needs both hands face up.
        board, backs = study.picture(not study.opponent and (self._revealed or at is not study.left_at))
        board = board.with_cards("played", study.unseen()) if self._unseen else board
        title = study.review.when(at) if study.review else tr("Trick {n}", n=at.trick)
        self.cards.exit = MATS["played"].center if in_figures(board) and at.index >= self._shown else STOCK
        self._shown = at.index
        self._draw_table(canvas, title, lay_out(board, backs, at.last_trick.answer.plain if at.last_trick else None))
        self._draw_head(canvas, FRect(self._corner[0] + 400, 4, 950, 52))
        self._draw_mats(canvas, self._corner, board)
        other = opponent_name(study.opponent.level) if study.opponent else seating.opponent.name
        self._draw_counts(canvas, board, (seating.name(seating.near), other), None)
        # The list of the opponent's moves would give away a hand that lies face down.
        moves = study.moves if at.state.turn == study.seat or not backs else [study.made] if study.made else []
        self._advice.draw(canvas, PANEL.move(self._corner), moves, self._pick)
        draw_lines(canvas, STRIP.move(self._corner), study)
        self._draw_foot(canvas, self._buttons(moves))
        self._draw_cards(canvas, moves)
        for key, action in self._keys(moves).items():
            shortcut(canvas, key, action)

    def _draw_head(self, canvas: Canvas, box: FRect) -> None:
        study, review = self.study, self.study.review
        if not (review and self._graph):
            words = _DEALT() if study.at.index and study.guessed else assumed(study.known(study.at.path[0]))
            canvas.text(words, box.inflate(0, 6), theme.SMALL, align=RIGHT)
            return
        plot, here = FRect(box.x, box.y, 580, box.h), study.left_at
        canvas.plate(plot, plates.TRAY._replace(cut=6))
        self._graph.draw(canvas, plot, (here.hand, here.index), study.jump, small=True)
        onward = review.numbers[(review.numbers.index(here.hand) + 1) % len(review.numbers)]
        buttons = [
            Button("next slip", tr("Next slip"), partial(study.to_slip, 1) if review.slips() else None, "N"),
            Button(
                "next hand",
                trc("a narrow button", "Next hand"),
                partial(study.jump, onward) if onward != here.hand else None,
                "H",
            ),
        ]
        buttons = [each._replace(repeats=True) for each in buttons[: 2 - review.settled]]
        button_row(canvas, FRect(plot.right + 12, 9, box.w - 592, 42), buttons)

    def _draw_mats(self, canvas: Canvas, corner: Point, board: BoardPosition) -> None:
        study, trick = self.study, self.study.at.last_trick
        draw_mats(canvas, corner)
        if study.at is study.left_at and not study.opponent:
            reveal = partial(setattr, self, "_revealed", not self._revealed)
            label(canvas, corner, "their hand", tr("Their hand"), reveal, "T", self._revealed)
        label(canvas, corner, "turn-up", tr("Stock") if board.stock else tr("Trumps"))
        _draw_trumps(canvas, MATS["turn-up"].move(corner), board)
        if in_figures(board):
            grid = MATS["played"].move(corner).inflate(-24, -22).move(0, 7)
            draw_counts(canvas, grid, Counter(board.cards("played")))
        label(
            canvas,
            corner,
            "led",
            (trc("a trick", "You won"), trc("a trick", "They won"))[trick.winner != study.seat]
            if trick
            else tr("Trick"),
        )
        cards = (
            (tr("Cards unseen") if study.counting else tr("Cards not in view")) if self._unseen else tr("Cards played")
        )
        label(canvas, corner, "played", cards, partial(setattr, self, "_unseen", not self._unseen), "U")

    def _draw_cards(self, canvas: Canvas, moves: list[Move]) -> None:
        """Lets each card of the player to move be asked about, raises the chosen move's, and lights the best's."""
        study, state, merits = self.study, self.study.at.state, self.study.merits
        mine, best = state.turn == study.seat, next(iter(merits), None)
        chosen, lit = (Counter(cards_of(each, state.trumps) if each in moves else ()) for each in (study.chosen, best))
        ranked = {}
        # The list has one way to declare each meld, but a card that serves only in another can be asked about too.
        ways = [*moves, *study.legal_moves] if moves and moves == study.moves else moves
        for (zone, card, _, _), sprite, name, box in self.cards.each():
            if not (card and moves and zone in (("hand", "melds") if mine else ("their hand", "their melds"))):
                continue
            move = next((each for each in ways if card in cards_of(each, state.trumps)), None)
            sprite.tone = "lit" if lit[card] > 0 else "cold" if chosen[card] > 0 else "plain" if move else "dim"
            sprite.focused = canvas.controls.hot == name
            sprite.raised, chosen[card], lit[card] = mine and chosen[card] > 0, chosen[card] - 1, lit[card] - 1
            action = partial(self._pick, move) if move else partial(self._go.toast, study.why_barred(card))
            control = canvas.add(Control(name, box, action, sound="pick", focusable=False, repeats=True))
            if move and move.kind == "play":
                self.cards.let_drag(control, sprite, partial(self._drop, move))
                ranked[sprite] = move
        self.cards.draw(canvas)
        for sprite, move in ranked.items() if len(merits) > 1 else ():
            draw_rank(canvas, sprite.pose.spot(0.18 if mine else 0.1, -0.32), merits, move)

    def _buttons(self, moves: list[Move]) -> list[Button]:
        study, look, live = self.study, self.study.looks.get(self.study.at), self.study.at.state.turn is not None
        chosen = study.chosen if study.chosen in moves else None
        deeper = Button("deeper", tr("Look deeper"), study.look_deeper if moves[1:] and study.can_look else None, "D")
        # While an opponent thinks, the position as the mover knows it would give their cards away.
        shown = live and not (study.opponent and study.at.state.turn)
        two_pack = partial(self._go.toast, _TWO_PACK_ONLY()) if study.at.state.form.settled else None
        play_on = Button("play on", trc("from a position", "Play on"), self._play_on if live else None, "P")
        return [
            Button("close", tr("Close"), self._go.back, Act.BACK),
            Button("edit", tr("Edit"), (two_pack or self._change) if shown else None, "E"),
            Button("copy", tr("Copy"), (two_pack or self._copy) if shown else None, "C"),
            play_on._replace(label=tr("Coach"), action=partial(study.go, study.at)) if study.opponent else play_on,
            deeper._replace(label=tr("Stop"), action=look.stop) if look and look.running else deeper,
            Button(
                "back", trc("a move", "Back"), partial(study.step, -1), Act.LEFT, repeats=True, pad=Act.PREVIOUS_PAGE
            ),
            Button("next", trc("a move", "Next"), partial(study.step, 1), Act.RIGHT, repeats=True, pad=Act.NEXT_PAGE),
            Button("try", tr("Play it"), partial(self._make, chosen) if chosen else None, Act.CONFIRM, True, True),
        ]

    def _keys(self, moves: list[Move]) -> dict[str, Action]:
        study, review, at = self.study, self.study.review, self.study.at
        keys: dict[str, Action] = {"Home": partial(study.go, at.path[0]), "End": partial(study.go, at.line[-1])}
        for key, by in {Act.UP: -1, Act.DOWN: 1, Act.PREVIOUS_PAGE: -1, Act.NEXT_PAGE: 1}.items() if moves else ():
            place = moves.index(study.chosen) + by if study.chosen in moves else 0
            keys[key] = partial(self._choose, moves[place % len(moves)])
        if not review:
            return keys | ({"H": self._change} if moves else {})
        keys |= {str(number + 1): partial(study.jump, number) for number in review.numbers if number < 9}
        return keys | {Act.MOVE_LEFT: partial(study.to_slip, -1), Act.MOVE_RIGHT: partial(study.to_slip, 1)}

    def _choose(self, move: Move) -> None:
        self.study.picked, controls = move, self._context.services.controls
        if not controls.pad:
            controls.focus = None  # so that Enter plays it

    def _pick(self, move: Move) -> None:
        """The first click on a move asks about it, and the second plays it."""
        playing = self.study.opponent and move.kind == "play"
        self._make(move) if playing or move == self.study.picked else self._choose(move)

    def _drop(self, move: Move, point: Point) -> None:
        if MATS["led"].inflate(200, 40).collidepoint(point):
            self._make(move)

    def _make(self, move: Move) -> None:
        self._context.services.audio.play("slide")
        self.study.make(move)

    def _change(self) -> None:
        self.study.stop()
        self._edit(self.study.known(self.study.at))

    def _copy(self) -> None:
        copied = clipboard.copy(_MESSAGE(board=write_boards([self.study.known(self.study.at)])))
        self._go.toast(tr("Copied, as the player to move knows it.") if copied else tr("There is no clipboard here."))

    def _play_on(self) -> None:
        self._go.show(PlayOn(self._context, self.study))


def _draw_trumps(canvas: Canvas, mat: FRect, board: BoardPosition) -> None:
    """Shows the suit wherever there is no turn-up to tell it."""
    if board.only("turn-up"):
        return
    box = FRect(mat.right - 92, mat.y, 88, mat.h) if board.stock else mat
    if board.trumps:
        canvas.text(SUIT_SIGNS[board.trumps], box, _TRUMPS, align=CENTRE)
    else:
        canvas.text(tr("No trumps"), box, theme.SMALL, align=CENTRE)
