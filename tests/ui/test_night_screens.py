"""The screens around a night's tables, reached from the title as a player reaches them."""

from dataclasses import replace

import pygame
import pytest

from build.driver.driver import Driver
from build.driver.layout_check import faults
from build.driver.monkey import Monkey
from build.driver.night_screens import long_night, night_at
from build.driver.night_table import played_until
from build.driver.trophy_scenes import counted_game
from game.modes.night.charms import CHARMS
from game.modes.night.code import night_code
from game.modes.night.deeds import meld_deed
from game.modes.night.document import summary_of
from game.modes.night.kit import FAMILIES
from game.modes.night.night import Setup
from game.modes.night.schedule import TABLES, TABLES_A_FLOOR, TIERS
from game.modes.night.screens.collectibles import COLLECTIBLES
from game.modes.night.screens.lift import RIDE, Lift
from game.modes.night.screens.mode import NightMode
from game.modes.night.trophies import TROPHIES, collection_of
from game.modes.night.unlocks import FEATS
from game.rules.melds import Meld
from game.store import trophies
from game.ui.art import charms
from game.ui.art.medals import medal
from game.ui.system import clipboard

PLAYED = {"tables played": 1}
LOCKED_CHARMS = [name for name in FEATS if name in CHARMS]


@pytest.fixture
def guest(tmp_path):
    with Driver(tmp_path, (683, 384), reduced_motion=True) as driver:
        yield driver


@pytest.fixture
def copied(monkeypatch):
    texts = []
    monkeypatch.setattr(clipboard, "copy", texts.append)
    return texts


def store(driver):
    return driver.router.mode(NightMode).nights


def night(driver):
    return driver.router.mode(NightMode).flow.play.night


def keep(driver, *nights):
    """Stores the nights, and goes to the hotel's entrance."""
    for each in nights:
        store(driver).save(each)
    driver.router.title()
    return driver.settle().press("h")


def finish(driver, last):
    """Shows the end of this night, which has only just appeared."""
    keep(driver).router.mode(NightMode).flow.enter(last)
    return driver.wait(0.05)


def feat(name):
    return {FEATS[name].deed: FEATS[name].goal}


def rewards(driver):
    return [reward.item.id for reward in driver.scene.board.rewards]


def test_every_charm_and_every_trophy_has_a_picture_of_its_own(guest):
    assert len({pygame.image.tobytes(charms.charm(charm, 48), "RGBA") for charm in CHARMS}) == len(CHARMS)
    names = [*TROPHIES, *trophies.TROPHIES]
    assert len({pygame.image.tobytes(medal(name, 24, True), "RGBA") for name in names}) == len(names)


def test_a_newcomer_starts_the_lesson_with_one_press(guest):
    assert keep(guest).shows("hotel entrance") and not guest.offers("lesson")
    guest.press("return")
    assert (night(guest).stage, night(guest).setup[1:]) == ("lesson", (1, "house", store(guest).career.pool))


@pytest.mark.parametrize("by", ["mouse", "keys"])
def test_an_open_pack_and_tier_can_be_chosen_and_are_remembered(guest, by):
    store(guest).mark_taught()
    keep(guest, night_at(TABLES, "over", opened=("honeymoon",)))
    if by == "mouse":
        guest.click("pack: honeymoon").click("tier: 2").click("begin")
    else:
        guest.press("tab", "right", "down", "right", "return")
    assert guest.shows("shop") and night(guest).setup[1:3] == (2, "honeymoon")
    picker = keep(guest).press("n").scene.picker
    assert (picker.tier, picker.pack) == (2, "honeymoon")


def test_a_locked_pack_or_tier_says_what_opens_it_and_cannot_be_begun(guest):
    goal = FEATS["piquet"].goal
    keep(guest, night_at(0, "over", deeds={FEATS["piquet"].deed: 1})).click("pack: piquet")
    assert FEATS["piquet"].line() in guest.text() and f"1 of {goal}" in guest.text() and not guest.offers("begin")
    assert "win the penthouse at tier 1" in guest.click("pack: house").press("2").text() and not guest.offers("begin")
    assert guest.press("1").offers("begin")


