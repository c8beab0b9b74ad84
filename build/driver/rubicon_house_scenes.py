"""The gallery's Rubicon away from the table: choosing it, its pages, its lesson and its figures."""

from functools import cache

from build.driver.games import random_game
from build.driver.lesson_scenes import skip_to
from game.modes.learn.lessons import rubicon_lesson
from game.modes.learn.screens.mode import LearnMode
from game.rules.record import Notes, Record
from game.rules.switches import RUBICON_RULES, TWO_PACK


@cache
def rubicon_game(seed, level="casual"):
    """A rated game, played carelessly to its end."""
    notes = Notes(
        id=f"20260401-200000-{seed:08x}", level=level, seed=seed, date=f"2026-04-{seed % 28 + 1:02}T12:00+00:00"
    )
    return Record(random_game(seed, RUBICON_RULES), notes)


def rubicon_house_scenes(driver):
    router = driver.router
    driver.press("n").click("form: rubicon")
    yield "new-game-rubicon"
    driver.press("escape", "z")
    yield "puzzles-two-pack"
    router.title()
    for seed, level in enumerate(("beginner", "club", "expert"), 3):
        router.saves.keep(rubicon_game(seed, level))
    driver.wait(1).press("p").wait(1)
    for tab in ("history", "results", "high-scores"):
        driver.click(f"tab: {tab}")
        yield f"rubicon-{tab}"
    driver.change(form=TWO_PACK)
    router.title()
    router.mode(LearnMode).lesson(rubicon_lesson())
    skip_to(driver, lambda exercise: exercise.state.declaring and exercise.state.broken[0])
    yield "rubicon-lesson"
