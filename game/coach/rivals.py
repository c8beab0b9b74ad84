"""Chooses the "rival" that a hint is compared with: a move that the player might really make instead."""

from collections.abc import Callable

from game.ai.players.yardsticks import maxims_move
from game.ai.scoring import points_of
from game.coach.judge import Judgement, is_exact
from game.coach.prospects import GREAT_MELD, MeldOutlook
from game.coach.wins import cards_that_may_beat
from game.coach.words import aim_named
from game.rules.cards import Card
from game.rules.moves import Move
from game.rules.tricks import beats
from game.rules.view import View

# How loath a player is to part with a card: for its rank, for being a trump, and for each meld near enough to see.
_RANK = {"7": 0, "8": 1, "9": 2, "J": 4, "Q": 5, "K": 6, "T": 12, "A": 16}
_TRUMP = 11
_MELD = {0: 30, 1: 8, 2: 3}  # by the cards that it lacks; a great meld counts twice


# Given the best card of phase 1 and the others, those that a player might play instead, the likeliest first.
Tempter = Callable[[View, Move, list[Move]], list[Move]]


def rival_of(view: View, judgement: Judgement, tempter: Tempter) -> Move | None:
    """The move asked about, or else the most tempting one. Of several that tempt, one that is wrong says more."""
    if judgement.played in judgement.costs and judgement.played != judgement.best:
        return judgement.played
    moves = _tempting(view, judgement, tempter)
    return next((move for move in moves if is_worse(view, judgement, move)), next(iter(moves), None))


def is_worse(view: View, judgement: Judgement, move: Move) -> bool:
    """Whether the move is worse than the best by more than the coach's error."""
    best, cost, noise, found = judgement.best, judgement.costs[move], judgement.noise, judgement.appraisals.moves
    if is_exact(view):
        return cost > 0 or found[move].chance < found[best].chance
    # A lopsided game shrinks every cost, but a plain loss of points is still a fault.
    return cost > noise or (cost > noise / 2 and judgement.realised * (found[best].lead - found[move].lead) > noise)


def _tempting(view: View, judgement: Judgement, tempter: Tempter) -> list[Move]:
    """The moves that a player might make in place of the best, the likeliest first."""
    best = judgement.best
    others = [move for move in judgement.costs if _identity(move, view.trumps) != _identity(best, view.trumps)]
    if view.declaring:
        return sorted(others, key=lambda move: -points_of(move, view))[:1]
    if view.phase == 2:  # a player cashes a sure brisque, and otherwise plays low
        return sorted(others, key=lambda move: (not _cashes(view, move.card), _plain_price(view, move.card)))
    return tempter(view, best, others)


def tempting_cards(view: View, best: Move, others: list[Move]) -> list[Move]:
    """The `Tempter` of the two-pack game."""
    outlook = MeldOutlook(view)
    price = {move: _price(outlook, move) for move in others}
    others = sorted(others, key=price.__getitem__)
    found, led = others[:1], view.led
    winners = [move for move in others if contests(view, move.card)]
    declaring = [move for move in winners if outlook.ready(move)]
    if contests(view, best.card):  # the other question is whether to let the trick go
        found += [move for move in others if led and move not in winners and price[move] < _RANK["T"]][:1]
    elif led and winners and (led.is_brisque or view.declarations(view.cards)):  # here it is the only question
        return (declaring or winners)[:1]
    else:
        found += [move for move in declaring if price[move] < _MELD[0]][:1]
    # The maxims do not see that a meld is out of reach, so they are followed only where they are near the mark.
    if (by_the_book := maxims_move(view)) in others and price[by_the_book] <= price[others[0]] + _MELD[1]:
        found.append(by_the_book)
    return found


def contests(view: View, card: Card) -> bool:
    """Whether the card wins the trick, or is a lead that stands a good chance of it."""
    if view.led:
        return beats(card, view.led, view.trumps)
    return card.suit == view.trumps or card.is_brisque or is_master(view, card)


def is_master(view: View, card: Card) -> bool:
    """Whether no card of its own suit can beat this lead."""
    return all(each.suit != card.suit for each in cards_that_may_beat(view, card))


def runner_up(view: View, judgement: Judgement) -> Move | None:
    """The second-best move. The same meld made from other copies does not count as another move."""
    best = _identity(judgement.best, view.trumps)
    return next((move for move in judgement.costs if _identity(move, view.trumps) != best), None)


def _identity(move: Move, trumps: str) -> object:
    """A value that is equal for moves that a player would see as the same choice."""
    if move.kind == "play":
        return move.card.plain, bool(move.card.marks)
    return aim_named(move, trumps) or move.kind


def _cashes(view: View, card: Card) -> bool:
    return card.is_brisque and (contests(view, card) if view.led else is_master(view, card))


def _plain_price(view: View, card: Card) -> int:
    return _RANK[card.rank] + _TRUMP * (card.suit == view.trumps)


def _price(outlook: MeldOutlook, move: Move) -> int:
    view, card = outlook.view, move.card
    near = [each for each in outlook.harmed(move) if each.short in _MELD and len(each.held) >= each.short]
    if view.tricks_to_meld == 1 and view.led and not any(contests(view, each) for each in view.cards):
        near = []  # the last chance to declare has gone
    melds = sum(_MELD[each.short] * (2 if each.aim.meld.points >= GREAT_MELD else 1) for each in near)
    banked = view.led and card.rank == "T" and card.suit != view.trumps and contests(view, card)
    return melds + (0 if banked else _plain_price(view, card) - bool(card.marks))
