"""Why a card is the one to play in phase 2, where only the settlement matters."""

from collections.abc import Callable, Iterator
from itertools import product
from typing import NamedTuple

from game.ai.scoring import unscored_brisque_points
from game.coach.claims import Fact, HintClaim, HintReason
from game.coach.endgame_reasons import card_effect
from game.coach.judge import Judgement, is_exact
from game.coach.rivals import is_worse
from game.coach.rubicon.line import brisques_are_idle, line_claim
from game.rules.cards import POWER
from game.rules.moves import Move
from game.rules.settlement import Settlement, settle
from game.rules.tricks import BRISQUE
from game.rules.view import View


class _Outcome(NamedTuple):
    """One way of sharing what is left. The mover has seat 0 in the settlement."""

    taken: int  # brisques
    last: bool
    settlement: Settlement


def endgame_reason(view: View, judgement: Judgement, rival: Move) -> HintReason:
    effect = _effect(view, judgement.best)
    if not is_exact(view):
        return HintReason([*_likely(view, judgement, rival), *effect], [])
    worths, outcomes = {move: round(value) for move, value in judgement.values.items()}, _outcomes(view)
    worth, other = worths[judgement.best], worths[rival]
    idle = len({(each.last, each.settlement.worth_to(0)) for each in outcomes}) == 2
    lesser = [HintClaim(Fact.BRISQUES_DEAD)] * (idle and len(outcomes) > 2)
    if len(set(worths.values())) == 1:
        return HintReason([HintClaim(Fact.ALL_WIN if worth > 0 else Fact.ALL_LOSE, number=abs(worth))], lesser)
    if other >= worth:
        return HintReason(
            [*effect, HintClaim(Fact.WINS_WORTH if worth > 0 else Fact.LOSES_WORTH, number=abs(worth))], lesser
        )
    if worth > 0 > other:
        return HintReason([HintClaim(Fact.KEEPS_THE_WIN, rival), *effect], lesser)
    figures = HintClaim(Fact.WINS_MORE if worth > 0 else Fact.LOSES_LESS, rival, number=abs(worth), total=abs(other))
    stake = _at_stake(outcomes, worth, other)
    return HintReason([*([HintClaim(stake, rival)] if stake else ()), figures, *effect], lesser)


def _outcomes(view: View) -> list[_Outcome]:
    me, them, prize = view.seat, 1 - view.seat, view.form.last_trick
    left = sum(card.is_brisque for card in (*view.cards, *view.known(), view.led) if card)
    mine, theirs = (unscored_brisque_points(view, seat) // BRISQUE for seat in (me, them))
    found = []
    for taken, last in product(range(left + 1), (True, False)):
        bare = view.scores[me] + prize * last, view.scores[them] + prize * (not last)
        found.append(_Outcome(taken, last, settle(bare, (mine + taken, theirs + left - taken), int(not last))))
    return found


def _at_stake(outcomes: list[_Outcome], worth: int, other: int) -> Fact | None:
    """What is true of every ending of the one worth, and of no ending of the other."""
    good, bad = ([each for each in outcomes if each.settlement.worth_to(0) == wanted] for wanted in (worth, other))

    def parts_them(holds: Callable[[_Outcome], bool]) -> bool:
        return all(map(holds, good)) and not any(map(holds, bad))

    if parts_them(lambda each: each.settlement.rubiconed == (worth > 0)):
        return Fact.RUBICONS_THEM if worth > 0 else Fact.SAVES_RUBICON
    if parts_them(lambda each: each.last):
        return Fact.LOSES_LAST
    if parts_them(lambda each: not each.last):
        return Fact.LEAVES_LAST
    return Fact.TAKES_BRISQUES if min(each.taken for each in good) > max(each.taken for each in bad) else None


def _effect(view: View, best: Move) -> list[HintClaim]:
    """What the card does in this trick. It says nothing of brisques, which may not count."""
    claim = card_effect(view, best.card)
    if claim.fact is Fact.BANKS:
        return [HintClaim(Fact.MUST_WIN)]
    return [HintClaim(Fact.PLAYS_FOR_LAST) if claim.fact is Fact.NO_RISK else claim]


def _likely(view: View, judgement: Judgement, rival: Move) -> Iterator[HintClaim]:
    """What a player who does not count can tell."""
    card, kept, line = judgement.best.card, rival.card, line_claim(view)
    if is_worse(view, judgement, rival):
        stronger = POWER[kept.rank] > POWER[card.rank] if kept.suit == card.suit else kept.suit == view.trumps
        yield HintClaim(Fact.KEEP_FOR_LAST_TRICK if stronger else Fact.WORSE_FOR_SETTLEMENT, rival)
    if line or brisques_are_idle(view):
        yield line or HintClaim(Fact.BRISQUES_DEAD)
