"""A night at this screen: which of its screens is due, and what each one's choices do."""

from collections.abc import Callable
from functools import partial

from game.language import tr, trc, trn
from game.modes.night.figures import chips_text
from game.modes.night.in_play import NightInPlay
from game.modes.night.night import Night, Setup, new_night
from game.modes.night.schedule import TABLES, TABLES_A_FLOOR
from game.modes.night.screens.cleared import Cleared
from game.modes.night.screens.entrance import Entrance
from game.modes.night.screens.farewell import Farewell
from game.modes.night.screens.hand_list import HandList
from game.modes.night.screens.lift import Lift
from game.modes.night.screens.second_chance import SecondChance
from game.modes.night.screens.shop.scene import ShopScreen
from game.modes.night.screens.table.session import table_scene
from game.modes.night.store import NightStore
from game.ui.dialogs.message import Message
from game.ui.dialogs.pause import Pause, PauseMenu
from game.ui.mode import ModeContext
from game.ui.scene import Scene
from game.ui.widgets.buttons import Button

_NEW_RULES = "night-new-rules"  # among the tips that have been seen


class NightFlow:
    def __init__(self, context: ModeContext, store: NightStore) -> None:
        self._context, self._go, self._store = context, context.go, store
        self._play: NightInPlay | None = None

    @property
    def play(self) -> NightInPlay:
        assert self._play
        return self._play

    def open(self) -> None:
        self._store.reload()
        self._go.show(Entrance(self._context, self._store, self.begin, self.resume, self._review))

    def begin(self, setup: Setup, foreseen: bool = False, lesson: bool = False) -> None:
        """It ends any night in progress first, so that the new one has what that opens."""
        store = self._store
        if store.current and (opened := store.save(store.current.give_up()).opened):
            self._go.toast(
                trn(
                    "That night added one find to your album.", "That night added {n} finds to your album.", len(opened)
                )
            )
            setup = setup if foreseen else setup._replace(pool=store.career.pool)
        self.enter(new_night(setup, foreseen, lesson or not store.taught))

    def resume(self) -> None:
        if not (night := self._store.current):
            return
        self.enter(night)
        preferences = self._context.services.preferences
        if night.long_floors and not night.results and _NEW_RULES not in (seen := preferences.now.tips_seen):
            preferences.change(tips_seen=(*seen, _NEW_RULES))
            text = tr(
                "The hotel has new rules, so your night goes on from its floor with francs in place of its charms."
            )
            self._go.show(Message(self._go, tr("Under new management"), text))

    def enter(self, night: Night) -> None:
        if self._store.elsewhere:
            self._go.show(Message(self._go, tr("Not now"), tr("Your night is being played in another window.")))
            return
        self._play = NightInPlay(self._store, night)
        self._context.services.preferences.change(welcomed=True)
        self._show_due()

    def _step(self, change: Callable[[Night], Night]) -> None:
        self.play.save(change(self.play.night))
        self._show_due()

    def _show_due(self) -> None:
        self._context.stack.replace_all(self._scene())

    def _scene(self) -> Scene:
        context, play, step = self._context, self.play, self._step
        match play.night.stage:
            case "shop":
                return ShopScreen(context, play, partial(step, Night.sit_down), self._pause)
            case "second chance":
                return SecondChance(context, play.night, partial(step, Night.try_again), partial(step, Night.give_up))
            case "won":
                return Cleared(context, play.night, partial(step, Night.to_the_roof), partial(step, Night.give_up))
            case "over":
                return Farewell(context, play, self._review, self._again)
        return table_scene(context, play, self._pause_menu, self._leave_table)

    def _leave_table(self) -> None:
        night = self.play.night
        if night.stage == "shop" and 0 < night.number < TABLES and not night.number % TABLES_A_FLOOR:
            self._context.stack.replace_all(Lift(self._context, night, self._show_due, self._pause))
        else:
            self._show_due()

    def _pause(self) -> None:
        """Pauses on a screen between tables."""
        self._go.show(Pause(self._go, self._pause_menu))

    def _pause_menu(self) -> PauseMenu:
        night, leave = self.play.night, Button("give up", tr("Give up the night"), self._ask_give_up)
        if night.cleared:
            leave = Button("give up", tr("Go home with the score"), partial(self._step, Night.give_up))
        if night.stage == "over":  # its last trick is still being shown
            leave = Button("give up", tr("See the night's result"), self._show_due)
        return PauseMenu(
            leave,
            tr("Tier {tier}. Your score so far is {score}.", tier=night.setup.tier, score=chips_text(night.score)),
        )

    def _ask_give_up(self) -> None:
        text = tr("It ends here, with the score that you have. To stop for now instead, just quit: it will be waiting.")
        leave = Button("give up", trc("a night", "Give up"), partial(self._step, Night.give_up), "Y")
        self._go.show(Message(self._go, tr("Give up the night?"), text, [leave], tr("Play on")))

    def _again(self) -> None:
        self._go.title()
        if enter := self._go.opener("night"):
            enter()

    def _review(self, night_id: str) -> None:
        if night := self._store.load(night_id):
            self._go.show(HandList(self._go, night, partial(self._go.review, hand=0, ended=True)))
