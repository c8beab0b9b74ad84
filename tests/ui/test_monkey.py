import pytest

from build.driver.monkey import Monkey
from tests.ui.test_two_people import two_people


@pytest.mark.parametrize("seated", [lambda player: player.start(), two_people], ids=["alone", "two people"])
def test_a_short_monkey_breaks_nothing(player, seated, monkeypatch, tmp_path):
    monkeypatch.setenv("BEZIQUE_HOME", str(tmp_path))
    monkey = Monkey(seated(player), 1, spree=150)
    for count in range(1, 801):
        monkey.act()
        if count % 200 == 0:
            monkey.check_not_stuck()
            monkey.check_records()
    assert monkey.moves > 10 and len(monkey.scenes) > 5
