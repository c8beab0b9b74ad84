"""What stays put on the felt: the stock, trumps, the piles of tricks, the coins, and the names of the melds."""

from functools import partial

from pygame import FRect

from game.language import tr, trc, trn
from game.rules.cards import SUIT_SIGNS, SUITS
from game.rules.following import tricks_to_meld
from game.rules.form import Form
from game.rules.view import View
from game.ui.art import deck
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, TOP, Canvas
from game.ui.table.geometry import BACKS, MELDED, TRICK, TableGeometry, card_width
from game.ui.table.layout import Label
from game.ui.table.picture import FAR, NEAR, Picture
from game.ui.widgets.cards import CardLook, draw_card
from game.ui.widgets.coins import A_STACK, stacks

CARDS_A_LAYER = 12
TRUMPS_RADIUS = 37
MOST_COINS = 2 * A_STACK  # that lie by the hand; their caption counts the rest
_MOST_LAYERS = 7
_DIAMOND = 9  # its width in the fuse
PLAQUE = plates.TRAY._replace(cut=6, edge_opacity=0.7)
_SLOT = (
    '<rect x="4" y="5" width="120" height="168" rx="8" transform="rotate(4 64 89)" fill="#fff" fill-opacity=".06" '
    'stroke="#f0d694" stroke-opacity=".7" stroke-width="1.500" stroke-dasharray="6 6"/>'
)


def _disc(canvas: Canvas, centre: theme.Point, radius: float, colour: theme.Colour) -> FRect:
    box = FRect(centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius)
    rim = f'stroke="{plates.hex_of(theme.GOLD)}" stroke-width="3"'
    canvas.shape(box, f'<circle cx="{radius}" cy="{radius}" r="{radius - 2}" fill="{plates.hex_of(colour)}" {rim}/>')
    return box


def draw_labels(canvas: Canvas, labels: list[Label]) -> None:
    """Names each meld on the table. A label that does not fit is left out, since the cards' badges say the same."""
    for wordings, box in labels:
        for words in wordings:
            width = canvas.measure(words, theme.SMALL, 1000)[0]
            if width + 8 <= box.w:
                canvas.plate(box.inflate(min(0, width + 20 - box.w), 0), PLAQUE)
                canvas.text(words, box, theme.SMALL, theme.PALE_GOLD, CENTRE)
                break


