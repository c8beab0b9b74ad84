"""What every legal move is worth: in points for the expert, and to the game for the master and the coach.

numpy loads on first use.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from game.ai.appraisal import Appraisal, mean
from game.ai.phase_two import finish_in_sight, race_results, worths
from game.ai.scoring import MIN_SLOPE, loses_game, reaches_target, unscored_brisque_points
from game.ai.solver import solve
from game.rules.cards import PACK, Cards
from game.rules.form import Form
from game.rules.moves import Move, play
from game.rules.tricks import BRISQUE, LAST_TRICK
from game.rules.view import View

# In points: a phase 1 gap smaller than this is within the network's own error (docs/strength.md).
NOISE = 6.3
_RUBICON_NOISE = 69.0
HORIZON = 8  # the most tricks in a play-out of Rubicon, whose whole games are too long to see past their luck

# The parts of the gap between two moves. The first four are points; "race" is what nearness to the target adds.
Part = Literal["my melds", "their melds", "brisques", "phase 2", "race"]  # English only: codes
PARTS: tuple[Part, ...] = get_args(Part)

_UNCOUNTED_BLUR = 30.0  # in points: how far off an even share of the brisques played is likely to be
_GUESSED_ENDINGS = (0, 32, 32, 32, 32, 32, 24, 16, 12, 8)  # of Rubicon without counting, by the number of cards held


class Appraisals(NamedTuple):
    """The appraisal of every legal move in one position."""

    moves: dict[Move, Appraisal]
    racing: bool  # whether the target is near enough that chances and points may rank moves differently
    scale: float  # the points in one unit of log odds
    layouts: dict[Move, list[Appraisal]] | None = None  # at a solved trick 24: one for each possible face-down card

    def gap(self, move: Move, rival: Move) -> float:
        """How much better the move is than its rival, in points. In a race, the gap in chance is turned into points."""
        first, second = self.moves[move], self.moves[rival]
        if first.chance == second.chance == 1:
            return 0.0
        if not self.racing:
            return first.lead - second.lead
        between = (first.chance + second.chance) / 2
        return (first.chance - second.chance) * self.scale / max(between * (1 - between), MIN_SLOPE)

    def best(self) -> Move:
        return max(self.moves, key=lambda move: self.moves[move][:2])


def noise_of(form: Form) -> float:
    return _RUBICON_NOISE if form.settled else NOISE


def move_values(view: View) -> dict[Move, float]:
    """For each legal move, the lead in points that the seat can expect to make from now to the end of the hand.

    That is its melds and sevens from this move on, the brisques of tricks not yet finished and the last trick,
    less the opponent's. In phase 1 it is the network's estimate, and for a counted view of phase 2 it is exact.
    In a settled game it is what that is worth.
    """
    if not view.my_turn:
        return {}
    if view.form.settled:
        return {move: each.lead for move, each in appraisals(view).moves.items()}
    if view.phase == 2:
        endings = [_solved(view, theirs) for theirs in _their_hands(view)]
        return {move: sum(leads[move] for leads in endings) / len(endings) for move in endings[0]}

    from game.ai.bitboard.seat_board import SeatBoard
    from game.ai.search import lookahead, uncounted

    seat_board = SeatBoard(view)
    return lookahead.mean_values(seat_board, uncounted.pasts(seat_board) if view.history is None else seat_board.board)


def best_move(view: View) -> Move:
    """The move of the highest value, unless the game is won or lost on the spot, or in a race through phase 2."""
    if view.form.settled and view.phase == 1:
        from game.ai.rubicon.appraise import move_worths

        return max((found := move_worths(view)), key=found.__getitem__)
    if finish_in_sight(view):
        return appraisals(view).best()
    values = move_values(view)
    return max(values, key=lambda move: (reaches_target(move, view), not loses_game(move, view), values[move]))


def appraisals(view: View) -> Appraisals:
    """Appraises each legal move: by the solver in phase 2 and at a counted trick 24, otherwise by the networks."""
    if view.form.settled:
        return estimates(view) if view.phase == 1 else _settled_ending(view)
    if view.phase == 2:
        return appraisals_against(view, _their_hands(view))
    return _at_the_last_stock_trick(view) if _layouts_are_known(view) else estimates(view)


def _layouts_are_known(view: View) -> bool:
    """Whether it is trick 24 and every card played is known, so that only the face-down card is in doubt."""
    return view.stock == 2 and view.out_of_sight().total() == view.their_concealed + 1


def estimates(view: View) -> Appraisals:
    """Appraises each legal move of phase 1 by the networks."""
    if view.form.settled:
        from game.ai.rubicon.appraise import appraise

        return Appraisals(appraise(view), False, 0.0)

    from game.ai.bitboard.race import points_per_log_odds
    from game.ai.bitboard.seat_board import SeatBoard
    from game.ai.search import chances, lookahead, uncounted

    seat_board = SeatBoard(view)
    board = uncounted.pasts(seat_board) if view.history is None else seat_board.board
    found = lookahead.mean_appraisals(seat_board, board)
    moves = {move: Appraisal(chance, lead, tuple(parts)) for move, (chance, lead, *parts) in found.items()}
    return Appraisals(moves, chances.race_share(board) > 0, sum(points_per_log_odds(board).tolist()) / len(board))


def _settled_ending(view: View) -> Appraisals:
    if view.history is not None:
        return appraisals_against(view, [view.known()])
    from game.ai.bitboard.sampling import Dice
    from game.ai.rubicon.worlds import sample_endings

    guesses = sample_endings(view, _GUESSED_ENDINGS[len(view.cards)], Dice(0))
    found = [appraisals_against(guess, [theirs]).moves for guess, theirs in guesses]
    means = {move: mean([each[move] for each in found]) for move in found[0]}
    return Appraisals({move: each._replace(chance=_unsure(each.chance)) for move, each in means.items()}, False, 0.0)


def _unsure(chance: float) -> float:
    """Guessed hands prove nothing."""
    return min(max(chance, 0.001), 0.999)


def _at_the_last_stock_trick(view: View) -> Appraisals:
    from game.ai.bitboard.race import points_per_log_odds
    from game.ai.bitboard.seat_board import SeatBoard
    from game.ai.last_stock_trick import appraise_by_layout
    from game.ai.search.chances import race_share

    board, layouts = SeatBoard(view).board, appraise_by_layout(view)
    moves = {move: mean(each) for move, each in layouts.items()}
    # Even far from the target, a great meld in one layout can make chances and points rank the moves differently.
    leads = [each.lead for each in sorted(moves.values())]
    racing = race_share(board) > 0 or leads != sorted(leads)
    return Appraisals(moves, racing, float(points_per_log_odds(board)[0]), layouts)


def appraisals_against(view: View, hands: Sequence[Cards]) -> Appraisals:
    """Appraises each legal move of phase 2 by the solver. Gaps stay in points, unless a trick can end the game."""
    if view.form.settled:
        solved = [worths(view, theirs) for theirs in hands]
        by_move = {move: [each[move] for each in solved] for move in solved[0]}
        means = {move: mean([Appraisal(w > 0, w, (0, 0, 0, w)) for w in each]) for move, each in by_move.items()}
        return Appraisals(means, False, 0.0)

    from game.ai.bitboard.race import chance_between_hands, spread_between_hands

    seats, endings = (view.seat, 1 - view.seat), [(theirs, _solved(view, theirs)) for theirs in hands]
    own, other = (view.rules.target - view.scores[seat] - unscored_brisque_points(view, seat) for seat in seats)
    counted, totals = view.history is not None, {move: [0.0, 0.0] for move in endings[0][1]}
    brisques_known = counted or view.recalled.brisques is not None or view.rules.as_taken
    blur = 0 if brisques_known else _UNCOUNTED_BLUR
    for theirs, leads in endings:
        # A player who does not know who won the brisques already played shares them out as evenly as those to come.
        to_share = (*view.cards, *theirs, view.led) if brisques_known else PACK
        half = (LAST_TRICK + BRISQUE * sum(card.is_brisque for card in to_share if card)) / 2
        results = race_results(view, theirs)
        for move, lead in leads.items():
            ends = own - half - lead / 2, other - half + lead / 2
            totals[move][0] += results.get(move, float(chance_between_hands(*ends, blur)))
            totals[move][1] += lead
    moves = {}
    for move, (chance_sum, lead_sum) in totals.items():
        chance, average = chance_sum / len(endings), lead_sum / len(endings)
        moves[move] = Appraisal(chance if counted else _unsure(chance), average, (0, 0, 0, average))
    racing = finish_in_sight(view) and (not counted or len(results) == len(moves))
    return Appraisals(moves, racing, float(spread_between_hands(own, other)) ** 0.5)


def _their_hands(view: View) -> list[Cards]:
    """Each hand that the opponent is taken to hold in phase 2."""
    if view.history is not None:
        return [view.known()]
    from game.ai.search.uncounted import hands

    return hands(view)


def _solved(view: View, theirs: Cards) -> dict[Move, int]:
    return {play(card): lead for card, lead in solve(view.cards, theirs, view.trumps, view.led).items()}


def chance_after_count(scores: tuple[int, int], target: int) -> float:
    """The chance of winning the game from between two hands, for the player with the first score."""
    from game.ai.bitboard.race import chance_between_hands

    return float(chance_between_hands(target - scores[0], target - scores[1]))
