"""Why a board cannot be asked about yet: what it lacks, or what no real table could show."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.coach.board.melding import declared, lacking, least_score, played_from_melds, stray
from game.coach.board.past import brisques_gone, known_played, seven_open
from game.coach.board.position import TABLES, Board, Zone
from game.coach.words import meld_name, plural, spelt
from game.rules.cards import SUIT_NAMES
from game.rules.melds import MARK_NAMES, Meld
from game.rules.moves import declarations
from game.rules.shortfall import Aim
from game.rules.switches import AT_ONCE

Dial = Literal["stock", "score 0", "score 1", "brisques 0", "brisques 1"]
SCORES: tuple[Dial, Dial] = ("score 0", "score 1")


class Flaw(NamedTuple):
    about: Zone | Dial
    text: str
    unfinished: bool = False  # something has yet to be entered, and nothing is wrong


def flaw(board: Board) -> Flaw | None:
    """The first. Each check may take it that those before it have passed."""
    checks = (_missing, _counts, _marks, _past, _scores, _brisques, _choice)
    return next((found for check in checks for found in check(board)), None)


def _missing(board: Board) -> Iterator[Flaw]:
    if board.phase == 1 and not board.only("turn-up"):
        yield Flaw("turn-up", "Pick the turn-up from the pack. Its suit is trumps.", True)
    if not board.trumps:
        yield Flaw("turn-up", "Choose the suit that is trumps.", True)
    if not board.mine:
        yield Flaw("hand", "Pick the cards of your hand from the pack.", True)
    if (short := board.holdings[0] - len(board.mine)) > 0:
        one, many = (
            "Pick one more card for your hand or your melds.",
            "Pick {n} more cards for your hand or your melds.",
        )
        yield Flaw("hand", plural(short, one, many.format(n=spelt(short))), True)
    if board.turn == "answer" and not board.only("led"):
        yield Flaw("led", "Pick the card that your opponent has led.", True)


def _counts(board: Board) -> Iterator[Flaw]:
    own, other = board.holdings
    if len(board.mine) > own:
        yield Flaw("hand", "You declare before you draw, with seven cards. Take away the one that you played.")
    if len(board.theirs) > other:
        yield Flaw("their hand", f"Your opponent has too many cards: beside your {own}, they must hold {other}.")


def _marks(board: Board) -> Iterator[Flaw]:
    if found := stray(board):
        card, mark = found
        zone = TABLES[card not in board.cards("melds")]
        trumps = SUIT_NAMES[board.trumps]
        yield Flaw(zone, f"With {trumps} as trumps, the {card.label} cannot have been in a {MARK_NAMES[mark]}.")
    free, played = board.spare + Counter(board.cards("played")), played_from_melds(board)
    losses = [(side, aim, need) for side in (0, 1) for aim, need in lacking(board, side)]
    for side, aim, need in losses:
        if len(need.faces) == 1:
            wanted = played[need.faces[0]]
        else:
            led = board.only("led") in need.faces and any(side and other == aim for side, other, _ in losses)
            wanted = sum(lost.number for _, other, lost in losses if other == aim) - led
        if wanted > sum(free[face] for face in need.faces):
            name = meld_name(aim.meld, aim.suit)
            yield Flaw(TABLES[side], f"These marks need {name}, but the rest of its cards are in use elsewhere.")
    for side in (0, 1):
        melds = declared(board, side)
        if melds[Aim(Meld.BEZIQUE)] == 2 and melds[Aim(Meld.DOUBLE_BEZIQUE)] and not board.rules.table_melds:
            yield Flaw(TABLES[side], "No double bezique can follow two single ones: it would bring no new card.")


def _past(board: Board) -> Iterator[Flaw]:
    melds = sum(declared(board, side).total() for side in (0, 1))
    if melds > board.gone // 2 - (board.turn == "declare"):
        yield Flaw("stock", "Each meld follows a trick, and too few have been played. Lower the stock's count.")
    if (known := len(known_played(board))) > board.gone:
        counts = f"Cards known to be played: {known}. The tricks so far hold {board.gone}."
        if board.phase == 1:
            yield Flaw("stock", f"{counts} Lower the stock's count.")
        yield Flaw("played", f"{counts} Take some back.")


def _scores(board: Board) -> Iterator[Flaw]:
    for side, score in enumerate(board.scores):
        if score % 10:
            yield Flaw(SCORES[side], f"A score cannot be {score}: all points come in tens.")
        if score < (least := least_score(board, side)):
            yield Flaw(SCORES[side], f"A score cannot be {score}: that player's melds on the table made {least}.")
        if score >= board.rules.target and board.rules.finish == AT_ONCE:
            yield Flaw(
                SCORES[side], f"At {score} the game to {board.rules.target} is over. Change the score or the rules."
            )


def _brisques(board: Board) -> Iterator[Flaw]:
    if board.rules.as_taken:  # they are in the scores, so their count changes nothing
        return
    least, _, most = brisques_gone(board)
    given = sum(won or 0 for won in board.brisques)
    about: Dial = "brisques 0" if board.brisques[1] is None else "brisques 1"
    if given > most:
        yield Flaw(about, f"Too many brisques: the tricks so far can hold no more than {most}.")
    if given < least and None not in board.brisques:
        yield Flaw(about, f"Too few brisques: the tricks so far must hold at least {least}.")


def _choice(board: Board) -> Iterator[Flaw]:
    if board.turn == "declare" and not declarations(
        board.mine, board.trumps, seven_open(board), board.rules.table_melds
    ):
        yield Flaw("hand", "These cards have nothing to declare. Add the card that you draw, and ask about the lead.")