def draw_stock(canvas: Canvas, frame: TableGeometry, picture: Picture, unshown: frozenset[str]) -> None:
    """Draws the stock, the tricks left to meld in, and trumps, except what needs one of the `unshown` terms."""
    (x, y), view = frame.stock, picture.view
    face_down = view.stock - (view.turn_up is not None and not picture.dealing)
    a_layer = max(CARDS_A_LAYER, -(-len(view.form.pack) // _MOST_LAYERS))
    for layer in reversed(range(-(-face_down // a_layer))):
        draw_card(canvas, CardLook(None, MELDED), (x + 1.5 * layer, y + 2 * layer))
    own = view.form.own_packs  # trumps are then shown on the pack, and its count moves to the corner
    if face_down > 0:
        disc = _disc(canvas, (x - 44, y - 66) if own else (x, y), 20 if own else 27, theme.NIGHT)
        canvas.text(str(view.stock), disc, theme.Type("serif", 20 if own else 28, fixed=True), align=CENTRE)
    if view.phase == 1 and unshown.isdisjoint(("trick", "meld")):
        _draw_fuse(canvas, fuse_box(frame), tricks_to_meld(view), view.form)
    if not picture.dealing and "trumps" not in unshown:
        if own:
            canvas.plate(FRect(x - 54, y + 33, 108, 32), PLAQUE)
        if view.phase == 1 and view.melds_of(view.seat).makes_trumps and not view.trumps:
            _draw_trumps_to_come(canvas, trumps_spot(frame, view))
        else:
            _draw_trumps(canvas, (x, y - 5) if own else trumps_spot(frame, view), view.trumps)


def fuse_box(frame: TableGeometry) -> FRect:
    """Where the count of tricks left to meld in lies. Lessons call it the fuse."""
    return FRect(frame.left, frame.stock[1] + MELDED / 2 + 18, frame.aside.w, 46)


def trumps_spot(frame: TableGeometry, view: View) -> theme.Point:
    beside = 154 if view.form.trumps == "first marriage" else 196  # nearer, with no turn-up between
    return frame.stock[0] + beside if view.phase == 1 else frame.aside.centerx, frame.stock[1] - 12


def _draw_trumps_to_come(canvas: Canvas, centre: theme.Point) -> None:
    """The four suits wait in an empty ring."""
    (x, y), radius = centre, TRUMPS_RADIUS
    ring = 'fill="#0b131d" fill-opacity=".55" stroke="#f0d694" stroke-width="2" stroke-dasharray="6 5"'
    body = f'<circle cx="{radius}" cy="{radius}" r="{radius - 2}" {ring}/>'
    canvas.shape(FRect(x - radius, y - radius, 2 * radius, 2 * radius), body)
    side = canvas.px(21)
    for suit, (across, down) in zip(SUITS, ((0, -18), (-18, 0), (18, 0), (0, 18)), strict=True):
        colour = theme.ROSE if suit in "HD" else theme.MIST
        canvas.picture(
            (SUIT_SIGNS[suit], side, colour), partial(deck.suit_icon, suit, side, colour), (x + across, y + down)
        )
    canvas.text(tr("No trumps yet"), FRect(x - 90, y + radius + 2, 180, 30), theme.LABEL, theme.PALE_GOLD, CENTRE)


def _draw_trumps(canvas: Canvas, centre: theme.Point, suit: str) -> None:
    disc, side = _disc(canvas, centre, TRUMPS_RADIUS, theme.CREAM), canvas.px(46)
    if not suit:
        canvas.text(trc("trumps", "None"), disc, theme.Type("bold", 22, fixed=True), theme.INK, CENTRE)
    else:
        colour = deck.suit_colour(suit, canvas.settings.four_colour)
        canvas.picture((SUIT_SIGNS[suit], side, colour), lambda: deck.suit_icon(suit, side, colour), centre)
    canvas.text(tr("Trumps"), FRect(disc.centerx - 52, disc.bottom + 2, 104, 30), theme.LABEL, theme.PALE_GOLD, CENTRE)


def _draw_fuse(canvas: Canvas, box: FRect, left: int, form: Form) -> None:
    """Draws a diamond for each trick of phase 1, lit until that trick is played."""
    step = box.w / form.tricks
    lit, spent = 'fill="#ffd65c"', 'fill="#000" fill-opacity=".3" stroke="#c39a45" stroke-opacity=".6"'
    # Too many for one row are set in two, like a harlequin's coat.
    rows, half, inset = ((4.5, 11.5), 4.2, 3) if step < _DIAMOND else ((8, 8), 7.5, 0)
    step -= 2 * inset / form.tricks
    body = "".join(
        f'<path d="M{step * (place + 0.5) - 4.75 + inset:.1f} {rows[place % 2]}'
        f'l4.5 -{half}l4.5 {half}l-4.5 {half}Z" {lit if place < left else spent}/>'
        for place in range(form.tricks)
    )
    canvas.shape(FRect(box.x, box.y, box.w, 16), body)
    words = trn("{n} trick left to meld in", "{n} tricks left to meld in", left) if left else tr("Last chance to meld")
    if not form.phase_two:
        words = trn("{n} trick left", "{n} tricks left", left)
    canvas.text(words, FRect(box.x, box.y + 17, box.w, 27), theme.SMALL, align=CENTRE)


def _duties(trumps: str) -> str:
    if not trumps:
        return tr("Follow suit.\nWin the trick if you can.\nNo more melds.")
    return tr("Follow suit.\nWin the trick if you can.\nOut of the suit? Trump.\nNo more melds.")


def duties_box(canvas: Canvas, room: FRect, trumps: str) -> FRect:
    return FRect(room.x, room.y - 46, room.w, canvas.measure(_duties(trumps), theme.SMALL, room.w - 20)[1] + 60)


def draw_duties(canvas: Canvas, room: FRect, trumps: str) -> None:
    box = duties_box(canvas, room, trumps)
    canvas.plate(box, plates.TRAY)
    canvas.text(tr("Phase 2"), FRect(box.x, box.y + 8, box.w, 38), theme.LEAD, theme.ICE, CENTRE)
    canvas.text(
        _duties(trumps), FRect(box.x + 10, box.y + 48, box.w - 20, box.h - 58), theme.SMALL, align=CENTRE, down=TOP
    )


def draw_slot(canvas: Canvas, frame: TableGeometry) -> None:
    """Outlines the place where the player's card is wanted."""
    box = FRect(0, 0, card_width(TRICK) + 8, TRICK + 10)
    box.center = frame.trick_spot(NEAR)
    canvas.shape(box, _SLOT)
    canvas.text(tr("Your card"), box.inflate(-14, 0), theme.LABEL, theme.PALE_GOLD, CENTRE)


def pile_box(frame: TableGeometry, side: int) -> FRect:
    box = FRect(0, 0, card_width(BACKS), BACKS)
    box.center = frame.piles[side]
    return box


def draw_pile(canvas: Canvas, frame: TableGeometry, side: int, tricks: int) -> None:
    for angle in (-8, 6, -1)[: (tricks + 1) // 2]:
        draw_card(canvas, CardLook(None, BACKS), frame.piles[side], angle)


def name_their_pile(canvas: Canvas, frame: TableGeometry) -> None:
    """Labels the opponent's tricks, so that they are not taken for a second stock."""
    x, y = frame.piles[FAR]
    canvas.text(tr("Their tricks"), FRect(x - 80, y + BACKS / 2 + 6, 160, 28), theme.SMALL, align=CENTRE)


def draw_coins(canvas: Canvas, frame: TableGeometry, count: int, worth: str) -> None:
    """Draws the player's own brisques. `worth` is their caption."""
    if count:
        stacks(canvas, frame.coins, lying := min(count, MOST_COINS))
        x = frame.coins[0] + 46 * ((lying - 1) // A_STACK) + 32
        box = FRect(x, frame.coins[1] - 40, frame.row[0] - x, 28)
        canvas.text(trn("{n} brisque", "{n} brisques", count), box, theme.SMALL_BOLD)
        canvas.text(worth, box.move(0, 26), theme.SMALL, theme.PALE_GOLD)
