"""The analysis table while a position is being set up from a pack of cards."""

from functools import partial

from pygame import FRect

from game.language import Phrase, PhraseIn, tr, trc
from game.modes.analysis.board.past import known_played
from game.modes.analysis.board.position import TABLES, ZONES, BoardPosition, TableCard, Turn, Zone
from game.modes.analysis.screens.table.dials import WRONG
from game.modes.analysis.screens.table.editor import PositionEditor
from game.modes.analysis.screens.table.key_entry import KeyEntry
from game.modes.analysis.screens.table.layout import IN_PACK, MATS, PANEL, STRIP, in_pack, lay_out, pack, row
from game.modes.analysis.screens.table.mats import draw_mats, label
from game.modes.analysis.screens.table.meld_menu import draw_meld_menu
from game.modes.analysis.screens.table.rules_dialog import BoardRulesDialog
from game.modes.analysis.screens.table.scene import AnalysisTable
from game.modes.analysis.screens.table.studying import Studying
from game.modes.analysis.study import Study
from game.rules.cards import FACES, SUIT_SIGNS, Card
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.controls import Control
from game.ui.kit.keys import PASTE
from game.ui.kit.theme import Point
from game.ui.mode import ModeContext
from game.ui.seating import YOU, SeatedPlayer, Seating
from game.ui.system import clipboard
from game.ui.table.geometry import card_width
from game.ui.widgets.buttons import Button, button, focus_ring, shortcut
from game.ui.widgets.choices import segments

TURNS: dict[Turn, Phrase] = {"lead": Phrase("I lead"), "answer": Phrase("I answer"), "declare": Phrase("I declare")}
_SEATING = Seating((YOU, SeatedPlayer(Phrase("Opponent"))), 0)
_LABELS: dict[Zone, Phrase] = {
    "turn-up": Phrase("Stock and turn-up"),
    "hand": Phrase("Your hand"),
    "melds": Phrase("Your melds"),
    "led": PhraseIn("the card", "Led"),
    "their melds": Phrase("Opponent's melds"),
    "their hand": Phrase("Opponent's cards"),
    "played": Phrase("Played: {known} of {gone}"),
}
_NOTES: dict[Zone, Phrase] = {  # shown while a zone takes the next card
    "turn-up": Phrase("Pick the turn-up, and set the stock's count, the turn-up included."),
    "melds": Phrase("Choose each meld that you have declared, if any of its cards is still on the table."),
    "led": Phrase("Pick the card that your opponent has led."),
    "their melds": Phrase("Choose each meld of your opponent's that still has a card on the table."),
    "their hand": Phrase("Pick any that you know they hold. With all of them the answer is exact."),
    "played": Phrase("Pick any cards that you remember from finished tricks."),
}


def _zone_keys() -> dict[Zone, str]:
    # Translators: Change a key only if it is needed for typing a card, as a rank or as a suit.
    stock, played = trc("keys for the stock and the cards played", "R P").split()
    theirs: dict[Zone, str] = {"their melds": "O", "their hand": "O"}
    return {"turn-up": stock, "hand": "Y", "melds": "E", "led": "L", "played": played, **theirs}


