"""Endless phase 2 puzzles, each with one best line that the solver has proved."""

import random
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.ai.solver import solve
from game.coach.endgame import Ending
from game.coach.exercise import Exercise, Wants
from game.coach.setups import apply_since, with_clean_slate
from game.coach.words import plural, share, spelt
from game.rules.cards import PACK, POWER, SUITS, Card, Cards, write_cards
from game.rules.events import Event
from game.rules.hand import State
from game.rules.moves import Move, play
from game.rules.position import position
from game.rules.tricks import BRISQUE, LAST_TRICK


class _Kind(NamedTuple):
    title: str
    cards: int  # in each hand
    choices: int  # the fewest turns at which the player can go wrong
    traps: int  # the fewest of those at which the highest card is the wrong one


_KINDS = {
    "easy": _Kind("Easy puzzle", 3, 1, 0),
    "medium": _Kind("Medium puzzle", 4, 3, 1),
    "hard": _Kind("Hard puzzle", 5, 4, 2),
}
DIFFICULTIES = tuple(_KINDS)
_TRUMPS = {"S": "Spades are trumps.", "H": "Hearts are trumps.", "D": "Diamonds are trumps.", "C": "Clubs are trumps."}


class Turn(NamedTuple):
    card: Card
    costs: dict[Card, int]  # for each of the player's other legal cards, the points that it drops


@dataclass(frozen=True, slots=True)
class Puzzle:
    title: str
    opening: State
    state: State
    goal: int
    total: int
    line: tuple[Turn, ...]
    played: int = 0
    lit: Cards = ()
    free: bool = False
    open_handed: bool = True

    @property
    def wants(self) -> Wants:
        return "done" if self.state.turn is None else "reply" if self.state.turn else "move"

    @property
    def text(self) -> str:
        taken = share(self.goal, self.total)
        if self.state.turn is None:
            return f"Solved: you took {taken}, and no other order of play takes as many."
        trumps, tricks = _TRUMPS[self.state.trumps], max(map(len, self.state.cards))
        if self.played:
            return plural(
                tricks,
                f"{trumps} Take {taken}. Right so far, with one trick to go.",
                f"{trumps} Take {taken}. Right so far, with {spelt(tricks)} tricks to go.",
            )
        return (
            f"{trumps} Take {taken} left: {BRISQUE} for each ace or ten won, and {LAST_TRICK} for the last trick. "
            "You lead, and only one order of play does it."
        )

    def objection(self, move: Move) -> str | None:
        if dropped := self.line[self.played].costs.get(move.card):
            return (
                f"The {move.card.label} costs you {dropped} points: against the best defence you would finish with "
                f"{self.goal - dropped}, not {self.goal}."
            )
        return None

    def reply(self) -> Move:
        return play(self.line[self.played].card)

    def after(self, move: Move | None) -> tuple[Exercise, tuple[Event, ...]]:
        assert move is not None
        state, events = apply_since(self.opening, self.state, move)
        return replace(self, state=state, played=self.played + 1), events


def puzzle(seed: int, difficulty: str) -> Exercise:
    """The same puzzle for the same seed. It takes some solving, so it belongs in the worker."""
    kind, chance = _KINDS[difficulty], random.Random(f"{difficulty}/{seed}")
    while True:
        ending = _dealt(chance, kind.cards)
        if (line := _only_line(ending, True)) and _is_testing(line, kind):
            state = with_clean_slate(position(write_cards(ending.mine), write_cards(ending.theirs), ending.trumps))
            goal = ending.taken(solve(*ending)[line[0].card])
            return Puzzle(kind.title, state, state, goal, ending.points_left, line)


def _dealt(chance: random.Random, size: int) -> Ending:
    """Three suits and few low cards, as real endings have: that is where the order of play matters."""
    suits = chance.sample(SUITS, 3)
    cards = chance.sample([card for card in PACK if card.suit in suits and card.rank not in "87"], 2 * size)
    return Ending(tuple(sorted(cards[:size])), tuple(sorted(cards[size:])), suits[0], None)


def _only_line(ending: Ending, player: bool) -> tuple[Turn, ...] | None:
    """Best play to the end, by a best defence that leaves the player exactly one best card at every turn."""
    if not ending.mine:
        return ()
    leads = solve(*ending)
    top = max(leads.values())
    best = [card for card, lead in leads.items() if lead == top]
    if player and len(best) > 1:
        return None
    costs = {card: (top - lead) // 2 for card, lead in leads.items() if player and lead < top}
    for card in best:
        following, same, _ = ending.after(card)
        if (rest := _only_line(following, player == same)) is not None:
            return (Turn(card, costs), *rest)
    return None


def _is_testing(line: tuple[Turn, ...], kind: _Kind) -> bool:
    choices = [turn for turn in line if turn.costs]
    traps = sum(any(POWER[card.rank] > POWER[turn.card.rank] for card in turn.costs) for turn in choices)
    return len(line[0].costs) >= 2 and len(choices) >= kind.choices and traps >= kind.traps
