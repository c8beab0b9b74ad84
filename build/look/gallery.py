"""Draws every scene and the crowded cases to out/gallery, with contact sheets, and lists any fault."""

import argparse
import sys
import tempfile
from contextlib import nullcontext
from itertools import cycle, product
from pathlib import Path

import pygame

from build.driver.driver import Driver
from build.driver.layout_check import faults
from build.driver.pad_reach import holding_pad, pad_faults
from build.driver.scenes import scenes
from game.language import languages
from game.store.settings import ALLOWED

ROOT = Path(__file__).resolve().parents[2]
SIZES = ("1024x600", "1024x768", "1280x800", "1366x768", "1920x1080", "2560x1080", "3840x2160")
LOOKS = {
    "standard": {},
    "large": {"text_size": ALLOWED["text_size"][1]},
    "largest": {"text_size": ALLOWED["text_size"][2], "large_index": True, "four_colour": True, "felt": "blue"},
}
LOOKS["pad"] = LOOKS["largest"]  # with the signs of each make in turn
PADS = ("xbox", "playstation", "nintendo")
SHEET = (3, 3)
THUMB_WIDTH = 660


def draw(size: str, look: str, language: str) -> int:
    folder = ROOT / "out" / "gallery" / f"{size}-{look}-{language}"
    folder.mkdir(parents=True, exist_ok=True)
    width, height = map(int, size.split("x"))
    found, thumbs = 0, []
    settings = {**LOOKS[look], "language": language}
    with tempfile.TemporaryDirectory() as home, Driver(Path(home), (width, height), **settings) as driver:
        for name, pad in zip(scenes(driver), cycle(PADS)):
            with holding_pad(driver, pad) if look == "pad" else nullcontext():
                for fault in (*faults(driver), *pad_faults(driver.app.controls)):
                    print(f"{folder.name} {name}: {fault}")
                    found += 1
                pygame.image.save(driver.app.canvas.surface, folder / f"{name}.png")
                thumbs.append(pygame.transform.smoothscale_by(driver.app.canvas.surface, THUMB_WIDTH / width))
    across, down = SHEET
    for number, first in enumerate(range(0, len(thumbs), across * down), 1):
        sheet = pygame.Surface((across * (thumbs[0].width + 4), down * (thumbs[0].height + 4)))
        for place, thumb in enumerate(thumbs[first : first + across * down]):
            sheet.blit(thumb, (place % across * (thumb.width + 4), place // across * (thumb.height + 4)))
        pygame.image.save(sheet, folder / f"sheet-{number}.png")
    print(f"{folder.name}: {len(thumbs)} scenes, {found} faults")
    return found


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", default=SIZES, metavar="WxH")
    parser.add_argument("--looks", nargs="+", default=list(LOOKS), choices=LOOKS)
    parser.add_argument("--languages", nargs="+", default=list(languages()), choices=languages())
    args = parser.parse_args()
    sys.exit(sum(draw(*case) for case in product(args.sizes, args.looks, args.languages)) > 0)
