"""The course of a night, and what holds through nights played at random."""

import random
from dataclasses import replace

import pytest

from game.modes.night.charms import CHARMS
from game.modes.night.document import read_night, write_night
from game.modes.night.host_rules import HOST_RULES, RULES_OF_HOST
from game.modes.night.kit import FEWEST_CARDS, MOST_CARDS
from game.modes.night.lesson import LESSON, lesson_trick
from game.modes.night.opponents import HOSTS
from game.modes.night.schedule import CARD_SHARPS, HIGH_SEASON, LAST_TABLE, NO_CREDIT, TABLES, TIERS, booking
from game.modes.night.services import SERVICES
from game.modes.night.starting_packs import STARTING_PACKS
from game.modes.night.table import OPPONENT, deal_table
from game.rules.cards import FINISHES, SUITS
from game.rules.errors import Illegal
from game.rules.hand import legal_moves
from game.rules.moves import PASS
from tests.night.tables import HOUSE, cards, kit, lost, moved, night, random_move, terms, won


def test_a_table_that_is_won_is_paid_for_and_leads_to_the_shop():
    first = night()
    second = won(first, times=2)
    assert (second.stage, second.number, second.score) == ("shop", 1, 2 * first.booking.quota)
    assert second.kit.francs > won(first).kit.francs > first.kit.francs


def test_the_second_chance_is_the_same_table_with_new_cards_and_comes_once():
    shop = won(night())
    failed = lost(shop)
    again = failed.try_again()
    assert (failed.stage, again.stage, again.booking) == ("second chance", "shop", shop.booking)
    assert again.dealt().state.cards != shop.dealt().state.cards and again.shop != shop.shop
    assert won(again).score == shop.score + shop.booking.quota
    assert lost(again).stage == lost(won(again)).stage == "over"


def test_giving_up_keeps_what_the_table_has_paid():
    seated = moved(won(night()).sit_down(), 22)
    over = seated.give_up()
    assert over.stage == "over" and over.score == seated.score + seated.table.totals.chips > seated.score
    assert over.signed("  Ada ").name == "Ada"


def test_the_penthouse_leads_home_or_to_the_roof():
    last = won(night(), TABLES - 1)
    top = won(last)
    assert not last.cleared and (top.stage, top.cleared, top.give_up().cleared) == ("won", True, True)
    roof = won(top.to_the_roof())
    assert (roof.stage, roof.booking.floor, lost(roof).cleared) == ("shop", len(HOSTS), True)
    end = won(replace(roof, number=LAST_TABLE))
    assert end.stage == "over" and read_night(write_night(end)) == end


@pytest.mark.parametrize("tier", TIERS)
def test_each_tier_has_its_terms(tier):
    tables = [booking(3, tier, number) for number in range(LAST_TABLE + 1)]
    quotas = [table.quota for table in tables]
    assert quotas == sorted(set(quotas))
    assert (quotas[TABLES - 1] > booking(3, 1, TABLES - 1).quota) == (tier >= HIGH_SEASON)
    for floor, host in enumerate(HOSTS):
        first, second, third = tables[3 * floor : 3 * floor + 3]
        assert (first.with_host, second.with_host, third.opponent.id) == (False, False, host)
        assert not first.rule and bool(second.rule) == (tier >= CARD_SHARPS)
        assert third.rule.id in RULES_OF_HOST[host] and third.rule != second.rule
    assert lost(night(tier=tier)).stage == ("over" if tier >= NO_CREDIT else "second chance")


def test_every_rule_comes_up():
    assert {booking(seed, 1, number).rule.id for seed in range(20) for number in range(2, TABLES, 3)} == set(HOST_RULES)


@pytest.mark.parametrize("pack", STARTING_PACKS.values(), ids=STARTING_PACKS)
def test_a_night_starts_with_its_pack(pack):
    assert night(pack=pack.id).kit == pack.kit and FEWEST_CARDS <= len(pack.cards) <= MOST_CARDS
    assert set(pack.shown) <= set(pack.cards)
    assert "francs" not in pack.line() or f"{pack.francs or 'no'} francs" in pack.line()


def test_the_lesson_has_one_way_through_which_makes_its_quota_and_counts_for_nothing():
    start = taught = night(lesson=True)
    spoken = []
    while taught.stage == "lesson":
        assert read_night(write_night(taught)) == taught
        if taught.table.turn == OPPONENT:
            move = taught.opponent_move()
        else:
            (move,) = [move for move in legal_moves(taught.table.state) if not taught.fault(move)]
            trick = lesson_trick(taught.table)
            spoken.append(trick.declaring if move.kind == "meld" else trick.before)
        taught, table, _ = taught.play(move)
    assert spoken == [line for trick in LESSON for line in (trick.before, trick.declaring) if line]
    assert table.made and table.payments[-1].kind == "cash" and taught == start.skip_lesson()
    with pytest.raises(Illegal):
        start.play(PASS)


