"""Perfect play in phase 2, for a seat that knows the opponent's hand."""

from game.ai.scoring import points_to_target, reaches_target, tricks_can_end_game
from game.ai.solver import Prizes, best_card, gets_there_first, solve, solve_for_worth
from game.rules.cards import POWER, Cards
from game.rules.moves import Move, play
from game.rules.settlement import settle
from game.rules.tally import tally
from game.rules.tricks import BRISQUE, trick_points
from game.rules.view import View


def exact_move(view: View) -> Move:
    """The move that takes the most points, unless there is a race to the target or a settlement to play for."""
    if view.form.settled:
        return _worthiest_move(view, view.known())
    ending = view.cards, view.known(), view.trumps, view.led
    if not finish_in_sight(view):
        return play(best_card(*ending))
    leads, results = solve(*ending), race_results(view, view.known())
    return max(view.legal_moves(), key=lambda m: (reaches_target(m, view), results.get(m, 0.5), leads[m.card]))


def worths(view: View, theirs: Cards) -> dict[Move, int]:
    """For each legal move, what a settled game is worth to the seat under best play against this hand."""
    left = sum(card.is_brisque for card in (*view.cards, *theirs, view.led) if card)
    own, other = _brisques_won(view, left)
    score, their_score, last_trick = view.scores[view.seat], view.scores[1 - view.seat], view.form.last_trick

    def worth(taken: int, last: bool) -> int:
        bare = (score + last_trick, their_score) if last else (score, their_score + last_trick)
        return settle(bare, (own + taken, other + left - taken), int(not last)).worth_to(0)

    found = solve_for_worth(view.cards, theirs, view.trumps, view.led, worth)
    return {play(card): value for card, value in found.items()}


def finish_in_sight(view: View) -> bool:
    """Whether the game could end during this phase 2, judged without knowing the opponent's cards."""
    if view.phase == 1 or not tricks_can_end_game(view):
        return False
    most = _points_left(view, ()) + BRISQUE * view.their_concealed
    return min(points_to_target(view, seat) for seat in (0, 1)) <= most


def race_results(view: View, theirs: Cards) -> dict[Move, float]:
    """For each move, 1 if best play against this hand reaches the target first, or 0 if the opponent does.

    A move is left out if the hand then ends with neither at the target.
    """
    if not finish_in_sight(view):
        return {}
    ending, left = (view.cards, theirs, view.trumps, view.led), _points_left(view, theirs)
    own, other = points_to_target(view, view.seat), points_to_target(view, 1 - view.seat)
    won = gets_there_first(*ending, (own, other))
    # The opponent is held off once the seat has taken so much that too little is left for it.
    held_off = gets_there_first(*ending, (min(own, left - other + 1), other)) if other <= left else None
    return {play(card): float(won[card]) for card in won if won[card] or (held_off and not held_off[card])}


def _worthiest_move(view: View, theirs: Cards) -> Move:
    """Among moves of equal worth, it goes for the last trick and the brisques, with the cheapest card that does."""
    values = worths(view, theirs)
    best = [move.card for move, value in values.items() if value == max(values.values())]
    best.sort(key=lambda card: (card.suit == view.trumps, POWER[card.rank]))
    return play(best_card(view.cards, theirs, view.trumps, view.led, Prizes(view.form.last_trick), tuple(best)))


def _brisques_won(view: View, left: int) -> tuple[int, int]:
    """How many the seat has won, and how many the opponent. One who has kept no count supposes half each."""
    if view.history is not None:
        won = [len(tally(view.history, seat, view.form).brisques) for seat in (0, 1)]
    elif view.recalled.brisques:
        won = list(view.recalled.brisques)
    else:
        gone = sum(card.is_brisque for card in view.form.pack) - left
        return gone // 2, gone - gone // 2
    return won[view.seat], won[1 - view.seat]


def _points_left(view: View, theirs: Cards) -> int:
    return trick_points(tuple(card for card in (*view.cards, *theirs, view.led) if card), last=True)
