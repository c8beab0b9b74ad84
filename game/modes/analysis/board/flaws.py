"""Checks a board before it is analysed, for what it still lacks and for what no real table could show."""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from typing import Literal, NamedTuple

from game.coach.words import meld_name, spelt
from game.language import Phrase, PluralPhrase, sentences
from game.modes.analysis.board.melding import (
    fewest_lost,
    impossible_mark,
    least_score,
    melds_declared,
    missing_from_melds,
    played_from_melds,
)
from game.modes.analysis.board.past import brisques_gone, known_played, seven_open
from game.modes.analysis.board.position import TABLES, BoardPosition, Zone
from game.modes.analysis.board.winners import (
    leader,
    most_brisques,
    possible_shares,
    shares_of_tricks,
    tricks_played,
    who_can_have_shown_seven,
)
from game.rules.cards import SUIT_NAMES, Card
from game.rules.melds import MARKED_IN, Aim, Meld
from game.rules.moves import SEVEN_POINTS, declarations
from game.rules.switches import AT_ONCE
from game.rules.tricks import BRISQUE

# The parts of a board that are not cards.
BoardField = Literal["turn", "stock", "score 0", "score 1", "brisques 0", "brisques 1"]
SCORES: tuple[BoardField, BoardField] = ("score 0", "score 1")
BRISQUE_DIALS: tuple[BoardField, BoardField] = ("brisques 0", "brisques 1")

# Each pair of messages is indexed by side.
_NOT_THE_LEADER = (
    Phrase("Your opponent must have won every trick so far to declare, so it is their lead."),
    Phrase("You must have won every trick so far to declare, so it is your lead."),
)
_MELDS_TOO_BROKEN = (
    Phrase("Your melds lack more cards than you have had tricks to play them in. Lower the stock's count."),
    Phrase("Your opponent's melds lack more cards than there were tricks to play. Lower the stock's count."),
)
_NO_TRICK = (
    Phrase("You cannot have a brisque: your opponent must have won every trick so far."),
    Phrase("Your opponent cannot have a brisque: you must have won every trick so far."),
)
_TOO_FEW_TRICKS = (
    Phrase("Too many brisques: the tricks that you can have won hold no more than {most}."),
    Phrase("Too many brisques: the tricks that your opponent can have won hold no more than {most}."),
)


class Flaw(NamedTuple):
    """What is wrong with a board, and the part of it to mend."""

    about: Zone | BoardField
    text: Phrase
    unfinished: bool = False  # something has yet to be entered, and nothing is wrong


def flaw(board: BoardPosition) -> Flaw | None:
    """The board's first flaw, if it has one. Each check assumes that those before it have passed."""
    checks = (
        _check_missing,
        _check_counts,
        _check_marks,
        _check_past,
        _check_winners,
        _check_scores,
        _check_brisques,
        _check_declarable,
    )
    return next((found for check in checks for found in check(board)), None)


def _check_missing(board: BoardPosition) -> Iterator[Flaw]:
    if board.phase == 1 and not board.only("turn-up"):
        yield Flaw("turn-up", Phrase("Pick the turn-up from the pack. Its suit is trumps."), True)
    if not board.trumps:
        yield Flaw("turn-up", Phrase("Choose the suit that is trumps."), True)
    if not board.mine:
        yield Flaw("hand", Phrase("Pick the cards of your hand from the pack."), True)
    if (short := board.holdings[0] - len(board.mine)) > 0:
        more = PluralPhrase(
            "Pick one more card for your hand or your melds.", "Pick {n} more cards for your hand or your melds."
        )
        yield Flaw("hand", more.filled(n=spelt(short)), True)
    if board.turn == "answer" and not board.only("led"):
        yield Flaw("led", Phrase("Pick the card that your opponent has led."), True)


def _check_counts(board: BoardPosition) -> Iterator[Flaw]:
    own, other = board.holdings
    if len(board.mine) > own:
        yield Flaw("hand", Phrase("You declare before you draw, with seven cards. Take away the one that you played."))
    if len(board.theirs) > other:
        yield Flaw(
            "their hand",
            Phrase(
                "Your opponent has too many cards: beside your {own}, they must hold {other}.", own=own, other=other
            ),
        )