def test_the_lesson_mends_a_marriage_and_insists_on_the_married_king():
    taught, refusals = night(lesson=True), []
    while taught.stage == "lesson":
        if taught.table.turn == OPPONENT:
            move = taught.opponent_move()
        else:
            moves = legal_moves(taught.table.state)
            refusals += [str(taught.fault(move)) for move in moves if move.cards == cards("KH")]
            move = next(move for move in moves if not taught.fault(move))
        taught, table, _ = taught.play(move)
    melds = [payment for payment in table.payments if payment.meld]
    assert [each.mended for each in melds] == ["mend" in trick.declaring() for trick in LESSON if trick.declaring]
    assert melds[-1].mended and melds[-1].paid and "This time, play the married K♥." in refusals
    assert table.totals.chips - table.payments[-1].paid < table.terms.booking.quota  # the last trick makes it


def random_night(seed):
    """Rich, on any floor, with any charms and finishes. Every charm is held on one of the first twelve seeds."""
    chance = random.Random(seed)
    start = night(seed, chance.choice(list(TIERS)), chance.choice(list(STARTING_PACKS)))
    pack = [card._replace(finish=chance.choice(["", "", *FINISHES])) for card in start.kit.pack]
    charms = [(charm, chance.randrange(9)) for charm in list(CHARMS)[seed % 12 :: 12]]
    chance.shuffle(charms)
    held = kit(*charms, pack=chance.sample(pack, chance.choice([FEWEST_CARDS, len(pack)])), francs=60)
    return replace(start, kit=held, number=chance.randrange(TABLES + 3)).stocked(start.shop), chance


def shopping(shop, chance):
    """The night after each purchase."""
    yield (shop := shop.new_offer().sell(chance.randrange(len(shop.kit.charms))))
    for place, item in enumerate(shop.shop.items):
        chosen, suit = (chance.choice(shop.kit.pack),), chance.choice(SUITS)
        refused = item.kind == "service" and SERVICES[item.id].fault(shop.kit.pack, chosen, suit)
        if not (refused or shop.shop.fault(place, shop.kit)):
            yield (shop := shop.buy(place, chosen, suit))


def rearranged(seated, chance):
    """The same table for the opponent, with the player's concealed cards and both stocks dealt anew."""
    state = seated.table.state
    hidden, theirs = [*state.concealed(0), *state.own_stocks[0]], list(state.own_stocks[1])
    chance.shuffle(hidden)
    chance.shuffle(theirs)
    cut = len(state.concealed(0))
    hand = tuple(sorted([*(card for card in state.cards[0] if card.marks), *hidden[:cut]]))
    state = state._replace(cards=(hand, state.cards[1]), own_stocks=(tuple(hidden[cut:]), tuple(theirs)))
    return replace(seated, table=seated.table._replace(state=state))


def check_payments(table):
    chips = 0
    for payment in table.payments:
        chips += payment.paid
        assert payment.after.chips == chips and payment.after.pot >= 0 and payment.after.multiplier >= 1
        if payment.kind == "cash":
            last = payment.steps[-1]
            assert payment.paid == round(last.chips * last.times)
            assert last.chips == sum(step.amount for step in payment.steps if step.effect == "chips")
        elif payment.steps:
            assert (payment.steps[-1].pot, payment.steps[-1].multiplier) == (
                payment.after.pot,
                payment.after.multiplier,
            )


@pytest.mark.parametrize("seed", range(12))
def test_a_random_night_adds_up_hides_its_cards_and_is_the_same_after_any_restart(seed):
    start, chance = random_night(seed)
    playing = start.sit_down()
    while playing.table:
        stored = read_night(write_night(playing))
        assert stored == playing
        if playing.table.turn == OPPONENT:
            assert rearranged(stored, chance).opponent_move() == playing.opponent_move()
        playing, table, _ = playing.play(random_move(playing, chance))
    check_payments(table)
    assert table.totals.tricks == table.terms.form.tricks and read_night(write_night(playing)) == playing
    for shop in shopping(start, chance):
        stored = read_night(write_night(shop))
        assert stored == shop and stored.sit_down() == shop.sit_down()
    assert read_night(write_night(start)).new_offer() == start.new_offer()


@pytest.mark.parametrize("rule", HOST_RULES)
def test_the_longest_table_with_the_smallest_pack_ends_with_a_card_for_every_trick(rule):
    chance, queens = random.Random(rule), cards("QS QS QH JD KH") * FEWEST_CARDS
    for pack in (HOUSE, queens, queens, queens):
        charms = ["dance_card", "hourglass", *chance.sample(["cufflinks", "olives", "veil", "champagne", "cat"], 3)]
        playing = replace(night(), stage="table")
        table = deal_table(terms(*charms, rule=rule, pack=pack[:FEWEST_CARDS]), chance.random())
        while table.turn is not None:
            table, _ = table.play(random_move(replace(playing, table=table), chance))
        assert table.totals.tricks == table.terms.form.tricks
        check_payments(table)
