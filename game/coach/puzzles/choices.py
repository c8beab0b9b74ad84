"""Phase 1 choices from real play, in which one move or two are far ahead of all the rest."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count

from game.ai.evaluate import NOISE, PARTS, Part
from game.ai.players.beginner import beginner_move
from game.ai.players.club import club_move
from game.ai.players.yardsticks import maxims_move
from game.coach.hints import Hint, explained
from game.coach.judge import REALISED, Judgement, judge
from game.coach.puzzles.harm import harm
from game.coach.puzzles.real_play import played_hand
from game.coach.puzzles.terms import DIFFICULTIES, Kind, PuzzleStep, Refutation
from game.coach.words import move_name
from game.language import Phrase, sentences
from game.rules.cards import Card
from game.rules.events import Drew, Event, PhaseTwo
from game.rules.hand import State, apply
from game.rules.moves import Move
from game.rules.view import View, view_of

CLEAR = 3  # every wrong move costs at least so many times the network's error
CLEAR_IN_A_RACE = 0.1  # in a race, it also costs at least this much of the chance of winning
# How many hands are searched for the wanted theme, and for the wanted difficulty, before the nearest match is used.
_HANDS_FOR_THEME, _HANDS_FOR_DIFFICULTY = 5, 8
_MAX_STOCK = 38  # with more cards in the stock, little is ever clear
_RACE_SCORES = range(820, 950, 10)  # the scores from which a race is dealt
# A choice has the difficulty of the best of these players that gets it wrong.
_PLAYER_BY_DIFFICULTY = {"hard": club_move, "medium": maxims_move, "easy": beginner_move}
_TITLES = {"easy": Phrase("Easy choice"), "medium": Phrase("Medium choice"), "hard": Phrase("Hard choice")}


@dataclass(frozen=True, slots=True)
class ChoicePuzzle:
    """A puzzle of one phase 1 move."""

    title: Phrase
    seat: int
    state: State
    turn_up: Card | None
    counting: bool
    judgement: Judgement  # its `played` is the tempting wrong move
    right: tuple[Move, ...]  # the moves accepted now, the best first; empty once the puzzle is over
    text: Phrase  # the task, or the explanation once it is solved
    more: Phrase | None = None  # the rest of the explanation, for a player who asks
    kind: Kind = "choice"

    @property
    def theme(self) -> Part:
        assert self.judgement.played is not None
        return next(iter(self.judgement.parts(self.judgement.best, self.judgement.played)))

    def after(self, move: Move) -> PuzzleStep["ChoicePuzzle"]:
        """Makes a right move. If it wins the trick, the best declaration follows, since that is often the point."""
        hint = explained(view_of(self.state, self.seat, self.counting), self.judgement)
        state, events = apply(self.state, move)
        if state.declaring and state.turn == self.seat:
            state, declared = apply(state, judge(view_of(state, self.seat, self.counting)).best)
            events += declared
        text = _praise(hint, move, state.trumps)
        more = sentences(*hint.untold, hint.breakdown, hint.odds) if hint.more else None
        return PuzzleStep(_without_draws(events), replace(self, state=state, right=(), text=text, more=more))

    def refuted(self, move: Move) -> Refutation:
        refutation = harm(view_of(self.state, self.seat, self.counting), self.judgement, move)
        return refutation._replace(events=_without_draws(apply(self.state, move)[1]))


def choice(seed: int, difficulty: str, counting: bool) -> ChoicePuzzle:
    rng = random.Random(f"choice/{difficulty}/{seed}")
    theme = rng.choice(PARTS)
    found: list[tuple[tuple[int, bool], ChoicePuzzle]] = []
    for hands in count(1):
        scores = (
            (rng.choice(_RACE_SCORES), rng.choice(_RACE_SCORES))
            if theme == "race" and hands <= _HANDS_FOR_DIFFICULTY
            else (0, 0)
        )
        for level, each in _choices_in(played_hand(rng, "club", scores), difficulty, counting):
            on_theme = any(scores) or each.theme == theme
            misses = abs(DIFFICULTIES.index(level) - DIFFICULTIES.index(difficulty)), not on_theme
            if not any(misses):
                return each
            found.append((misses, each))
        if any(hands >= (_HANDS_FOR_DIFFICULTY if misses[0] else _HANDS_FOR_THEME) for misses, _ in found):
            break
    return min(found, key=lambda entry: entry[0])[1]


def _choices_in(hand: Iterator[State], wanted: str, counting: bool) -> Iterator[tuple[str, ChoicePuzzle]]:
    """Yields each puzzle that the hand offers, with its difficulty."""
    for state in hand:
        if state.phase == 2 or state.turn is None:
            return
        view = view_of(state, state.turn)
        if view.stock > _MAX_STOCK or len(view.legal_moves()) < 3:
            continue
        if wanted != "hard" and _PLAYER_BY_DIFFICULTY[wanted](view) == club_move(view):  # both are right, or both wrong
            continue
        if not _right_moves(judgement := judge(view)):
            continue
        if not counting:  # judging without counting is slower, so it is done only once the counted test has passed
            judgement = judge(view := view.uncounted())
        right = _right_moves(judgement)
        fooled = {level: move for level, player in _PLAYER_BY_DIFFICULTY.items() if (move := player(view)) not in right}
        if "medium" not in fooled:  # what the maxims get right is not hard, whatever a better player overlooks
            fooled.pop("hard", None)
        if right and fooled:
            level, tempting = next(iter(fooled.items()))
            judgement, task = replace(judgement, played=tempting), _task(view)
            yield level, ChoicePuzzle(_TITLES[level], view.seat, state, state.turn_up, counting, judgement, right, task)


def _right_moves(judgement: Judgement) -> tuple[Move, ...]:
    """The right moves, if they are few, far ahead of the rest, and the game is still open. Otherwise empty."""
    costs, chances = judgement.costs, judgement.chances
    right = tuple(move for move, cost in costs.items() if cost <= judgement.noise)
    clear = all(cost >= CLEAR * REALISED * NOISE for move, cost in costs.items() if move not in right)
    if judgement.appraisals.racing:
        clear &= all(chances[judgement.best] - chances[move] >= CLEAR_IN_A_RACE for move in costs if move not in right)
    open_game = chances[judgement.best] > 0.2 and all(chances[move] < 0.8 for move in costs if move not in right)
    return right if clear and open_game and len(right) <= min(2, len(costs) // 3) else ()


def _praise(hint: Hint, move: Move, trumps: str) -> Phrase:
    """The text for a solved puzzle: the hint's reasons, without its order to make the move."""
    right = Phrase("Right: {move}.") if move == hint.move else Phrase("Right: as good as the coach's choice, {move}.")
    return sentences(right.filled(move=move_name(hint.move, trumps)), *hint.told)


def _task(view: View) -> Phrase:
    if view.declaring:
        return Phrase("The trick is yours. What do you declare?")
    if view.led:
        return Phrase("They have led {card}. Find the best answer.", card=view.led.named)
    return Phrase("Find the best card to lead.")


def _without_draws(events: tuple[Event, ...]) -> tuple[Event, ...]:
    """Leaves out the draws, since the move was judged on average and not by the luck of this one."""
    return tuple(event for event in events if not isinstance(event, Drew | PhaseTwo))
