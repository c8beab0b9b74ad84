"""Builds a hint: the best move, its main reasons in a few sentences, and a fuller explanation on request."""

from dataclasses import dataclass
from typing import NamedTuple

from game.ai.evaluate import Part
from game.coach.claims import MOST_REASONS, Fact, HintClaim, HintReason, order_for
from game.coach.endgame_reasons import endgame_reason
from game.coach.judge import Judgement, judge
from game.coach.meld_reasons import meld_reason
from game.coach.playouts import is_solved
from game.coach.race_reasons import proved_claim, winning_claim
from game.coach.rivals import is_worse, rival_of, runner_up, tempting_cards
from game.coach.rubicon import endgame_reasons, meld_reasons, rivals, trick_reasons
from game.coach.trick_reasons import trick_reason
from game.coach.words import describe, move_name, points, rough_points
from game.language import Later, Phrase, sentences
from game.rules.form import CLASSIC, Form
from game.rules.moves import PASS, Move
from game.rules.switches import ONE_HAND
from game.rules.view import View
from game.usage import listed, percent

_DECIDED = 0.95  # the chance at which a game is called all but decided
_READING_ORDER = list(Fact)
_PARTS: dict[Part, Phrase] = {
    "my melds": Phrase("{points:+.0f} for your melds"),
    "their melds": Phrase("{points:+.0f} for your opponent's melds"),
    "brisques": Phrase("{points:+.0f} for brisques"),
    "phase 2": Phrase("{points:+.0f} for phase 2"),
    "race": Phrase("{points:+.0f} for the race to the target"),
}
_SETTLED: dict[Part, Phrase] = {"phase 2": Phrase("{points:+.0f} for the settlement")}
_WITH_SEVENS: dict[Part, Phrase] = {"my melds": Phrase("{points:+.0f} for your melds and sevens")}


class Contrast(NamedTuple):
    """The move that a hint is compared with, and how far behind it is."""

    move: Move
    chance: float
    cost: float
    parts: tuple[tuple[Part, float], ...]  # the parts of the hint's lead over it, the largest first


@dataclass(frozen=True, slots=True)
class Hint:
    """The best move, and the phrases that explain it. None of `why`, `more` and `aside` repeats another."""

    move: Move
    order: Phrase  # to make the move
    told: tuple[Phrase, ...] = ()  # its main reasons, with what is wrong with the rival or that nothing is
    untold: tuple[Phrase, ...] = ()  # the lesser reasons
    chance: float = 0.5  # of winning the game after the move
    rival: Contrast | None = None
    next_best: Phrase | None = None  # a sentence about the runner-up, unless the rest has said it
    claims: tuple[HintClaim, ...] = ()  # what `told` and `untold` say, in order
    breakdown: Phrase | None = None  # of the gap to the rival
    odds: Phrase | None = None
    for_a_game: bool = True  # a hand played on its own has no game to win
    form: Form = CLASSIC

    @property
    def why(self) -> str:
        return sentences(self.order, *self.told)()

    @property
    def reasons(self) -> str:
        return sentences(*self.told)()

    @property
    def besides(self) -> str:
        return sentences(*self.untold)()

    @property
    def more(self) -> str:
        return sentences(*self.untold, self.breakdown, self.odds)()

    @property
    def aside(self) -> str:
        return sentences(self.next_best)()


def hint(view: View) -> Hint:
    """The hint for the seat to move. It loads the network, so call it in the worker."""
    return explained(view, judge(view))


def explained(view: View, judgement: Judgement) -> Hint:
    """The hint for a position that has already been judged. If `judgement.played` is another move, it says why not."""
    tempter = rivals.tempting_cards if view.form.settled else tempting_cards
    best, rival, second = judgement.best, rival_of(view, judgement, tempter), runner_up(view, judgement)
    main, lesser = _reason(view, judgement, rival)
    told = [claim for place, claim in enumerate(main) if place < MOST_REASONS or claim.fact is Fact.BEWARE]
    told.sort(key=lambda claim: _READING_ORDER.index(claim.fact))
    untold = [claim for claim in dict.fromkeys((*main, *lesser)) if claim not in told]
    claims, chance = (*told, *untold), judgement.chances[best]
    contrast = rival and _contrast(judgement, rival)
    clear = rival and is_worse(view, judgement, rival)
    for_a_game, in_doubt, name = view.rules != ONE_HAND, 0 < chance < 1, move_name(best, view.trumps)
    odds = Phrase("After {move}, your chance of winning the game is {chance}.", move=name)
    if best == PASS:
        odds = Phrase("If you declare nothing, your chance of winning the game is {chance}.")
    besides = [claim.phrase(view, best) for claim in untold]
    # After a sentence about the rival, a bare "it" would be taken for the wrong card.
    if untold and told[-1].rival and not untold[0].rival:
        besides.insert(0, Phrase("There is more to be said for {move}.", move=name))
    said = any(claim.fact in _OF_EVERY_MOVE or claim.rival == second for claim in claims)
    return Hint(
        best,
        order_for(view, best),
        told=tuple(claim.phrase(view, best) for claim in told),
        untold=tuple(besides),
        chance=chance,
        rival=contrast,
        next_best=_runner_up_remark(view, judgement, second) if second and not said else None,
        claims=claims,
        breakdown=_breakdown(view, contrast) if contrast and clear and view.phase == 1 and in_doubt else None,
        odds=odds.filled(chance=Later(percent, chance)) if for_a_game and in_doubt else None,
        for_a_game=for_a_game,
        form=view.form,
    )


