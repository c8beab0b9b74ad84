"""Melds within reach: what each lacks, whether that can still come, or the rule that forbids it."""

from typing import NamedTuple

from game.coach.meld_reach import STATUS_ORDER, MeldReach, MeldStatus
from game.coach.prospects import MeldOutlook, MeldProspect
from game.coach.rubicon import reach as rubicon
from game.coach.words import listed, plural, spelt
from game.rules.cards import Card
from game.rules.declaring import meld_fault
from game.rules.melds import TWO_PACK_MELDS, Meld, recipes
from game.rules.shortfall import fill_recipe
from game.rules.view import View


class _FourWording(NamedTuple):
    """How to say what a four lacks."""

    one_more: str
    many_more: str
    all_four: str


_FOURS = {
    "A": _FourWording("one more ace", "{} more aces", "four aces"),
    "K": _FourWording("one more king", "{} more kings", "four kings"),
    "Q": _FourWording("one more queen", "{} more queens", "four queens"),
    "J": _FourWording("one more jack", "{} more jacks", "four jacks"),
}


def standings(view: View) -> tuple[MeldReach, ...]:
    """One entry for each kind of meld. For a plain marriage it is that of the most promising suit."""
    if view.melds_of(view.seat).mending:
        return rubicon.standings(view)
    if view.phase == 2:
        return tuple(MeldReach(meld, (), (), "gone", "Melding ended with the stock.") for meld in TWO_PACK_MELDS)
    outlook = MeldOutlook(view)
    prospects = sorted(outlook.now.values(), key=lambda prospect: (prospect.short, -prospect.chance))
    found = [_standing(outlook, prospect) for prospect in prospects]
    return tuple(
        max((each for each in found if each.meld is meld), key=lambda each: STATUS_ORDER.index(each.status))
        for meld in TWO_PACK_MELDS
    )


def _standing(outlook: MeldOutlook, prospect: MeldProspect) -> MeldReach:
    status: MeldStatus
    if not prospect.short:
        status, text = "ready", _ready_text(outlook.view, prospect.aim.meld)
    elif rule := _barring_rule(outlook.view, prospect):
        status, text = "barred", rule
    elif not prospect.possible:
        status, text = "gone", _gone_text(outlook, prospect)
    else:
        status, text = "near" if prospect.short <= 2 and prospect.held else "far", _chance_text(outlook, prospect)
    return MeldReach(prospect.aim.meld, prospect.held, prospect.needs, status, text)


def _ready_text(view: View, meld: Meld) -> str:
    if view.declaring:
        return f"You can declare it now, for {meld.points}."
    tricks = view.tricks_to_meld
    return plural(
        tricks,
        f"You hold it: win a trick to declare it for {meld.points}, with one trick left.",
        f"You hold it: win a trick to declare it for {meld.points}, with {spelt(tricks)} tricks left.",
    )


def _barring_rule(view: View, prospect: MeldProspect) -> str | None:
    """The rule that forbids the meld, if the player holds cards that would otherwise make it."""
    meld = prospect.aim.meld
    best_first = sorted(view.cards, key=lambda card: (not meld.admits(card), card.marks))
    cards, missing = fill_recipe(recipes(view.trumps)[prospect.aim], best_first)
    rule = None if missing else meld_fault(cards, view.trumps, view.rules.table_melds)
    return rule() if rule else None


def _missing_cards_text(prospect: MeldProspect) -> str:
    first = prospect.needs[0]
    if len(first.faces) > 1:
        lack = _FOURS[first.faces[0].rank]
        more = plural(first.number, lack.one_more, lack.many_more).format(spelt(first.number))
        return more if prospect.held else lack.all_four
    cards = [(number, faces[0].label) for faces, number in prospect.needs]
    return listed([plural(number, f"the {card}", f"both {card}") for number, card in cards])


def _draws_text(number: int) -> str:
    return plural(number, "one draw", f"{spelt(number)} draws")


def _chance_text(outlook: MeldOutlook, prospect: MeldProspect) -> str:
    opening, draws = f"Needs {_missing_cards_text(prospect)}.", _draws_text(outlook.draws)
    if any(outlook.outs(need) < need.number for need in prospect.needs) or prospect.short > outlook.draws:
        return f"{opening} Only with the turn-up, by exchanging the seven."
    if outlook.view.history is None:
        return f"{opening} Nothing in view rules it out; {draws} left."
    percent = min(round(100 * prospect.chance), 99)
    odds = f"about {percent}%" if percent else "under 1%"
    if len(prospect.needs) > 1:
        return f"{opening} The chance is {odds}, with {draws} left."
    outs = outlook.outs(prospect.needs[0])
    return plural(
        outs,
        f"{opening} With one such card unseen and {draws} left, the chance is {odds}.",
        f"{opening} With {spelt(outs)} such cards unseen and {draws} left, the chance is {odds}.",
    )


def _gone_text(outlook: MeldOutlook, prospect: MeldProspect) -> str:
    turn_up, wanted = outlook.by_exchange(outlook.view.cards), _missing_cards_text(prospect)
    for need in prospect.needs:
        outs = outlook.outs(need) + (turn_up in need.faces)
        if outs >= need.number:
            continue
        if len(need.faces) > 1:
            if outs:
                return f"Needs {wanted}, but too few can still be drawn."
            return f"Needs {wanted}, but none can still be drawn."
        card, places = need.faces[0].label, _whereabouts(outlook.view, prospect, need.faces[0])
        if prospect.aim.meld is Meld.DOUBLE_BEZIQUE:
            return f"Needs both copies of the {card}, but {places}."
        return f"Needs the {card}, but {places}."
    if outlook.draws:
        return f"Needs {wanted}, with only {_draws_text(outlook.draws)} left before melding ends."
    return f"Needs {wanted}, with no draw left before melding ends."


def _whereabouts(view: View, prospect: MeldProspect, face: Card) -> str:
    """Says where the copies of this face are that the player cannot get."""
    theirs = [card.plain for card in (*view.their_table, *view.known())].count(face)
    mine = [card for card in view.cards if card.plain == face]
    used = sum(not prospect.aim.meld.admits(card) for card in mine)
    turned = int(view.turn_up == face)
    played = 2 - theirs - len(mine) - turned - view.unseen()[face]
    places = (
        (played, "one has been played", "both have been played"),
        (theirs, "your opponent holds one", "your opponent holds both"),
        (used, "one of yours is already used", "both of yours are already used"),
        (turned, "one is the turn-up", ""),
    )
    return listed([plural(number, one, both) for number, one, both in places if number])
