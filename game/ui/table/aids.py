"""Two optional aids on the table: the count of cards unseen, and the list of melds within reach."""

from collections import Counter
from collections.abc import Collection, Sequence

from pygame import FRect

from game.coach.meld_reach import MeldReach, nearest
from game.language import Phrase, PhraseIn, tr
from game.rules.cards import RANKS, SUIT_SIGNS, SUITS, WILD, Card, index_of
from game.rules.melds import Meld
from game.rules.view import View
from game.ui.art.finishes import WILD_COLOURS
from game.ui.kit import lettering, plates, theme
from game.ui.kit.canvas import CENTRE, TOP, Canvas
from game.ui.table.furniture import PLAQUE
from game.ui.table.geometry import TableGeometry
from game.ui.table.grouping import arranged
from game.ui.widgets.buttons import columns
from game.ui.widgets.frames import rule

TRACKER_WIDTH = 272
TILE = (29, 44)
_GAP = (
    '<rect x="1" y="1" width="27" height="42" rx="3" fill="#000" fill-opacity=".3" stroke="#f0d694" '
    'stroke-dasharray="3 3"/>'
)
_WILD = "".join(
    f'<rect x="{9 * (place % 2)}" y="{9 * (place // 2)}" width="8" height="8" rx="1" fill="{colour}"/>'
    for place, colour in enumerate(WILD_COLOURS)
)
_RING = plates.WELL._replace(edge=theme.PALE_GOLD, edge_width=1.5, cut=4)
_MOST_TILES = 5  # at full width; a longer bezique's share that room
_LEAST_STEP = 16  # from one tile to the next
_SHORT_TITLES = {
    Meld.QUADRUPLE_BEZIQUE: Phrase("Quadruple"),
    Meld.TRIPLE_BEZIQUE: Phrase("Triple"),
    **dict.fromkeys((Meld.SEQUENCE, Meld.PLAIN_SEQUENCE), PhraseIn("a meld, in short", "Sequence")),
}
_RANK = theme.Type("bold", 18, fixed=True)


def draw_tracker(canvas: Canvas, frame: TableGeometry, view: View) -> None:
    """Draws, on the wall, how many of each card the player has not seen."""
    width, worked_out = TRACKER_WIDTH, view.phase == 2 and view.history is not None
    title = (
        tr("Their hand, worked out")
        if worked_out
        else tr("Cards not in view")
        if view.history is None
        else tr("Cards unseen")
    )
    counts = view.out_of_sight() if worked_out else view.unseen()
    known = () if worked_out else view.known()
    ringed = known if view.form.carte_blanche else ()  # a whole hand is too long to list
    if ringed:
        title = tr("Unseen (ringed: they hold)")
    elif known:
        title = tr("Unseen (they hold {cards})", cards=" ".join(card.label for card in known))
    line = canvas.type_size(theme.SMALL) * 1.3
    head = canvas.measure(title, theme.SMALL_BOLD, width - 16)[1] + 12
    box = FRect(frame.markers[0].right + 8, 14, width, head + 5 * line + 12)
    canvas.plate(box, plates.TRAY)
    canvas.text(title, FRect(box.x + 8, box.y + 6, width - 16, head), theme.SMALL_BOLD, theme.PALE_GOLD, CENTRE, TOP)
    draw_counts(canvas, FRect(box.x + 8, box.y + head, width - 16, 5 * line + 3), counts, ringed)


def draw_counts(canvas: Canvas, box: FRect, counts: Counter[Card], ringed: Collection[Card] = ()) -> None:
    """Draws a figure for each card, with a row for each suit."""
    line, heads = (box.h - 3) / 5, ["", *map(index_of, RANKS)]
    lines = [heads] + [[SUIT_SIGNS[suit], *(str(counts[Card(rank, suit)] or "·") for rank in RANKS)] for suit in SUITS]
    for row, texts in enumerate(lines):
        cells = columns(FRect(box.x, box.y + line * row + (3 if row else 0), box.w, line), len(heads), 0)
        for column, (text, cell) in enumerate(zip(texts, cells, strict=True)):
            if row and column and Card(RANKS[column - 1], SUITS[row - 1]) in ringed:
                canvas.plate(cell.inflate(-3, -2), _RING)
            kind, colour = (theme.SMALL, theme.MIST) if row == 0 or text == "·" else (theme.SMALL_BOLD, theme.CREAM)
            canvas.text(text, cell.inflate(8, 0), kind, colour, CENTRE)
    rule(canvas, box.inflate(-4, 0), box.y + line)


