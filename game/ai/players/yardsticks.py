"""The two players that strength is measured against. They are frozen: a test pins their moves."""

import hashlib

from game.ai.phase_two import exact_move
from game.ai.scoring import best_declaration_points, points_for_playing, points_of
from game.rules.cards import Card, without
from game.rules.melds import FOURS, meld_patterns
from game.rules.moves import Move, play
from game.rules.tricks import beats
from game.rules.view import View

# How much the maxims want to keep a card: low plain cards least, aces and trumps most.
_KEEP = {"7": 0, "8": 1, "9": 2, "J": 4, "Q": 6, "K": 7, "T": 12, "A": 16}
_KEEP_TRUMP = 14
_KEEP_FOR_MELD = 10


def random_move(view: View, seed: int) -> Move:
    """Any legal move, each as likely as the next."""
    moves = view.legal_moves()
    text = f"{seed}/{view.stock}/{view.led}/{'/'.join(map(str, moves))}"
    return moves[int.from_bytes(hashlib.sha256(text.encode()).digest()[:8]) % len(moves)]


def maxims_move(view: View) -> Move:
    """Lead low plain cards, win for a meld or a brisque, save trumps and aces, and count in phase 2."""
    if view.phase == 2:
        return exact_move(view)
    if view.declaring:
        return max(view.legal_moves(), key=lambda move: points_of(move, view))
    # A seven that scores when played is saved like any trump, but not until it is too late.
    if len(sevens := [card for card in view.cards if points_for_playing(card, view)]) >= view.tricks_to_meld:
        return play(sevens[0])
    cards = sorted(dict.fromkeys(view.cards), key=lambda card: _keep_value(card, view))
    if view.led is None:
        return play(cards[0])
    winners = [card for card in cards if beats(card, view.led, view.trumps)]
    if winners and best_declaration_points(view.cards, view):
        best = max(winners, key=lambda card: best_declaration_points(without(view.cards, [card]), view))
        if best_declaration_points(without(view.cards, [best]), view):
            return play(best)
    spare = [card for card in winners if not _meld_helped(card, view)]
    if not view.led.is_brisque:
        spare = [card for card in spare if card.rank == "T" and card.suit != view.trumps]
    return play((spare or cards)[0])


def _keep_value(card: Card, view: View) -> int:
    helped = _meld_helped(card, view)
    trump = _KEEP_TRUMP if card.suit == view.trumps else 0
    return _KEEP[card.rank] + trump + (_KEEP_FOR_MELD + helped // 10 if helped else 0)


def _meld_helped(card: Card, view: View) -> int:
    """The points of the best meld that needs this card and is more than half held, or is a bezique begun."""
    if card.rank in "987":
        return 0
    best, own, cards = 0, card.plain, view.cards
    for faces, meld in meld_patterns(view.trumps, view.melds_of(view.seat)).items():
        if own in faces and meld.admits(card):
            free = [held.plain for held in cards if meld.admits(held)]
            held = sum(min(free.count(face), faces.count(face)) for face in set(faces))
            needed = free.count(own) <= faces.count(own)
            if needed and (2 * held > len(faces) or (len(faces) == 2 and meld.points > 20)):
                best = max(best, meld.points)
    four = FOURS.get(card.rank)
    if four and four.admits(card) and sum(held.rank == card.rank and four.admits(held) for held in cards) >= 3:
        best = max(best, four.points)
    return best
