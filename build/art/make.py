"""Regenerate all the art: python3 -m build.art.make"""

from pathlib import Path
from string import ascii_uppercase

import pygame
from PIL import Image

from build.art import backs, medals, title_figures
from build.art.blank_card import HEIGHT, WIDTH
from build.art.charms import catalogue
from build.art.courts import court
from build.art.guests import GUESTS
from build.art.hotel import ballroom, fittings, garden, library, lobby, penthouse, salon
from build.art.indices import LARGE, STANDARD, corner_sign
from build.art.medallion import PORTRAIT_MOODS, SIZE, medallion
from build.art.number_cards import ace, number_card
from build.art.opponents import LEVELS
from build.art.seated import card_hands, poses
from build.art.seated.guest_costumes import GUEST_COSTUMES
from build.art.seated.opponent_costumes import OPPONENT_COSTUMES
from build.art.suits import pip
from build.art.svg import write, write_pieces, write_poses

ASSETS = Path(__file__).resolve().parents[2] / "assets"
_INDICES = {"standard": STANDARD, "large": LARGE}


def make_cards() -> None:
    for suit in "SHDC":
        write(ASSETS / f"cards/suits/{suit}.svg", pip(suit, 50, 50, 100), 100, 100)
        for name, index in _INDICES.items():
            folder = ASSETS / "cards" / name
            write(folder / f"A{suit}.svg", ace(suit, index), WIDTH, HEIGHT)
            for rank in "T987":
                write(folder / f"{rank}{suit}.svg", number_card(rank, suit, index), WIDTH, HEIGHT)
            for rank in "KQJ":
                write(folder / f"{rank}{suit}.svg", court(rank, suit, index), WIDTH, HEIGHT // 2)
    for name, index in _INDICES.items():
        letters = {letter: corner_sign(letter, "S", index) for letter in ascii_uppercase}
        write_pieces(ASSETS / f"cards/{name}/letters.json", letters)


def make_backs() -> None:
    for name in backs.DESIGNS:
        write(ASSETS / f"backs/{name}.svg", backs.back(name), WIDTH, HEIGHT // 2)


def make_trophies() -> None:
    for name, medal in medals.medals().items():
        write(ASSETS / f"trophies/{name}.svg", medal, medals.SIZE, medals.SIZE)


def make_portraits() -> None:
    for name, subject in (LEVELS | GUESTS).items():
        for mood in PORTRAIT_MOODS:
            write(ASSETS / f"portraits/{name}-{mood}.svg", medallion(subject, mood), SIZE, SIZE)


def make_figures() -> None:
    for name, subject in (LEVELS | GUESTS).items():
        dress = (OPPONENT_COSTUMES | GUEST_COSTUMES)[name]
        write_poses(ASSETS / f"figures/{name}.json", poses.every_pose(subject, dress))
        write(
            ASSETS / f"figures/{name}-hands.svg", card_hands.hands(subject, dress), card_hands.WIDTH, card_hands.HEIGHT
        )


def make_rooms() -> None:
    rooms = {
        "beginner": lobby,
        "casual": ballroom,
        "club": library,
        "expert": salon,
        "master": penthouse,
        "friends": garden,
    }
    for name, room in rooms.items():
        art = room.wall().at(fittings.EDGE).thinned(0.12)
        write(ASSETS / f"rooms/{name}.svg", art, 2 * fittings.EDGE, fittings.FLOOR)


def make_charms() -> None:
    for name, art in catalogue.pictures().items():
        write(ASSETS / f"charms/{name}.svg", art, catalogue.SIZE, catalogue.SIZE)


def make_title() -> None:
    for name in ("queen", "jack"):
        write(ASSETS / f"title/{name}.svg", title_figures.star(name), title_figures.WIDTH, title_figures.HEIGHT)


def make_icons() -> None:
    folder = ASSETS / "icon"
    write(folder / "large.svg", title_figures.large_icon(), title_figures.ICON, title_figures.ICON)
    write(folder / "small.svg", title_figures.small_icon(), title_figures.ICON, title_figures.ICON)

    def picture(size: int) -> Image.Image:
        surface = pygame.image.load_sized_svg(folder / ("small.svg" if size <= 48 else "large.svg"), (size, size))
        return Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))

    picture(512).save(folder / "bezique.png", optimize=True)
    windows = [picture(size) for size in (256, 128, 64, 48, 32, 24, 16)]
    windows[0].save(folder / "bezique.ico", sizes=[p.size for p in windows], append_images=windows[1:])
    picture(1024).save(folder / "bezique.icns", append_images=[picture(size) for size in (32, 64, 128, 256, 512)])


if __name__ == "__main__":
    make_cards()
    make_backs()
    make_trophies()
    make_portraits()
    make_figures()
    make_rooms()
    make_charms()
    make_title()
    make_icons()
