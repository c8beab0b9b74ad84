"""Opening a table: for a new game, or to carry one on."""

from game.language import Phrase, tr
from game.modes.friends.screens import words
from game.modes.friends.screens.current_table import CurrentTable
from game.modes.friends.screens.invitation import Invitation
from game.modes.friends.screens.servers import ServersDialog
from game.modes.friends.screens.terms import CarryingOn, Proposal
from game.modes.friends.store import Friend, Route, Tables
from game.modes.friends.table import Terms, open_table, terms_of
from game.play.new_games import chosen_game
from game.rules.record import Record
from game.rules.rubber import Rubber
from game.store.saves import with_notes
from game.ui import phrases
from game.ui.dialogs.head_start import HeadStart
from game.ui.dialogs.house_rules import HouseRules
from game.ui.kit.actions import Act
from game.ui.kit.controls import Action
from game.ui.mode import ModeContext
from game.ui.phrases import TERMS
from game.ui.seating import SeatedPlayer, Seating, person
from game.ui.widgets.buttons import Button


class Opening:
    def __init__(self, context: ModeContext, current: CurrentTable) -> None:
        self._context, self._go, self._preferences = context, context.go, context.services.preferences
        self._current, self._tables = current, Tables(context.saves.folder)

    def propose(self, far: bool, friend: Friend | None = None) -> None:
        """Asks for the terms of a new game."""
        go, preferences, seating = self._go, self._preferences, self._seating(friend)

        def rules() -> str:
            now = preferences.now
            return phrases.terms(now.rules, now.start_under(now.rules), Rubber("") if now.rubber else None, seating)

        def open_it() -> None:
            preferences.change(**proposal.aids)
            go.back()
            self.open(far, friend=friend)

        buttons = [
            Button("back", tr("Back"), go.back, Act.BACK),
            Button("house rules", tr("House rules"), lambda: go.show(HouseRules(go, preferences)), "R"),
            Button(
                "head start", tr("Head start"), lambda: go.show(HeadStart(go, preferences, seating.opponent.name)), "H"
            ),
            Button("open", tr("Open the table"), open_it, Act.CONFIRM, primary=True),
        ]
        note = tr("Your friend sees these terms before the deal, and may decline the hints or the take-backs.")
        if self._context.saves.current:
            note += "\n" + tr("Your game in progress will be kept under Progress, where you can continue it.")
        aids = {term: getattr(preferences.now, term) for term, *_ in TERMS}
        sitters = seating.sitters[: 2 if friend else 1]
        go.show(proposal := Proposal(preferences, tr("Open a table"), sitters, rules, aids, note, buttons))

    def open(self, far: bool = False, pin: str = "", friend: Friend | None = None) -> None:
        """Under the terms last chosen."""
        now = self._preferences.now
        game = with_notes(chosen_game(now), **{term: getattr(now, term) for term, *_ in TERMS}).keeping(0)
        self._open(Terms(game), self._seating(friend), far, pin, friend)

    def carry_on(self, record: Record) -> None:
        """Asks where the friend is, and opens a table for the rest of an unfinished game or rubber."""
        go, near = self._go, record.seat_of(self._context.files.profile.id)
        terms, seating = terms_of(record, near), self._context.seating(record, near)

        def retire() -> None:
            if record.notes.foreseen:  # it may have been opened from a file, and not be in the history
                self._context.saves.keep(record)
            if stored := self._tables.table_of(record):
                self._tables.forget_table(stored)

        def open_it() -> None:
            go.title()
            self._open(terms._replace(game=with_notes(terms.game, **dialog.aids)), seating, dialog.far, on_start=retire)

        buttons = [
            Button("back", tr("Back"), go.back, Act.BACK),
            Button("servers", tr("Servers"), lambda: go.show(ServersDialog(go, self._tables)), "S"),
            Button("open", tr("Open the table"), open_it, Act.CONFIRM, primary=True),
        ]
        go.show(dialog := CarryingOn(self._tables, terms, seating, buttons))

    def _open(
        self,
        terms: Terms,
        seating: Seating,
        far: bool,
        pin: str = "",
        friend: Friend | None = None,
        on_start: Action | None = None,
    ) -> None:
        current = self._current
        route = Route("relay") if far else Route("listen", (current.network.listen_at(),))
        table = open_table(current.home, route, terms, pin, friend)
        door = Invitation(self._context, current.left, table, words.agreed_in_brief(terms, seating))
        current.hold(table, door, on_start)
        self._go.show(door)

    def _seating(self, friend: Friend | None) -> Seating:
        other = person(friend.participant) if friend else SeatedPlayer(Phrase("Your friend"))
        return Seating((person(self._context.files.profile.participant), other), 0)
