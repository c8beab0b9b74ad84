"""What the opponent is likely to hold, given what it has played and declared.

Hands are drawn from rough odds, and a network that has learned to tell real hands from such guesses reweighs them.
"""

import numpy as np

from game.ai import features as position
from game.ai.bits import ACE, FACE, HIGHER, KING, NONE, QUEEN, RANK, TEN, TRUMPS, Bits, Ints, count, face_numbers
from game.ai.board import HELD, PLAYED, SHOWN, Board, on_table
from game.ai.network import POINTS, Network
from game.ai.sampling import HELD_ODDS, Chance
from game.ai.tables import Layout, Rows, Table
from game.rules.events import Trick
from game.rules.view import View

MEMORY = 6  # tricks
# The opponent's part in a trick. LED and ANSWERED gain 1 if it won, and 2 if it also declared.
NO_TRICK, LED, ANSWERED, LEADING = 0, 1, 4, 7
_PARTS = 8 * MEMORY

_RECENT = Layout(
    [
        Table(MEMORY, _PARTS * 21),  # each recent trick: the card that it played,
        Table(MEMORY, _PARTS * 21),  # the card that it met,
        Table(MEMORY, _PARTS * 8),  # what the hand holds that goes with the first
        Table(MEMORY, _PARTS * 16),  # and what it holds that would have beaten the second
    ]
)
LAYOUT = Layout([*position.LAYOUT.tables, *_RECENT.tables])

_PARTNER = np.array([FACE[face ^ KING ^ QUEEN] if face % 8 in (KING, QUEEN) else NONE for face in range(32)])


def recent_tricks(view: View) -> Ints:
    """[part, their face, own face][age, from the latest][1]."""
    them, faces = 1 - view.seat, face_numbers(view.trumps)
    tricks: list[list[int]] = [[NO_TRICK, 0, 0]] * MEMORY
    for event in view.history or ():
        if isinstance(event, Trick):
            part = (LED if event.leader == them else ANSWERED) + (event.winner == them)
            tricks.append([part, faces[event.card_of(them).plain], faces[event.card_of(view.seat).plain]])
        elif event.seat == them and len(tricks) > MEMORY:
            tricks[-1][0] += 1
    if view.led:
        tricks.append([LEADING, faces[view.led.plain], 0])
    return np.array(tricks[: -MEMORY - 1 : -1]).T[:, :, None]


def features(board: Board, recent: Ints) -> Rows:
    """For boards in which the opponent has been given a whole hand."""
    part, theirs, met = recent
    part = part + 8 * np.arange(MEMORY)[:, None]
    roles = position.roles(board.bezique)
    hand = board.them[HELD]
    concealed, winners = hand & ~on_table(board.them), hand & HIGHER[met]
    company = (concealed & FACE[theirs] != 0) + 2 * (hand & _PARTNER[theirs] != 0)
    company += 4 * (count(hand & RANK[theirs & 7]) > 2)
    beating = (winners & RANK[ACE] != 0) + 2 * (winners & RANK[TEN] != 0) + 4 * (winners & ~RANK[ACE] & ~RANK[TEN] != 0)
    beating += 8 * ((met >= 8) & (hand & TRUMPS != 0))
    cases = [21 * part + roles[theirs], 21 * part + roles[met], 8 * part + company, 16 * part + beating]
    return np.vstack([position.features(board.turned()), _RECENT.stack(cases, len(board)) + position.LAYOUT.rows])


def likely_hands(board: Board, recent: Ints, reader: Network, chance: Chance, guesses: int, samples: int) -> Bits:
    """Whole hands for the opponent in a board of one position, each about as often as it is likely."""
    shown = board.them[SHOWN]
    hidden = 8 - int(count(shown | board.them[PLAYED])[0])
    hands, times = np.unique(chance.subsets(int(board.unseen[0]), hidden, guesses, HELD_ODDS), return_counts=True)
    guessed = board.pick(np.zeros(len(hands), np.intp))
    guessed.them[HELD] = shown | hands
    log_odds = reader.values(features(guessed, recent)) / POINTS
    # Whole numbers, so that the last bit of `exp` cannot matter.
    weights = (times * np.rint(1e4 * np.exp(log_odds - log_odds.max())).astype(np.int64)).cumsum()
    picks = np.searchsorted(weights, (2 * np.arange(samples) + 1) * weights[-1] // (2 * samples), side="right")
    likely: Bits = guessed.them[HELD, picks]
    return likely
