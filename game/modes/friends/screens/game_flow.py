"""A game with a friend at another computer: which screen is due, and what it says of them."""

from functools import partial
from typing import Protocol

from game.language import Phrase, tr
from game.modes.friends.screens import words
from game.modes.friends.screens.presence import Presence
from game.modes.friends.screens.remarks import Remarks
from game.modes.friends.screens.result import ResultAtTheTable
from game.modes.friends.sealed.game_log import GameLog
from game.modes.friends.sitting import Notice
from game.modes.friends.table import Table, Terms
from game.play.seat import GameSeat
from game.rules.record import Record
from game.ui.dialogs.message import Message
from game.ui.dialogs.pause import PauseMenu
from game.ui.hand.config import SessionConfig
from game.ui.hand.game_session import game_buttons, game_heading, game_session, scores_button
from game.ui.hand.phases import scene_for
from game.ui.hand.session import Session
from game.ui.hand.summary import HandSummary, Readiness
from game.ui.kit import theme
from game.ui.kit.actions import Act
from game.ui.kit.controls import Action
from game.ui.mode import ModeContext
from game.ui.phrases import NOT_SHOWN, saving
from game.ui.table.note import Note
from game.ui.table.scoreboard import PointsScoreboard
from game.ui.widgets.buttons import Button


class Remedies(Protocol):
    """What is offered while the friend is away."""

    @property
    def reason(self) -> str:
        """Why they are. It is empty while they are here."""

    def remedy(self) -> Button: ...

    def ended(self) -> None:
        """Called when they are back."""

    def stopped(self) -> None:
        """Called when the table has closed for a trouble."""


