"""Melds within reach: what each lacks, whether that can still come, or the rule that forbids it."""

from game.coach.meld_reach import MELDING_OVER, STATUS_ORDER, MeldReach, MeldStatus
from game.coach.prospects import MeldOutlook, MeldProspect
from game.coach.rubicon import reach as rubicon
from game.coach.words import card_label, spelt
from game.language import Later, Phrase, PluralPhrase, sentences
from game.rules.cards import Card
from game.rules.declaring import meld_fault
from game.rules.melds import TWO_PACK_MELDS, Meld, recipes
from game.rules.shortfall import fill_recipe
from game.rules.view import View
from game.usage import listed

_MORE = {
    "A": PluralPhrase("one more ace", "{n} more aces"),
    "K": PluralPhrase("one more king", "{n} more kings"),
    "Q": PluralPhrase("one more queen", "{n} more queens"),
    "J": PluralPhrase("one more jack", "{n} more jacks"),
}
_ALL_FOUR = {"A": Phrase("four aces"), "K": Phrase("four kings"), "Q": Phrase("four queens"), "J": Phrase("four jacks")}


def standings(view: View) -> tuple[MeldReach, ...]:
    """One entry for each kind of meld. For a plain marriage it is that of the most promising suit."""
    if view.melds_of(view.seat).mending:
        return rubicon.standings(view)
    if view.phase == 2:
        return tuple(MeldReach(meld, (), (), "gone", MELDING_OVER) for meld in TWO_PACK_MELDS)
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


def _ready_text(view: View, meld: Meld) -> Phrase:
    if view.declaring:
        return Phrase("You can declare it now, for {points}.", points=meld.points)
    return PluralPhrase(
        "You hold it: win a trick to declare it for {points}, with one trick left.",
        "You hold it: win a trick to declare it for {points}, with {n} tricks left.",
        points=meld.points,
        n=spelt(view.tricks_to_meld),
    )


def _barring_rule(view: View, prospect: MeldProspect) -> Phrase | None:
    """The rule that forbids the meld, if the player holds cards that would otherwise make it."""
    meld = prospect.aim.meld
    best_first = sorted(view.cards, key=lambda card: (not meld.admits(card), card.marks))
    cards, missing = fill_recipe(recipes(view.trumps)[prospect.aim], best_first)
    return None if missing else meld_fault(cards, view.trumps, view.rules.table_melds)


def _missing_cards(prospect: MeldProspect) -> Phrase:
    first = prospect.needs[0]
    if len(first.faces) > 1:
        rank = first.faces[0].rank
        return _MORE[rank].filled(n=spelt(first.number)) if prospect.held else _ALL_FOUR[rank]
    return Later(listed, [faces[0].named if number == 1 else _both(faces[0]) for faces, number in prospect.needs])


def _both(face: Card) -> Phrase:
    return Phrase("both {label}", label=card_label(face))


def _draws(number: int) -> Phrase:
    return PluralPhrase("one draw", "{n} draws", n=spelt(number))


def _chance_text(outlook: MeldOutlook, prospect: MeldProspect) -> Phrase:
    return sentences(Phrase("Needs {cards}.", cards=_missing_cards(prospect)), _chance(outlook, prospect))


def _chance(outlook: MeldOutlook, prospect: MeldProspect) -> Phrase:
    if any(outlook.outs(need) < need.number for need in prospect.needs) or prospect.short > outlook.draws:
        return Phrase("Only with the turn-up, by exchanging the seven.")
    draws = _draws(outlook.draws)
    if outlook.view.history is None:
        return Phrase("Nothing in view rules it out; {draws} left.", draws=draws)
    percent = min(round(100 * prospect.chance), 99)
    odds = Phrase("about {percent}%", percent=percent) if percent else Phrase("under 1%")
    if len(prospect.needs) > 1:
        return Phrase("The chance is {odds}, with {draws} left.", odds=odds, draws=draws)
    return PluralPhrase(
        "With one such card unseen and {draws} left, the chance is {odds}.",
        "With {n} such cards unseen and {draws} left, the chance is {odds}.",
        n=spelt(outlook.outs(prospect.needs[0])),
        draws=draws,
        odds=odds,
    )


def _gone_text(outlook: MeldOutlook, prospect: MeldProspect) -> Phrase:
    turn_up, wanted = outlook.by_exchange(outlook.view.cards), _missing_cards(prospect)
    for need in prospect.needs:
        outs = outlook.outs(need) + (turn_up in need.faces)
        if outs >= need.number:
            continue
        if len(need.faces) > 1:
            if outs:
                return Phrase("Needs {cards}, but too few can still be drawn.", cards=wanted)
            return Phrase("Needs {cards}, but none can still be drawn.", cards=wanted)
        face = need.faces[0]
        lack = Phrase("Needs {cards}.", cards=face.named)
        if prospect.aim.meld is Meld.DOUBLE_BEZIQUE:
            lack = Phrase("Needs both copies of the {label}.", label=card_label(face))
        return sentences(lack, *_whereabouts(outlook.view, prospect, face))
    if outlook.draws:
        return Phrase(
            "Needs {cards}, with only {draws} left before melding ends.", cards=wanted, draws=_draws(outlook.draws)
        )
    return Phrase("Needs {cards}, with no draw left before melding ends.", cards=wanted)


def _whereabouts(view: View, prospect: MeldProspect, face: Card) -> list[Phrase]:
    """Says where the copies of this face are that the player cannot get."""
    theirs = [card.plain for card in (*view.their_table, *view.known())].count(face)
    mine = [card for card in view.cards if card.plain == face]
    used = sum(not prospect.aim.meld.admits(card) for card in mine)
    turned = int(view.turn_up == face)
    played = 2 - theirs - len(mine) - turned - view.unseen()[face]
    places = (
        (played, PluralPhrase("One has been played.", "Both have been played.")),
        (theirs, PluralPhrase("Your opponent holds one.", "Your opponent holds both.")),
        (used, PluralPhrase("One of yours is already used.", "Both of yours are already used.")),
        (turned, Phrase("One is the turn-up.")),
    )
    return [place.filled(n=number) for number, place in places if number]
