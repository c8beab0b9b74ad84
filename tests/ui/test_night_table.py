"""A night's table on the screen: what is shown is what is paid, and it is shown briskly."""

from dataclasses import replace

import pygame
import pytest

from build.balance.builds import BUILDS
from build.balance.players import player_move
from build.driver.night_table import (
    before_the_biggest_payment,
    can_declare,
    controls_for,
    open_table,
    played_until,
    seated,
    until_effect,
)
from game.app.loop import STEP
from game.modes.night.bill import _TRICKS_A_FRANC
from game.modes.night.figures import chips_text
from game.modes.night.lesson import LESSON
from game.modes.night.night import Setup, new_night
from game.modes.night.previews import card_preview
from game.modes.night.screens.table.effects import Slam, Sum
from game.modes.night.screens.table.receipt import Receipt
from game.modes.night.screens.table.scoreboard import GOOD, GREAT
from game.rules.cards import read_card
from game.ui.kit import theme
from game.ui.table.full_screen_effects import GreatMeld
from tests.night.tables import after as after_moves
from tests.night.tables import cards, stacked
from tests.ui.ways import by_keyboard, by_mouse

MARRIAGES = BUILDS["marriages"].midway


def watch(player):
    """Steps on until a move is wanted. Returns the effects seen, and the seconds that it took."""
    session, seen, steps = player.session, [], 0
    while session.table.timeline.busy or not (session.my_turn or session.seat.table.turn is None):
        player.app._update()
        steps += 1
        seen += [effect for effect in session.table.effects if not any(effect is other for other in seen)]
    return seen, steps * STEP


@pytest.mark.parametrize(
    ("charms", "rule", "number"),
    [
        (("champagne", "bouquet", "dance_card", "mirror", "bell"), None, 0),
        (("opera_glasses", "cufflinks", "cat"), "cutting_in", 5),
        (("olives", "veil", "abacus"), "drill", 8),
        (("feather",), "no_trumps", 8),
    ],
)
def test_the_screen_keeps_up_with_the_table(player, charms, rule, number):
    player.change(speed="instant")
    left = []
    open_table(player, seated(MARRIAGES, charms, number, rule=rule), lambda: left.append(True))
    session = player.settle().session
    while (table := session.seat.table).turn is not None:
        picture = session.table.picture
        assert session.table.scoreboard.hud.totals == table.totals and picture.their_hand == table.their_hand
        assert picture.view._replace(my_turn=True, declaring=table.state.declaring) == session.seat.view
        assert sorted(sprite.place.card for sprite in session.table.mine) == list(table.state.cards[0])
        for name in controls_for(player, player_move(table, to_the_end=True)):
            player.click_at(player.spot(name))
        watch(player)
        player.wait(0.6)
    assert player.wait(3) and left and session.table.scoreboard.hud.totals == table.totals


def test_a_payment_is_counted_charm_by_charm_to_the_figure_that_was_offered(player, monkeypatch):
    open_table(player, played_until(seated(MARRIAGES, ("bouquet", "piggy_bank", "dice")), can_declare()))
    session, pitches = player.settle().session, []
    monkeypatch.setattr(session.services.audio, "play", lambda cue, step=0, pan=0: pitches.append((cue, step)))
    shown, before = player.text(), session.seat.table.totals.chips
    session.attempt(session.offers.moves[0])
    sums = [effect for effect in watch(player)[0] if isinstance(effect, Sum)]
    paid = session.seat.table.totals.chips - before
    assert chips_text(paid) in shown and sums[-1].paid == paid == round(sums[-1].chips * sums[-1].times)
    assert [each.charm for each in sums if each.charm] == ["bouquet", "piggy_bank", "dice"]
    counted = [step for cue, step in pitches if cue == "count"]
    assert len(counted) > 1 and counted == sorted(set(counted))