class GameFlow:
    """The screens of one game."""

    def __init__(self, context: ModeContext, table: Table, absence: Remedies) -> None:
        assert table.sitting and table.seat
        self._context, self._go, self._table, self._absence = context, context.go, table, absence
        self._sitting, self._seat, record = table.sitting, table.seat, table.sitting.record
        self._terms = Terms(record, self._log.seat)
        self.seating = context.seating(record, self._log.seat)
        self._name = self.seating.opponent.name
        config = SessionConfig(
            heading=partial(game_heading, self._seat),
            pause_menu=self._pause_menu,
            summary=self._summary,
            remote=True,
            buttons=lambda: [Button("say", words.SAY, None if self._presence.absence else self._remarks, "T")],
            more_buttons=lambda: game_buttons(self.session),
            note=self._absence_note,
            draw=lambda canvas: self._presence.draw(canvas),
            on_update=lambda: self._presence.update(),
        )
        self.session: Session[GameSeat] = game_session(context, self._seat, self.seating, PointsScoreboard(), config)
        self._presence: Presence = Presence(self.session.table, lambda: absence.reason)
        self._result: Record | None = self._sitting.result
        self._followed = self._log
        self._due: Action | None = self._finish if self._result else self._sit_down  # goes to the next screen

    @property
    def _log(self) -> GameLog:
        assert self._sitting.log
        return self._sitting.log

    def update(self) -> None:
        """Goes to the screen that the game now calls for, once the player can be interrupted."""
        if self._followed is not self._log:
            self._followed, self._result = self._log, self._sitting.result or self._result
        if self._table.stage == "closed":
            self._due = self._absence.stopped
        if self._due and self._context.stack.interruptible:
            due, self._due = self._due, None
            due()

    def tell(self, notice: Notice) -> None:
        theirs, audio = notice.seat == self.seating.far, self._context.services.audio
        match notice.kind:
            case "dealt":
                self._due = self._due or self._deal
                self._mention(tr("The next hand has been dealt."))
            case "taken back" | "moved on":
                self._catch_up()
                if notice.kind == "taken back":
                    audio.play("slide")
                    news = Phrase("{name} took back a move.") if theirs else Phrase("Your move is taken back.")
                    self._go.toast(news(name=self._name))
            case "over":
                self._result = result = self._sitting.result
                if result and result.game.state.winner is None:
                    self._due = self._finish
                    if result.winner == self.seating.near:
                        self._mention(tr("{name} has resigned.", name=self._name))
            case "apart":
                audio.play("warn")
                self._mention(tr("{name} is away.", name=self._name))
            case "together":
                audio.play("correct")
                self._absence.ended()
                self._go.toast(tr("{name} is back.", name=self._name))
            case "remark":
                audio.play("hint")
                self._presence.hear(notice.remark)
                if not self._context.stack.shows_table:
                    self._go.toast(tr("{name}: “{remark}”", name=self._name, remark=words.SAYINGS[notice.remark][0]))
            case "ready":
                audio.play("pick")
                self._mention(tr("{name} is ready to go on.", name=self._name))

    def _mention(self, news: str) -> None:
        """Gives news in a toast, unless the screen shows it anyway."""
        if not self._context.stack.shows_game:
            self._go.toast(news)

    def _sit_down(self) -> None:
        self._deal()
        offered, terms = self._table.terms, self._terms
        so_far = terms.game.keeping(self._seat.hand_number - 1)
        if offered and offered.carried_on and not self._log.record_number and so_far.game == offered.game.game:
            terms = terms._replace(game=so_far, carried_on=True)
        if not self._seat.hand_over:
            self._presence.show_terms(words.agreed_in_brief(terms, self.seating))

    def _deal(self) -> None:
        self._catch_up()
        if self._seat.just_dealt:
            self.session.deal()
        self._context.stack.replace_all(scene_for(self.session))

    def _catch_up(self) -> None:
        self._seat.news()  # dropped, since the view already includes it
        self.session.catch_up()

    def _absence_note(self) -> Note | None:
        if not self._presence.absence or self.session.advice_note():
            return None
        return Note("", self._absence.reason, theme.RUBY, buttons=[self._absence.remedy()])

    def _remarks(self) -> None:
        self._go.show(Remarks(self._go, self.seating.sitters[self.seating.near], self._say))

    def _say(self, remark: str) -> None:
        if not self._table.say(remark):
            self._go.toast(
                tr("{name} is away.", name=self._name) if self._absence.reason else tr("One remark at a time.")
            )
        elif self._context.stack.shows_table and not self.session.guide.gives_tip:
            self._presence.say(remark)
        else:
            self._go.toast(tr("You: “{remark}”", remark=words.SAYINGS[remark][0]))

    def _pause_menu(self) -> PauseMenu:
        note = f"{saving(self._context.saves.safe)}\n{words.agreed(self._terms, self.seating)}"
        resign = Button("resign", tr("Resign"), self._ask_resign if self._log.may_resign else None)
        return PauseMenu(resign, note, self._terms.game.rules)

    def _ask_resign(self) -> None:
        text = tr("It will count as a loss. To stop for now instead, just quit: the two of you can go on another day.")
        choice = Button("resign", tr("Resign"), self._resign, "Y")
        self._go.show(Message(self._go, tr("Resign this game?"), text, [choice], tr("Play on")))

    def _resign(self) -> None:
        self._sitting.resign()
        self._go.back()

    def _summary(self) -> HandSummary:
        score, number = self._seat.score, self._seat.hand_number
        buttons = [
            self.session.menu_button,
            Button("say", words.SAY, self._remarks, "T"),
            scores_button(self.session, self.seating),
            Button("review", Phrase("Review"), partial(self._review, number - 1), "R"),
        ]
        readiness = partial(self._after_a_hand, score.winner is not None)
        return HandSummary(
            self._context.services, Phrase("Hand {n}", n=number), score, self.seating, buttons, readiness=readiness
        )

    def _review(self, hand: int) -> None:
        record = self._result or self._sitting.record
        if record.hidden and hand == len(record.game.hands) - 1:
            self._go.show(Message(self._go, tr("Not yet"), NOT_SHOWN))
        else:
            self._go.review(record, hand)

    def _after_a_hand(self, last: bool) -> Readiness:
        if not self._log.hand.over:
            check = tr("This hand has been checked, card by card.")
        elif self._absence.reason:
            check = tr("This hand will be checked when your friend is back.")
        else:
            check = tr("This hand is being checked…")
        if last and (self._result or not self._absence.reason):
            finish = self._finish if self._result else None
            return Readiness("", check, Button("continue", tr("Continue"), finish, Act.CONFIRM, primary=True))
        return self._readiness(check, "next hand", tr("Next hand"), Phrase("{name} is ready for the next hand."))

    def _after_the_game(self) -> Readiness:
        result = self._known_result()
        if not (result.hidden or (self._log.ended and self._log.hand.game)):
            check = tr("Every hand has been checked.")
        elif self._absence.reason:
            check = tr("The last hand will be checked when your friend is back.")
        else:
            check = tr("The last hand is being checked…")
        if result.standing and result.standing.winner is None:
            return self._readiness(check, "next game", tr("Next game"), Phrase("{name} is ready for the next game."))
        return self._readiness(check, "rematch", tr("Rematch"), Phrase("{name} would like a rematch."))

    def _readiness(self, check: str, name: str, label: str, asked: Phrase) -> Readiness:
        log = self._log
        mine, theirs = (log.ready[seat] and not log.ended for seat in self.seating.seats)
        if self._absence.reason:
            away = Phrase("{name} has left the table.") if self._table.trouble == "left" else Phrase("{name} is away.")
            return Readiness(away(name=self._name), check, self._absence.remedy())
        if theirs:
            friend = tr("Shuffling…") if mine else asked(name=self._name)
        else:
            friend = tr("Waiting for {name}…", name=self._name) if mine else ""
        go_on = None if mine or log.ended else self._sitting.go_on  # a wish does not outlast the check
        onward = Button(name, tr("Waiting") if mine else label, go_on, Act.CONFIRM, primary=True)
        return Readiness(friend, check, onward)

    def _known_result(self) -> Record:
        assert self._result
        return self._result

    def _finish(self) -> None:
        result = ResultAtTheTable(self._context, self._known_result, self.seating, self._after_the_game, self._remarks)
        self._context.stack.replace_all(result)
