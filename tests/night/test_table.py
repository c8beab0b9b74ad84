"""One table: the pot, the multiplier, the order of charms, copies, finishes and the bill."""

import re

import pytest

from game.modes.night.bill import (
    _TRICKS_A_FRANC,
    FRANCS_A_FRANC,
    MOST_INTEREST,
    TIP,
    TIP_AT,
    Bill,
    bill_for,
    kit_after,
    next_tip,
)
from game.modes.night.charms import CHARMS
from game.modes.night.deeds import deeds_at
from game.modes.night.figures import chips_text, times_text
from game.modes.night.kit import FAMILIES, FEWEST_CARDS, IMPROVEMENTS
from game.modes.night.ledger import GILT_CHIPS, GLASS_TIMES, TRICK
from game.modes.night.opponent_play import opponent_move
from game.modes.night.opponents import honours
from game.modes.night.schedule import HARD_TIMES, HIGH_SEASON
from game.modes.night.table import LEAVE, Choice, deal_table
from game.modes.night.terms import CHANGES, TRICKS
from game.rules.cards import Card, without
from game.rules.errors import Illegal
from game.rules.moves import play
from game.rules.tricks import BRISQUE
from tests.night.tables import KEEP, QUOTA, Sums, after, cards, kit, played_out, settled, stacked, terms

RING, DICE = CHARMS["ring"].n, CHARMS["dice"].n


def test_tricks_fill_the_pot_and_a_meld_cashes_it_and_raises_the_multiplier():
    table = after(stacked("AH KS QS KH QH", "TC"), "AH", "TC")
    assert (table.totals.pot, table.totals.chips) == (TRICK + 2 * BRISQUE, 0)
    table = after(table, "KS QS")
    assert (table.totals.pot, table.totals.chips, table.totals.multiplier) == (0, 20 + TRICK + 2 * BRISQUE, 2)
    assert after(table, "8C", "7C", "KH QH").payments[-1].paid == (40 + TRICK) * 2


def test_a_lost_trick_leaves_the_pot_and_their_meld_takes_half():
    table = after(stacked("9H", "AC KS QS"), "9H", "7C", "8C", "7C", "8C", "AC")
    assert (table.totals.pot, after(table, "KS QS").totals.pot) == (2 * TRICK, TRICK)


def test_the_last_trick_takes_what_is_left_and_raises_nothing():
    totals = played_out(stacked("8C")).totals
    assert (totals.tricks, totals.chips, totals.pot, totals.multiplier) == (TRICKS, TRICKS * TRICK, 0, 1)


def test_a_meld_at_the_last_trick_is_the_only_payment_and_a_lost_last_trick_pays_nothing():
    table = after(stacked("8C KS QS", "AC"), *["8C", "7C", "pass"] * (TRICKS - 1))
    melded, beaten = after(table, "8C", "7C", "KS QS"), after(table, "8C", "AC")
    assert (melded.turn, melded.totals.payments, melded.totals.chips) == (None, 1, 20 + TRICKS * TRICK)
    assert after(table, "8C", "7C", "pass").totals.chips == TRICKS * TRICK
    assert (beaten.turn, beaten.totals.chips) == (None, 0)
    assert [deeds_at(each).get("last tricks") for each in (melded, beaten)] == [1, None]


def test_cards_are_changed_before_the_first_trick_and_go_under_the_pack():
    table = deal_table(terms(), 0)
    hand, stock = table.state.cards[0], table.state.own_stocks[0]
    for move in (play(hand[0]), LEAVE, Choice("change", hand[: CHANGES + 1]), Choice("change", stock[:1])):
        assert table.fault(move)
    changed, _ = table.play(Choice("change", hand[:2]))
    assert changed.state.cards[0] == tuple(sorted(hand[2:] + stock[:2]))
    assert changed.state.own_stocks[0] == stock[2:] + hand[:2] and changed.fault(KEEP)


def test_unused_changes_are_spent_later_on_unmelded_cards_and_only_on_the_turn_to_play():
    table, one = stacked("9H KS QS"), Choice("change", cards("8C"))
    assert after(table, "9H").fault(one) and after(table, "9H", "7C").fault(one)
    table = after(table, "9H", "7C", "KS QS")
    assert table.fault(Choice("change", cards("KS:m")))
    for left in range(CHANGES, 0, -1):
        assert table.changes_left == left
        table, _ = table.play(one)
    assert table.fault(one)


def test_a_player_may_leave_only_on_their_turn_with_the_quota_made():
    table = stacked("9H KS QS")
    made = table._replace(totals=table.totals._replace(chips=QUOTA))
    assert made.play(LEAVE)[0].turn is None
    for early in (table, after(made, "9H"), after(made, "9H", "7C")):
        for move in (LEAVE, Choice("leave", cards("8C"))):
            with pytest.raises(Illegal):
                early.play(move)


