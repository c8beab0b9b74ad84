"""Each charm and each house rule does what its line says. A test is named for its id, and `n` is its figure."""

import re

import pytest

from game.modes.night.charms import CHARMS
from game.modes.night.host_rules import HOST_RULES
from game.modes.night.kit import FAMILIES
from game.modes.night.ledger import TRICK
from game.modes.night.shop import Item, Shop
from game.modes.night.table import deal_table
from game.modes.night.terms import CHANGES, TRICKS
from game.rules.errors import Illegal
from game.rules.hand import legal_moves
from game.rules.melds import Meld, meld_of
from game.rules.tricks import BRISQUE
from tests.night.tables import KEEP, QUOTA, Sums, after, cards, kit, played_out, settled, stacked, terms

EFFECTS = CHARMS | HOST_RULES
MARRIAGE, BEZIQUE, FOUR, SEQUENCE, NO_MELD = "KS QS", "QS JD", "AS AH AD AC", "AC TC KC QC JC", ""
CHIPS = {MARRIAGE: 120, BEZIQUE: 140, FOUR: 200, SEQUENCE: 250, NO_MELD: 100}  # each with the pot of 100


@pytest.fixture
def n(request):
    return EFFECTS[request.node.name.removeprefix("test_")].n


def about(figure):
    """A payment is a whole number of chips."""
    return pytest.approx(figure, abs=0.51)


def pays(charm, expected, **more):
    """`expected` gives the payment from the meld and its chips."""
    for meld, chips in CHIPS.items():
        assert Sums(charm, **more).cash(meld) == about(expected(meld, chips))


def raises(charm, rise):
    """`rise` gives it from the meld. It counts for that payment and stays, beside the 1 that any meld adds."""
    for meld, chips in CHIPS.items():
        sums = Sums(charm)
        assert sums.cash(meld) == chips * (10 + rise(meld))
        assert sums.totals.multiplier == 10 + rise(meld) + bool(meld)


def raises_for(charm, n, family):
    raises(charm, lambda meld: n * (meld == family))


def starts_higher(charm, rise, **more):
    """It adds nothing more to a payment."""
    assert Sums(charm, **more).opening.multiplier == 1 + rise
    pays(charm, lambda meld, chips: chips * 10, **more)


def number_in(charm):
    """The number that its line spells out."""
    words = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
    return 2 + words.index(re.search(rf"\b({'|'.join(words)})\b", CHARMS[charm].line())[0])


def grows_with(charm, n, family):
    pays((charm, 2), lambda meld, chips: chips * 10 * (1 + 3 * n * (meld == family)))
    sums = Sums(charm)
    for meld in (*CHIPS, family):
        sums.cash(meld)
    assert sums.totals.grown == (2,)


def multiplies_at(charm, n, tricks):
    sums = Sums(charm)
    paid = [sums.lose().afresh().cash() for _ in range(TRICKS)]
    assert paid == [about(1000 * (n if trick in tricks else 1)) for trick in range(1, TRICKS + 1)]


def bends(charm, allowed, refused):
    """`allowed` has the points of melds that only this charm allows. The opponent's melds are as they were."""
    mine, theirs = (seat.melds for seat in terms(charm).form.seats)
    for text, points in allowed.items():
        table = after(stacked(f"9H {text}", "", charm), "9H", "7C", text)
        assert table.state.scores == (points, 0) and meld_of(cards(text), "H", theirs) is None
    assert not any(meld_of(cards(text), "H", mine) for text in refused)


def tricks_played(*charms, **more):
    return played_out(stacked("8C", "", *charms, **more)).totals.tricks


def hand_sizes(*charms, **more):
    return [len(hand) for hand in after(stacked("8C", "", *charms, **more), "8C", "7C").state.cards]


def test_every_charm_and_rule_has_a_test():
    assert len(CHARMS) == 60 and len(EFFECTS) == len(CHARMS) + len(HOST_RULES)
    assert [name for name in EFFECTS if f"test_{name}" not in globals()] == []


