"""Why a card is the one to play in phase 1."""

from collections.abc import Collection, Iterator, Sequence

from game.coach.claims import Action, Claim, Fact, Reason
from game.coach.judge import Judgement
from game.coach.prospects import Outlook, Prospect
from game.coach.wins import beaters, clinches
from game.rules.cards import POWER, Card
from game.rules.melds import Meld
from game.rules.moves import Move
from game.rules.shortfall import Aim, shortfalls
from game.rules.tricks import beats
from game.rules.view import View

LATE = 3  # tricks left to meld in, from which the end of phase 1 governs the play
WORTH_KEEPING = 1.5  # a meld whose rough value is below this is no reason to keep a card


def trick_reason(view: View, judgement: Judgement) -> Reason:
    best, outlook = judgement.best, Outlook(view)
    # Warning against a card that does as well would mislead.
    worse = judgement.worse
    if view.led is None:
        action, claims = Action.LEAD, _lead(outlook, best, worse)
    elif beats(best.card, view.led, view.trumps):
        action, claims = Action.WIN, _win(outlook, view.led, best, worse)
    else:
        winners = [move for move in judgement.costs if beats(move.card, view.led, view.trumps)]
        action, claims = Action.THROW, _lose(outlook, view.led, best, worse, winners)
    return Reason(action, (Claim(Fact.WINS_GAME_NEXT),) if clinches(view, best) else tuple(claims))


def strength(view: View, card: Card) -> Claim | None:
    """What it takes to beat this lead, if that is much."""
    higher = beaters(view, card)
    if not higher:
        return Claim(Fact.UNBEATABLE)
    if card.suit == view.trumps:
        return Claim(Fact.ONLY_HIGHER_TRUMP)
    if all(each.suit == view.trumps for each in higher):
        return Claim(Fact.ONLY_TRUMP)
    return Claim(Fact.COSTS_ACE_OR_TRUMP) if card.rank == "T" else None


def _lead(outlook: Outlook, best: Move, worse: Sequence[Move]) -> Iterator[Claim]:
    view, card = outlook.view, best.card
    ready, strong = outlook.ready(best), strength(view, card)
    if strong and ready:
        yield from (strong, Claim(Fact.DECLARE_IF, aim=ready[0].aim), *_finish(view, ready[0]), *_clock(view))
    elif strong and (denial := _denial(view)):
        yield from (strong, denial, *(_clock(view) if denial.fact is Fact.DENIES else ()))
    elif strong and card.is_brisque:
        yield from (strong, Claim(Fact.BANKS_IF))
    else:
        cheap = [*_spare(outlook, best), *(() if outlook.harmed(best) else _shape(view, card))]
        if view.tricks_to_meld == 1:
            # After this trick no meld needs any card, so only phase 2 can tell them apart.
            cheap = [*_turn_up(view), *_shape(view, card)]
        yield from (*cheap, *_wait(view, ready))
    yield from _keep(outlook, best, worse)


def _win(outlook: Outlook, led: Card, best: Move, worse: Sequence[Move]) -> Iterator[Claim]:
    view, card = outlook.view, best.card
    ready = outlook.ready(best)
    gains = [Claim(Fact.DECLARE, aim=ready[0].aim)] if ready else []
    if led.is_brisque:
        gains.append(Claim(Fact.TWO_BRISQUES) if card.is_brisque else Claim(Fact.CAPTURES, led.plain))
    elif card.is_brisque:
        gains.append(Claim(Fact.BANKS))
    if denial := _denial(view):
        gains.append(denial)
    gains = gains[:2] or [Claim(Fact.DENIES), *(() if outlook.harmed(best) else _spare(outlook, best))]
    yield from gains
    if (ready or Claim(Fact.DENIES) in gains) and Claim(Fact.DENIES_LAST) not in gains:
        yield from _clock(view)
    yield from _keep(outlook, best, [move for move in worse if beats(move.card, led, view.trumps)])


def _lose(outlook: Outlook, led: Card, best: Move, worse: Sequence[Move], winners: Sequence[Move]) -> Iterator[Claim]:
    view = outlook.view
    if best.card.is_brisque:
        yield Claim(Fact.HANDS_OVER)
    if not winners:
        yield from (Claim(Fact.CANNOT_WIN), *_spare(outlook, best), *_keep(outlook, best, worse))
        return
    declarable = any(not prospect.short for prospect in outlook.now.values())
    declarable |= view.seven_open and Card("7", view.trumps) in view.cards
    lures = list(_turn_up(view))
    if not lures and not led.is_brisque:
        lures.append(Claim(Fact.NO_BRISQUE_LED if declarable else Fact.NOTHING_AT_STAKE))
    yield from lures or _spare(outlook, best)
    yield _price(outlook, winners[0])
    if lures and best.card.rank not in "987" and view.tricks_to_meld > 1:
        yield from _spare(outlook, best)
    yield from _wait(view, outlook.ready(best))


def _price(outlook: Outlook, winner: Move) -> Claim:
    """What is wrong with winning, by the best card for it."""
    view, card = outlook.view, winner.card
    if wanted := _wanted_for(outlook, winner):
        return Claim(Fact.WIN_COSTS_MELD if wanted.short else Fact.WIN_BREAKS_MELD, card, wanted.aim)
    if card.suit == view.trumps:
        return Claim(Fact.WIN_COSTS_TRUMP, card)
    if card.is_brisque:
        return Claim(Fact.WIN_COSTS_HIGH, card)
    if harmed := outlook.harmed(winner):
        return Claim(Fact.WIN_COSTS_MELD, card, harmed[0].aim)
    return Claim(Fact.STAY_SECOND)


