"""Retakes the pictures of the README and the manual, in docs/pictures, by playing the real scenes."""

import argparse
import math
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

import pygame
from PIL import Image

from build.driver.board_scenes import board_scenes
from build.driver.daily_scenes import daily_scenes
from build.driver.driver import Driver
from build.driver.lesson_scenes import lesson_scenes
from build.driver.night_shop import night_shop
from build.driver.night_table import night_table
from build.driver.puzzle_scenes import puzzle_scenes
from build.driver.rubicon_scenes import rubicon_table
from build.driver.scenes import finished_game
from build.driver.visit_scenes import visit_scenes
from game.ai.levels import choose
from game.modes.classic.screens.mode import ClassicMode
from game.rules.moves import Move
from game.rules.view import view_of

PICTURES = Path(__file__).resolve().parents[2] / "docs" / "pictures"
WINDOW_SIZE = (1366, 768)
STILL_SIZE = (1024, 576)
GIF_SIZE = (640, 360)
STEPS_A_FRAME = 5
DOUBLE_BEZIQUE_SEED = 161742  # deals the player both queens of spades and both jacks of diamonds


def screenshot(driver: Driver, size: tuple[int, int]) -> Image.Image:
    surface = driver.app.canvas.surface
    image = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
    return image.resize(size, Image.Resampling.LANCZOS)


def film(driver: Driver, seconds: float) -> Iterator[Image.Image]:
    for _ in range(math.ceil(seconds * 60 / STEPS_A_FRAME)):
        for _ in range(STEPS_A_FRAME):
            driver.app.frame()
        yield screenshot(driver, GIF_SIZE)


def save_gif(frames: list[Image.Image], path: Path) -> None:
    # With one palette for all, a frame stores only what has moved.
    samples = frames[:: len(frames) // 24]
    strip = Image.new("RGB", (GIF_SIZE[0], GIF_SIZE[1] * len(samples)))
    for place, frame in enumerate(samples):
        strip.paste(frame, (0, GIF_SIZE[1] * place))
    palette = strip.quantize(128, Image.Quantize.MEDIANCUT, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=80, loop=0, optimize=True)


def best_move(driver: Driver) -> Move:
    return choose("expert", view_of(driver.state, 0), 0)


def animation(driver: Driver) -> Iterator[Image.Image]:
    """Films the deal, a bezique and a double bezique, and leaves out the tricks between the two melds."""
    yield from film(driver, 1.2)
    driver.router.mode(ClassicMode).deal(DOUBLE_BEZIQUE_SEED)
    session = driver.session
    while driver.state.scores[0] < 500 or not session.my_turn:
        if session.my_turn and driver.state.scores[0] and not driver.state.declaring:
            driver.click(driver.name_of(best_move(driver)))
        elif session.my_turn:
            spot = driver.spot(driver.name_of(best_move(driver)))
            driver.point(spot)
            yield from film(driver, 0.55)
            driver.click_at(spot).point((0, 0))
        else:
            yield from film(driver, 0.1)
    yield from film(driver, 0.6)


def title(driver: Driver) -> None:
    table(driver)
    driver.router.title()


def more(driver: Driver) -> None:
    driver.press("e")


def table(driver: Driver) -> None:
    session = driver.start(seed=11, level="club").session
    while not (driver.state.declaring and len(driver.state.stock) < 36):
        session.attempt(best_move(driver))
        driver.settle()
    driver.wait(4).press("h")


def new_game(driver: Driver) -> None:
    driver.press("n")


def report(driver: Driver) -> None:
    driver.router.review(finished_game(3, "beginner"))
    driver.settle()


def review(driver: Driver) -> None:
    report(driver)
    driver.click("show 1")


def progress(driver: Driver) -> None:
    for seed in range(3, 6):
        driver.router.saves.keep(finished_game(seed, "beginner"))
    driver.settle().press("p").click("tab: mistakes").wait(5)


SET_UP_HERE: dict[str, Callable[[Driver], None]] = {
    "title": title,
    "more": more,
    "table": table,
    "new-game": new_game,
    "report": report,
    "review": review,
    "progress": progress,
}
# For each picture, a part of the gallery and the scene in it.
FROM_THE_GALLERY = {
    "lesson": (lesson_scenes, "guided-meld"),
    "night": (night_table, "night-answering"),
    "shop": (night_shop, "shop"),
    "daily": (daily_scenes, "daily-calendar"),
    "two-computers": (visit_scenes, "table-open"),
    "rubicon": (rubicon_table, "rubicon-gaps"),
    "puzzle": (puzzle_scenes, "puzzle-open"),
    "board": (board_scenes, "board-answer"),
}


def save_still(driver: Driver, name: str) -> None:
    driver.point((0, 0)).wait(1).wait(1)
    screenshot(driver, STILL_SIZE).save(PICTURES / f"{name}.jpg", quality=76, optimize=True)


def take(driver: Driver, name: str) -> None:
    if name == "animation":
        save_gif(list(animation(driver)), PICTURES / "bezique.gif")
    elif name in SET_UP_HERE:
        SET_UP_HERE[name](driver.settle())
        save_still(driver, name)
    else:
        part, wanted = FROM_THE_GALLERY[name]
        with closing(part(driver.settle())) as scenes:
            while next(scenes) != wanted:
                pass
            save_still(driver, name)


if __name__ == "__main__":
    names = ("animation", *SET_UP_HERE, *FROM_THE_GALLERY)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=names, default=names, help="the pictures to retake")
    for name in parser.parse_args().only:
        with (
            tempfile.TemporaryDirectory() as home,
            Driver(Path(home), WINDOW_SIZE, warnings=False, tips=False, welcomed=True) as driver,
        ):
            take(driver, name)
        print(name)