def test_every_figure_is_in_its_line():
    assert [each.id for each in EFFECTS.values() if bool(each.n) != ("{n}" in each.wording.english[0])] == []
    assert [each.id for each in EFFECTS.values() if re.search(r"\b1 (more )?francs|[2-9] franc\b", each.line())] == []


@pytest.mark.parametrize("charm", [charm for charm in CHARMS.values() if charm.badge], ids=lambda charm: charm.id)
def test_a_badge_shows_what_its_charm_does_next(charm):
    sums = Sums((charm.id, 7), francs=7).at(run=2, payments=2, melds=(Meld.MARRIAGE,) * 2)
    badge = charm.badge(charm.n, 7, sums.totals, sums.terms.kit)
    sums.cash()
    steps = [*sums.payment.steps, *sums.win().payments[0].steps]
    amounts = [step.amount for step in steps if step.source.cause == "charm" and step.effect != "grown"]
    if charm.opening:
        amounts.append(sums.opening.multiplier - 1)
    expected = amounts[0] if amounts else 1 + 7 * charm.n  # one that waits for its family of melds
    assert badge == "2/3" if charm.id in ("bell", "gramophone") else float(badge[1:]) == pytest.approx(expected)


def test_ring(n):
    raises_for("ring", n, MARRIAGE)
    assert Sums("ring").cash("KH QH") == about(140 * (10 + n))


def test_brooch(n):
    raises_for("brooch", n, BEZIQUE)
    assert Sums("brooch").cash("QS JD " * 3) == about(1600 * (10 + n))


def test_clover(n):
    raises_for("clover", n, FOUR)


def test_fan(n):
    raises_for("fan", n, SEQUENCE)


def test_monocle(n):
    assert Sums("monocle").win("AC", "TC").totals.pot == 100 + TRICK + 2 * (BRISQUE + n)
    assert Sums("monocle").win().lose("TC", "AC").totals.pot == 100 + TRICK


def test_rose(n):
    pays("rose", lambda meld, chips: (chips + n * (meld == FOUR)) * 10)
    assert Sums("rose").cash("KH QH") == Sums("rose").cash("KH QS-wild") == (140 + 2 * n) * 10
    assert Sums("rose", "spectacles").cash(FOUR) == (200 + 2 * n) * 10


def test_top_hat(n):
    raises("top_hat", lambda meld: n * meld.count("K"))
    assert Sums("top_hat").cash("KS KS KH KD") == about(180 * (10 + 4 * n))


def test_gloves(n):
    assert Sums("gloves").win("9C", "7C").totals.pot == 100 + TRICK + n
    assert Sums("gloves").win("9H", "7C").lose().totals.pot == 100 + TRICK


def test_feather(n):
    assert Sums("feather").lose().win().lose().totals.pot == 100 + 2 * n + TRICK


def test_cane(n):
    assert Sums("cane").win().win().win().lose().win().totals.pot == 100 + 4 * TRICK + (1 + 2 + 3 + 1) * n


def test_horseshoe(n):
    raised = [Sums("horseshoe").win(f"{rank}H").totals.multiplier - 10 for rank in "ATKQJ987"]
    assert raised == [0, 0, 0, 0, n, n, n, n] and Sums("horseshoe").lose().totals.multiplier == 10


def test_candle(n):
    assert Sums("candle").opening.multiplier == 1 + n
    assert Sums("candle").spoil().spoil().totals.multiplier == 8
    assert Sums("candle").at(multiplier=1).spoil().totals.multiplier == 1


def test_telegram(n):
    multiplies_at("telegram", n, range(1, 6))


def test_pearls(n):
    sums = Sums("pearls")
    raised = [sums.win(*trick).totals.multiplier - 10 for trick in (["AC"], ["9H", "TC"], ["TC"], ["9C"], ["AC"])]
    assert raised == [0, n, 2 * n, 2 * n, 2 * n]
    assert sums.afresh().lose("TC", "AC").win("AC").totals.multiplier == 10


