"""The declarations open to a trick's winner: a fan of cards for each, on a plate that shows its worth."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game import language
from game.ai.scoring import points_of, reaches_target
from game.language import Phrase, tr
from game.rules.cards import WILD, Card, Cards
from game.rules.melds import Aim, Meld, aim_made, meld_of, trumps_made
from game.rules.moves import PASS, Move
from game.rules.view import View
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.controls import Control
from game.ui.table.celebrations import GREAT, title_of
from game.ui.table.full_screen_effects import draw_great_meld_ahead
from game.ui.table.grouping import arranged
from game.ui.widgets.buttons import Button, button, focus_ring, key_cap, shortcut
from game.ui.widgets.cards import BADGES
from game.ui.widgets.fan import fan, fan_width

CARD = 104
HEIGHT = 184
KEYS = 9
OTHER_WAY = "A"  # the key
_MAKES_TRUMPS = {
    "S": Phrase("Makes spades trumps"),
    "H": Phrase("Makes hearts trumps"),
    "D": Phrase("Makes diamonds trumps"),
    "C": Phrase("Makes clubs trumps"),
}
_GAP = 12
_CARD_UNDER_SOURCE = 92
_PRICE = 42  # the size of a figure that is not points, which may be long enough to hide the cards
# For a meld of at least this many points: the plate's colours, and the size of its figure.
_STYLES = (
    (Meld.SEQUENCE.points, ((176, 40, 66), (84, 12, 36)), 76),
    (Meld.FOUR_QUEENS.points, ((34, 116, 122), (14, 52, 64)), 62),
    (0, ((30, 54, 72), (12, 24, 36)), 52),
)


class Price(NamedTuple):
    """What a declaration brings, where that is not its points."""

    value: int
    figure: str
    working: str  # the sum that gives it
    grandeur: int  # the points of a meld that would be shown as grandly


class MeldOffers:
    """With a `price`, only the best way of making each meld is shown. The others can still be picked card by card.

    So it is where melds are mended, and each plate then has a button that goes through its other ways.
    """

    def __init__(self, view: View, price: Callable[[Move], Price] | None = None) -> None:
        self.view, self._melds = view, view.melds_of(view.seat)
        self._folded = self._melds.mending and not price
        ways = [move for move in view.legal_moves() if move != PASS]
        self._prices = {move: price(move) if price else self._in_points(move) for move in ways}
        self._ways = moves = sorted(ways, key=self._order)
        if price or self._folded:
            moves = sorted({self._aim(move): move for move in reversed(moves)}.values(), key=self._order)
        # In a long list each meld comes once, before any second way of making one.
        seen: Counter[Aim | None] = Counter()
        repeat = {}
        for move in moves:
            kind = self._aim(move)
            repeat[move] = seen[kind] if len(moves) > 6 else 0
            seen[kind] += 1
        self.moves = sorted(moves, key=repeat.__getitem__)
        self._first = self.moves[0]  # the page that has this move is the one shown
        self._next: Move | None = None
        self._paged_for: object = None
        self._widths: dict[Move, float] = {}
        self._price = price
        self._choose_words()
        self._alike: defaultdict[Aim | None, list[Move]] = defaultdict(list)
        for move in self._ways if self._folded else ():
            self._alike[self._aim(move)].append(move)

    @staticmethod
    def name(move: Move) -> str:
        """The name of the move's control."""
        return f"offer {move}"  # English only: a control's name

    def turn_to(self, move: Move) -> None:
        """Turns to the page that has this move, and has its meld's plate show these cards."""
        if move in self._alike.get(self._aim(move), ()):
            self.moves = [move if self._aim(each) == self._aim(move) else each for each in self.moves]
        self._first = move if move in self.moves else self._first

    def cards_of(self, move: Move) -> Cards:
        return (Card("7", self.view.trumps),) if move.kind == "seven" else move.cards

    def using(self, picked: Sequence[Card]) -> list[Move]:
        """The declarations that include all of these cards."""
        return [move for move in self._ways if not Counter(picked) - Counter(self.cards_of(move))]

    def pointed_at(self, hot: str | None) -> Move | None:
        return next((move for move in (*self.moves, PASS) if self.name(move) == hot), None)

    def lit(self, moves: Sequence[Move]) -> Cards:
        """The cards that any of these declarations uses."""
        union: Counter[Card] = Counter()
        for move in moves:
            union |= Counter(self.cards_of(move))
        return tuple(union.elements())

    def buttons(self, choose: Callable[[Move], object]) -> list[Button]:
        nothing = Button(self.name(PASS), tr("Declare nothing"), partial(choose, PASS), "N")
        more = partial(self.turn_to, self._next) if self._next else None
        label = tr("Other melds") if self._folded else tr("Other cards")
        return [nothing, Button("other cards", label, more, Act.NEXT_PAGE, repeats=True)] if more else [nothing]

    def draw(
        self, canvas: Canvas, room: FRect, centre: float, choose: Callable[[Move], object], advised: Move | None
    ) -> None:
        if self._language != language.current():
            if self._price:
                self._prices = {move: self._price(move) for move in self._ways}
            self._choose_words()
        if self._paged_for != (fit := (room.w, canvas.scale, canvas.settings.text_size, self._language)):
            self._paged_for, self._widths = fit, {move: self._width(canvas, move) for move in self.moves}
            for alike in self._alike.values():  # a plate keeps its width, whichever way it shows
                self._widths |= dict.fromkeys(alike, max(self._width(canvas, move) for move in alike))
            for move in self.moves:
                if (meld := meld_of(move.cards, self.view.trumps, self._melds)) in GREAT:
                    draw_great_meld_ahead(canvas, GREAT[meld][2], move.cards)
        pages = self._pages(room.w)
        number = next(number for number, page in enumerate(pages) if self._first in page)
        self._next = pages[(number + 1) % len(pages)][0] if len(pages) > 1 else None
        row = FRect(0, room.y, sum(self._widths[move] + _GAP for move in pages[number]) - _GAP, HEIGHT)
        row.centerx = centre
        left = row.clamp(room).x
        # The key for other cards works the plate that is pointed at, or else the first that has any.
        varied, hot = [move for move in pages[number] if self._has_other_ways(move)], canvas.controls.hot
        keyed = next(
            (move for move in varied if hot in (self.name(move), self._way_name(move))), next(iter(varied), None)
        )
        for place, move in enumerate(self.moves):
            keys = (str(place + 1),) if place < KEYS else ()
            control = Control(self.name(move), FRect(), partial(choose, move), keys, commits=True)
            if move in pages[number]:
                control.box, control.primary = (
                    FRect(left, row.y, self._widths[move], HEIGHT),
                    move == pages[number][0],
                )
                self._draw_offer(canvas, canvas.add(control), move, move == advised)
                if move in varied:
                    self._draw_other_way(canvas, control.box, move, move == keyed)
                left += control.box.w + _GAP
            elif keys:
                shortcut(canvas, keys[0], partial(choose, move))
                canvas.controls.drawn[-1].commits = True

    def _choose_words(self) -> None:
        self._language = language.current()
        self._titles = {move: self._title(move) for move in self._ways}
        if self._price:
            self._sources = {move: self._prices[move].working for move in self.moves}
        else:
            self._sources = {} if self._folded else _sources(self._ways, self.view.trumps)

    def _has_other_ways(self, move: Move) -> bool:
        return len(self._alike.get(self._aim(move), ())) > 1

    def _way_name(self, move: Move) -> str:
        return f"other way {self.moves.index(move) + 1}"  # English only: a control's name

    def _way_label(self, move: Move) -> str:
        alike = self._alike[self._aim(move)]
        return tr("Cards: {n} of {total}", n=alike.index(move) + 1, total=len(alike))

    def _draw_other_way(self, canvas: Canvas, plate: FRect, move: Move, keyed: bool) -> None:
        alike, controls = self._alike[self._aim(move)], canvas.controls
        following = alike[(alike.index(move) + 1) % len(alike)]

        def turn() -> None:
            self.turn_to(following)
            if controls.focus != spec.name:
                controls.focus = self.name(following)

        spec = Button(self._way_name(move), self._way_label(move), turn, OTHER_WAY if keyed else "", repeats=True)
        button(canvas, FRect(plate.x + 8, plate.y + 3, plate.w - 16, 32), spec, theme.SMALL_BOLD)

    def _pages(self, room: float) -> list[list[Move]]:
        pages: list[list[Move]] = [[]]
        for move in self.moves:
            if pages[-1] and sum(self._widths[each] + _GAP for each in (*pages[-1], move)) - _GAP > room:
                pages.append([])
            pages[-1].append(move)
        return pages

    def _width(self, canvas: Canvas, move: Move) -> float:
        lines = self._titles[move], self._sources.get(move, "")
        words = max(canvas.measure(line, theme.SMALL_BOLD, 600)[0] for line in lines) + 26
        if self._has_other_ways(move):
            words = max(words, canvas.measure(self._way_label(move), theme.SMALL_BOLD, 600)[0] + 84)
        grand = self._prices[move].grandeur >= _STYLES[0][0]
        return max(words, fan_width(len(self._shown(move)), CARD) + 22, 250 if grand else 168)

    def _draw_offer(self, canvas: Canvas, control: Control, move: Move, advised: bool) -> None:
        (_, figure, _, grandeur), hot = self._prices[move], canvas.controls.hot == control.name
        _, (top, bottom), size = next(grade for grade in _STYLES if grandeur >= grade[0])
        box = control.box.move(0, -4 if hot else 0)
        edge = (255, 214, 92) if hot or advised else theme.GOLD
        canvas.plate(box, plates.Plate(top, bottom, edge, edge_width=4 if hot or advised else 1.6, cut=14))
        focus_ring(canvas, control.name, box)
        if source := self._sources.get(move):
            tab = FRect(box.x + 8, box.y + 7, box.w - 16, 26)
            canvas.plate(tab, plates.PAPER)
            canvas.text(source, tab, theme.SMALL_BOLD, theme.INK, CENTRE)
        headed = source or self._has_other_ways(move)
        height = _CARD_UNDER_SOURCE if headed else CARD
        fan(canvas, self._shown(move), (box.centerx, box.y + (38 if headed else 12) + height / 2), height)
        size = min(size, _STYLES[-1][2]) if self._has_other_ways(move) else size  # its cards must be seen
        size = min(_PRICE if self._prices[move].working else size, int((box.w - 50) / (0.56 * len(figure))))
        value = FRect(0, 0, 20 + size * 0.56 * len(figure), size * 0.94)
        value.midbottom = box.centerx, box.bottom - 32
        canvas.plate(value, plates.Plate(bottom, theme.NIGHT, theme.GOLD, cut=10))
        canvas.text(figure, value.inflate(0, 30), theme.Type("serif", size, gilt=True), align=CENTRE)
        winning = self._wins(move) or bool(trumps_made(move.cards, self.view.trumps, self._melds))
        foot = FRect(box.x + 4, box.bottom - 32, box.w - 8, 28)
        if winning:
            canvas.plate(foot.inflate(-8, -1), plates.GOLDEN)
        canvas.text(self._titles[move], foot, theme.SMALL_BOLD, theme.INK if winning else theme.CREAM, CENTRE)
        for key in control.keys:
            key_cap(canvas, key, (box.right - 7, box.bottom - 48))

    def _shown(self, move: Move) -> list[Card]:
        turn_up = self.view.turn_up
        gained = [turn_up] if move.kind == "seven" and turn_up and turn_up.rank != "7" else []
        return [*arranged(self.cards_of(move), "rank", self.view.trumps), *gained]

    def _title(self, move: Move) -> str:
        if self._wins(move):
            return tr("Wins the game!")
        if suit := trumps_made(move.cards, self.view.trumps, self._melds):
            return _MAKES_TRUMPS[suit]()
        if meld := meld_of(move.cards, self.view.trumps, self._melds):
            return title_of(meld, move.cards) if self._folded else meld.title
        *_, last = self._shown(move)
        return tr("Show the seven") if last.rank == "7" else tr("Exchange for {card}", card=last.named)

    def _order(self, move: Move) -> tuple[int, str, int, int, int]:
        """Of equal ways, the first spends no wild card, then the fewest that have yet to serve in such a meld, and
        then the fewest from the hand.
        """
        aim = self._aim(move)
        wild, new = sum(card.finish == WILD for card in move.cards), sum(not card.marks for card in move.cards)
        unused = sum(aim.meld.mark not in card.marks for card in move.cards) if aim and self._folded else 0
        return -self._prices[move].value, aim.meld.name if aim else "", wild, unused, new

    def _aim(self, move: Move) -> Aim | None:
        return aim_made(move.cards, self.view.trumps, self._melds)

    def _in_points(self, move: Move) -> Price:
        points = points_of(move, self.view)
        return Price(points, str(points), "", points)

    def _wins(self, move: Move) -> bool:
        return self.view.ends_at_once and reaches_target(move, self.view)


def _sources(moves: Sequence[Move], trumps: str) -> dict[Move, str]:
    """Labels each way of making a meld, where there are several, with the cards that it takes from the table."""
    ways: defaultdict[object, list[Move]] = defaultdict(list)
    for move in moves:
        ways[aim_made(move.cards, trumps)].append(move)
    sources: dict[Move, str] = {}
    for alike in (each for each in ways.values() if len(each) > 1):
        for with_marks in (False, True):  # marks are named only where two copies of a card both lie on the table
            sources |= {move: _source(move, trumps, with_marks) for move in alike}
            if len({(tuple(card.plain for card in move.cards), sources[move]) for move in alike}) == len(alike):
                break
    return sources


def _badges(card: Card) -> str:
    return "".join(BADGES[mark]() for mark in card.marks)


def _source(move: Move, trumps: str, with_marks: bool) -> str:
    melded = [card for card in arranged(move.cards, "rank", trumps) if card.marks]
    names = (f"{card.label}({_badges(card)})" if with_marks else card.label for card in melded)
    return tr("Table: {cards}", cards=" ".join(names)) if melded else tr("All from your hand")