def test_the_lesson_is_given_once_and_can_be_asked_for_again(guest):
    assert keep(guest).press("return").click("skip lesson").shows("shop")
    assert keep(guest).press("n", "return", "y").shows("shop")
    keep(guest).press("n", "l", "y")
    assert night(guest).stage == "lesson"


def test_a_friends_code_gives_their_night_typed_or_pasted(guest, monkeypatch):
    theirs = Setup(99, max(TIERS), "crimson", tuple(CHARMS))
    keep(guest).press("c").scene.typed("H11")
    assert "this has 3" in guest.press("return").text()
    monkeypatch.setattr(clipboard, "paste", lambda: f"Try this one: {night_code(theirs)}!")
    guest.click("paste").click("submit")
    assert (night(guest).setup, night(guest).foreseen) == (theirs, True)
    keep(guest).press("c").scene.typed(night_code(theirs._replace(seed=5)))
    guest.press("return", "y")
    assert night(guest).setup.seed == 5


def test_a_new_night_asks_before_it_ends_the_one_in_progress_and_has_what_that_opened(guest):
    waiting = night_at(4, "shop", deeds=feat(LOCKED_CHARMS[0]))
    keep(guest, waiting).press("n", "return", "return", "escape", "return")
    assert guest.shows("shop") and night(guest).id == waiting.id
    keep(guest).press("n", "return", "y")
    assert [each.id for each in store(guest).finished] == [waiting.id]
    assert LOCKED_CHARMS[0] in night(guest).setup.pool


def test_the_album_shows_what_is_found_and_how_near_the_rest_is(guest):
    found, locked = LOCKED_CHARMS[:2]
    deeds = {FEATS[locked].deed: 1, meld_deed(Meld.TRIPLE_BEZIQUE): 2}
    keep(guest, night_at(0, "over", deeds=deeds, opened=(found,))).press("a")
    assert f"Charms: {len(CHARMS) - len(LOCKED_CHARMS) + 1} of {len(CHARMS)}" in guest.text()
    assert CHARMS[found].line() in guest.click(f"album {found}").text()
    seen = guest.click(f"album {locked}").text()
    assert FEATS[locked].line() in seen and f"1 of {FEATS[locked].goal}" in seen and CHARMS[locked].line() not in seen
    assert "declared it 2 times" in guest.click("tab: melds").click("album meld-triple-bezique").text()
    assert "yet to declare" in guest.click("album meld-quadruple-bezique").text()


def test_the_keys_turn_and_read_the_album(guest):
    keep(guest).press("a", "tab", "right", "right", "tab", "right")
    assert TIERS[2].line() in guest.text()
    assert guest.press("escape").shows("hotel entrance")


def test_every_entry_of_the_album_fits_at_the_largest_text(tmp_path):
    with Driver(tmp_path, text_size=130, reduced_motion=True) as guest:
        keep(guest, night_at(0, "over", opened=tuple(LOCKED_CHARMS))).press("a")
        for item in COLLECTIBLES.values():
            guest.scene.tab, guest.scene.chosen = f"{item.kind}s", item
            assert not list(faults(guest)), item.id


@pytest.mark.parametrize("by", ["waiting", "a key", "a click"])
def test_the_lift_introduces_the_floor_and_goes_on(guest, by):
    left, second = [], night_at(TABLES_A_FLOOR, "shop")
    guest.change(reduced_motion=False)
    guest.router.show(Lift(guest.router.context, second, lambda: left.append("on"), lambda: left.append("pause")))
    guest.wait(0.1).tap("x")  # meant for the table
    seen = guest.settle().press("escape").text()
    tables = [second.booking_at(TABLES_A_FLOOR + place) for place in range(2 * TABLES_A_FLOOR)]
    assert all(f"{table.quota:,}" in seen for table in tables[:TABLES_A_FLOOR])
    assert all(table.rule.line() in seen for table in tables if table.with_host)
    assert left == ["pause"]
    if by == "waiting":
        guest.wait(RIDE)
    elif by == "a key":
        guest.tap("x")
    else:
        guest.click_at((5, 5))
    assert left == ["pause", "on"]


