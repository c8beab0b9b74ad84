"""Why one declaration is better than another, or than none."""

from collections.abc import Iterator

from game.coach.claims import Fact, HintClaim, HintReason
from game.coach.judge import Judgement
from game.coach.rivals import is_worse
from game.coach.rubicon.line import line_claim, short_of_line
from game.coach.rubicon.outlook import Outlook
from game.coach.rubicon.trick_reasons import vague_fault
from game.coach.words import aim_named
from game.rules.cards import SUITS
from game.rules.melds import Aim, trumps_made
from game.rules.moves import PASS, Move
from game.rules.view import View


def meld_reason(view: View, judgement: Judgement, rival: Move) -> HintReason:
    outlook, best = Outlook(view), judgement.best
    aim = aim_named(best, view.trumps)
    main = list(_declaration_claims(outlook, best, aim) if aim else _pass_claims(outlook, rival))
    asked = rival == judgement.played
    if is_worse(view, judgement, rival) and (asked or not main) and not any(claim.rival for claim in main):
        main.insert(1, _fault(outlook, judgement, rival))
    return HintReason(main, [])


def spoilt(outlook: Outlook, move: Move) -> list[Aim]:
    """The other melds, ready now, that this declaration would shut out."""
    own = aim_named(move, outlook.view.trumps)
    return [each.aim for each in outlook.ready(PASS) if each.aim != own and not outlook.after(move)[each.aim].ready]


def shuts_out(outlook: Outlook, first: Aim, second: Aim) -> bool:
    """Whether no way of declaring the first meld leaves the second ready."""
    ways = (move for move in outlook.view.legal_moves() if aim_named(move, outlook.view.trumps) == first)
    return not any(outlook.after(move)[second].ready for move in ways)


def _declaration_claims(outlook: Outlook, best: Move, aim: Aim) -> Iterator[HintClaim]:
    view, after, value = outlook.view, outlook.after(best), aim.meld.points
    others = [each.aim for each in outlook.ready(PASS) if each.aim != aim and view.tricks_to_meld]
    waiting = [other for other in others if after[other].ready]
    if suit := _suit_made(view, best):
        lengths = {each: _length(view, each) for each in SUITS}
        longest = all(length < lengths[suit] for each, length in lengths.items() if each != suit)
        yield HintClaim(Fact.MAKES_LONGEST_TRUMPS if longest else Fact.MAKES_TRUMPS, suit=suit, number=lengths[suit])
    if line_claim(view) and 0 < short_of_line(view, view.seat) <= value:
        yield HintClaim(Fact.CROSSES_LINE, aim=aim)
    if first := [other for other in waiting if shuts_out(outlook, other, aim)]:
        following = after[first[0]].aim
        yield HintClaim(Fact.ORDER, aim=following, number=value + following.meld.points)
        return
    if staked := [other for other in others if other not in waiting and not shuts_out(outlook, other, aim)]:
        yield HintClaim(Fact.STAKES, aim=staked[0], number=value)
    elif any(aim.meld.mark in card.marks for card in best.cards):
        yield HintClaim(Fact.MENDS, aim=aim)
    elif others and value > others[0].meld.points:
        yield HintClaim(Fact.BIGGEST_FIRST, aim=aim)
    else:
        yield HintClaim(Fact.SCORES, aim=aim, number=view.tricks_to_meld)
    if waiting:
        yield HintClaim(Fact.FOLLOWS, aim=after[waiting[0]].aim)


def _pass_claims(outlook: Outlook, rival: Move) -> Iterator[HintClaim]:
    view = outlook.view
    if suit := _suit_made(view, rival):
        yield HintClaim(Fact.RIVAL_MAKES_TRUMPS, rival, suit=suit, number=_length(view, suit))
    if view.tricks_to_meld:
        yield HintClaim(Fact.CAN_WAIT, aim=aim_named(rival, view.trumps), number=view.tricks_to_meld)
        if not (suit or all(card.marks for card in rival.cards)):
            yield HintClaim(Fact.HIDES)


def _fault(outlook: Outlook, judgement: Judgement, rival: Move) -> HintClaim:
    view, best = outlook.view, judgement.best
    mine, theirs = outlook.after(best), outlook.after(rival)
    if (suit := _suit_made(view, rival)) and suit != _suit_made(view, best):
        return HintClaim(Fact.RIVAL_MAKES_TRUMPS, rival, suit=suit, number=_length(view, suit))
    own, other = aim_named(best, view.trumps), aim_named(rival, view.trumps)
    set_back = [each.aim for each in outlook.harmed(rival) if mine[each.aim].short < theirs[each.aim].short]
    if view.tricks_to_meld and (set_back := [aim for aim in set_back if aim != other or own == other]):
        return HintClaim(Fact.SPOILS, rival, set_back[0])
    if (points := other.meld.points if other else 0) < (own.meld.points if own else 0):
        return HintClaim(Fact.SCORES_LESS, rival, number=points)
    return vague_fault(view, judgement, rival)


def _suit_made(view: View, move: Move) -> str:
    return trumps_made(move.cards, view.trumps, view.melds_of(view.seat))


def _length(view: View, suit: str) -> int:
    return sum(card.suit == suit for card in view.cards)