_OF_EVERY_MOVE = Fact.ALL_SAME, Fact.ALL_CLOSE, Fact.GAME_WON, Fact.GAME_LOST, Fact.ALL_WIN, Fact.ALL_LOSE


def _reason(view: View, judgement: Judgement, rival: Move | None) -> HintReason:
    if winning := winning_claim(view, judgement.best):
        if rival and rival == judgement.played:
            fact = Fact.JUST_AS_GOOD if winning_claim(view, rival) else Fact.NOT_AT_ONCE
            return HintReason([winning, HintClaim(fact, rival)], [])
        return HintReason([winning], [])
    if rival is None:
        return HintReason([HintClaim(Fact.FORCED)], [])
    if view.form.settled:
        main, lesser = _settled_reason(view, judgement, rival)
    elif view.declaring:
        main, lesser = meld_reason(view, judgement, rival)
    else:
        explain = endgame_reason if view.phase == 2 else trick_reason
        main, lesser = explain(view, judgement, rival, proved_claim(view, judgement, rival))
    if not any(claim.fact in _OF_EVERY_MOVE for claim in main) and (peer := _peer_claim(view, judgement, rival)):
        main.insert(MOST_REASONS - 1, peer)
    return HintReason(main, lesser)


def _settled_reason(view: View, judgement: Judgement, rival: Move) -> HintReason:
    if view.declaring:
        return meld_reasons.meld_reason(view, judgement, rival)
    return (endgame_reasons.endgame_reason if view.phase == 2 else trick_reasons.trick_reason)(view, judgement, rival)


def _peer_claim(view: View, judgement: Judgement, rival: Move) -> HintClaim | None:
    """The claim that the rival is as good as the best, if it is."""
    asked = rival == judgement.played
    # A declaration can nearly always wait for another trick, so a pass that is as good is not worth a remark.
    if is_worse(view, judgement, rival) or (rival == PASS and not asked):
        return None
    if not (asked or any(is_worse(view, judgement, move) for move in judgement.costs)):
        decided = abs(judgement.chances[judgement.best] - 0.5) > _DECIDED - 0.5
        return HintClaim(Fact.ALL_CLOSE, number=int(decided and not view.form.settled))
    solved, found = is_solved(view, judgement), judgement.appraisals.moves
    equal = solved and found[rival][:2] == found[judgement.best][:2]
    if equal:
        return HintClaim(Fact.JUST_AS_GOOD, rival)
    return HintClaim(Fact.ABOUT_AS_GOOD, rival, number=int(judgement.costs[rival] > judgement.noise / 2))


def _contrast(judgement: Judgement, rival: Move) -> Contrast:
    gaps = judgement.parts(judgement.best, rival)
    parts = tuple((part, judgement.realised * amount) for part, amount in gaps.items())
    return Contrast(rival, judgement.chances[rival], judgement.costs[rival], parts)


def _breakdown(view: View, rival: Contrast) -> Phrase | None:
    names = (
        _PARTS | _WITH_SEVENS if view.rules.seven_when_played else _PARTS | _SETTLED if view.form.settled else _PARTS
    )
    parts = [names[part].filled(points=each) for part, each in rival.parts if round(each)]
    return Phrase("In points, the difference is roughly {parts}.", parts=Later(listed, parts)) if parts else None


def _runner_up_remark(view: View, judgement: Judgement, second: Move) -> Phrase:
    gap, best, chances = judgement.costs[second], judgement.best, judgement.chances
    twin = second.kind == "play" and best.card.marks and second.card == best.card.plain
    label: Phrase = Later(describe, second, view.trumps)
    if twin:
        label = Phrase("{label} from your hand", label=label)
    if chances[best] == 1 and not view.form.settled:
        if chances[second] == 1:
            return Phrase("Next best: {label}, which also wins the game.", label=label)
        return Phrase("Next best: {label}, which may not win.", label=label)
    if not judgement.noise:
        if gap:
            return Phrase("Next best: {label}, {points} worse.", label=label, points=points(gap))
        return Phrase("Next best: {label}, which is just as good.", label=label)
    if round(gap):
        return Phrase("Next best: {label}, {points} behind.", label=label, points=rough_points(gap))
    return Phrase("Next best: {label}, less than a point behind.", label=label)
