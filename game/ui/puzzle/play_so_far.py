"""The play so far, as cards, for a player who is working out the other hand. It tells only what both have seen."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.language import Phrase, PhraseIn, tr, trc
from game.rules.cards import RANKS, SUIT_NAMES, SUITS, Card
from game.rules.dealing import PHASE_ONE_TRICKS
from game.rules.events import Declared, Trick
from game.rules.view import View
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.controls import Action
from game.ui.kit.easing import between, ease_in_out
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.services import Services
from game.ui.table.geometry import card_width
from game.ui.table.grouping import arranged
from game.ui.widgets.buttons import Button, button_row, shortcut
from game.ui.widgets.cards import CardLook, Tone, draw_card
from game.ui.widgets.tabs import tabs

_TABS = {"tricks": Phrase("Trick by trick"), "melds": Phrase("Melds and turn-up"), "suits": Phrase("Sorted by suit")}
_NOTES = {
    "tricks": Phrase("The arrow points to the card that won."),
    "melds": Phrase("A melded card that is in no trick is still in that hand."),
    "suits": Phrase("The pack has two of each card. Yours are lit: which are missing?"),
}
_THEY, _YOU = PhraseIn("a row of cards", "They"), PhraseIn("a row of cards", "You")
_CARD, _MELDED = 90, 114
_ACROSS = 16  # tricks in a band, and cards in a suit
_MARGIN = 112  # for a row's name
_SORTING = 0.6  # seconds
_ARROWS = ("M1 14L8 2L15 14Z", "M1 2L8 14L15 2Z")


class _Seen(NamedTuple):
    card: Card
    tone: Tone
    as_played: theme.Point  # from the corner of the page
    by_suit: theme.Point = (0, 0)


class PlaySoFar(Scene):
    """`peek` turns the other hand face up."""

    overlay = True

    def __init__(self, go: Navigator, services: Services, view: View, turn_up: Card, peek: Action | None) -> None:
        self._go, self._services, self._view, self._turn_up, self._peek = go, services, view, turn_up, peek
        self._tricks = [event for event in view.history or () if isinstance(event, Trick)]
        self._seen = _sorted_by_suit(self._in_order())
        self.tab = "tricks"
        self._sorted = 0.0  # from 0, with the cards as they were played, to 1, with them sorted by suit

    def update(self, step: float) -> bool:
        before, way = self._sorted, 1 if self.tab == "suits" else -1
        at_once = self._services.preferences.now.reduced_motion or self.tab == "melds"
        self._sorted = min(1, max(0, before + way * (1 if at_once else step / _SORTING)))
        return self._sorted != before

    def hurry(self) -> bool:
        self._sorted = float(self.tab == "suits")
        return False

    def draw(self, canvas: Canvas) -> None:
        box = FRect(0, 0, 1330, 740)
        box.center = canvas.box.center
        canvas.plate(box.inflate(20, 20), plates.SURROUND)
        canvas.plate(box, plates.BAIZE)
        canvas.text(tr("The play"), FRect(box.x + 30, box.y + 12, 240, 54), theme.TITLE)
        labels = {tab: label() for tab, label in _TABS.items()}
        tabs(canvas, "order", FRect(box.centerx - 380, box.y + 18, 760, 44), labels, self.tab, self._choose)
        page = FRect(box.x + 20, box.y + 76, box.w - 40, 556)
        if self.tab == "melds":
            self._draw_melds(canvas, page)
        else:
            self._draw_cards(canvas, page)
        canvas.text(_NOTES[self.tab](), FRect(page.x, page.bottom + 4, page.w, 36), theme.BODY, theme.PALE_GOLD, CENTRE)
        buttons = [Button("close", tr("Back to the table"), self._go.back, Act.BACK, primary=True)]
        if self._peek:
            buttons.append(Button("peek", tr("Help: show their hand"), self._peek, Act.HINT))
        button_row(canvas, FRect(page.x, box.bottom - 64, page.w, 48), buttons, widest=340)
        shortcut(canvas, "P", self._go.back)
        for number, tab in enumerate(_TABS, 1):
            shortcut(canvas, str(number), partial(self._choose, tab))

    def _choose(self, tab: str) -> None:
        self.tab = tab
        self._services.audio.play("slide")

    def _in_order(self) -> list[_Seen]:
        view, seen = self._view, []
        for number, trick in enumerate(self._tricks):
            x, y = _trick_spot(number)
            seen += [
                _Seen(trick.card_of(seat).plain, "plain", (x, y + way * (_CARD / 2 + 13)))
                for seat, way in ((1 - view.seat, -1), (view.seat, 1))
            ]
        in_sight: list[tuple[Card, Tone]] = [(card, "lit") for card in arranged(view.cards, "suit", view.trumps)]
        others = (*view.their_table, *(card for card in (view.led, view.turn_up) if card))
        in_sight += [(card, "cold") for card in others]
        step = min(_column(1) - _column(0) + 4, (_column(_ACROSS - 1) - _column(0)) / max(1, len(in_sight) - 1))
        return seen + [
            _Seen(card.plain, tone, (_column(0) + step * place, 504)) for place, (card, tone) in enumerate(in_sight)
        ]

    def _draw_cards(self, canvas: Canvas, page: FRect) -> None:
        if self._sorted == 0:
            self._draw_trick_names(canvas, page)
        elif self._sorted == 1:
            for row, suit in enumerate(SUITS):
                canvas.plate(FRect(page.x, page.y + _suit_row(row) - 62, page.w, 124), plates.MAT)
                name = Phrase("{suit!c}\n(trumps)") if suit == self._view.trumps else Phrase("{suit!c}")
                _name_row(canvas, page, _suit_row(row), name(suit=SUIT_NAMES[suit]))
        share = ease_in_out(self._sorted)
        for card, tone, here, there in self._seen:
            x, y = (between(*ends, share) for ends in zip(here, there, strict=True))
            draw_card(canvas, CardLook(card, _CARD, tone), (page.x + x, page.y + y))

    def _draw_trick_names(self, canvas: Canvas, page: FRect) -> None:
        for first in range(0, len(self._tricks), _ACROSS):
            y = _trick_spot(first)[1]
            canvas.plate(FRect(page.x, page.y + y - 109, page.w, 218), plates.MAT)
            _name_row(canvas, page, y - 58, _THEY())
            _name_row(canvas, page, y + 58, _YOU())
        for number, trick in enumerate(self._tricks):
            (x, y), mine = _trick_spot(number), trick.winner == self._view.seat
            colour = theme.PALE_GOLD if mine else theme.ICE
            canvas.text(str(number + 1), FRect(page.x + x - 28, page.y + y - 12, 28, 24), theme.EMBLEM, colour, CENTRE)
            arrow = f'<path d="{_ARROWS[mine]}" fill="{plates.hex_of(colour)}"/>'
            canvas.shape(FRect(page.x + x + 3, page.y + y - 8, 16, 16), arrow)
        more_than_hand = self._view.phase == 1 or self._view.led
        name = trc("a row of cards", "In view") if more_than_hand else trc("a row of cards", "Your\nhand")
        _name_row(canvas, page, 504, name)

    def _draw_melds(self, canvas: Canvas, page: FRect) -> None:
        view, tricks = self._view, 0
        melds: dict[int, list[tuple[int, Declared]]] = {1 - view.seat: [], view.seat: []}
        for event in view.history or ():
            tricks += isinstance(event, Trick)
            if isinstance(event, Declared):
                melds[event.seat].append((tricks, event))
        for y, name, declared in zip((98, 306), (_THEY(), _YOU()), melds.values(), strict=True):
            band = FRect(page.x, page.y + y - 98, page.w, 198)
            canvas.plate(band, plates.MAT)
            _name_row(canvas, page, y, name)
            room = FRect(band.x + _MARGIN, band.y, band.w - _MARGIN - 10, band.h)
            if not declared:
                canvas.text(tr("No melds"), room, theme.BODY, theme.MIST)
            width = min(230, room.w / max(1, len(declared)))
            for place, (trick, event) in enumerate(declared):
                self._draw_meld(canvas, FRect(room.x + place * width, room.y, width, room.h), trick, event)
        canvas.plate(FRect(page.x, page.y + 416, page.w, 140), plates.MAT)
        _name_row(canvas, page, 486, trc("a row of cards", "Turn-up"))
        draw_card(canvas, CardLook(self._turn_up, _MELDED), (page.x + _MARGIN + 56, page.y + 486))
        if len(self._tricks) < PHASE_ONE_TRICKS:
            told = tr("It still lies under the stock.")
        elif self._tricks[PHASE_ONE_TRICKS - 1].winner == view.seat:
            told = tr("They lost trick {number}, so they took it.", number=PHASE_ONE_TRICKS)
        else:
            told = tr("You lost trick {number}, so you took it.", number=PHASE_ONE_TRICKS)
        canvas.text(told, FRect(page.x + _MARGIN + 124, page.y + 456, 800, 60))

    def _draw_meld(self, canvas: Canvas, box: FRect, trick: int, event: Declared) -> None:
        cards = arranged([card.plain for card in event.cards], "rank", self._view.trumps)
        step = min(36, (box.w - 12 - card_width(_MELDED)) / (len(cards) - 1))
        for place, card in enumerate(cards):
            x = box.centerx + step * (place - (len(cards) - 1) / 2)
            draw_card(canvas, CardLook(card, _MELDED), (x, box.y + 12 + _MELDED / 2))
        words = FRect(box.x, box.y + _MELDED + 18, box.w, 30)
        if canvas.measure(event.meld.title, theme.SMALL_BOLD, 1000)[0] < box.w - 6:
            canvas.text(event.meld.title, words, theme.SMALL_BOLD, theme.PALE_GOLD, CENTRE)
        canvas.text(tr("Trick {number}", number=trick), words.move(0, 28), theme.SMALL, theme.CREAM, CENTRE)


def _column(place: int) -> float:
    return _MARGIN + 36 + 73.5 * place


def _trick_spot(number: int) -> theme.Point:
    band, place = divmod(number, _ACROSS)
    return _column(place), 109 + 226 * band


def _suit_row(row: int) -> float:
    return 74 + 136 * row


def _sorted_by_suit(seen: list[_Seen]) -> list[_Seen]:
    """Gives each card its place by suit. No gaps are left, since finding what is missing is the puzzle."""
    placed = []
    for row, suit in enumerate(SUITS):
        cards = sorted((each for each in seen if each.card.suit == suit), key=lambda each: RANKS.index(each.card.rank))
        placed += [each._replace(by_suit=(_column(place), _suit_row(row))) for place, each in enumerate(cards)]
    return placed


def _name_row(canvas: Canvas, page: FRect, y: float, name: str) -> None:
    canvas.text(name, FRect(page.x + 4, page.y + y - 30, _MARGIN - 4, 60), theme.EMBLEM, theme.CREAM, CENTRE)
