"""Works out what a board says about the cards already played, and turns the board into a view."""

from collections import Counter

from game.language import tr
from game.modes.analysis.board.melding import played_from_melds
from game.modes.analysis.board.position import BRISQUES, BoardPosition
from game.modes.analysis.board.winners import most_brisques, seven_is_up
from game.rules.cards import Card, Cards
from game.rules.events import Trick
from game.rules.moves import seven_offered
from game.rules.switches import AT_ONCE, Rules
from game.rules.tricks import trick_points
from game.rules.view import Recalled, View


def known_played(board: BoardPosition) -> Cards:
    """The cards known to be played: those entered, those missing from melds, and with both hands known all others."""
    played = Counter(board.cards("played"))
    if board.phase == 2 and len(board.theirs) == board.holdings[1]:
        return tuple(sorted((played + board.spare).elements()))
    return tuple(sorted((played | played_from_melds(board)).elements()))


def unplaced(board: BoardPosition) -> Counter[Card]:
    """The cards that may be in the opponent's hand, in the stock or in a forgotten trick."""
    return board.spare + Counter(board.cards("played")) - Counter(known_played(board))


def all_counted(board: BoardPosition) -> bool:
    return len(known_played(board)) == board.gone


def brisques_gone(board: BoardPosition) -> tuple[int, float, int]:
    """How many brisques lie in finished tricks: the least possible, the expected number, and the most possible."""
    known, unknown = known_played(board), unplaced(board)
    sure, forgotten = sum(card.is_brisque for card in known), board.gone - len(known)
    unplaced_brisques = sum(copies for card, copies in unknown.items() if card.is_brisque)
    mean = sure + forgotten * unplaced_brisques / max(1, unknown.total())
    least = sure + max(0, forgotten - (unknown.total() - unplaced_brisques))
    return least, mean, sure + min(unplaced_brisques, forgotten)


def brisques_won(board: BoardPosition) -> tuple[int, int] | None:
    """Each side's brisques: as entered, or else a share of those gone. None if the coach can estimate as well."""
    own, other = board.brisques
    if own is None and other is None and not known_played(board):
        return None
    total = min(BRISQUES, round(brisques_gone(board)[1]))
    if own is None:
        share = max(total // 2, total - most_brisques(board, 1)) if other is None else max(0, total - other)
        own = min(share, most_brisques(board, 0))
    return own, min(max(0, total - own), most_brisques(board, 1)) if other is None else other


def view_from(board: BoardPosition) -> View:
    """The view of a board that has no flaw. The player has seat 0."""
    turn_up, table, won = board.only("turn-up"), board.cards("their melds"), brisques_won(board)
    view = View(
        seat=0,
        rules=board.rules,
        trumps=board.trumps,
        cards=board.mine,
        their_table=table,
        their_concealed=board.holdings[1] - len(table),
        turn_up=turn_up,
        stock=board.stock,
        scores=board.scores,
        ends_at_once=board.rules.finish == AT_ONCE and max(board.scores) < board.rules.target,
        led=board.only("led"),
        my_turn=True,
        declaring=board.turn == "declare",
        seven_open=seven_open(board),
        history=None,
        phase=board.phase,
        dealer=int(board.turn != "answer"),  # this is certain only on the first trick
    )
    if board.phase == 2 and all_counted(board) and won:
        return view._replace(history=as_tricks(known_played(board), won[0], board.rules))
    # In phase 1 the coach draws conclusions from the order of play, so no history is made up.
    return view._replace(recalled=Recalled(known_played(board), board.cards("their hand"), won))


def seven_open(board: BoardPosition) -> bool:
    return seven_offered(board.rules, board.only("turn-up")) and not (board.seven_shown and seven_is_up(board))


def as_tricks(played: Cards, own_brisques: int, rules: Rules) -> tuple[Trick, ...]:
    """Makes up a history in which only the cards gone and each side's brisques are true."""
    brisques = [card for card in played if card.is_brisque]
    cards = [*brisques[:own_brisques], *(card for card in played if not card.is_brisque), *brisques[own_brisques:]]
    pairs = ((int(n >= own_brisques), (cards[n], cards[n + 1])) for n in range(0, len(cards), 2))
    return tuple(Trick(winner, *pair, winner, trick_points(pair) if rules.as_taken else 0) for winner, pair in pairs)


def assumed(board: BoardPosition) -> str:
    """What the coach has to assume about the board, in words."""
    return f"{_card_assumptions(board)}\n{_brisque_assumptions(board)}".strip()


def _card_assumptions(board: BoardPosition) -> str:
    known = len(known_played(board))
    if not board.gone:
        return tr("It is the first trick, so there is nothing to remember.")
    if board.phase == 2:
        if all_counted(board):
            return tr("Both hands are known, so the points of this hand are exact.")
        return tr(
            "Your opponent's hand is guessed at, with {known} of its {all} cards known.",
            known=len(board.theirs),
            all=board.holdings[1],
        )
    if all_counted(board) and board.stock == 2:
        return tr("Every card played is known, so each card that may lie face down is solved.")
    if all_counted(board):
        return tr("Every card played is known, but not in what order.")
    if not known:
        return tr("The {n} cards played are guessed at.", n=board.gone)
    return tr("The cards played are guessed at, with {known} of the {all} known.", known=known, all=board.gone)


def _brisque_assumptions(board: BoardPosition) -> str:
    if None not in board.brisques or not board.gone or board.rules.as_taken:
        return ""
    if won := brisques_won(board):
        return tr("Brisques won are taken as {own} to you and {other} to your opponent.", own=won[0], other=won[1])
    return tr("Brisques won are estimated.")