def _check_marks(board: BoardPosition) -> Iterator[Flaw]:
    if found := impossible_mark(board):
        card, mark = found
        zone = TABLES[0 if card in board.cards("melds") else 1]
        text = Phrase("With {suit} as trumps, {card} cannot have been in {meld}.", suit=SUIT_NAMES[board.trumps])
        yield Flaw(zone, text.filled(card=card.named, meld=MARKED_IN[mark]))
    free, played = board.spare + Counter(board.cards("played")), played_from_melds(board)
    losses = [(side, aim, need) for side in (0, 1) for aim, need in missing_from_melds(board, side)]
    for side, aim, need in losses:
        if len(need.faces) == 1:
            wanted = played[need.faces[0]]
        else:
            led = board.only("led") in need.faces and any(side and other == aim for side, other, _ in losses)
            wanted = sum(lost.number for _, other, lost in losses if other == aim) - led
        if wanted > sum(free[face] for face in need.faces):
            text = Phrase("These marks need {meld}, but the rest of its cards are in use elsewhere.")
            yield Flaw(TABLES[side], text.filled(meld=meld_name(*aim)))
    for side in (0, 1):
        melds = melds_declared(board, side)
        if melds[Aim(Meld.BEZIQUE)] == 2 and melds[Aim(Meld.DOUBLE_BEZIQUE)] and not board.rules.table_melds:
            yield Flaw(
                TABLES[side], Phrase("No double bezique can follow two single ones: it would bring no new card.")
            )


def _check_past(board: BoardPosition) -> Iterator[Flaw]:
    melds = sum(melds_declared(board, side).total() for side in (0, 1))
    if melds > tricks_played(board) - (board.turn == "declare"):
        yield Flaw("stock", Phrase("Each meld follows a trick, and too few have been played. Lower the stock's count."))
    if (known := len(known_played(board))) > board.gone:
        counts = Phrase(
            "Cards known to be played: {known}. The tricks so far hold {gone}.", known=known, gone=board.gone
        )
        if board.phase == 1:
            yield Flaw("stock", sentences(counts, Phrase("Lower the stock's count.")))
        yield Flaw("played", sentences(counts, Phrase("Take some back.")))


def _check_winners(board: BoardPosition) -> Iterator[Flaw]:
    tricks, melds = tricks_played(board), sum(melds_declared(board, side).total() for side in (0, 1))
    if None not in who_can_have_shown_seven(board) and melds == tricks - (board.turn == "declare"):
        yield Flaw(
            "stock", Phrase("A seven is shown after a trick, and too few have been played. Lower the stock's count.")
        )
    if not any(possible_shares(board)):
        yield Flaw("turn", _NOT_THE_LEADER[leader(board)])
    for side in (0, 1):
        # The first meld follows a trick, and each card that it loses goes to a later one.
        if fewest_lost(board, side) >= max(tricks, 1):
            yield Flaw("stock", _MELDS_TOO_BROKEN[side])


def _check_scores(board: BoardPosition) -> Iterator[Flaw]:
    for side, score in enumerate(board.scores):
        if score % 10:
            yield Flaw(SCORES[side], Phrase("A score cannot be {score}: all points come in tens.", score=score))
        if score < (least := least_score(board, side)):
            yield Flaw(
                SCORES[side],
                Phrase(
                    "A score cannot be {score}: that player's melds on the table made {least}.",
                    score=score,
                    least=least,
                ),
            )
    for check in (_check_game_over, _check_sevens, _check_brisques_taken):
        yield from check(board)


def _check_game_over(board: BoardPosition) -> Iterator[Flaw]:
    """Checks that the game is not over. After a tie at the target, both scores may rightly be past it."""
    target, scores = board.rules.target, list(board.scores)
    over = board.rules.finish == AT_ONCE and min(scores) < target <= max(scores)
    if not tricks_played(board):
        for (side,) in _sevens_scored(board):
            scores[side] -= SEVEN_POINTS
        over |= max(scores) >= target and scores[0] != scores[1]
    if over:
        side = int(scores[1] > scores[0])
        text = Phrase(
            "At {score} the game to {target} is over. Change the score or the rules.",
            score=board.scores[side],
            target=target,
        )
        yield Flaw(SCORES[side], text)