def test_a_payment_is_staged_by_its_share_of_the_quota(player):
    staged = {}
    for number, levels in ((14, 0), (0, 0), (0, 1), (1, 1), (0, 9)):
        night = played_until(seated(MARRIAGES, number=number, levels=(levels,) * 5), can_declare())
        open_table(player, night)
        session = player.settle().session
        session.attempt(session.offers.moves[0])
        share = session.seat.table.payments[len(night.table.payments)].paid / night.booking.quota
        slams = [getattr(each, "size", 999) for each in watch(player)[0] if isinstance(each, Slam | GreatMeld)]
        staged[(share >= GOOD) + (share >= GREAT)] = max(slams, default=0)
    assert 0 == staged[0] < staged[1] < staged[2]


def test_a_small_trick_takes_under_a_second(player):
    def quiet_lead(table):
        return not (table.changing or table.state.led or table.state.declaring)

    open_table(player, played_until(seated(charms=("monocle", "gloves", "cane")), quiet_lead))
    session, times = player.settle().session, []
    while session.seat.table.turn is not None:
        before = session.seat.table
        session.attempt(player_move(before, to_the_end=True))
        seconds, after = watch(player)[1], session.seat.table
        if quiet_lead(before) and [each.kind for each in after.payments[len(before.payments) :]] == ["won"]:
            times.append(seconds)
    assert times and max(times) < 1


@pytest.mark.parametrize("work", [by_mouse, by_keyboard])
def test_the_chosen_cards_are_changed_and_one_too_many_lets_go_of_the_first(player, work):
    play = open_table(player, seated())
    held = [sprite.place.card for sprite in player.settle().session.table.mine]
    for name in ("card 0", "card 2", "card 3", "card 3", "card 5", "card 7", "change"):
        work(player, name)
    assert play.night.table.moves[0].cards == tuple(sorted(held[place] for place in (2, 5, 7)))
    assert not player.offers("change") and len(player.session.table.mine) == len(held)


def test_the_player_may_leave_only_once_the_quota_is_made(player):
    left = []
    night = seated(MARRIAGES, levels=(9,) * 5)
    open_table(player, played_until(night, lambda table: not table.changing))
    assert not player.settle().offers("leave")
    play = open_table(player, played_until(night, lambda table: table.may_leave), lambda: left.append(True))
    francs = play.night.table.totals.tricks_left // _TRICKS_A_FRANC
    assert francs and f"+{francs} F" in player.settle().control("leave").label
    player.press("x")
    assert play.night.kit.francs > night.kit.francs + francs
    assert left and (play.night.stage, play.night.number) == ("shop", 1)


@pytest.mark.parametrize("king", ["KC-wild", "KS-wild"])
def test_the_way_offered_for_a_meld_spends_no_wild_card_that_it_need_not(player, king):
    table = after_moves(stacked(f"9H {king} KS QS"), "9H", "7C")
    open_table(player, replace(seated(), table=table))
    offers = player.settle().session.offers
    assert [move.cards for move in offers.moves] == [cards("KS QS")] and offers.using(cards(king))


def test_the_lesson_refuses_another_card_and_leads_to_the_shop(player):
    play = open_table(player, new_night(Setup(7, 1, "house", ("ring", "fan", "rose")), lesson=True))
    session = player.settle().session
    player.click(session.hand.name(session.table.holding([read_card("JS")])[0]))
    assert "This time, play the A♠." in player.text() and not play.night.table.moves
    for trick in LESSON:
        player.click(session.hand.name(session.table.holding(session.guide.lit)[0]))
        if trick.declaring:
            assert trick.declaring() in player.text()
            player.press("1")
    assert session.seat.table.made and play.night.shop.gift and play.store.taught


