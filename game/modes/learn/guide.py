"""The rest of the guided hand: free play against Pip, with a guide who speaks of each thing as it comes up."""

from dataclasses import dataclass, replace

from game.ai.levels import choose
from game.coach.callout import Callout
from game.coach.exercise import Wants
from game.language import Phrase
from game.modes.learn.advice import advice, broken_meld_caution
from game.modes.learn.topics import GuideTopic, trick_topics, turn_topics
from game.rules.cards import POWER, Cards
from game.rules.events import Event, Trick
from game.rules.hand import State, apply
from game.rules.moves import Move, play
from game.rules.tricks import beats
from game.rules.view import view_of

THEIR_TURN = Callout(Phrase("Pip's turn."), "trick")
_YOUR_TURN = Callout(Phrase("Your turn."), "hand")  # shown until the best move is known and advice can replace it
_MAX_IN_A_ROW = 2  # the most callouts between two moves; any more wait for their next occasion


@dataclass(frozen=True, slots=True)
class GuidedPlay:
    """The guided hand after its script has ended. The player chooses the moves, and the guide comments."""

    title: Phrase
    state: State
    unshown: frozenset[str]  # the terms that no callout has introduced yet
    their_leads: Cards  # cards that Pip leads as soon as he can, since they teach something
    callout: Callout = THEIR_TURN
    wants: Wants = "reply"
    told: frozenset[str] = frozenset()  # the names of the topics explained so far
    read: int = 0  # how many callouts were read since the player's last move
    free: bool = True
    real = False
    astray = goes_back = False  # only a script takes a wrong move back

    @property
    def text(self) -> str:
        return self.callout.text

    @property
    def lit(self) -> Cards:
        return self.callout.cards

    def objection(self, move: Move) -> Phrase | None:
        return None

    def caution(self, move: Move) -> Phrase | None:
        """A reason to think again about a move that is allowed all the same."""
        view = view_of(self.state, 0)
        return broken_meld_caution(view, move, self.told) if view.phase == 1 and move.kind == "play" else None

    def advised(self, best: Move) -> Callout:
        """The callout to show, worded to agree with the hint's move, `best`."""
        return advice(view_of(self.state, 0), self.unshown, best) if self.callout == _YOUR_TURN else self.callout

    def hurried(self) -> "GuidedPlay":
        """The same step, with every callout that can wait put off until the player has moved."""
        return replace(self, read=_MAX_IN_A_ROW)

    def reply(self) -> Move:
        view = view_of(self.state, 1)
        leads = [card for card in self.their_leads if card in view.cards]
        if leads and view.phase == 1 and not view.declaring:
            if view.led is None:
                return play(leads[0])
            winners = [card for card in view.cards if card not in leads and beats(card, view.led, view.trumps)]
            if winners:
                return play(min(winners, key=lambda card: (card.suit == view.trumps, POWER[card.rank])))
        return choose("beginner", view, 0)

    def after(self, move: Move | None) -> tuple["GuidedPlay", tuple[Event, ...]]:
        state, events = apply(self.state, move) if move else (self.state, ())
        leads = tuple(card for card in self.their_leads if move != play(card) or self.wants != "reply")
        moved = replace(self, state=state, their_leads=leads, read=0 if self.wants == "move" else self.read)
        return moved.speaking(next((event for event in events if isinstance(event, Trick)), None)), events

    def speaking(self, trick: Trick | None = None) -> "GuidedPlay":
        """This step with the callout that is due now. `trick` is one that has just been played, if any."""
        view = view_of(self.state, 0)
        if self.state.turn is None:
            return replace(self, wants="done", callout=Callout(Phrase("The hand is over. Now for the count."), "score"))
        topics = [*trick_topics(trick, view)] if trick else []
        if view.my_turn:
            topics += turn_topics(view, self.unshown)
        if topic := next(filter(self._due, topics), None):
            return replace(
                self,
                wants=topic.wants,
                callout=topic.callout,
                told=self.told | {topic.name},
                unshown=self.unshown - {topic.callout.shows},
                read=self.read + 1,
            )
        if view.my_turn:
            return replace(self, wants="move", callout=_YOUR_TURN)
        return replace(self, wants="reply", callout=THEIR_TURN)

    def _due(self, topic: GuideTopic) -> bool:
        has_room = self.read < _MAX_IN_A_ROW or topic.wants == "move" or topic.urgent
        return topic.name not in self.told and has_room and self.unshown.isdisjoint(topic.needs)


def start_guided_play(title: Phrase, state: State, unshown: frozenset[str], their_leads: Cards) -> GuidedPlay:
    """Starts free play after the script. That has just spoken, so the player moves before reading any more."""
    return GuidedPlay(title, state, unshown, their_leads, read=_MAX_IN_A_ROW).speaking()
