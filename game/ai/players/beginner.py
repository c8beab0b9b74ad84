"""The beginner, who errs as people do: by habit and by forgetting, never at random."""

from game.ai.scoring import best_declaration_points, points_for_playing, points_of
from game.rules.cards import POWER, Card, without
from game.rules.moves import PASS, Move, play
from game.rules.tricks import beats
from game.rules.view import View


def beginner_move(view: View) -> Move:
    """Keeps a meld that is complete but plans for none, and cannot resist a trick, or a seven that scores."""
    if view.phase == 2:
        return uncounted_endgame_move(view)
    if view.declaring:
        return max((move for move in view.legal_moves() if move != PASS), key=lambda move: points_of(move, view))
    if sevens := [card for card in view.cards if points_for_playing(card, view)]:
        return play(sevens[0])
    ready = best_declaration_points(view.cards, view)
    cards = sorted(dict.fromkeys(view.cards), key=lambda card: _low_first(card, view.trumps))
    spare = [card for card in cards if not ready or best_declaration_points(without(view.cards, [card]), view) == ready]
    if led := view.led:
        worth_a_trump = ready or led.is_brisque
        for card in spare:
            if beats(card, led, view.trumps) and (card.suit == led.suit or worth_a_trump):
                return play(card)
        return play(spare[0])
    aces = [card for card in spare if card.rank == "A" and card.suit != view.trumps]
    return play((aces or spare)[0])


def uncounted_endgame_move(view: View) -> Move:
    """Phase 2 without counting: cash plain aces, take a trick with a ten, and otherwise play low."""
    cards = sorted((move.card for move in view.legal_moves()), key=lambda card: _low_first(card, view.trumps))
    plain = [card for card in cards if card.suit != view.trumps]
    if view.led:
        preferred = [card for card in plain if card.rank == "T" and beats(card, view.led, view.trumps)]
    else:
        preferred = [card for card in plain if card.rank == "A"]
    return play((preferred or cards)[0])


def _low_first(card: Card, trumps: str) -> tuple[bool, int, bool]:
    return card.suit == trumps, POWER[card.rank], not card.marks