def _check_sevens(board: BoardPosition) -> Iterator[Flaw]:
    """Checks that the scores include the sevens. A score may hold earlier hands too, so it can only be too low."""
    lefts = [left for _, left in _points_left(board)]
    if all(min(left) < 0 for left in lefts):
        side = int(max(other for _, other in lefts) < max(own for own, _ in lefts))
        text = Phrase(
            "A seven of trumps has scored {points}, and its player's score leaves that out.", points=SEVEN_POINTS
        )
        yield Flaw(SCORES[side], text)


def _check_brisques_taken(board: BoardPosition) -> Iterator[Flaw]:
    if not board.rules.as_taken:
        return
    least = brisques_gone(board)[0]
    most = max(
        sum(min(points // BRISQUE, 2 * tricks) for points, tricks in zip(left, share, strict=True))
        for share, left in _points_left(board)
        if min(left) >= 0
    )
    if most < least:
        side = max((leader(board), 1 - leader(board)), key=lambda side: most_brisques(board, side))
        text = Phrase(
            "Brisques score as taken, so the tricks' winners must have {points} points for them.",
            points=BRISQUE * least,
        )
        yield Flaw(SCORES[side], text)


def _points_left(board: BoardPosition) -> Iterator[tuple[tuple[int, int], list[int]]]:
    """For each way that the play can have gone: each side's tricks, and its score less its melds and sevens."""
    spare = [score - least_score(board, side) for side, score in enumerate(board.scores)]
    for shower, scorers in product(who_can_have_shown_seven(board), product(*_sevens_scored(board))):
        left = [spare[side] - SEVEN_POINTS * (*scorers, shower).count(side) for side in (0, 1)]
        yield from ((share, left) for share in shares_of_tricks(board, shower))


def _sevens_scored(board: BoardPosition) -> Iterator[tuple[int, ...]]:
    """For each seven of trumps that has scored without being shown, the sides that it can have scored for."""
    seven = Card("7", board.trumps)
    if board.only("turn-up") == seven:  # for the dealer, who answers the first lead, or else in an exchange
        yield (0, 1) if tricks_played(board) else (1 - leader(board),)
    if board.rules.seven_when_played and board.phase == 1:
        if board.only("led") == seven:
            yield (1,)
        yield from [(0, 1)] * board.cards("played").count(seven)


def _check_brisques(board: BoardPosition) -> Iterator[Flaw]:
    if board.rules.as_taken:  # they are in the scores, so their count changes nothing
        return
    least, _, most = brisques_gone(board)
    given = sum(won or 0 for won in board.brisques)
    about = BRISQUE_DIALS[0 if board.brisques[1] is None else 1]
    if given > most:
        yield Flaw(about, Phrase("Too many brisques: the tricks so far can hold no more than {most}.", most=most))
    if given < least and None not in board.brisques:
        yield Flaw(about, Phrase("Too few brisques: the tricks so far must hold at least {least}.", least=least))
    for side, won in enumerate(board.brisques):
        if (won or 0) > (limit := most_brisques(board, side)):
            yield Flaw(BRISQUE_DIALS[side], _TOO_FEW_TRICKS[side].filled(most=limit) if limit else _NO_TRICK[side])
    # A count that is not given takes up the rest.
    own, other = (least - given if won is None else won for won in board.brisques)
    if board.brisques != (None, None) and not any(own <= 2 * a and other <= 2 * b for a, b in possible_shares(board)):
        yield Flaw(about, Phrase("The brisques cannot be shared like that: the two cards of a trick go to its winner."))


def _check_declarable(board: BoardPosition) -> Iterator[Flaw]:
    if board.turn == "declare" and not declarations(
        board.mine, board.trumps, seven_open(board), board.rules.table_melds
    ):
        yield Flaw(
            "hand", Phrase("These cards have nothing to declare. Add the card that you draw, and ask about the lead.")
        )
