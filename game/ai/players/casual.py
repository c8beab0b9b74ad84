"""The casual player, who errs by habit and by forgetting, never at random."""

from game.ai.players.beginner import uncounted_endgame_move
from game.ai.players.yardsticks import maxims_move
from game.ai.scoring import best_declaration_points
from game.rules.cards import Card, without
from game.rules.declaring import breaks_after_play
from game.rules.melds import JACK_OF_DIAMONDS, QUEEN_OF_SPADES
from game.rules.moves import Move, play
from game.rules.tricks import beats
from game.rules.view import View

COUNTS_FROM = 3  # it works out the opponent's hand once it holds this few cards


def casual_move(view: View) -> Move:
    """The maxims, by a player who hoards trumps and works out the other hand only for the last few tricks."""
    if view.phase == 2:
        return uncounted_endgame_move(view) if len(view.cards) > COUNTS_FROM else maxims_move(view)
    if view.melds_of(view.seat).mending and not view.declaring:
        return _mending_move(view)
    return _hoarding_move(view)


def _hoarding_move(view: View) -> Move:
    move = maxims_move(view)
    if view.led and move.card.suit == view.trumps and not best_declaration_points(view.cards, view):
        return maxims_move(view._replace(led=None))  # the card that it can best spare
    return move


def _mending_move(view: View) -> Move:
    """Two more maxims: break a meld that a card in hand will mend, and keep every bezique card."""
    ready = best_declaration_points(view.cards, view)
    if to_break := [card for card in view.table(view.seat) if _ready_after(card, view) > ready]:
        return play(max(to_break, key=lambda card: (_ready_after(card, view), _wins(card, view))))
    move = _hoarding_move(view)
    others = tuple(card for card in view.cards if card.face not in (QUEEN_OF_SPADES, JACK_OF_DIAMONDS))
    return move if move.card in others else _hoarding_move(view._replace(cards=others))


def _ready_after(card: Card, view: View) -> int:
    """The points of the best declaration once this card has been played."""
    rest = without(view.cards, [card])
    breaks = breaks_after_play(view.broken[view.seat], card, rest, view.trumps, view.melds_of(view.seat))
    return best_declaration_points(rest, view.with_breaks(view.seat, breaks))


def _wins(card: Card, view: View) -> bool:
    return view.led is not None and beats(card, view.led, view.trumps)