def test_watch(n):
    multiplies_at("watch", n, range(TRICKS - 2, TRICKS + 1))


def test_key(n):
    multiplies_at("key", n, [TRICKS])


def test_bell(n):
    sums = Sums("bell")
    assert [sums.afresh().cash() for _ in range(6)] == [1000, 1000, about(1000 * n)] * 2


def test_dice(n):
    pays("dice", lambda meld, chips: chips * 10 * n)
    assert [Sums("dice").lose(*trick).totals.pot for trick in (("TC", "9H"), ("9C", "AC"), ("9C", "KC"))] == [0, 0, 100]


def test_champagne():
    totals, pot = Sums("champagne").win("AC").totals, 100 + TRICK + BRISQUE
    assert (totals.chips, totals.pot, totals.multiplier) == (pot * 10, pot // 2, 10)
    assert Sums("champagne").win("9H", "AC").lose("AC", "9H").totals.chips == 0


def test_needle(n):
    assert Sums("needle").cash("KS:m QS") == about(1200 * n)
    assert Sums("needle").cash("KS:f QS") == 1200 and Sums("needle").cash("QS:b JD:b QS JD") == 6000


def test_crown(n):
    pays("crown", lambda meld, chips: chips * 10)
    assert Sums("crown").cash("KH QH") == Sums("crown").cash("KH QS-wild") == about(1400 * n)
    assert Sums("crown", "spectacles").cash("KH QD") == about(1400 * n)
    table = stacked("9H KH-wild QH-wild", "", "crown", rule="no_trumps")
    assert after(table, "9H", "7C", "KH-wild QH-wild").totals.chips == 20 + TRICK


def test_bouquet(n):
    pays(("bouquet", 2), lambda meld, chips: (chips + n * (2 + (meld == MARRIAGE))) * 10)


def test_cake(n):
    grows_with("cake", n, MARRIAGE)


def test_locket(n):
    grows_with("locket", n, BEZIQUE)


def test_epaulette(n):
    grows_with("epaulette", n, FOUR)


def test_accordion(n):
    grows_with("accordion", n, SEQUENCE)


def test_pen(n):
    sums = Sums(("pen", 3))
    assert sums.cash(FOUR) == 2000 and sums.cash() == 0
    assert sums.lose().win().totals.pot == TRICK + 4 * n


def test_piggy_bank(n):
    assert Sums(("piggy_bank", 3)).lose().win().lose().afresh().cash() == (100 + 5 * n) * 10


def test_stamps(n):
    each = number_in("stamps")
    starts_higher(("stamps", 2 * each - 1), n)
    starts_higher(("stamps", 2 * each), 2 * n)
    totals = Sums(("stamps", each - 1)).win("AC").lose("TC", "AC").win().win("AC", "TC").totals
    assert (totals.grown, totals.multiplier) == ((each + 2,), 10)


def test_guest_book(n):
    starts_higher(("guest_book", 3), 3 * n)
    assert [settled(("guest_book", 3), chips=chips)[1].charms[0].grown for chips in (QUOTA - 1, QUOTA)] == [3, 4]


def test_ice_swan(n):
    whole = int(re.search(r"\+(\d+)", CHARMS["ice_swan"].line())[1])
    paid = [Sums(("ice_swan", tables)).cash() for tables in (0, 2, 1000)]
    assert paid == [(100 + whole) * 10, (100 + whole - 2 * n) * 10, 1000]
    assert [settled("ice_swan", chips=chips)[1].charms[0].grown for chips in (0, QUOTA)] == [1, 1]


def test_sabre(n):
    sums = Sums(("sabre", 1)).win("AC", "TC").win("AC", "9C").lose("9C", "AC")
    assert sums.afresh().cash() == (100 + 2 * n) * 10


def test_cigar(n):
    pays(("cigar", 3), lambda meld, chips: chips * 10 * (1 + 3 * n))
    assert [settled("cigar", chips=chips)[1].charms[0].grown for chips in (2 * QUOTA - 1, 2 * QUOTA)] == [0, 1]


def test_suitcase(n):
    pays(("suitcase", 3), lambda meld, chips: chips * 10 * (1 + 3 * n))
    shop = Shop((Item("service", "copy"), Item("improvement", "fours"), Item("charm", "ring")))
    counts = [shop.buy(place, kit("suitcase", francs=99), cards("AS"))[1].charms[0].grown for place in range(3)]
    assert counts == [1, 0, 0]


def test_orchid(n):
    assert Sums(("orchid", 2)).at(tricks_left=2).win().lose().afresh().cash() == about(1000 * (1 + 2 * n))
    assert Sums(("orchid", 2)).at(tricks_left=1).win().afresh().cash() == about(1000 * (1 + 3 * n))


def test_chandelier(n):
    pays(("chandelier", 2), lambda meld, chips: chips * 10 * (1 + n * (2 + bool(meld))))


def test_veil():
    bends("veil", {"KS QD": 20, "KH QC": 20}, ["KS KD", "KS JS"])
    assert Sums("veil").cash("KH QH") == 1400


def test_calling_card():
    bends("calling_card", {"QS JC": 40, "QS QS JH JD": 500}, ["QH JD"])


def test_tiara():
    bends("tiara", {"QC JD": 40, "QH QS JD JD": 500}, ["QS JC"])


def test_olives():
    bends("olives", {"AS AS AD": 100, "JS JD JC": 40}, ["TS TD TC", "AS AD", FOUR])


def test_abacus(n):
    bends("abacus", {"TS TH TD TC": int(re.search(r"\d+", CHARMS["abacus"].line())[0])}, ["9S 9H 9D 9C"])
    assert Sums("abacus").cash("TS TH TD TC") == 190 * (10 + n)
    raises("abacus", lambda meld: 0)


def test_ladder():
    bends("ladder", {"AH KH QH JH": 250, "AS KS QS JS": 150}, ["TS KS QS JS", SEQUENCE])


def test_spectacles():
    bends("spectacles", {"KH QD": 40, "KS QC": 20, "QC JH": 40, "AD TH KD QH JD": 250}, ["KS QH"])
    assert after(stacked("9H AD", "7S", "spectacles"), "9H", "7S", "AD", "7C").totals.run == 2
    assert after(stacked("9H 9S", "AC", "spectacles"), "9S", "AC").totals.run == 1


def test_dance_card():
    hand = "9H KS QS KC QC KD QD"
    table = after(stacked(hand, "", "dance_card"), "9H", "7C", MARRIAGE, "KC QC")
    assert len(table.totals.melds) == 2 and not table.state.declaring and len(table.state.cards[0]) == 8
    assert not after(stacked(hand), "9H", "7C", MARRIAGE).state.declaring
    assert not after(stacked("8C", "AC KS QS KD QD", "dance_card"), "8C", "AC", MARRIAGE).state.declaring


def test_cufflinks():
    assert hand_sizes("cufflinks") == [9, 8]
    quadruple = "QS JD " * 4
    assert after(stacked(f"9H {quadruple}", "", "cufflinks"), "9H", "7C", quadruple).state.scores == (4500, 0)


def test_hourglass():
    assert tricks_played("hourglass") == TRICKS + 2


def test_cat():
    assert after(stacked("8H 9S", "AH", "cat"), "9S", "AH").totals.run == 1
    assert after(stacked("8H 9S", "AC AH", "cat"), "8C", "AC", "AH", "9S").totals.run == 1
    assert after(stacked("8H AS", "9S", "cat"), "AS", "9S").totals.run == 1


def test_compass():
    assert [stacked("AH", "", *charms).state.trumps for charms in ((), ["compass"])] == ["H", "C"]
    assert stacked("AH", "", "compass", rule="no_trumps").state.trumps == ""


def test_opera_glasses():
    table, held = stacked("AH", "AS", "opera_glasses"), number_in("opera_glasses")
    assert table.their_hand == cards("7C " * (held - 1) + "AS") and hand_sizes("opera_glasses") == [8, held]
    assert stacked("AH", "AS").their_hand is None


def test_umbrella():
    assert Sums("umbrella").spoil().totals.pot == 150


def test_mask(n):
    starts_higher("mask", n, rule="jealousy")
    free = terms("mask")
    assert all(terms("mask", rule=rule)._replace(booking=free.booking) == free for rule in HOST_RULES)


def test_purse(n):
    assert [settled("purse", chips=chips)[0].charms for chips in (QUOTA - 1, QUOTA)] == [0, n]


def test_tray():
    assert settled("tray", chips=3 * QUOTA)[0].tips == 2 * settled(chips=3 * QUOTA)[0].tips > 0
    assert settled("tray", unplayed=9)[0].tips == 2 * settled(unplayed=9)[0].tips > 0


def test_bank_book():
    for francs in (12, 500):
        assert settled("bank_book", francs=francs)[0].interest == 2 * settled(francs=francs)[0].interest > 0


def test_ticket(n):
    items = Item("service", "remove"), Item("improvement", "fours"), Item("charm", "ring")
    assert [Shop().price(item, kit()) - Shop().price(item, kit("ticket")) for item in items] == [n, n, 0]


def test_casket(n):
    for meld in CHIPS:
        (sums := Sums("casket")).cash(meld)
        assert sums.totals.francs == n * (meld == MARRIAGE)


def test_wallet(n):
    each = number_in("wallet")
    starts_higher("wallet", 3 * n, francs=4 * each - 1)
    starts_higher("wallet", 4 * n, francs=4 * each)


def test_parrot():
    assert Sums("ring", "fan", "parrot").cash(MARRIAGE) == about(120 * (10 + 2 * CHARMS["ring"].n))
    assert Sums("parrot", "ring").cash(MARRIAGE) == Sums("ring").cash(MARRIAGE)


def test_mirror():
    assert Sums("fan", "mirror", "ring").cash(MARRIAGE) == about(120 * (10 + 2 * CHARMS["ring"].n))
    assert Sums("ring", "mirror").cash(MARRIAGE) == Sums("ring").cash(MARRIAGE)


def test_gramophone():
    sums, ring, bouquet = Sums("ring", "gramophone", "bouquet"), CHARMS["ring"].n, CHARMS["bouquet"].n
    assert "third meld" in CHARMS["gramophone"].line()
    for melds, times in enumerate([1, 1, 2] * 2, 1):
        assert sums.afresh().cash() == (100 + (melds - 1) * bouquet) * 10
        assert sums.afresh().cash(MARRIAGE) == (120 + times * melds * bouquet) * (10 + times * ring)
        assert sums.totals.multiplier == 10 + times * ring + 1
        assert [step.source.slot for step in sums.payment.steps if step.effect == "again"] == [1] * (times - 1)
        assert CHARMS["gramophone"].badge(0, 0, sums.totals, None) == f"{melds % 3}/3"


def test_the_gramophone_does_not_repeat_a_house_rule():
    sums = Sums("gramophone", rule="long_memory")
    assert [sums.afresh().cash(MARRIAGE) for _ in range(3)] == [1200, 600, 600]


def test_no_changes():
    assert deal_table(terms(), 0).changing and terms().changes == CHANGES
    with pytest.raises(Illegal):
        deal_table(terms(rule="no_changes"), 0).play(KEEP)


def test_short_break():
    assert tricks_played(rule="short_break") == TRICKS - 1


def test_cutting_in():
    def queens(table):
        return [card for card in table.state.cards[0] if card.rank == "Q"]

    hand = "9H KS QS QD"
    married = after(stacked(hand, "AC AC", rule="cutting_in"), "9H", "7C", MARRIAGE, "8C", "7C")
    table = after(married, "8C", "AC")
    assert queens(married) == list(cards("QD QS:m")) and queens(table) == list(cards("QD"))
    assert len(table.state.cards[0]) == 8 and table.state.broken == ((), ())
    assert queens(after(table, "AC", "8C")) == queens(table)
    low = after(stacked(hand, "AC", size=11, rule="cutting_in"), "9H", "7C", MARRIAGE, "8C", "AC")
    assert queens(low) == queens(married)


def test_last_drop():
    assert Sums(rule="last_drop").spoil().totals.pot == Sums("umbrella", rule="last_drop").spoil().totals.pot == 0


def test_drill():
    table = after(stacked("9H 9S AD JD", "7S KS QD", rule="drill"), "9S")
    assert [move.card for move in legal_moves(table.state)] == list(cards("KS"))
    assert [move.card for move in legal_moves(after(table, "KS", "QD").state)] == list(cards("AD"))


def test_no_trumps():
    table = after(stacked("AH KH QH", "AC", rule="no_trumps"), "8C", "AC", "7C", "AH")
    assert table.totals.run == 0 and after(table, "7C", "8C", "KH QH").state.scores == (20, 0)


def test_jealousy():
    assert Sums("ring", "top_hat", rule="jealousy").cash(MARRIAGE) == Sums("top_hat").cash(MARRIAGE)
    assert hand_sizes("cufflinks", rule="jealousy") == [8, 8] and terms(rule="jealousy").shut_off is None
    assert settled("purse", rule="jealousy")[0].charms == 0
    assert settled("guest_book", rule="jealousy")[1].charms[0].grown == 0


def test_small_hand():
    assert hand_sizes(rule="small_hand") == [7, 8] and hand_sizes("cufflinks", rule="small_hand") == [8, 8]


def test_old_hat():
    assert "pays half" in HOST_RULES["old_hat"].line()
    for family, favourite in zip(FAMILIES, CHIPS, strict=True):
        levels = tuple(1 + (each == family) for each in FAMILIES)
        for meld in CHIPS:
            usual, halved = Sums(levels=levels), Sums(levels=levels, rule="old_hat")
            assert halved.cash(meld) == about(usual.cash(meld) / (2 if meld == favourite else 1))
            assert halved.totals.multiplier == usual.totals.multiplier
    assert [Sums(rule="old_hat").cash(meld) for meld in CHIPS] == [10 * chips for chips in CHIPS.values()]


def test_old_hat_halves_every_family_that_ties():
    levels = 2, 1, 2, 0, 0
    shares = [Sums(levels=levels, rule="old_hat").cash(meld) / Sums(levels=levels).cash(meld) for meld in CHIPS]
    assert shares == [0.5, 1, 0.5, 1, 1]


def test_long_memory():
    assert "twice running pays half" in HOST_RULES["long_memory"].line()
    sums = Sums(rule="long_memory")
    paid = [sums.afresh().cash(meld) for meld in (MARRIAGE, "KC QC", NO_MELD, MARRIAGE, "KH QH", MARRIAGE)]
    assert paid == [1200, 600, 1000, 600, 1400, 1200]


def test_no_encores():
    assert "pays half" in HOST_RULES["no_encores"].line()
    paid = [Sums(rule="no_encores").cash(meld) for meld in ("KS:m QS", "KS:f QS", MARRIAGE, NO_MELD)]
    assert paid == [600, 1200, 1200, 1000]


def test_court():
    assert after(stacked("AH", "JS", rule="court"), "AH", "JS").totals.run == 0
    assert after(stacked("AH JS", "AS", rule="court"), "JS", "AS").totals.run == 0
    assert after(stacked("AH", "AC JS", rule="court"), "8C", "AC", "JS", "AH").totals.run == 0


def test_commission():
    assert Sums(rule="commission").lose().lose().win().totals.pot == 25 + TRICK
