"""What the table shows before a move: a tag on each card that would take the trick, and the melds that are near."""

from collections.abc import Sequence

from pygame import FRect

from game.language import PhraseIn, tr
from game.modes.night.figures import chips_text
from game.modes.night.previews import CardPreview, NearMeld
from game.modes.night.screens.table.hud import CHIPS
from game.rules.cards import RANKS
from game.rules.melds import Meld
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.table.aids import TILE, draw_tile
from game.ui.table.furniture import PLAQUE
from game.ui.table.geometry import card_width
from game.ui.table.sprites import Sprite
from game.ui.table.table import Table

_MOST_TILES = 5
_SHORT_NAMES = {
    Meld.SEQUENCE: PhraseIn("a meld, in short", "Sequence"),
    Meld.PLAIN_SEQUENCE: PhraseIn("a meld, in short", "Sequence"),
    Meld.DOUBLE_BEZIQUE: PhraseIn("a meld, in short", "Double"),
    Meld.TRIPLE_BEZIQUE: PhraseIn("a meld, in short", "Triple"),
    Meld.QUADRUPLE_BEZIQUE: PhraseIn("a meld, in short", "Quadruple"),
}


def draw_card_tag(canvas: Canvas, table: Table, sprite: Sprite, preview: CardPreview) -> None:
    """Gold for a sum that the card would let the player cash, and blue for what it would put in the pot."""
    then, (x, _), in_hand = preview.then, table.in_sight(sprite), sprite.place.zone == "hand"
    words = chips_text(preview.paid) if then else f"+{chips_text(preview.pot)}"
    box = FRect(0, 0, canvas.measure(words, theme.EMBLEM, 200)[0] + 12, 24)
    under = (each.pose for each in table.mine if 2 * abs(each.pose.x - x) < card_width(each.pose.height) + box.w)
    top = min(pose.y - pose.height / 2 for pose in (sprite.pose, *under))
    # Melded cards lie close, so their tags stand at two heights by turns.
    box.midbottom = (
        x,
        round(top - (14 if sprite.focused else 3) - (0 if in_hand else 25 * (table.mine.index(sprite) % 2))),
    )
    canvas.plate(box, (plates.GOLDEN if then else CHIPS)._replace(cut=5, edge_width=1))
    canvas.text(words, box, theme.EMBLEM, theme.INK if then else theme.CREAM, CENTRE)


def draw_near_melds(canvas: Canvas, room: FRect, melds: Sequence[NearMeld]) -> FRect:
    """Each with gaps for the cards that it lacks, and what it would pay as the table stands."""
    height = max(52, 2.5 * canvas.type_size(theme.SMALL) + 4)
    shown = melds[: int((room.h + 4) // (height + 4))]
    for row, near in enumerate(shown):
        box, ready = FRect(room.x, room.y + row * (height + 4), room.w, height), not near.missing
        canvas.plate(box, PLAQUE._replace(edge=theme.MINT, edge_width=2) if ready else PLAQUE)
        held = [(card, True) for card in near.held[: _MOST_TILES - len(near.missing)]]
        if len(near.held) + len(near.missing) > _MOST_TILES:  # a great bezique is shown by a card of each kind
            held = [(near.held[0], True), (near.held[-1], True)]
        tiles = sorted([*held, *((card, False) for card in near.missing)], key=lambda tile: RANKS.index(tile[0].rank))
        left = box.right - 6 - len(tiles) * (TILE[0] + 2)
        words = FRect(box.x + 8, box.y + 2, left - box.x - 8, height / 2 - 1)
        canvas.text(_SHORT_NAMES.get(near.meld, near.meld.phrase)(), words, theme.SMALL, theme.PALE_GOLD)
        pays = chips_text(near.pays)
        worth = (
            tr("{chips}, ready", chips=pays) if ready else tr("{chips}, to mend", chips=pays) if near.mending else pays
        )
        fits = canvas.measure(worth, theme.SMALL_BOLD, 400)[0] <= words.w
        canvas.text(
            worth if fits else pays,
            words.move(0, words.h - 1),
            theme.SMALL_BOLD,
            theme.MINT if ready else theme.CREAM,
        )
        for place, (card, have) in enumerate(tiles):
            draw_tile(canvas, FRect((left + place * (TILE[0] + 2), box.centery - TILE[1] / 2), TILE), card, have)
    return FRect(room.x, room.y, room.w, len(shown) * (height + 4))