@pytest.mark.parametrize(
    ("family", "meld", "points"),
    [
        ("marriages", "KS QS", 20),
        ("beziques", "QS JD", 40),
        ("fours", "AS AS AS AS", 100),
        ("sequences", "AS TS KS QS JS", 150),
    ],
)
def test_an_improvement_adds_to_its_own_family_what_its_line_says(family, meld, points):
    improvement = IMPROVEMENTS[family]
    line = improvement.line(**improvement._asdict())
    chips, times = (
        int(found[1]) if (found := re.search(rf"{word} \+(\d+)", line)) else 0 for word in ("pays", "multiplier")
    )
    for improved in FAMILIES:
        level, sums = 2 * (improved == family), Sums(levels=kit().improved(improved).improved(improved).levels)
        assert sums.cash(meld) == (100 + points + level * chips) * (10 + level * times)
        assert sums.totals.multiplier == 10 + level * times + bool(meld)


def test_improved_brisques_fill_the_pot_and_every_third_one_won_raises_the_multiplier():
    sums, each = Sums(levels=kit().improved("brisques").improved("brisques").levels), IMPROVEMENTS["brisques"]
    assert sums.win("AC", "TC").totals.pot == 100 + TRICK + 2 * (BRISQUE + 2 * each.chips)
    assert sums.lose("TC", "AC").totals.multiplier == 10
    assert sums.win("AC", "TC").win("AC").totals.multiplier == 10 + 2 * each.times
    assert sums.win("AC").totals.multiplier == 10 + 4 * each.times
    assert sums.afresh().cash() == 1000


def test_a_rise_in_the_multiplier_stays_for_the_table_and_a_product_does_not():
    table = after(stacked("9H KS QS AS AH AD AC", "", "ring", "dice"), "9H", "7C", "KS QS")
    assert table.totals.chips == round((20 + TRICK) * round((1 + RING) * DICE, 1))
    table = after(table, "8C", "7C", "AS AH AD AC")
    assert table.payments[-1].paid == round((100 + TRICK) * round((2 + RING) * DICE, 1))
    assert table.totals.multiplier == 3 + RING
    assert deal_table(terms(*kit_after(table, Bill()).charms), 0).totals.multiplier == 1


def test_improved_brisques_put_more_in_the_pot():
    sums = Sums(levels=kit().improved("brisques").levels).win("AC", "TC")
    assert sums.totals.pot == 100 + TRICK + 2 * (BRISQUE + IMPROVEMENTS["brisques"].chips)


def test_charms_act_from_left_to_right():
    assert Sums("ring", "dice").cash("KS QS") == round(120 * round((10 + RING) * DICE, 1))
    assert Sums("dice", "ring").cash("KS QS") == round(120 * round(10 * DICE + RING, 1))


@pytest.mark.parametrize(
    ("charms", "rule", "rings"),
    [
        ("mirror mirror ring", None, 3),
        ("ring mirror parrot", None, 3),
        ("mirror ring parrot", None, 3),
        ("mirror parrot ring", None, 1),
        ("parrot mirror ring", None, 2),
        ("ring parrot", "jealousy", 0),
        ("fan mirror ring", "jealousy", 2),
        ("mirror ring parrot", "jealousy", 1),
    ],
)
def test_copies_follow_each_other_and_stop_at_a_loop_or_a_charm_that_is_shut_off(charms, rule, rings):
    assert Sums(*charms.split(), rule=rule).cash("KS QS") == round(120 * (10 + rings * RING))


def test_a_copy_on_either_side_pays_the_same_and_the_charm_counts_once():
    left, right = Sums("mirror", ("bouquet", 2)), Sums(("bouquet", 2), "parrot")
    assert left.cash("KS QS") == right.cash("KS QS") == (120 + 6 * CHARMS["bouquet"].n) * 10
    assert (left.totals.grown, right.totals.grown) == ((0, 3), (3, 0))
    assert [step.source.slot for step in left.payment.steps if step.effect == "grown"] == [1]


def test_a_copy_of_the_champagne_pays_out_again_and_one_of_the_purse_does_not():
    assert Sums("mirror", "champagne").win("AC").totals.chips == 1.5 * Sums("champagne").win("AC").totals.chips
    assert settled("mirror", "purse")[0] == settled("purse")[0]


def test_gilt_pays_in_a_meld_and_for_a_trick_that_it_wins():
    assert Sums().cash("KS-gilt QS-gilt") == (120 + 2 * GILT_CHIPS) * 10
    assert Sums().win("9C-gilt").lose("7C-gilt").totals.pot == 100 + TRICK + GILT_CHIPS