def test_a_raised_card_covers_no_tag(player):
    def many_would_win(table):
        hand = [card for card in table.view(0).cards if not card.marks]
        return table.state.led and sum(card_preview(table, card).wins for card in hand) >= 5

    open_table(player, played_until(seated(MARRIAGES), many_would_win))
    for place in range(5):
        player.settle().point(player.spot(f"card {place}")).wait(0.4)
        texts, canvas = player.drawn_texts(), player.app.canvas
        tags = [text for text in texts if text.style == theme.EMBLEM and text.layout.lines[0][-1].isdigit()]
        assert len(tags) >= 5
        for tag in tags:
            seen = canvas.surface.subsurface(tag.rect)
            assert pygame.mask.from_threshold(seen, tag.colour, (12, 12, 12)).count()


def test_pointing_tells_what_a_charm_does_and_stirs_those_that_would_act(player):
    night = played_until(seated(charms=("monocle", "feather")), lambda table: not table.changing)
    open_table(player, night)
    assert "in the pot" in player.settle().point(player.spot("charm 1")).text()
    session = player.session
    brisque = next(sprite for sprite in session.table.mine if sprite.place.card.is_brisque)
    player.point(player.spot(session.hand.name(brisque))).wait(0.1)
    assert session.table.scoreboard.hud.stirring == {0}


def test_the_bill_is_counted_at_the_table_coin_by_coin(player, monkeypatch):
    night = played_until(seated(MARRIAGES, levels=(9,) * 5), lambda table: table.may_leave)
    play, cues = open_table(player, night), []
    monkeypatch.setattr(player.settle().session.services.audio, "play", lambda cue, step=0, pan=0: cues.append(cue))
    player.tap("x")
    assert f"Your francs {night.kit.francs}" in until_effect(player, Receipt).text()
    until_effect(player, Receipt, lambda receipt: receipt.counted == sum(receipt.bill))
    assert f"Your francs {play.night.kit.francs}" in player.text()
    assert cues.count("coin") == play.night.kit.francs - night.kit.francs


def test_nothing_floats_over_the_full_screen_celebration(player):
    open_table(player, before_the_biggest_payment())
    session = player.settle().session
    session.attempt(session.offers.moves[0])
    assert "times the quota" in until_effect(player, GreatMeld).wait(0.3).text()
    assert [type(effect) for effect in session.table.effects] == [GreatMeld]


def test_the_gramophone_is_seen_to_ring_the_bell_again(player):
    def third_meld(table):
        return can_declare()(table) and len(table.totals.melds) == table.totals.payments == 2

    open_table(player, played_until(seated(MARRIAGES, ("bell", "gramophone")), third_meld))
    session = player.settle().session
    session.attempt(session.offers.moves[0])
    causes = [effect.cause() for effect in watch(player)[0] if isinstance(effect, Sum) and effect.charm]
    assert causes == ["Desk bell", "Gramophone", "Desk bell, again"]


def with_a_married_pair(player, *moves):
    table = after_moves(stacked("9H KS QS AH KD QD JH", "", "ring"), "9H", "7C", "KS QS", *moves)
    open_table(player, replace(seated(), table=table))
    session = player.settle().session
    return session.hand.name(session.table.holding(cards("KS:m"))[0])


def test_the_button_that_changes_cards_outlasts_a_refusal_and_a_resting_pointer(player):
    king = with_a_married_pair(player)
    player.press("c").click("card 0").click(king)
    assert "cannot be changed" in player.text() and player.offers("change")
    for name in ("pot", "charm 0"):
        assert player.point(player.spot(name)).wait(0.1).control("change").label == "Change 1 card"


def test_a_married_card_says_when_it_may_marry_again(player):
    king = with_a_married_pair(player)
    said = player.point(player.spot(king)).wait(0.1).text()
    assert "If the K♠ wins" in said and "once you play another married card" in said
    king = with_a_married_pair(player, "AH", "7C")
    assert "once you play another married card" in player.click(king).text()
    king = with_a_married_pair(player, "QS:m", "7C", "pass")
    assert "Its marriage is broken" in player.point(player.spot(king)).wait(0.1).text()
