"""The players by name. Importing this does not import numpy: the network loads on first use."""

from game.ai.evaluate import best_move
from game.ai.players.beginner import beginner_move, uncounted_endgame_move
from game.ai.players.casual import casual_move
from game.ai.players.club import club_move
from game.ai.players.expert import expert_move
from game.ai.players.yardsticks import maxims_move, random_move
from game.ai.scoring import reaches_target
from game.language import Phrase
from game.rules.errors import Refused, quoted
from game.rules.form import Form
from game.rules.moves import Move
from game.rules.view import View

LEVELS = ("beginner", "casual", "club", "expert", "master")
YARDSTICKS = ("random", "maxims")  # fixed players that the levels are measured against
DESCRIPTIONS = {
    "beginner": Phrase("Grabs tricks and melds as they come, and forgets what has gone."),
    "casual": Phrase("Follows the maxims, but hoards trumps and counts only at the end."),
    "club": Phrase("Counts cards, plans its melds and plays phase 2 perfectly."),
    "expert": Phrase("Judges each move with a network that learned by self-play."),
    "master": Phrase("Guesses your cards from your play, and looks ahead to win the game."),
}
_SETTLED_DESCRIPTIONS = DESCRIPTIONS | {
    "master": Phrase("Has the expert's network, and looks ahead as the stock runs out.")
}


def description(level: str, form: Form) -> str:
    """How the level plays this form, in a line."""
    return (_SETTLED_DESCRIPTIONS if form.settled else DESCRIPTIONS)[level]()


def choose(level: str, view: View, seed: int) -> Move:
    """The level's move. The same level, view and seed always give the same move."""
    if level not in LEVELS + YARDSTICKS:
        known = ", ".join(LEVELS + YARDSTICKS)
        raise Refused(f"unknown level {quoted(level)}: choose from {known}")  # English only: the engine's
    moves = view.legal_moves()
    if not moves:
        raise Refused("it is not this seat's turn")  # English only: the engine's
    if len(moves) == 1:
        return moves[0]
    # Under house rules a card can win the game, and nobody overlooks that.
    if level != "random" and not view.declaring and (wins := [move for move in moves if reaches_target(move, view)]):
        return wins[0]
    if view.phase == 2 and view.history is None and level != "random":
        return uncounted_endgame_move(view) if level in ("beginner", "casual") else best_move(view)
    match level:
        case "random":
            return random_move(view, seed)
        case "maxims":
            return maxims_move(view)
        case "beginner":
            return beginner_move(view)
        case "casual":
            return casual_move(view)
        case "club":
            return club_move(view)
        case "expert":
            return expert_move(view)
    from game.ai.players.master import master_move

    return master_move(view, seed)
