"""Where everything belongs: a pure function of the picture, the order of the hand and the window's size in units."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pygame import FRect

from game.rules.cards import Card
from game.ui.kit.theme import Point
from game.ui.table.grouping import Group, arranged, groups
from game.ui.table.picture import FAR, NEAR, Picture

CARD_HEIGHT = 168
CARD_WIDTH = 120
PILE_ZOOM = 0.5
PANEL_WIDTH = 300
PORTRAIT = 128
_HAND_STEP = 86  # close enough to cover the whole of each card's upside-down index
_BACKS_STEP = 58
_MELD_STEP = 56
_GROUP_GAP = 8

Zone = Literal["hand", "table", "their hand", "their table", "trick", "turn-up", "gone"]


class Place(NamedTuple):
    zone: Zone
    card: Card | None  # None lies face down
    x: float
    y: float
    angle: float = 0.0
    zoom: float = 1.0


class Frame:
    """The table's fixed points."""

    def __init__(self, size: Point) -> None:
        width, height = self.size = size
        self.panel = FRect(width - PANEL_WIDTH, 0, PANEL_WIDTH, height)
        self.felt = FRect(0, 0, self.panel.x, height)
        self.centre = self.felt.centerx
        half = min(self.felt.w / 2 - 20, 640)
        self.left, self.right = self.centre - half, self.centre + half
        spare = height - 768
        self.rows = (height - 124 - spare * 0.16, 102 + spare * 0.16)  # by side
        self.middle = 348 + spare * 0.46
        self.stock = (self.left + 72, self.middle)
        self.portrait = (self.left + PORTRAIT / 2, self.rows[1] - 14)
        self.piles = ((self.right - 36, self.middle + 78), (self.right - 36, self.middle - 42))
        # Between the stock and the piles: the trick, or the melds on offer, with the prompt below.
        self.stage = FRect(self.centre - 266, self.middle - 128, 532, 312)
        self.prompt = FRect(self.centre - 330, self.middle + 104 + spare * 0.1, 660, 80)

    def score(self, side: int) -> FRect:
        return FRect(self.panel.x + 20, 40 + 68 * (1 - side), PANEL_WIDTH - 40, 62)


class Mat(NamedTuple):
    box: FRect
    labels: list[tuple[tuple[str, ...], FRect]]  # each with its wordings, the longest first


class Layout(NamedTuple):
    places: list[Place]  # from the bottom of the heap up
    mats: list[Mat]


def lay_out(picture: Picture, order: Sequence[Card], frame: Frame) -> Layout:
    view, places, mats = picture.view, [], []
    if view.turn_up and view.stock and not picture.dealing:
        places.append(Place("turn-up", view.turn_up, frame.stock[0] + 82, frame.stock[1], -90))
    theirs: Sequence[Card | None] = [None] * view.their_concealed
    if picture.their_hand is not None:
        theirs = arranged(picture.their_hand, "suit", view.trumps)
    for side, hand in ((FAR, theirs), (NEAR, order)):
        left, right = frame.left + side * (PORTRAIT + 16), frame.right
        melded: list[Place] = []
        if view.phase == 1:
            least = CARD_WIDTH + max(0, len(hand) - 1) * (44 if side else 60) + 24
            seat = picture.seat(side)
            melds = groups(view.table(seat), picture.history, seat, view.trumps)
            mat, melded = _mat(melds, side, frame, right - left - least)
            mats.append(mat)
            right = mat.box.left - 14
        step = _BACKS_STEP if side and picture.their_hand is None else _HAND_STEP
        places += _fan(hand, side, frame, (left + 14, right - 12), step) + melded
    for seat, card in picture.trick:
        way = 1 if picture.side(seat) == NEAR else -1
        places.append(Place("trick", card.plain, frame.centre + 68 * way, frame.middle + 6 * way, -3 * way))
    return Layout(places, mats)


def _fan(cards: Sequence[Card | None], side: int, frame: Frame, span: Point, step: float) -> list[Place]:
    middle, room = (len(cards) - 1) / 2, span[1] - span[0] - CARD_WIDTH
    step = min(step, room / max(1, len(cards) - 1))
    reach = middle * step + CARD_WIDTH / 2
    centre, way = max(span[0] + reach, min(frame.centre, span[1] - reach)), -1 if side else 1
    y = frame.rows[side] + (8 if side else 2)
    return [
        Place("their hand" if side else "hand", card, centre + at * step, y + way * at * at * 1.2, -way * at * 1.5)
        for at, card in ((place - middle, card) for place, card in enumerate(cards))
    ]


def _mat(melds: list[Group], side: int, frame: Frame, room: float) -> tuple[Mat, list[Place]]:
    overlaps = sum(len(group.cards) - 1 for group in melds)
    wanted = len(melds) * (CARD_WIDTH + _GROUP_GAP) - _GROUP_GAP + overlaps * _MELD_STEP
    width = max(CARD_WIDTH, min(wanted, room - 24))
    # When there is too little room the groups close up, and their labels take what is left.
    gap = _GROUP_GAP - (wanted - width) / max(1, len(melds) - 1)
    y = frame.rows[side]
    box = FRect(frame.right - width - 24, y - CARD_HEIGHT / 2 - 10, width + 24, CARD_HEIGHT + 42)
    x, places, labels = box.x + 12, [], []
    for group in melds:
        wide = CARD_WIDTH + (len(group.cards) - 1) * _MELD_STEP
        labels.append((group.labels, FRect(x - 3, box.bottom - 28, wide + min(6, gap), 24)))
        for place, card in enumerate(group.cards):
            places.append(Place("their table" if side else "table", card, x + CARD_WIDTH / 2 + place * _MELD_STEP, y))
        x += wide + gap
    return Mat(box, labels or [(("Their melds" if side else "Your melds",), box.inflate(-12, 0))]), places
