"""Where each card belongs: a pure function of the picture, the order of the hand and the frame."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pygame import FRect

from game.rules.cards import UNSEEN, Card, Cards, without
from game.ui.table.geometry import BACKS, HAND, MELDED, STAGE, THEIR_MELDED, TRICK, TableGeometry, card_width
from game.ui.table.grouping import Group, arranged, groups
from game.ui.table.meld_gaps import STRIP, Break, breaks
from game.ui.table.picture import FAR, NEAR, Picture, Staged

INDEX = 0.36  # the least share of a card's width that an overlap leaves in sight, which the large index needs
_HAND_STEP = 124  # close enough to cover each card's upside-down index
_GROUP_GAP = 10
_STAGE_REACH = 720  # the most from the first card of a staged meld to the last

Zone = Literal["hand", "table", "their hand", "their table", "trick", "stage", "turn-up", "gone"]
HELD: dict[int, tuple[Zone, Zone]] = {NEAR: ("hand", "table"), FAR: ("their hand", "their table")}  # by side


class Place(NamedTuple):
    zone: Zone
    card: Card | None  # None lies face down
    x: float
    y: float
    angle: float = 0.0
    height: float = TRICK


class Label(NamedTuple):
    wordings: tuple[str, ...]  # the longest first
    box: FRect


class MeldGap(NamedTuple):
    """The place of the cards that would mend a meld."""

    wanted: Cards
    mark: str  # that of the meld
    box: FRect
    over: Place | None  # the card to its left, which it may overlap


class Layout(NamedTuple):
    places: list[Place]  # from the bottom of the heap up
    labels: list[Label]
    meld_gaps: tuple[MeldGap, ...] = ()


def lay_out(picture: Picture, order: Sequence[Card], frame: TableGeometry, gap: int | None = None) -> Layout:
    """Places every card. The hand keeps a space at `gap` and for each staged card, so that the rest lie still."""
    view, places, labels, meld_gaps = picture.view, [], [], []
    if view.turn_up and view.stock and not picture.dealing:
        places.append(Place("turn-up", view.turn_up, frame.stock[0] + 66, frame.stock[1], -90, MELDED))
    for side in (FAR, NEAR):
        seat, staged = picture.seat(side), picture.staged
        away = staged.cards if staged and staged.seat == seat else ()
        brought = [card for card in away if not card.marks]
        melds = groups(
            without(view.table(seat), [card for card in away if card.marks]), picture.history, seat, view.trumps
        )
        # A table of own packs lists what may be mended beside the hand. A meld on the stage takes its gap with it.
        broken = [] if view.form.own_packs else breaks(view, seat)
        broken = [each for each in broken if each.left and not any(card in each.left for card in away)]
        if side == FAR:
            span = frame.centre + 176, frame.right
            melded, named, gaps = _melds(melds, broken, "their table", span, span[0] - 30, frame.middle + 2)
            places += _their_hand(picture, brought, frame) + melded
        else:
            hand: list[Card | None] = [*order]
            for card in brought:
                hand[hand.index(card)] = None
            if gap is not None:
                hand.insert(gap, None)
            least = card_width(HAND) * (1 + (INDEX + 0.03) * (len(hand) - 1)) + 26 if hand else 0
            span = frame.row[0] + least, frame.row[1]
            limit = span[0] - card_width(HAND) * 0.045 * max(0, len(hand) - 1)  # the hand closes up for a gap
            melded, named, gaps = _melds(melds, broken, "table", span, limit, frame.melded_y)
            lefts = [*(each.x - card_width(MELDED) / 2 for each in melded), *(each.box.x for each in gaps)]
            edge = min(lefts) - 16 if melded else frame.row[1] - 14
            places += _hand(hand, frame, (frame.row[0] + (10 if melded else 18), edge)) + melded
        meld_gaps += gaps
        # A table of own packs pays in chips, so its labels leave out the points.
        labels += [_without_points(label) for label in named] if view.form.own_packs else named
    for seat, card in picture.trick:
        side = picture.side(seat)
        places.append(Place("trick", card.plain, *frame.trick_spot(side), 4 if side == FAR else -4))
    if picture.staged:
        places += _stage(picture.staged, frame)
        meld_gaps += _stage_gaps(picture.staged, frame)
    return Layout(places, labels, tuple(meld_gaps))


def _without_points(label: Label) -> Label:
    return label._replace(wordings=tuple(words for words in label.wordings if not words[-1].isdigit()))


def _spread(count: int) -> list[float]:
    """Positions one apart, centred on 0."""
    return [place - (count - 1) / 2 for place in range(count)]


def _hand(cards: Sequence[Card | None], frame: TableGeometry, span: tuple[float, float]) -> list[Place]:
    width = card_width(HAND)
    step = min(_HAND_STEP, (span[1] - span[0] - width) / max(1, len(cards) - 1))
    reach = (len(cards) - 1) / 2 * step + width / 2
    centre = max(span[0] + reach, min(frame.centre, span[1] - reach))
    return [
        Place("hand", card, centre + at * step, frame.hand_top + HAND / 2 + at * at * 1.5, -1.5 * at, HAND)
        for at, card in zip(_spread(len(cards)), cards, strict=True)
        if card
    ]


def _their_hand(picture: Picture, brought: list[Card], frame: TableGeometry) -> list[Place]:
    if picture.their_hand is not None:
        cards = arranged(without(picture.their_hand, brought), "suit", picture.view.trumps)
        step = min(58, 250 / max(1, len(cards) - 1))
        spots = zip(_spread(len(cards)), cards, strict=True)
        y = frame.rail - (22 if picture.view.form.own_packs else 8)  # clear of an offer's working
        return [Place("their hand", card, frame.centre + at * step, y, 0, THEIR_MELDED) for at, card in spots]
    backs, size = _spread(picture.view.their_concealed - len(brought)), frame.stature
    return [
        Place(
            "their hand",
            None,
            frame.centre + at * 14 * size,
            frame.rail + (at * at * 0.9 - 10) * size,
            -7 * at,
            BACKS * size,
        )
        for at in backs
    ]


def _melds(
    melds: list[Group], broken: list[Break], zone: Zone, span: tuple[float, float], limit: float, y: float
) -> tuple[list[Place], list[Label], list[MeldGap]]:
    """Places the melds against the right end of the span. With too little room they overlap.

    Their gaps may push them as far left as `limit`. Beyond that, those of the least melds are left out.
    """
    height = MELDED if zone == "table" else THEIR_MELDED
    width, step = card_width(height), card_width(height) * (INDEX + 0.03)
    tightest = width + step * (sum(len(group.cards) for group in melds) - 1)
    shown = broken[: max(0, int((span[1] - limit - tightest) // STRIP))]
    rows: list[list[Card | Break]] = [list(group.cards) for group in melds]
    for each in sorted(shown, key=lambda each: _outwards(each, melds)):
        home = each.home(melds)
        rows[home].insert(each.position(melds[home]), each)
    strides = [[STRIP if isinstance(each, Break) else step for each in row] for row in rows]
    widths = [
        width + step * (len(row) - 1) + sum(each - step for each in stride[:-1])
        for row, stride in zip(rows, strides, strict=True)
    ]
    room = max(span[1] - span[0], tightest + STRIP * len(shown)) if shown else span[1] - span[0]
    space = min(_GROUP_GAP, (room - sum(widths)) / max(1, len(melds) - 1))
    x = span[1] - sum(widths) - space * (len(melds) - 1)
    places: list[Place] = []
    labels, gaps = [], []
    for number, (group, wide) in enumerate(zip(melds, widths, strict=True)):
        mendable = any(each.meld is group.meld and each.home(melds) == number for each in broken)
        wordings = group.labels_to_mend if mendable else group.labels
        labels.append(Label(wordings, FRect(x - 4, y + height / 2 + 3, wide + min(8, space - 2), 27)))
        for place, item in enumerate(rows[number]):
            along = place * step + sum(each - step for each in strides[number][:place])
            if isinstance(item, Break):
                box = FRect(x + along, y - height / 2, width, height)
                gaps.append(MeldGap(item.wanted, item.meld.mark, box, places[-1] if places else None))
            else:
                places.append(Place(zone, item, x + width / 2 + along, y, 0, height))
        x += wide + space
    return places, labels, gaps


def _outwards(broken: Break, melds: list[Group]) -> tuple[int, bool]:
    """Gaps are put in from the right, and a group's own lies nearer to its cards than another meld's."""
    group = melds[broken.home(melds)]
    return -broken.position(group), group.meld is not broken.meld


def _stage_gaps(staged: Staged, frame: TableGeometry) -> list[MeldGap]:
    """The places of the cards that a meld being mended is waiting for."""
    awaited = staged.slots[len(staged.cards) :]
    spots = _stage(staged._replace(cards=(UNSEEN,) * len(awaited), slots=awaited), frame)
    width = card_width(STAGE)
    return [MeldGap((), "", FRect(each.x - width / 2, each.y - STAGE / 2, width, STAGE), None) for each in spots]


def _stage(staged: Staged, frame: TableGeometry) -> list[Place]:
    """Places a meld that is being declared. Each card goes straight to where it will be when all have come."""
    step, tilt = (138, 11) if staged.leaning else (166, 0) if staged.size == 2 else (128, -3)
    close = min(1, _STAGE_REACH / (step * max(1, staged.size - 1)))  # a long row closes up, and bends less
    spots = [_spread(staged.size)[slot] * close for slot in staged.slots or range(staged.size)]
    bend = close**2
    return [
        Place(
            "stage",
            card.plain,
            frame.centre + at * step,
            frame.middle - 22 + at * at * 4 * bend,
            2 * tilt * at * bend,
            STAGE,
        )
        for at, card in sorted(zip(spots, staged.cards, strict=False))
    ]
