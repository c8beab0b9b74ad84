"""An exercise that follows written steps. docs/coach.md describes their JSON."""

from dataclasses import dataclass, replace
from typing import Any

from game.coach.exercise import Exercise, Wants
from game.coach.guide import THEIR_TURN, FreePlay
from game.coach.setups import apply_since, with_clean_slate
from game.rules.cards import Cards, read_cards
from game.rules.events import Event
from game.rules.hand import State, deal
from game.rules.moves import Move, read_move
from game.rules.position import position
from game.rules.switches import Rules


@dataclass(frozen=True, slots=True)
class LessonStep:
    wants: Wants
    text: str
    sets_up: State | None
    lit: Cards
    moves: tuple[Move, ...]  # the right answers, or the other seat's reply
    wrong: tuple[tuple[Move, str], ...]
    otherwise: str  # the objection to any other move


def read_steps(steps: list[dict[str, Any]], plays_on: bool) -> tuple[LessonStep, ...]:
    return tuple(_read_step(step, step is steps[-1] and not plays_on) for step in steps)


def _read_step(data: dict[str, Any], last: bool) -> LessonStep:
    state = with_clean_slate(position(**data["position"])) if "position" in data else None
    if "pack" in data:
        state, _ = deal(read_cards(data["pack"]), 1, Rules())
    return LessonStep(
        wants="reply" if "reply" in data else "move" if "answers" in data else "done" if last else "read",
        text=data.get("say", THEIR_TURN),
        sets_up=state,
        lit=read_cards(data.get("lit", "")),
        moves=tuple(map(read_move, [data["reply"]] if "reply" in data else data.get("answers", []))),
        wrong=tuple(
            (read_move(move), text) for moves, text in data.get("wrong", {}).items() for move in moves.split(",")
        ),
        otherwise=data.get("otherwise", ""),
    )


@dataclass(frozen=True, slots=True)
class Script:
    title: str
    steps: tuple[LessonStep, ...]  # the present one first
    opening: State  # the position last set up
    state: State
    free: bool = False
    open_handed: bool = False

    @property
    def text(self) -> str:
        return self.steps[0].text

    @property
    def wants(self) -> Wants:
        return self.steps[0].wants

    @property
    def lit(self) -> Cards:
        return self.steps[0].lit

    def objection(self, move: Move) -> str | None:
        step = self.steps[0]
        return None if move in step.moves else dict(step.wrong).get(move, step.otherwise)

    def reply(self) -> Move:
        return self.steps[0].moves[0]

    def after(self, move: Move | None) -> tuple[Exercise, tuple[Event, ...]]:
        state, events = apply_since(self.opening, self.state, move) if move else (self.state, ())
        steps = self.steps[1:]
        if not steps:
            return FreePlay(self.title, state), events
        fresh = steps[0].sets_up
        return replace(self, steps=steps, opening=fresh or self.opening, state=fresh or state), events
