"""Why a card is the one to play in phase 2: what it forces, and what its rival would lose."""

from game.ai.phase_two import finish_in_sight
from game.coach.claims import Fact, HintClaim, HintReason
from game.coach.endgame import EndgamePosition, prize_at_stake
from game.coach.judge import Judgement, is_exact
from game.coach.rivals import contests, is_master, is_worse
from game.coach.wins import cards_that_may_beat
from game.rules.cards import POWER, Card
from game.rules.moves import Move
from game.rules.tricks import allowed_answers, beats
from game.rules.view import View


def endgame_reason(view: View, judgement: Judgement, rival: Move, proved: HintClaim | None) -> HintReason:
    """`proved` is what solving says of the game, which comes before the points."""
    card = judgement.best.card
    effect, fault = card_effect(view, card), None
    if not is_exact(view):
        fault = _likely_fault(view, card, rival) if is_worse(view, judgement, rival) else None
    elif not (proved and finish_in_sight(view)):  # a trick may end the game before the points are shared
        fault = _solved_fault(view, judgement, rival)
    if fault and fault.fact is Fact.ALL_SAME:
        return HintReason([proved or fault], [])
    if proved and not (proved.rival or fault):
        return HintReason([proved], [])
    if proved:
        return HintReason([*filter(None, (proved, effect))], [*filter(None, [fault])])
    return HintReason([*filter(None, (fault, effect))], [])


def card_effect(view: View, card: Card) -> HintClaim:
    """What the card does in this trick."""
    return _answer(view, card) if view.led else _counted_lead(view, card) if is_exact(view) else _lead(view, card)


def _solved_fault(view: View, judgement: Judgement, rival: Move) -> HintClaim | None:
    ending, card = EndgamePosition(view.cards, view.known(), view.trumps, view.led), judgement.best.card
    leads = {move.card: value for move, value in judgement.values.items()}
    taken, total = ending.taken(leads[card]), ending.points_left
    if len(set(leads.values())) == 1:
        return HintClaim(Fact.ALL_SAME, number=taken, total=total)
    if (fewer := ending.taken(leads[rival.card])) >= taken:
        return None
    if view.led and rival.card.is_brisque and not (card.is_brisque or contests(view, card)):
        return HintClaim(Fact.GIVES_BRISQUE, rival)
    prizes = prize_at_stake(ending, leads, card, rival.card)
    if not prizes:
        return HintClaim(Fact.TAKES_FEWER, rival, number=taken, total=total, fewer=fewer)
    (prize,) = prizes
    if prize == rival.card and not view.led and beats(_answers(view, prize)[0], prize, view.trumps):
        return HintClaim(Fact.CAPTURED, rival)
    fact = Fact.LOSES_LAST if prize is None else Fact.LOSES_OWN if prize in view.cards else Fact.LETS_GO
    return HintClaim(fact, rival, card=prize)


def _likely_fault(view: View, card: Card, rival: Move) -> HintClaim:
    """The rival's fault, as far as a player who does not count can tell."""
    kept = rival.card
    if kept.is_brisque and not card.is_brisque:
        if view.led and not contests(view, kept):
            return HintClaim(Fact.GIVES_BRISQUE, rival)
        if not view.led and cards_that_may_beat(view, kept):
            return HintClaim(Fact.RISKS_BRISQUE, rival)
    if view.led and contests(view, kept) and card.is_brisque and not kept.is_brisque:
        return HintClaim(Fact.BANKS_NOTHING, rival)
    if kept.suit == view.trumps != card.suit:
        return HintClaim(Fact.SAVE_TRUMP, rival)
    if kept.suit == card.suit and POWER[kept.rank] > POWER[card.rank]:
        return HintClaim(Fact.SAVE_WINNER, rival)
    return HintClaim(Fact.WORSE_FOR_ENDING, rival)


def _answers(view: View, lead: Card) -> list[Card]:
    return sorted(set(allowed_answers(view.known(), lead, view.trumps)))


def _counted_lead(view: View, card: Card) -> HintClaim:
    """What this lead forces the opponent to do. Either all its answers win, or none does."""
    first, *others = _answers(view, card)
    if beats(first, card, view.trumps):
        if first.suit != card.suit:
            return HintClaim(Fact.FORCES_TRUMP, suit=card.suit)
        return HintClaim(Fact.GIVES_LEAD) if others else HintClaim(Fact.FORCES_OUT, card=first)
    if first.is_brisque and not others:
        return HintClaim(Fact.FELLS, card=first)
    return HintClaim(Fact.DRAWS_TRUMP if first.suit == view.trumps else Fact.UNBEATABLE)


def _lead(view: View, card: Card) -> HintClaim:
    if not cards_that_may_beat(view, card):
        return HintClaim(Fact.UNBEATABLE)
    if is_master(view, card):
        return HintClaim(Fact.ONLY_TRUMP)
    return HintClaim(Fact.ONLY_ACE if card.is_brisque else Fact.NO_RISK)


def _answer(view: View, card: Card) -> HintClaim:
    assert view.led
    lowest = all(POWER[card.rank] <= POWER[move.card.rank] for move in view.legal_moves())
    if not contests(view, card):
        return HintClaim(Fact.LOWEST if lowest else Fact.CANNOT_WIN)
    return HintClaim(Fact.BANKS if card.is_brisque else Fact.CHEAPEST_WIN if lowest else Fact.MUST_WIN)