def _spare(outlook: Outlook, best: Move) -> Iterator[Claim]:
    """Why melding can best do without this card."""
    view, card = outlook.view, best.card
    if harmed := outlook.harmed(best):
        nearest = min(harmed, key=lambda prospect: (prospect.short, -prospect.aim.meld.points))
        if nearest.short > 1:
            yield Claim(Fact.FAR, aim=nearest.aim, number=nearest.short)
        elif nearest.short and _one_out(outlook, nearest):
            yield Claim(Fact.ONE_OUT, nearest.needs[0].faces[0], nearest.aim)
        else:
            yield Claim(Fact.GIVES_UP if nearest.short else Fact.BREAKS, aim=nearest.aim)
    elif card == Card("7", view.trumps) and view.seven_open:
        return
    elif view.cards.count(card) == 1 and all(outlook.harmed(move) for move in view.legal_moves() if move != best):
        yield Claim(Fact.ONLY_SPARE)
    elif card.rank in "987" or (card.rank == "T" and card.suit != view.trumps):
        yield Claim(Fact.NO_MELD)
    elif card.marks:
        yield Claim(Fact.SPENT)
    else:
        uses = [each for each in outlook.after(best).values() if each.possible and outlook.takes(each.aim, card)]
        if any(card == held.plain for each in uses for held in each.held):
            yield Claim(Fact.TWIN, card)
        else:
            yield Claim(Fact.NO_MELD if uses else Fact.NO_LONGER)


def _one_out(outlook: Outlook, prospect: Prospect) -> bool:
    need = prospect.needs[0]
    lone = len(need.faces) == 1 and outlook.outs(need) == 1 and outlook.view.turn_up not in need.faces
    return lone and outlook.view.history is not None


def _shape(view: View, card: Card) -> Iterator[Claim]:
    """What else makes the card a cheap one to lead."""
    suits = [each.suit for each in view.cards]
    trumps = suits.count(view.trumps)
    if card.suit == view.trumps and trumps >= 3:
        yield Claim(Fact.LONG_TRUMPS, number=trumps)
    elif card.suit != view.trumps and trumps and suits.count(card.suit) == 1 and view.tricks_to_meld == 1:
        yield Claim(Fact.VOIDS, suit=card.suit)
    elif not card.is_brisque:
        yield Claim(Fact.NO_RISK)


def _keep(outlook: Outlook, best: Move, worse: Sequence[Move]) -> Iterator[Claim]:
    """What speaks against one of the two nearest cards that are clearly worse."""
    view = outlook.view
    besides = {prospect.aim for prospect in outlook.harmed(best)}
    for rival in worse[:2]:
        card = rival.card
        wanted = _wanted_for(outlook, rival, besides)
        dearer = card.is_brisque and not best.card.is_brisque
        if wanted:
            yield Claim(Fact.KEEP_FOR if wanted.short else Fact.KEEP_READY, card, wanted.aim, number=wanted.short)
        elif dearer and view.led and not beats(card, view.led, view.trumps):
            yield Claim(Fact.WOULD_GIVE, card)
        elif card.suit == view.trumps != best.card.suit:
            yield Claim(Fact.KEEP_TRUMP_LATE if view.tricks_to_meld <= LATE else Fact.KEEP_TRUMP, card)
        elif dearer and view.led is None and beaters(view, card):
            yield Claim(Fact.WOULD_RISK, card)
        elif card.is_brisque and card.suit == best.card.suit and POWER[card.rank] > POWER[best.card.rank]:
            yield Claim(Fact.KEEP_HIGH, card)
        else:
            continue
        return


def _wanted_for(outlook: Outlook, move: Move, besides: Collection[Aim] = ()) -> Prospect | None:
    """The meld that is a real reason to keep this card."""
    for prospect in outlook.harmed(move):
        under_way = prospect.short <= 2 or len(prospect.held) >= 2
        if under_way and prospect.worth >= WORTH_KEEPING and prospect.aim not in besides:
            return prospect
    return None


def _denial(view: View) -> Claim | None:
    """A reason to keep the opponent from winning the trick."""
    for aim in (Aim(Meld.DOUBLE_BEZIQUE), Aim(Meld.SEQUENCE)):
        if _threatens(view, aim):
            return Claim(Fact.BLOCKS, aim=aim)
    if view.tricks_to_meld > LATE:
        return None
    return Claim(Fact.DENIES_LAST if view.tricks_to_meld == 1 else Fact.DENIES)


def _threatens(view: View, aim: Aim) -> bool:
    """Whether the opponent shows two cards of the meld, and might hold the rest."""
    lack, hidden = shortfalls(view.their_table, view.trumps)[aim], view.out_of_sight()
    fits = len(lack.held) >= 2 and 0 < sum(need.number for need in lack.missing) <= view.their_concealed
    return fits and all(hidden[need.faces[0]] >= need.number for need in lack.missing)


def _finish(view: View, ready: Prospect) -> Iterator[Claim]:
    if view.ends_at_once and view.scores[view.seat] + ready.aim.meld.points >= view.rules.target:
        yield Claim(Fact.WOULD_WIN, aim=ready.aim)


def _clock(view: View) -> Iterator[Claim]:
    if view.tricks_to_meld <= LATE:
        yield Claim(Fact.TIME_SHORT if view.tricks_to_meld > 1 else Fact.LAST_TRICK_TO_MELD, number=view.tricks_to_meld)


def _wait(view: View, ready: Sequence[Prospect]) -> Iterator[Claim]:
    if ready and view.tricks_to_meld > LATE:
        yield Claim(Fact.CAN_WAIT, aim=ready[0].aim, number=view.tricks_to_meld - 1)


def _turn_up(view: View) -> Iterator[Claim]:
    if view.tricks_to_meld == 1:
        yield Claim(Fact.TURN_UP, view.turn_up)
