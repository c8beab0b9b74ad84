"""Melds within reach: what each lacks, to score for the first time or again."""

from game.coach.meld_reach import MELDING_OVER, STATUS_ORDER, MeldReach, MeldStatus
from game.coach.rubicon.outlook import Outlook, Prospect
from game.language import Phrase, PluralPhrase, sentences
from game.rules.cards import Cards, without
from game.rules.melds import CardsNeeded, Meld, recipes
from game.rules.view import View

_NO_TRUMPS_YET = Phrase("Trumps are not yet made, so the first suit that is declared scores as trumps.")


def standings(view: View) -> tuple[MeldReach, ...]:
    """One entry for each kind of meld, the greatest first. For a marriage or a sequence it is the nearest suit's."""
    kinds = sorted(dict.fromkeys(aim.meld for aim in recipes("H", view.melds_of(view.seat))), key=lambda m: -m.points)
    if view.phase == 2:
        return tuple(MeldReach(meld, (), (), "gone", MELDING_OVER) for meld in kinds)
    outlook = Outlook(view)
    found = [_standing(outlook, each) for each in sorted(outlook.now.values(), key=lambda p: (p.short, -p.chance))]
    return tuple(
        max(
            (each for each in found if each.meld is meld),
            key=lambda each: STATUS_ORDER.index(each.status),
            default=MeldReach(meld, (), (), "barred", _NO_TRUMPS_YET),
        )
        for meld in kinds
    )


def _standing(outlook: Outlook, prospect: Prospect) -> MeldReach:
    view, meld = outlook.view, prospect.aim.meld
    status: MeldStatus
    if prospect.ready:
        status, text = "ready", _ready_text(view, prospect).filled(points=meld.points)
    elif prospect.to_play and not view.tricks_to_meld:
        status, text = "gone", Phrase("It has scored, and no trick is left in which to break it.")
    elif not prospect.short:
        status, text = "near", Phrase("You hold a spare: play its like from the table, and it can score again.")
    elif not prospect.chance:
        status, text = "gone", _gone_text(outlook, prospect)
    else:
        near = (
            prospect.short <= 2
            and prospect.held
            and (len(prospect.held) >= prospect.short or meld is Meld.DOUBLE_BEZIQUE)
        )
        status, text = "near" if near else "far", sentences(_lack_text(prospect), _chance_text(view, prospect))
    return MeldReach(meld, *_shown(outlook, prospect), status, text, prospect.again)


def _shown(outlook: Outlook, prospect: Prospect) -> tuple[Cards, tuple[CardsNeeded, ...]]:
    """Any card of a whole meld may be replaced. The gap is shown in place of the one that is likeliest to come."""
    if not (prospect.to_play and prospect.needs):
        return prospect.held, prospect.needs
    card = max(prospect.to_play, key=lambda each: outlook.unseen[each.plain])
    faces = tuple(face for face in prospect.needs[0].faces if face.rank == card.rank)
    return without(prospect.held, [card]), (CardsNeeded(faces, 1),)


def _ready_text(view: View, prospect: Prospect) -> Phrase:
    if prospect.aim.suit and not view.trumps:
        return Phrase("You hold it. It scores {points} if it makes trumps.")
    if view.declaring:
        return (
            Phrase("You can declare it again now, for {points}.")
            if prospect.again
            else Phrase("You can declare it now, for {points}.")
        )
    return (
        Phrase("Win a trick to declare it again, for {points}.")
        if prospect.again
        else Phrase("Win a trick to declare it, for {points}.")
    )


def _lack_text(prospect: Prospect) -> Phrase:
    if prospect.to_play:
        return Phrase("Play one and replace it to score again.")
    if prospect.again:
        return PluralPhrase("One card mends it.", "{n} cards mend it.", n=prospect.short)
    return PluralPhrase("It lacks one card.", "It lacks {n} cards.", n=prospect.short)


def _chance_text(view: View, prospect: Prospect) -> Phrase:
    if view.history is None:
        return Phrase("Nothing in view rules it out.")
    percent = min(round(100 * prospect.chance), 99)
    if not percent:
        return Phrase("You will hardly draw the rest.")
    return Phrase("Your chance of drawing the rest is {percent}%.", percent=percent)


def _gone_text(outlook: Outlook, prospect: Prospect) -> Phrase:
    if any(sum(outlook.unseen[face] for face in need.faces) < need.number for need in prospect.needs):
        return Phrase("Too few of its cards can still be drawn.")
    return Phrase("Too few draws are left before melding ends.")