def test_each_glass_card_multiplies_its_meld_after_the_charms():
    assert Sums("ring").cash("KS-glass QS-glass") == round(
        120 * round(round((10 + RING) * GLASS_TIMES, 1) * GLASS_TIMES, 1)
    )


@pytest.mark.parametrize(("size", "left"), [(FEWEST_CARDS + 2, 0), (FEWEST_CARDS + 1, 1), (FEWEST_CARDS, 2)])
def test_captured_glass_breaks_and_turns_plain_in_the_smallest_pack(size, left):
    table = stacked("9H-glass KS-glass QS KS-glass", "AS AS", size=size)
    table = after(table, "9H-glass", "7C", "KS-glass QS", "KS-glass:m", "AS", "AS", "KS-glass")
    others = without(table.terms.kit.pack, cards("KS-glass KS-glass"))
    assert kit_after(table, Bill()).pack == tuple(sorted(others + cards("KS") * left))


def test_counts_and_francs_are_carried_from_the_table():
    table = after(stacked("9H KS QS", "", ("bouquet", 4), "casket"), "9H", "7C", "KS QS")
    assert kit_after(table, Bill(1, 2, 3, 4))[1:3] == (10, (("bouquet", 5), ("casket", 0)))


def test_the_bill_pays_for_the_table_and_nothing_for_one_that_is_lost():
    guest, host = settled()[0].table, settled(host=True)[0].table
    assert host > guest > 0 and settled(chips=QUOTA - 1, francs=50)[0] == Bill()
    assert [settled(tier=tier)[0].table for tier in (HARD_TIMES - 1, HARD_TIMES, 5)] == [guest, guest - 1, guest - 1]
    assert settled(tier=5, host=True)[0].table == host


def test_each_tip_comes_at_its_multiple_of_the_quota_which_is_the_figure_shown():
    chips = QUOTA
    for count, multiple in enumerate(TIP_AT):
        chips = next_tip(terms(), chips)
        assert chips == multiple * QUOTA
        assert [settled(chips=made)[0].tips for made in (chips - 1, chips)] == [count * TIP, (count + 1) * TIP]
    assert next_tip(terms(), chips) is None


def test_leaving_early_pays_tips_for_the_tricks_unplayed():
    for played in range(TRICKS):
        table = after(stacked("8C"), *["8C", "7C"] * played)
        left, _ = table._replace(totals=table.totals._replace(chips=TIP_AT[0] * QUOTA)).play(LEAVE)
        assert bill_for(left).tips == TIP + (TRICKS - played) // _TRICKS_A_FRANC
    assert settled(chips=QUOTA - 1, unplayed=TRICKS)[0] == Bill()


def test_in_the_high_season_a_meld_pays_double_the_first_time():
    sums = Sums(tier=HIGH_SEASON)
    paid = [sums.afresh().cash(meld) for meld in ("KS QS", "KH QH", "KC QC", "")]
    assert paid == [2400, 2800, 1200, 1000] and Sums().cash("KS QS") == 1200


def test_from_the_third_floor_opponents_bring_aces_and_tens_of_whatever_is_trumps():
    def high_trumps(table):
        return sum(card in (Card("A", table.state.trumps), Card("T", table.state.trumps)) for card in pack(table))

    def pack(table):
        return table.state.cards[1] + table.state.own_stocks[1]

    for key in range(6):
        tables = [deal_table(terms(number=3 * floor), key) for floor in range(6)]
        assert [high_trumps(table) - 2 for table in tables] == [honours(floor) for floor in range(6)]
        assert len({len(pack(table)) for table in tables}) == 1
    assert 0 == honours(1) < honours(2) < honours(3) < honours(4)
    assert pack(deal_table(terms(number=8, rule="no_trumps"), 0)) == pack(deal_table(terms(), 0))


def test_an_opponent_upstairs_leads_a_winner_into_a_hand_of_trumps():
    table = after(stacked("KH QH " * 15, "AH TH"), "KH", "TH")
    assert opponent_move(table.view(1), 0, 3, 0.5) == play(Card("A", "H"))


def test_interest_is_on_the_francs_brought_and_is_capped():
    brought = (FRANCS_A_FRANC - 1, FRANCS_A_FRANC, 1000)
    assert [settled(francs=francs)[0].interest for francs in brought] == [0, 1, MOST_INTEREST]


def test_figures_are_short_and_never_more_than_was_made():
    written = {0: "0", 999_999: "999,999", 10**6: "1.000M", 12_349_999: "12.34M", 10**9 - 1: "999.9M"}
    written |= {1_001_000_000: "1.001B", 10**15 - 1: "999.9T", 10**15: "1.0e15", 199 * 10**200: "1.9e202"}
    assert {chips: chips_text(chips) for chips in written} == written
    assert [times_text(times) for times in (1.0, 2.5, 999.9, 12_345.0)] == ["1", "2.5", "999.9", "12,345"]
