"""The classic game's place in the menus, and how one is begun or continued."""

from functools import partial

from game.language import tr
from game.modes.classic.screens.doorway import draw_doors_ahead
from game.modes.classic.screens.match_flow import MatchFlow, TwoPlayerFlow
from game.modes.classic.screens.new_game import NewGame
from game.modes.classic.screens.two_player_setup import TwoPlayerSetup
from game.play.new_games import chosen_game, start_match
from game.play.players import known_level
from game.rules.errors import Refused
from game.rules.record import Record
from game.rules.switches import TWO_PACK, Rules
from game.store.household import Profile
from game.store.saves import with_notes
from game.ui.dialogs.message import Message
from game.ui.kit.canvas import Canvas
from game.ui.mode import MenuEntry, Mode
from game.ui.table.room import draw_room_ahead


class ClassicMode(Mode):
    sitting: MatchFlow | None = None

    def entries(self) -> list[MenuEntry]:
        about = tr("Five opponents, or a friend beside you")
        entries = [MenuEntry("new game", tr("Classic game"), about, "N", "top_hat", self._choose_opponent, "front")]
        if (saved := self.context.saves.current) and not saved.played_apart:
            resume = partial(self.context.go.play, saved)
            entries.append(MenuEntry("continue", tr("Continue"), self._standing(saved), "C", "watch", resume, "resume"))
        return entries

    def prepare(self, canvas: Canvas) -> None:
        if saved := self.context.saves.current:
            draw_room_ahead(canvas, "friends" if saved.notes.players else known_level(saved.notes.level))
        draw_doors_ahead(canvas)

    def update(self) -> None:
        if self.sitting and not self.sitting.match.record.notes.players:
            self.context.files.history_index.read()  # so that what a hand wins is known by its end

    def deal(self, seed: int | None = None, rules: Rules | None = None) -> None:
        """Begins a game as last chosen in New game. A deal code gives the seed, and may give the rules."""
        go, files, preferences = self.context.go, self.context.files, self.context.services.preferences

        def against(friend: Profile) -> None:
            agreed, players = preferences.now, (files.profile.on_record, friend.on_record)
            terms = {"hints_agreed": agreed.hints_agreed, "take_backs_agreed": agreed.take_backs_agreed}
            go.play(with_notes(chosen_game(agreed, "", seed, rules), players=players, **terms))

        if preferences.now.two_people:
            go.show(setup := TwoPlayerSetup(self.context, against))
            setup.ask_names()
        else:
            go.play(chosen_game(preferences.now, preferences.now.level, seed, rules))

    def play(self, record: Record) -> bool:
        if record.played_apart:  # one screen would show the friend's hand
            return False
        context, go = self.context, self.context.go
        try:
            match = start_match(record, context.saves, context.worker)
        except Refused as refusal:
            go.show(Message(go, tr("Not now"), refusal.phrase))
            return True
        go.clear_table(record)
        context.services.preferences.change(welcomed=True)
        self.sitting = (TwoPlayerFlow if record.notes.players else MatchFlow)(context, match)
        self.sitting.begin()
        return True

    def clear_table(self) -> None:
        self.sitting = None

    def _choose_opponent(self) -> None:
        self.context.go.show(NewGame(self.context, self.deal))

    def _standing(self, saved: Record) -> str:
        rival = self.context.seating(saved).opponent.name
        if (rubber := saved.standing) and rubber.earlier:
            return tr("Games {won} to {lost}, against {name}", won=rubber.won[0], lost=rubber.won[1], name=rival)
        if saved.rules.form != TWO_PACK:
            return tr("Rubicon, against {name}", name=rival)
        mine, theirs = saved.scores
        return tr("{mine} to {theirs}, against {name}", mine=mine, theirs=theirs, name=rival)