def test_beating_a_host_leads_by_the_lift_to_the_shop_even_for_a_monkey(guest):
    hosts = night_at(TABLES_A_FLOOR - 1, "shop")
    hosts = replace(hosts, kit=hosts.kit._replace(levels=(30,) * len(FAMILIES))).sit_down()
    keep(guest, played_until(hosts, lambda table: table.made and not table.state.declaring)).press("return")
    guest.click_at(guest.spot("leave"))
    for _ in range(20):
        if guest.wait(0.5).shows("lift"):
            break
    assert guest.shows("lift") and guest.wait(RIDE + 0.1).shows("shop")
    guest.router.mode(NightMode).flow._leave_table()
    monkey = Monkey(guest, seed=2)
    for _ in range(20):
        monkey.act()
    monkey.check_not_stuck()
    assert monkey.scenes["Lift"]


@pytest.mark.parametrize("number", [TABLES - 1, TABLES])
def test_the_pause_menu_of_a_cleared_night_goes_home_with_the_score(guest, number):
    shop, cleared = night_at(number, "shop"), number == TABLES
    leave = keep(guest, shop).press("return", "escape").control("give up")
    assert leave.label == ("Go home with the score" if cleared else "Give up the night")
    assert ("Give up the night?" in guest.click("give up").text()) != cleared
    assert [(each.score, each.cleared) for each in store(guest).finished] == [(shop.score, True)] * cleared


def test_the_second_chance_leads_to_the_shop_and_is_declined_only_on_purpose(guest):
    assert "35 chips short" in keep(guest, night_at(1, "second chance", short=35)).press("return").text()
    assert guest.press("e", "return").shows("second chance")
    assert guest.click("again").shows("shop") and (night(guest).number, night(guest).second_chance) == (1, False)
    assert keep(guest, night_at(1, "second chance", short=35)).press("return", "e", "y").shows("night's end")


def test_a_cleared_night_goes_on_to_the_roof_or_home_and_a_stray_press_does_neither(guest):
    guest.change(reduced_motion=False)
    keep(guest, night_at(TABLES, "won")).tap("return", then=0.6).tap("return", then=0.1).tap("return")
    assert guest.settle().shows("night cleared")
    assert guest.press("return").shows("shop") and night(guest).number == TABLES
    keep(guest, night_at(TABLES, "won")).press("return").click("go home")
    assert guest.shows("night's end") and store(guest).career.top_tier == 2


def test_the_farewell_signs_ranks_copies_and_leads_to_another_night(guest, copied):
    guest.change(name="Ada")
    store(guest).save(night_at(6, "over"))
    finish(guest, last := night_at(1, "over", short=10))
    assert "Number 2 in the high scores: Ada" in guest.tap("return").settle().text() and not guest.offers("review")
    assert guest.press("n", "backspace", "return").scene.takes_text
    guest.click("letter B").click("letter O").click("save").press("c", "h").click("night 1").press("escape")
    assert store(guest).load(last.id).name == "Bo" and copied == [night_code(last.setup)] * 2
    assert guest.press("return").shows("hotel entrance")


def test_what_a_night_opened_is_revealed_in_turn_and_can_be_read_again(guest, monkeypatch):
    guest.change(reduced_motion=False)
    first, second = LOCKED_CHARMS[:2]
    cues, seen = [], []
    monkeypatch.setattr(guest.app.audio, "play", lambda cue, *_: cues.append(cue))
    finish(guest, night_at(0, "over", deeds=feat(first) | feat(second)))
    while guest.scene.showing:
        text = guest.wait(0.4).text()
        seen += [name for name in (first, second) if CHARMS[name].line() in text and name not in seen]
    assert seen == [first, second] and cues.count("unlock") == 2
    assert f"For your feat: {FEATS[first].line()}" in guest.settle().click("reward 1").text()
    assert CHARMS[second].line() in guest.press("tab", "tab").text()


