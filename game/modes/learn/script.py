"""An exercise that follows written steps. docs/formats.md describes their JSON."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from game.coach.callout import Callout, CalloutCards
from game.coach.exercise import Wants
from game.coach.setups import apply_since, with_clean_slate
from game.language import Phrase
from game.modes.learn.guide import THEIR_TURN, GuidedPlay, start_guided_play
from game.rules.cards import Cards, read_cards, without
from game.rules.events import Event
from game.rules.form import RUBICON
from game.rules.hand import State, apply, deal
from game.rules.melds import meld_of
from game.rules.moves import Move, read_move
from game.rules.position import position
from game.rules.switches import RUBICON_RULES, Rules


@dataclass(frozen=True, slots=True)
class LessonStep:
    """One written step: what is said, and which moves are accepted."""

    wants: Wants
    callout: Callout
    sets_up: State | None
    moves: tuple[Move, ...]  # the right answers, or the move that is made without asking
    wrong: tuple[tuple[Move, Phrase], ...]
    otherwise: Phrase | None  # the objection to any other move
    lines: tuple[tuple[Move, tuple["LessonStep", ...]], ...]  # wrong moves that are played, and the steps that follow
    needs: tuple[CalloutCards, ...]  # melds to draw with the cards that the player lacks dimmed
    astray: bool  # it belongs to a line
    again: bool = False  # it is being asked again, after a line


def read_steps(steps: list[dict[str, Any]], plays_on: bool) -> tuple[LessonStep, ...]:
    read, trumps = [], ""
    for data in steps:
        state = _position(data)
        trumps = state.trumps if state else trumps
        step = _step(data, trumps)
        callout = step.callout._replace(new_deal=bool(state) and data is not steps[0])
        ends = data is steps[-1] and not plays_on and step.wants == "read"
        read.append(replace(step, wants="done" if ends else step.wants, callout=callout, sets_up=state))
    return tuple(read)


def _step(data: dict[str, Any], trumps: str, astray: bool = False) -> LessonStep:
    lines = _by_move(data.get("lines", {}))
    return LessonStep(
        wants="reply" if "reply" in data else "move" if "answers" in data else "read",
        callout=THEIR_TURN if "reply" in data else _callout(data, trumps),
        sets_up=None,
        moves=tuple(map(read_move, [data["reply"]] if "reply" in data else data.get("answers", []))),
        wrong=tuple((move, Phrase.from_asset(why)) for move, why in _by_move(data.get("wrong", {}))),
        otherwise=Phrase.from_asset(data["otherwise"]) if "otherwise" in data else None,
        lines=tuple((move, tuple(_step(each, trumps, astray=True) for each in line)) for move, line in lines),
        needs=tuple(_exhibit(read_cards(cards), trumps) for cards in data.get("needs", ())),
        astray=astray,
    )


def _by_move(entries: dict[str, Any]) -> tuple[tuple[Move, Any], ...]:
    return tuple((read_move(move), value) for moves, value in entries.items() for move in moves.split(","))


def _position(data: dict[str, Any]) -> State | None:
    if "pack" in data:
        return deal(read_cards(data["pack"]), 1, Rules())[0]
    if "rubicon" in data:
        return _rubicon_position(**data["rubicon"])
    if "position" not in data:
        return None
    return with_clean_slate(position(**data["position"] | {"scores": tuple(data["position"].get("scores", (0, 0)))}))


def _rubicon_position(mine: str, theirs: str, stock: str, moves: str = "") -> State:
    """It is dealt and played for real, since a settlement is counted from the history. `stock` is only the top."""
    hands = iter(read_cards(mine)), iter(read_cards(theirs))
    top = (*(next(hands[seat]) for seat in RUBICON.deal_order(1)), *read_cards(stock))
    state = deal((*top, *without(RUBICON.pack, top)), 1, RUBICON_RULES)[0]
    for move in filter(None, moves.split(",")):
        state = apply(state, read_move(move))[0]
    return state


def _callout(data: dict[str, Any], trumps: str) -> Callout:
    exhibits = tuple(_exhibit(read_cards(cards), trumps) for cards in data.get("melds", ()))
    lit = read_cards(data.get("lit", ""))
    return Callout(Phrase.from_asset(data["say"]), data.get("at", "cards"), lit, data.get("shows", ""), exhibits)


def _exhibit(cards: Cards, trumps: str) -> CalloutCards:
    meld = meld_of(cards, trumps)
    assert meld, f"a lesson shows {cards} as a meld"
    return CalloutCards(meld, cards)


def _as_held(exhibit: CalloutCards, cards: Cards) -> CalloutCards:
    lacking = tuple((Counter(exhibit.held) - Counter(card.plain for card in cards)).elements())
    return CalloutCards(exhibit.meld, without(exhibit.held, lacking), lacking)


@dataclass(frozen=True, slots=True)
class ScriptedLesson:
    """A lesson in progress."""

    title: Phrase
    steps: tuple[LessonStep, ...]  # the present one first
    opening: State  # the position last set up
    state: State
    unshown: frozenset[str]
    their_leads: Cards = ()  # for the free play that follows
    free: bool = False

    @property
    def callout(self) -> Callout:
        step = self.steps[0]
        needs = (_as_held(each, self.state.cards[0]) for each in step.needs)
        return step.callout._replace(exhibits=(*step.callout.exhibits, *needs))

    @property
    def real(self) -> bool:
        """Whether its positions were reached by play, and have no made-up tricks."""
        return self.opening.form.settled

    @property
    def astray(self) -> bool:
        """Whether it is showing what a wrong move costs."""
        return self.steps[0].astray

    @property
    def goes_back(self) -> bool:
        """Whether Continue returns to the choice that went wrong."""
        return self.astray and self.steps[1].again

    @property
    def text(self) -> str:
        return self.callout.text

    @property
    def wants(self) -> Wants:
        return self.steps[0].wants

    @property
    def lit(self) -> Cards:
        return self.callout.cards

    def objection(self, move: Move) -> Phrase | None:
        step = self.steps[0]
        return None if move in step.moves or move in dict(step.lines) else dict(step.wrong).get(move, step.otherwise)

    def caution(self, move: Move) -> Phrase | None:
        return None

    def advised(self, best: Move) -> Callout:
        return self.callout

    def hurried(self) -> "ScriptedLesson":
        return self

    def reply(self) -> Move:
        return self.steps[0].moves[0]

    def after(self, move: Move | None) -> tuple["Teaching", tuple[Event, ...]]:
        play = apply if self.real else partial(apply_since, self.opening)
        state, events = play(self.state, move) if move else (self.state, ())
        step, steps = self.steps[0], self.steps[1:]
        if move and (line := dict(step.lines).get(move)):
            steps = (*line, replace(step, sets_up=self.state, again=True), *steps)
        if not steps:
            return start_guided_play(self.title, state, self.unshown, self.their_leads), events
        new_position, unshown = steps[0].sets_up, self.unshown - {steps[0].callout.shows}
        opening = new_position if new_position and not steps[0].again else self.opening
        state = new_position or state
        return replace(self, steps=steps, opening=opening, state=state, unshown=unshown), events


Teaching = ScriptedLesson | GuidedPlay  # an exercise that belongs to a lesson
