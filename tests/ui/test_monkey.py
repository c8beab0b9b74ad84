import pytest

from build.driver.monkey import Monkey
from build.driver.night_screens import night_at
from game.modes.night.schedule import TABLES
from game.modes.night.screens.mode import NightMode
from tests.ui.test_two_people import two_people


@pytest.mark.paints_every_frame
@pytest.mark.parametrize("seated", [lambda player: player.start(), two_people], ids=["alone", "two people"])
def test_a_short_monkey_breaks_nothing(player, seated, monkeypatch, tmp_path):
    monkeypatch.setenv("BEZIQUE_HOME", str(tmp_path))
    monkey = Monkey(seated(player), 1, spree=150)
    for _ in range(16):  # its path varies with the deals, so it goes on until it has played and wandered
        for _ in range(150):
            monkey.act()
        monkey.check_not_stuck()
        monkey.check_records()
        if monkey.moves > 10 and len(monkey.scenes) > 5:
            break
    assert monkey.moves > 10 and len(monkey.scenes) > 5


@pytest.mark.parametrize(
    ("night", "keys", "screen"),
    [
        (night_at(4, "shop"), "h n", "hotel entrance"),
        (night_at(4, "over", short=10), "h a", "night's album"),
        (night_at(4, "shop"), "h return", "shop"),
        (night_at(2, "shop").sit_down(), "h return", "table"),
        (night_at(4, "second chance", short=10), "h return", "second chance"),
        (night_at(TABLES, "won"), "h return", "night cleared"),
        (night_at(TABLES, "won"), "h return g", "night's end"),
    ],
)
def test_a_monkey_at_each_stage_of_a_night(player, night, keys, screen, monkeypatch, tmp_path):
    monkeypatch.setenv("BEZIQUE_HOME", str(tmp_path))
    player.router.mode(NightMode).nights.save(night)
    player.router.title()
    player.settle().press(*keys.split())
    assert player.shows(screen)
    monkey = Monkey(player, seed=1)
    for _ in range(60):
        monkey.act()
    monkey.check_not_stuck()
