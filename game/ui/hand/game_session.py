"""Puts together the session of a real game, and the heading and buttons that most such games have."""

from dataclasses import replace
from functools import partial

from game.language import Phrase, tr
from game.play.seat import GameSeat
from game.ui.dialogs.message import Message
from game.ui.dialogs.score_sheet import ScoreSheet
from game.ui.hand.config import SessionConfig
from game.ui.hand.game_guide import GameGuide
from game.ui.hand.session import Session
from game.ui.mode import ModeContext
from game.ui.phrases import describe_rules
from game.ui.seating import Seating
from game.ui.table.table import Scoreboard
from game.ui.widgets.buttons import Button


def game_session(
    context: ModeContext, seat: GameSeat, seating: Seating, scoreboard: Scoreboard, config: SessionConfig
) -> Session[GameSeat]:
    """Its settings allow only the aids that the match does, or that its two players have agreed to."""
    fixed = dict(config.fixed_settings)
    if seat.between_people:
        fixed |= {"take_back": True}  # the seat knows whether they agreed to take-backs
    if not seat.may_be_coached:
        fixed |= {"warnings": False, "tutor": False}
    if seat.between_people and not seat.may_be_coached:
        fixed |= {"tracker": False, "reach": False, "count_played": False}
    return Session(context, seat, seating, scoreboard, GameGuide, replace(config, fixed_settings=fixed))


def sit_down(session: Session[GameSeat]) -> None:
    """Shows the deal and the opponent's greeting, if nobody has moved yet in this hand."""
    if session.seat.just_dealt:
        session.deal()
        session.table.react("pleased", "greeting")


def game_heading(seat: GameSeat) -> str:
    if seat.view.form.settled:
        return describe_rules(seat.view.rules, brief=True)
    return tr("Hand {n}  ·  First to {target}", n=seat.hand_number, target=seat.view.rules.target)


def game_buttons(session: Session[GameSeat]) -> list[Button]:
    may_take_back = session.settings.take_back and session.seat.can_take_back
    return [
        scores_button(session, session.table.seating),
        Button("take back", tr("Take back"), partial(_ask_take_back, session) if may_take_back else None, "U"),
    ]


def scores_button(session: Session[GameSeat], seating: Seating) -> Button:
    go, seat = session.go, session.seat
    return Button(
        "scores", Phrase("Scores"), lambda: go.show(ScoreSheet(go, seat.sheet(), seating, seat.fingerprint)), "S"
    )


def _ask_take_back(session: Session[GameSeat]) -> None:
    if not session.seat.rated:
        _take_back(session)
        return
    text = tr("A take-back shows you cards that were still to come, so this game will no longer count for your rating.")
    choice = Button("take back", tr("Take it back"), partial(_take_back, session), "Y")
    session.go.show(Message(session.go, tr("Take back your move?"), text, [choice], close=tr("Play on")))


def _take_back(session: Session[GameSeat]) -> None:
    if not session.seat.can_take_back:  # a remote game may have moved on while More was open
        return
    session.seat.take_back()
    if not session.config.remote:  # a remote game's table follows when the host has answered
        session.services.audio.play("slide")
        session.catch_up()
