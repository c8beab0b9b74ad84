"""Why a declaration, or none, is the one to make."""

from collections.abc import Iterator

from game.ai.scoring import points_of, points_to_target, unscored_brisque_points
from game.coach.claims import VAGUE, Fact, HintClaim, HintReason
from game.coach.judge import Judgement
from game.coach.prospects import FEW_TRICKS, GREAT_MELD, MeldOutlook
from game.coach.race_reasons import NEAR, race_standing
from game.coach.rivals import is_worse
from game.rules.cards import Card
from game.rules.melds import Aim
from game.rules.moves import PASS, Move
from game.rules.shortfall import aim_of
from game.rules.view import View


def meld_reason(view: View, judgement: Judgement, rival: Move) -> HintReason:
    outlook, best = MeldOutlook(view), judgement.best
    clear = is_worse(view, judgement, rival)
    main = list(_pass_claims(outlook, rival) if best == PASS else _declaration_claims(outlook, best, clear))
    if best == PASS and (race := race_standing(view)):
        main.insert(0, race)
    asked = rival == judgement.played
    if clear and (asked or not main) and not any(claim.rival for claim in main):
        main.insert(1, _fault(outlook, judgement, rival))
    return HintReason(main, [])


def _declaration_claims(outlook: MeldOutlook, best: Move, clear: bool) -> Iterator[HintClaim]:
    """`clear` is whether the rival is surely worse. Unless it is, no fine reason is given for the order."""
    view, aim, after = outlook.view, aim_of(best, outlook.view.trumps), outlook.after(best)
    later, value = view.tricks_to_meld, points_of(best, view)
    others = [each.aim for each in outlook.ready(PASS) if each.aim != aim and later]
    waiting = [other for other in others if not after[other].short]
    left = points_to_target(view, view.seat) - value
    if near := 0 < left <= NEAR:
        yield HintClaim(Fact.NEARER, aim=aim, number=left * (left > unscored_brisque_points(view, view.seat)))
    if aim and (shut_out := [other for other in waiting if _shuts_out(outlook, other, aim)]):
        yield HintClaim(Fact.ORDER, aim=shut_out[0], number=value + shut_out[0].meld.points)
        return
    freed = _freed_card(outlook, best) if clear and later > FEW_TRICKS else None
    if not aim and view.turn_up != Card("7", view.trumps):
        helped = [each for each in after.values() if each.is_live and each.short < outlook.now[each.aim].short]
        towards = max(helped, key=lambda each: each.worth).aim if helped and later else None
        yield HintClaim(Fact.GAINS_FOR if towards else Fact.GAINS, aim=towards, card=view.turn_up)
    elif staked := [other for other in others if other not in waiting and aim and not _shuts_out(outlook, other, aim)]:
        yield HintClaim(Fact.STAKES, aim=staked[0], number=value)
    elif others and value > others[0].meld.points and (later <= FEW_TRICKS or value >= GREAT_MELD or not freed):
        yield HintClaim(Fact.BIGGEST_FIRST, aim=aim)
    elif others and freed:
        yield HintClaim(Fact.FREES, aim=aim, card=freed)
    elif not near:
        yield HintClaim(Fact.SCORES, aim=aim, number=later)
    if waiting:
        yield HintClaim(Fact.FOLLOWS, aim=waiting[0])


def _shuts_out(outlook: MeldOutlook, first: Aim, second: Aim) -> bool:
    """Whether no way of declaring the first meld leaves the second ready."""
    ways = (move for move in outlook.view.legal_moves() if aim_of(move, outlook.view.trumps) == first)
    return all(outlook.after(move)[second].short for move in ways)


def _freed_card(outlook: MeldOutlook, best: Move) -> Card | None:
    """A card that no near meld needs once this one is declared."""
    near = [each for each in outlook.after(best).values() if each.possible and each.short <= 1]
    needed = {card.plain for each in near for card in each.held}
    return next((card for card in best.cards if card.plain not in needed), None)


def _pass_claims(outlook: MeldOutlook, rival: Move) -> Iterator[HintClaim]:
    view = outlook.view
    if not view.tricks_to_meld:
        return
    if spoilt := outlook.spoilt(rival):
        yield HintClaim(Fact.SPOILS, rival, spoilt[0].aim)
        return
    yield HintClaim(Fact.CAN_WAIT, aim=aim_of(rival, view.trumps), number=view.tricks_to_meld)
    if not (all(card.marks for card in rival.cards) or race_standing(view)):
        yield HintClaim(Fact.HIDES)


def _fault(outlook: MeldOutlook, judgement: Judgement, rival: Move) -> HintClaim:
    """What is wrong with a declaration, or with making none, that is clearly worse than the best."""
    view, best = outlook.view, judgement.best
    mine, theirs = outlook.after(best), outlook.after(rival)
    set_back = [each for each in outlook.harmed(rival) if mine[each.aim].possible and outlook.view.tricks_to_meld]
    set_back = [each for each in set_back if mine[each.aim].short < theirs[each.aim].short]
    if set_back and rival.kind == "meld":
        return HintClaim(Fact.SPOILS, rival, set_back[0].aim)
    if points_of(rival, view) < points_of(best, view):
        return HintClaim(Fact.SCORES_LESS, rival, number=points_of(rival, view))
    return HintClaim(VAGUE[next(iter(judgement.parts(best, rival)))], rival)