def draw_reach(canvas: Canvas, room: FRect, standings: Sequence[MeldReach], trumps: str) -> FRect:
    """Draws the melds that are ready or nearly so, with gaps for missing cards. Returns the space that they took."""
    height = max(52, 2.5 * canvas.type_size(theme.SMALL) + 4)
    near = nearest(standings)[: int((room.h + 4) // (height + 4))]
    for row, standing in enumerate(near):
        box, ready = FRect(room.x, room.y + row * (height + 4), room.w, height), standing.status == "ready"
        canvas.plate(box, PLAQUE._replace(edge=theme.MINT, edge_width=2) if ready else PLAQUE)
        tiles, worth = _tiles(standing, trumps), _worth(standing)
        step = (TILE[0] + 3) * min(1, _MOST_TILES / len(tiles))
        # The tiles close up to leave room for the words.
        spare = box.w - 20 - canvas.measure(worth, theme.SMALL_BOLD, box.w)[0]
        step = min(step, max(_LEAST_STEP, spare / len(tiles)))
        left = box.right - 6 - len(tiles) * step
        words = FRect(box.x + 10, box.y + 2, left - box.x - 10, height / 2 - 1)
        canvas.text(_SHORT_TITLES.get(standing.meld, standing.meld.phrase)(), words, theme.SMALL, theme.PALE_GOLD)
        canvas.text(worth, words.move(0, words.h - 1), theme.SMALL_BOLD, theme.MINT if ready else theme.CREAM)
        for place, (card, held) in enumerate(tiles):
            draw_tile(canvas, FRect(left + place * step, box.centery - TILE[1] / 2, step - 3, TILE[1]), card, held)
    return FRect(room.x, room.y, room.w, len(near) * (height + 4))


def _worth(standing: MeldReach) -> str:
    points = standing.meld.points
    if standing.status == "ready":
        return tr("{n}, ready", n=points)
    if not standing.again:
        return str(points)
    return tr("{n} again", n=points) if standing.needs else tr("{n}: play one", n=points)


def _tiles(standing: MeldReach, trumps: str) -> list[tuple[Card, bool]]:
    """The meld's cards, each with whether it is held.

    A gap that any suit would fill has no suit. Where only a new card is lacking, the last place is the gap.
    """
    held = arranged([card.plain for card in standing.held], "rank", trumps)
    gaps = [
        need.faces[0] if len(need.faces) == 1 else Card(need.faces[0].rank, "")
        for need in standing.needs
        for _ in range(need.number)
    ]
    tiles = [(card, True) for card in held[: standing.meld.size - len(gaps)]] + [(card, False) for card in gaps]
    return sorted(tiles, key=lambda tile: RANKS.index(tile[0].rank))


def draw_tile(canvas: Canvas, box: FRect, card: Card, held: bool) -> None:
    if held:
        canvas.plate(box, plates.TILE)
    else:
        canvas.shape(box, _GAP)
    ink = theme.INK if held else theme.PALE_GOLD
    wild = card.finish == WILD
    tint = lettering.suit_tint(card.suit, ink, canvas.settings.four_colour) if held and not wild else ink
    canvas.text(index_of(card.rank), FRect(box.x, box.y + 1, box.w, 22), _RANK, tint, CENTRE)
    if wild:
        canvas.shape(FRect(box.centerx - 8.5, box.y + 23, 17, 17), _WILD)
    else:
        canvas.text(SUIT_SIGNS.get(card.suit, ""), FRect(box.x, box.y + 21, box.w, 22), _RANK, ink, CENTRE)