def test_each_press_brings_on_one_reward_and_none_leaves_the_screen(guest):
    guest.change(reduced_motion=False)
    finish(guest, night_at(0, "over", opened=tuple(LOCKED_CHARMS[:3])))
    for name in LOCKED_CHARMS[:3]:
        assert CHARMS[name].line() in guest.tap("return", then=0.2).text()
    assert guest.tap("return", then=0.35).tap("return").shows("night's end")
    assert guest.settle().press("return").shows("hotel entrance")


def test_a_night_with_no_feat_gives_a_keepsake_and_shows_the_nearest_feats(guest):
    nearest, next_nearest = LOCKED_CHARMS[:2]
    almost = {FEATS[nearest].deed: FEATS[nearest].goal - 1, FEATS[next_nearest].deed: FEATS[next_nearest].goal // 2}
    seen = finish(guest, night_at(0, "over", deeds=PLAYED | almost)).settle().text()
    assert rewards(guest) == [nearest] and "keepsake" in seen and FEATS[next_nearest].line() in seen


def test_only_a_night_of_long_hands_has_a_review_and_it_has_no_code(guest):
    finish(guest, long_night(2)).settle()
    assert not guest.offers("copy")
    assert guest.press("r").offers("floor 2 hand 2") and guest.click("floor 1 hand 1").shows("review")
    assert keep(guest).press("h").click("night 1").offers("floor 2 hand 1")


def test_a_night_of_long_hands_says_once_that_the_rules_are_new(guest):
    assert "francs in place of its charms" in keep(guest, long_night(2, "shop")).press("return").text()
    assert guest.press("return").shows("shop")
    assert keep(guest).press("return").shows("shop")


def test_a_nights_trophies_are_announced_once_and_stand_in_the_trophy_room(guest):
    cleared = night_at(TABLES, "over", deeds={meld_deed(Meld.SEQUENCE): 2}, opened=("honeymoon",))
    assert rewards(finish(guest, cleared)) == ["meld-sequence", "going-up", "penthouse", "honeymoon", "2"]
    assert rewards(finish(guest, night_at(TABLES, "over"))) == []
    guest.settle().press("escape", "p").click("tab: trophies")
    assert "at the Grand Hotel." in guest.click("trophy penthouse").text() and "2 of 43 trophies" in guest.text()
    assert f"1 of {max(TIERS)}" in guest.click("trophy last-tier").text()
    assert "×2" in guest.click("tab: album").text()


def test_an_announced_trophy_outlives_its_night(tmp_path):
    with Driver(tmp_path) as guest:
        last = night_at(TABLES_A_FLOOR, "over")
        finish(guest, last)
    (tmp_path / "nights" / f"{last.id}.json").unlink()
    with Driver(tmp_path) as guest:
        assert guest.router.files.trophy_case.has("going-up") and not store(guest).finished


def test_nights_and_games_fill_one_album(guest):
    guest.router.saves.keep(counted_game(3))
    case = guest.router.files.trophy_case
    case.reload()
    while case.history_index.unread:
        case.history_index.read()
    missing = {name: 1 for name in trophies.ALBUM if not case.has(name)}
    assert 0 < len(missing) < len(trophies.ALBUM)
    assert "full-album" in rewards(finish(guest, night_at(0, "over", deeds=missing)))


@pytest.mark.parametrize("foreseen", [False, True])
def test_each_trophy_can_be_won_but_not_from_a_code(foreseen):
    deeds = {"best payment": 10**9, **dict.fromkeys(map(meld_deed, Meld), 1)}
    best = night_at(TABLES + 3, "over", max(TIERS), deeds=deeds, opened=tuple(FEATS), foreseen=foreseen)
    won, melds = collection_of([summary_of(best)])
    assert {bool(each.first) for each in (*melds.values(), *(each.exhibit for each in won.values()))} == {not foreseen}
    short = replace(best, number=TABLES_A_FLOOR - 1, deeds={}, opened=tuple(LOCKED_CHARMS[1:]))
    assert not any(each.exhibit.first for each in collection_of([summary_of(short)]).trophies.values())
