"""Melds within reach: what each lacks, whether that can still come, or the rule that forbids it."""

from dataclasses import dataclass
from typing import Literal

from game.coach.prospects import Outlook, Prospect
from game.coach.words import listed, spelt
from game.rules.cards import RANK_NAMES, Card, Cards
from game.rules.melds import Meld, meld_fault
from game.rules.shortfall import Need, fill, recipes
from game.rules.view import View

Status = Literal["ready", "near", "far", "barred", "gone"]
_PROMISE = ("gone", "far", "barred", "near", "ready")


@dataclass(frozen=True, slots=True)
class Standing:
    meld: Meld
    held: Cards
    missing: str
    status: Status
    text: str


def standings(view: View) -> tuple[Standing, ...]:
    """One for each meld, in the order of `Meld`; for a plain marriage, the most promising suit."""
    if view.phase == 2:
        return tuple(Standing(meld, (), "", "gone", "Melding ended with the stock.") for meld in Meld)
    outlook = Outlook(view)
    prospects = sorted(outlook.now.values(), key=lambda prospect: (prospect.short, -prospect.chance))
    found = [_standing(outlook, prospect) for prospect in prospects]
    return tuple(
        max((each for each in found if each.meld is meld), key=lambda each: _PROMISE.index(each.status))
        for meld in Meld
    )


def _standing(outlook: Outlook, prospect: Prospect) -> Standing:
    status: Status
    if not prospect.short:
        status, text = "ready", _when(outlook.view, prospect.aim.meld)
    elif rule := _rule(outlook.view, prospect):
        status, text = "barred", rule
    elif not prospect.possible:
        status, text = "gone", _why_gone(outlook, prospect)
    else:
        status, text = "near" if prospect.short <= 2 and prospect.held else "far", _to_come(outlook, prospect)
    missing = "1 new card" if prospect.stale else " ".join(map(_short_form, prospect.needs))
    return Standing(prospect.aim.meld, prospect.held, missing, status, text)


def _short_form(need: Need) -> str:
    if len(need.faces) == 1:
        return " ".join([need.faces[0].label] * need.number)
    return f"{need.number} {RANK_NAMES[need.faces[0].rank]}{'s' * (need.number > 1)}"


def _when(view: View, meld: Meld) -> str:
    if view.declaring:
        return f"You can declare it now, for {meld.points}."
    return f"You hold it: win a trick to declare it for {meld.points}, with {spelt(view.tricks_to_meld, 'trick')} left."


def _rule(view: View, prospect: Prospect) -> str | None:
    """What forbids the meld to a player who holds cards that spell it."""
    meld = prospect.aim.meld
    best_first = sorted(view.cards, key=lambda card: (not meld.admits(card), card.marks))
    cards, missing = fill(recipes(view.trumps)[prospect.aim], best_first)
    return None if missing else meld_fault(cards, view.trumps)


def _wanted(prospect: Prospect) -> str:
    first = prospect.needs[0]
    if len(first.faces) > 1:
        return spelt(first.number, ("more " if prospect.held else "") + RANK_NAMES[first.faces[0].rank])
    return listed([f"{'both' if need.number > 1 else 'the'} {need.faces[0].label}" for need in prospect.needs])


def _to_come(outlook: Outlook, prospect: Prospect) -> str:
    opening, draws = f"Needs {_wanted(prospect)}.", spelt(outlook.draws, "draw")
    if any(outlook.outs(need) < need.number for need in prospect.needs) or prospect.short > outlook.draws:
        return f"{opening} Only with the turn-up, by exchanging the seven."
    if outlook.view.history is None:
        return f"{opening} Nothing in view rules it out; {draws} left."
    percent = min(round(100 * prospect.chance), 99)
    odds = f"about {percent}%" if percent else "under 1%"
    if len(prospect.needs) > 1:
        return f"{opening} The chance is {odds}, with {draws} left."
    unseen = spelt(outlook.outs(prospect.needs[0]), "such card")
    return f"{opening} With {unseen} unseen and {draws} left, the chance is {odds}."


def _why_gone(outlook: Outlook, prospect: Prospect) -> str:
    turn_up = outlook.by_exchange(outlook.view.cards)
    for need in prospect.needs:
        outs = outlook.outs(need) + (turn_up in need.faces)
        if outs >= need.number:
            continue
        if len(need.faces) > 1:
            return f"Needs {_wanted(prospect)}, but {'too few' if outs else 'none'} can still be drawn."
        face = need.faces[0]
        copies = "both copies of " if prospect.aim.meld is Meld.DOUBLE_BEZIQUE else ""
        return f"Needs {copies}the {face.label}, but {_whereabouts(outlook.view, prospect, face)}."
    draws = f"only {spelt(outlook.draws, 'draw')}" if outlook.draws else "no draw"
    return f"Needs {_wanted(prospect)}, with {draws} left before melding ends."


def _whereabouts(view: View, prospect: Prospect, face: Card) -> str:
    """Where the copies are that cannot be had."""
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
    return " and ".join(both if number == 2 else one for number, one, both in places if number)
