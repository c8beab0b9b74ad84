from build.driver.monkey import Monkey


def test_a_short_monkey_breaks_nothing(player):
    monkey = Monkey(player, seed=1)
    for count in range(1, 1501):
        monkey.act()
        if count % 250 == 0:
            monkey.check_not_stuck()
            monkey.check_records()
    assert monkey.moves > 10
    assert len(monkey.scenes) > 5
