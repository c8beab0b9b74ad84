"""Endings with both hands face up and one best line. The daily deal sets these, so no seed's position may change."""

import random
from typing import NamedTuple

from game.coach.endgame import EndgamePosition
from game.coach.puzzles.ending import EndingPuzzle, best_cards, set_ending
from game.coach.setups import with_clean_slate
from game.language import Phrase
from game.rules.cards import PACK, POWER, SUITS, Card, Cards, write_cards
from game.rules.position import position


class _OpenDifficulty(NamedTuple):
    title: Phrase
    cards: int  # in each hand
    choices: int  # the fewest turns at which the player can go wrong
    traps: int  # the fewest of those at which the highest card is the wrong one


_DIFFICULTIES = {
    "easy": _OpenDifficulty(Phrase("Easy puzzle"), 3, 1, 0),
    "medium": _OpenDifficulty(Phrase("Medium puzzle"), 4, 3, 1),
    "hard": _OpenDifficulty(Phrase("Hard puzzle"), 5, 4, 2),
}


class _CardInLine(NamedTuple):
    card: Card
    by_player: bool
    wrong: Cards  # the player's other legal cards


def open_ending(seed: int, difficulty: str) -> EndingPuzzle:
    level, rng = _DIFFICULTIES[difficulty], random.Random(f"{difficulty}/{seed}")
    while True:
        ending = _random_ending(rng, level.cards)
        if (line := _only_line(ending, True)) and _is_hard_enough(line, level):
            state = with_clean_slate(position(write_cards(ending.mine), write_cards(ending.theirs), ending.trumps))
            return set_ending("open", level.title, state, tuple(turn.card for turn in line if not turn.by_player))


def _random_ending(rng: random.Random, size: int) -> EndgamePosition:
    """Deals from three suits and few low cards, as in real endings, where the order of play matters most."""
    suits = rng.sample(SUITS, 3)
    cards = rng.sample([card for card in PACK if card.suit in suits and card.rank not in "87"], 2 * size)
    return EndgamePosition(tuple(sorted(cards[:size])), tuple(sorted(cards[size:])), suits[0], None)


def _only_line(ending: EndgamePosition, player: bool) -> tuple[_CardInLine, ...] | None:
    """Best play to the end, by a best defence that leaves the player exactly one best card at every turn."""
    if not ending.mine:
        return ()
    best = best_cards(ending)
    if player and len(best) > 1:
        return None
    wrong = tuple(card for card in ending.legal if player and card not in best)
    for card in best:
        following, same, _ = ending.after(card)
        if (rest := _only_line(following, player == same)) is not None:
            return (_CardInLine(card, player, wrong), *rest)
    return None


def _is_hard_enough(line: tuple[_CardInLine, ...], level: _OpenDifficulty) -> bool:
    choices = [turn for turn in line if turn.wrong]
    traps = sum(any(POWER[card.rank] > POWER[turn.card.rank] for card in turn.wrong) for turn in choices)
    return len(line[0].wrong) >= 2 and len(choices) >= level.choices and traps >= level.traps
