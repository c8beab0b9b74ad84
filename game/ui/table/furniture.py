"""What stays put on the table: the cloth, the mats, the stock, the piles of tricks and the opponent."""

import pygame
from pygame import FRect, Surface

from game.rules.tally import Tally
from game.ui.art.felt import felt
from game.ui.art.surfaces import opaque
from game.ui.characters import LEVEL_NAMES
from game.ui.company import Sitter
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, RIGHT, TOP, Canvas
from game.ui.phrases import plural
from game.ui.table.layout import CARD_HEIGHT, CARD_WIDTH, PILE_ZOOM, PORTRAIT, Frame, Mat
from game.ui.table.picture import NEAR, Picture
from game.ui.widgets.cards import Look, draw_card, posed
from game.ui.widgets.frames import medallion

BACK = Look(None, CARD_HEIGHT)
CARDS_A_LAYER = 12


def draw_ground(canvas: Canvas, frame: Frame) -> None:
    colour = canvas.settings.felt
    canvas.cover(canvas.grounds.get(("felt", colour), lambda: _ground(canvas, frame, colour)))


def draw_mats(canvas: Canvas, mats: list[Mat]) -> None:
    for mat in mats:
        canvas.plate(mat.box, plates.MAT)
        for wordings, box in mat.labels:
            label = next((words for words in wordings if canvas.fits(words, theme.SMALL, box)), wordings[-1])
            canvas.text(label, box, theme.SMALL, theme.PALE_GOLD, CENTRE)


def draw_stock(canvas: Canvas, frame: Frame, picture: Picture, to_meld: int) -> None:
    (x, y), stock = frame.stock, picture.view.stock
    face_down = stock if picture.dealing else stock - 1
    for layer in reversed(range(min(4, -(-face_down // CARDS_A_LAYER)))):
        draw_card(canvas, BACK, (x + 2 * layer, y + 2.5 * layer))
    box = FRect(x - CARD_WIDTH / 2, y + CARD_HEIGHT / 2 + 14, 186, 30)
    if stock:
        canvas.text(f"Stock: {stock}", box, theme.LEAD)
        left = (
            plural(to_meld, "{n} trick left to meld in", "{n} tricks left to meld in")
            if to_meld
            else "Last chance to meld"
        )
        canvas.text(left, FRect(box.x, box.bottom, box.w, 24), theme.SMALL, theme.MIST, down=TOP)
    elif picture.view.phase == 2:
        box = FRect(box.x, y - 70, 230, 140)
        canvas.plate(box, plates.MAT)
        canvas.text("Phase 2", FRect(box.x, box.y + 8, box.w, 34), theme.LEAD, theme.PALE_GOLD, CENTRE)
        duties = "Follow suit.\nWin the trick if you can.\nOut of the suit? Trump.\nNo more melds."
        canvas.text(duties, FRect(box.x + 8, box.y + 42, box.w - 16, 90), theme.SMALL, theme.CREAM, CENTRE)


def pile_box(frame: Frame, side: int) -> FRect:
    box = FRect(0, 0, CARD_WIDTH * PILE_ZOOM, CARD_HEIGHT * PILE_ZOOM)
    box.center = frame.piles[side]
    return box


def draw_pile(canvas: Canvas, frame: Frame, side: int, made: Tally) -> None:
    box = pile_box(frame, side)
    if not made.tricks:
        canvas.plate(box, plates.MAT._replace(cut=5))
    for angle in (-6, 4, -1)[: (made.tricks + 1) // 2]:
        canvas.blit(posed(canvas, BACK, angle, PILE_ZOOM), box.center)
    # The player's own brisques may always be shown; the other side's are for counting.
    lines = plural(made.tricks, "{n} trick", "{n} tricks")
    if side == NEAR:
        lines += "\n" + plural(len(made.brisques), "{n} brisque", "{n} brisques")
    words = FRect(box.x - 108, box.y + 8, 96, 24)
    canvas.text("Theirs" if side else "Yours", words, theme.SMALL_BOLD, align=RIGHT)
    canvas.text(lines, FRect(words.x, words.bottom, words.w, 46), theme.SMALL, theme.MIST, RIGHT, TOP)


def draw_opponent(canvas: Canvas, frame: Frame, sitter: Sitter, mood: str, saying: str) -> None:
    x, y = frame.portrait
    medallion(canvas, sitter.portrait, mood, (x, y), PORTRAIT)
    canvas.text(
        f"{LEVEL_NAMES[sitter.level]} level" if sitter.level else sitter.name,
        FRect(x - 64, y + PORTRAIT / 2 + 3, 128, 24),
        theme.SMALL_BOLD,
        theme.PALE_GOLD,
        CENTRE,
    )
    if saying:
        width, height = canvas.measure(saying, theme.SMALL_BOLD, 240, 42)
        bubble = FRect(frame.left, frame.rows[1] + 102, max(width + 26, 100), height + 14)
        canvas.plate(bubble, plates.PAPER)
        tail = f'<path d="M0 22L14 0L20 22Z" fill="{plates.hex_of(theme.CREAM)}"/>'
        canvas.shape(FRect(x - 16, bubble.y - 19, 20, 22), tail)
        canvas.text(saying, bubble.inflate(-22, -12), theme.SMALL_BOLD, theme.INK, CENTRE)


def _ground(canvas: Canvas, frame: Frame, colour: str) -> Surface:
    ground, edge = opaque(canvas.size), canvas.px(frame.panel.x)
    ground.blit(felt((edge, canvas.size[1]), colour), (0, 0))
    shades = opaque((1, 2))
    shades.set_at((0, 0), (19, 33, 46))
    shades.set_at((0, 1), theme.NIGHT)
    ground.blit(pygame.transform.smoothscale(shades, (canvas.size[0] - edge, canvas.size[1])), (edge, 0))
    ground.fill(theme.GOLD, (edge, 0, max(1, canvas.px(2)), canvas.size[1]))
    ground.fill(theme.mix(theme.GOLD, theme.NIGHT, 0.6), (edge + canvas.px(6), 0, max(1, canvas.px(1)), canvas.size[1]))
    inlay = plates.shape((canvas.px(420), canvas.px(230)), _INLAY, (420, 230))
    ground.blit(inlay, inlay.get_rect(center=(canvas.px(frame.centre), canvas.px(frame.middle))))
    return ground


# Woven into the cloth where tricks are played: a lozenge with a fan at each end.
_FAN = "".join(f'<path d="M128 0L178 0" transform="rotate({angle} 112 0)"/>' for angle in range(-48, 49, 16))
_INLAY = (
    '<g transform="translate(210 115)" fill="none" stroke="#f0d694" stroke-opacity=".16">'
    '<circle r="104"/><circle r="97" stroke-width=".8"/><path d="M0 -80L58 0L0 80L-58 0ZM0 -62L45 0L0 62L-45 0Z"/>'
    f'<path d="M0 -20L14 0L0 20L-14 0Z" fill="#f0d694" fill-opacity=".1"/>'
    f'{_FAN}<g transform="scale(-1 1)">{_FAN}</g></g>'
)