class SettingUp(AnalysisTable):
    def __init__(self, context: ModeContext, board: BoardPosition | None = None) -> None:
        """Without a board, it opens with the one that was last set up."""
        self.editor = PositionEditor(context.services.preferences, board)
        super().__init__(context, None, self.editor.board.scores)
        self._key_entry = KeyEntry(self.editor)

    def draw(self, canvas: Canvas) -> None:
        editor, board, melding = self.editor, self.editor.board, self.editor.zone in TABLES
        self._key_entry.add_keys(canvas, cards=not melding)
        backs = max(0, board.holdings[1] - len(board.theirs))
        self._draw_table(canvas, tr("Set up a position"), [*([] if melding else pack(board)), *lay_out(board, backs)])
        self._draw_head(canvas, self._corner[0])
        self._draw_mats(canvas, self._corner)
        self._draw_counts(canvas, board, (YOU.name, _SEATING.opponent.name), editor.change)
        if (flaw := editor.flaw) and not flaw.unfinished:
            place = canvas.controls.named(flaw.about) or canvas.controls.named(f"place {flaw.about}")
            canvas.plate(place.box.inflate(12, 0), WRONG) if place else None
        self._draw_panel(canvas, PANEL.move(self._corner), melding)
        (text, wrong), note = self._guidance(), STRIP.move(self._corner).inflate(0, -24)
        canvas.plate(note, plates.PAPER._replace(edge=theme.RUBY if wrong else theme.TEAL, edge_width=3))
        canvas.text(text, note.inflate(-40, -4), theme.READING, (130, 20, 40) if wrong else theme.INK, CENTRE)
        for key in (Act.ERASE, "Ctrl+Z", "Cmd+Z") if editor.can_undo else ():
            shortcut(canvas, key, editor.undo)
        blank = BoardPosition(rules=board.rules)
        buttons = [
            Button("back", tr("Back"), self._go.back, Act.BACK),
            Button("clear", tr("Clear"), partial(editor.load, blank) if board != blank else None, "X"),
            Button("undo", tr("Undo"), editor.undo if editor.can_undo else None, "U", repeats=True, pad=Act.ERASE),
            Button("paste", tr("Paste"), self._paste, PASTE),
            Button("ask", tr("Ask the coach"), self._ask, Act.HINT, primary=True),
        ]
        self._draw_foot(canvas, buttons)
        self._add_cards(canvas)
        self.cards.draw(canvas)

    def _draw_head(self, canvas: Canvas, left: float) -> None:
        editor, board, go = self.editor, self.editor.board, self._go
        phases = {1: tr("Phase 1"), 2: tr("Phase 2")}
        segments(canvas, "phase", FRect(left + 412, 9, 250, 42), phases, board.phase, editor.set_phase)
        turns = {turn: words() for turn, words in TURNS.items() if board.phase == 1 or turn != "declare"}
        segments(canvas, "turn", FRect(left + 690, 9, 390, 42), turns, board.turn, editor.set_turn)
        rules = Button(
            "rules",
            tr("Game to {target}", target=board.rules.target),
            lambda: go.show(BoardRulesDialog(go, editor)),
            "G",
        )
        button(canvas, FRect(left + 1108, 9, 242, 42), rules)

    def _draw_mats(self, canvas: Canvas, corner: Point) -> None:
        editor, board = self.editor, self.editor.board
        draw_mats(canvas, corner, editor.zone)
        for zone in reversed(ZONES[board.phase]):
            canvas.add(
                Control(
                    f"mat {zone}",
                    MATS[zone].move(corner),
                    partial(editor.choose, zone),
                    focusable=False,
                    pad_skips=True,
                )
            )
        for zone in ZONES[board.phase]:
            words = _LABELS[zone](known=len(known_played(board)), gone=board.gone)
            label(canvas, corner, zone, words, partial(editor.choose, zone), _zone_keys()[zone], zone == editor.zone)
        held = board.holdings[0] - len(board.cards("melds"))
        wanted: dict[Zone, int] = {"hand": held, "led": 1, "turn-up": board.phase == 1}
        for zone, count in wanted.items():
            for _, _, (x, y), height in row(zone, [None] * count)[len(board.cards(zone)) :]:
                canvas.plate(FRect(x, y, 0, 0).move(corner).inflate(card_width(height) - 4, height), plates.MAT)
        if board.phase == 2:
            label(canvas, corner, "turn-up", tr("Trumps"))
            suits = MATS["turn-up"].move(corner).inflate(-24, -100)
            segments(canvas, "trumps", suits, SUIT_SIGNS, board.trumps, lambda suit: editor.set(trumps=suit))

    def _draw_panel(self, canvas: Canvas, box: FRect, melding: bool) -> None:
        canvas.plate(box, plates.BOARD)
        editor, head = self.editor, FRect(box.x + 18, box.y + 10, box.w - 36, 30)
        canvas.text(
            tr("The meld that was declared") if melding else tr("The pack"), head, theme.SMALL_BOLD, theme.PALE_GOLD
        )
        if melding:
            done = Button("the pack", tr("To the pack"), partial(editor.choose, "hand"))
            button(canvas, FRect(head.right - 146, head.y, 150, 30), done, theme.SMALL_BOLD)
            draw_meld_menu(canvas, box, editor)
            return
        how = tr("Choose a card to lay it") if canvas.controls.pad else tr("Click, drag, or type K S for K♠")
        canvas.text(how, head, theme.SMALL, theme.MIST, RIGHT)
        spare = editor.board.spare
        for face in FACES:
            reach = FRect(in_pack(face), (73 if face.rank == "7" else 55, IN_PACK)).move(self._corner).move(-36, -51)
            put, sound = partial(editor.put, face, editor.zone), "slide" if spare[face] else "refuse"
            canvas.add(Control(f"pick {face}", reach, put, sound=sound, repeats=True))
            if not spare[face]:
                canvas.plate(gap := FRect(reach.x, reach.y + 4, 50, IN_PACK - 8), plates.WELL)
                focus_ring(canvas, f"pick {face}", gap.inflate(-8, -8))

    def _add_cards(self, canvas: Canvas) -> None:
        """A card that is laid goes back to the pack at a click, and any can be dragged."""
        for (zone, card, centre, _), sprite, name, box in self.cards.each():
            if card and zone:
                laid = TableCard(zone, card)
                control = canvas.add(Control(name, box, partial(self.editor.take_back, laid), sound="pick"))
                sprite.focused = canvas.controls.hot == name
                self.cards.let_drag(control, sprite, partial(self._drop, card, laid))
            elif card and centre == in_pack(card) and (pick := canvas.controls.named(f"pick {card}")):
                sprite.tone = (
                    "lit" if canvas.controls.hot == pick.name or card.rank == self._key_entry.rank else "plain"
                )
                self.cards.let_drag(pick, sprite, partial(self._drop, card, None))

    def _drop(self, card: Card, source: TableCard | None, point: Point) -> None:
        zone = next((zone for zone in ZONES[self.editor.board.phase] if MATS[zone].collidepoint(point)), None)
        if zone and not (source and source.zone == zone):
            self.editor.put(card.plain, zone, source)
        elif source and PANEL.collidepoint(point):
            self.editor.take_back(source)

    def _guidance(self) -> tuple[str, bool]:
        """The note to show, and whether it reports something wrong."""
        editor, flaw = self.editor, self.editor.flaw
        if editor.refusal:
            return editor.refusal(), True
        if self._key_entry.rank:
            return self._key_entry.prompt, False
        if editor.melding:
            return tr("Light the cards of this meld that are still on the table, and no others."), False
        if flaw and not flaw.unfinished:
            return flaw.text(), True
        last = flaw.text if flaw else Phrase("Set the stock and the scores, add what else you know, and ask.")
        return _NOTES.get(editor.zone, last)(), False

    def _paste(self) -> None:
        if self.editor.read(clipboard.paste()):
            self._ask()

    def _ask(self) -> None:
        if self.editor.flaw:
            self.editor.show_flaw()
            return
        context, counting = self._context, self._context.services.preferences.now.count_played
        study = Study(context.worker, counting, self.editor.board)
        self._go.swap(self, Studying(context, study, _SEATING, self._edit, self.cards))

    def _edit(self, board: BoardPosition) -> None:
        """Comes back from the study of the position, to this board."""
        self.editor.load(board, keep=False)
        self._go.swap(self._context.stack.top, self)
