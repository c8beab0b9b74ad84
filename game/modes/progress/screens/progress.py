"""The Progress screen."""

import math
from functools import partial

from pygame import FRect

from game.language import Phrase, tr, trn
from game.modes.progress.drill import DrillRound, queue, returning
from game.modes.progress.drill_store import DrillStore
from game.modes.progress.grader import Grader
from game.modes.progress.loss_kinds import Kind
from game.modes.progress.screens import accuracy, album, drill_round, history, mistakes, results
from game.modes.progress.screens.trophy_shelves import TrophyShelves
from game.modes.progress.study_store import Mistake
from game.rules.errors import Refused
from game.rules.switches import TWO_PACK
from game.store.statistics import FEWEST_OWN
from game.store.trophies import ALBUM
from game.ui.dialogs.message import Message
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.controls import Action
from game.ui.mode import ModeContext
from game.ui.scene import Scene
from game.ui.widgets.buttons import Button
from game.ui.widgets.frames import page_buttons
from game.ui.widgets.place import place
from game.ui.widgets.tabs import tabs

TABS = {
    "history": Phrase("History"),
    "results": Phrase("Results"),
    "accuracy": Phrase("Accuracy"),
    "mistakes": Phrase("Mistakes"),
    "high-scores": Phrase("High scores"),
    "album": Phrase("Album"),
    "trophies": Phrase("Trophies"),
}
NOTES = {
    "results": Phrase(
        "A resigned game is a loss. Not rated: assisted games, head starts, take-backs and foreseen cards."
    ),
    "friends": Phrase("Your running tally with each of the others at this computer."),
    "high-scores": Phrase(
        "Points plus winning margin, per 1000 of the target, times the level (1 to 5). Rated games only."
    ),
}
RUBICON_NOTES = NOTES | {
    "results": Phrase(
        "A resigned game is a loss, with no worth. Not rated: assisted games, take-backs and foreseen cards."
    ),
    "high-scores": Phrase("The worth of a game that you won, times the level (1 to 5). Rated games only."),
}
BY_FORM = ("results", "high-scores", "friends")  # the tabs that show one form at a time
TITLES = {TWO_PACK: Phrase("Two-pack progress"), "rubicon": Phrase("Rubicon progress")}
COLLECTIONS = {
    "album": Phrase(
        "{n} of {all} melds declared against the computer, with unknown cards and no head start. Not in Rubicon."
    ),
    "trophies": Phrase(
        "{n} of {all} trophies won. Play against the computer counts, with unknown cards and no head start."
    ),
}
ACCURACY_NOTES = {
    True: Phrase(
        "What your own decisions cost, hints left out, to a coach who counts the played cards. Lower is better."
    ),
    False: Phrase(
        "What your own decisions cost, hints left out, to a coach who uses only the cards in view. Lower is better."
    ),
}


class Progress(Scene):
    """The trophy room, with tabs for the history, the statistics, the drills, the album and the trophies."""

    def __init__(self, context: ModeContext) -> None:
        self._go, self._preferences, self._saves = context.go, context.services.preferences, context.saves
        self._history_index, self._trophy_case = context.files.history_index, context.files.trophy_case
        self._friends = {each.id: each for each in context.household.players() if each.id != self._history_index.owner}
        self.trophy_shelves = TrophyShelves(self._trophy_case)
        self.tab = "history"
        self.form = self._preferences.now.form
        self.page = 0
        # a round of drills, while its next position is being prepared
        self._round: tuple[DrillRound, Kind | None] | None = None
        self._trophy_case.reload()
        self._grader = Grader(self._history_index, context.files.open(DrillStore))
        self._grader.drills.reload()

    def update(self, step: float) -> bool:
        history_index = self._history_index
        if self._round:
            return self._go_on(*self._round)
        return history_index.read() or self._grader.grade(self._preferences.now.count_played)

    def leave(self) -> None:
        self._drop_round()
        self._grader.rest()

    def draw(self, canvas: Canvas) -> None:
        lengths = {
            "history": len(self._history_index.games) / history.LINES,
            "friends": len(self._friends) / results.PORTRAITS,
        }
        count = math.ceil(lengths.get(self.tab, 1))
        self.page = min(self.page, max(0, count - 1))
        turns = page_buttons(canvas, self.page, count, partial(setattr, self, "page"), (tr("Newer"), tr("Older")))
        own = self._buttons()
        back = Button("back", tr("Back"), self._go.back, Act.BACK, primary=not any(each.primary for each in own))
        corner = place(canvas, "trophy room", self._title(), [back, *own, *turns])
        names = TABS | ({"friends": Phrase("Friends")} if self._friends else {})
        tabs(canvas, "tab", FRect(128, 88, 1110, 46).move(corner), names, self.tab, partial(setattr, self, "tab"))
        self._draw_tab(canvas, FRect(128, 142, 1110, 512).move(corner))
        foot = FRect(128, 660, 1110, 36).move(corner)
        canvas.plate(foot, plates.PLAQUE)
        canvas.text(self._status(), foot, theme.SMALL, theme.MIST, CENTRE)

    def _title(self) -> str:
        """It names the form only to a player who has met both."""
        both = self.form != TWO_PACK or self._history_index.figures.of("rubicon").played
        if both and self.tab in (*BY_FORM, "accuracy", "mistakes"):
            return TITLES[self.form if self.tab in BY_FORM else TWO_PACK]()
        return tr("Progress")

    def _buttons(self) -> list[Button]:
        if self.tab in BY_FORM:
            form, label = ("rubicon", tr("Show Rubicon")) if self.form == TWO_PACK else (TWO_PACK, tr("Show two packs"))
            return [Button("form", label, partial(setattr, self, "form", form), "R")]
        if self.tab == "history":
            due = [*self._days_left().values()].count(0)
            label = trn("{n} drill is due", "{n} drills are due", due)
            drills = [Button("drill", label, self._drill_from_history, "D")] if due else []
            return [Button("open", tr("Open a file"), self._go.choose_file, "O"), *drills]
        if self.tab == "mistakes" and (drill := self._drill_action(None)):
            return [Button("drill", tr("Drill my mistakes"), drill, "D", primary=True)]
        return []

    def _waiting(self, kind: Kind | None = None) -> list[Mistake]:
        return [each for each in queue(self._grader, self._preferences.now.count_played) if kind in (None, each.kind)]

    def _days_left(self) -> dict[Mistake, int]:
        """For each drill that is coming back."""
        back = returning(self._grader, self._preferences.now.count_played)
        return {each: self._grader.drills.days_left(each) for each in back}

    def _drill_action(self, kind: Kind | None) -> Action | None:
        return partial(self._drill, kind) if self._waiting(kind) else None

    def _drill(self, kind: Kind | None) -> None:
        self._round = self._round or (DrillRound(self._grader, self._waiting(kind)), kind)

    def _drill_from_history(self) -> None:
        self.tab = "mistakes"
        self._drill(None)

    def _go_on(self, drills: DrillRound, kind: Kind | None) -> bool:
        """Shows the round's next position if it is ready, and otherwise waits for it here."""
        ready = drills.ready()
        self._round = None if ready else (drills, kind)
        if ready:
            go_on, another = partial(self._go_on, drills, kind), partial(self._drill_action, kind)
            drill_round.show_next_drill(self._go, drills, go_on, another)
        return ready

    def _drop_round(self) -> None:
        if self._round:
            self._round[0].cancel()
            self._round = None

    def _draw_mistakes(self, canvas: Canvas, box: FRect) -> None:
        study = self._grader.study(self._preferences.now.count_played)
        if study.decisions >= FEWEST_OWN:
            later = {each: days for each, days in self._days_left().items() if days}
            mastered = self._grader.drills.mastered()
            mistakes.draw_mistakes(canvas, box, study, self._waiting(), later, mastered, self._drill)
        else:
            history.draw_blank(canvas, box, tr("Finish a two-pack game on your own moves to see its mistakes here."))

    def _draw_tab(self, canvas: Canvas, box: FRect) -> None:
        history_index, figures = self._history_index, self._history_index.figures.of(self.form)
        if self.tab == "friends":
            shown = list(self._friends.values())[self.page * results.PORTRAITS :]
            results.draw_friends(canvas, box, figures, shown)
        elif self.tab == "album":
            album.draw_album(canvas, history.page(canvas, box), self._trophy_case.exhibits())
        elif self.tab == "trophies":
            self.trophy_shelves.draw(canvas, box)
        elif self.tab == "results":
            results.draw_cabinet(canvas, box, figures)
        elif self.tab == "high-scores":
            results.draw_high_scores(canvas, box, figures)
        elif self.tab == "accuracy":
            accuracy.draw_accuracy(canvas, history.page(canvas, box), history_index.figures)
        elif self.tab == "mistakes":
            self._draw_mistakes(canvas, history.page(canvas, box))
        elif history_index.games:
            first = self.page * history.LINES
            games = history_index.games[::-1][first : first + history.LINES]
            history.draw_games(canvas, history.page(canvas, box), games, self._friends, self._open)
        else:
            history.draw_blank(
                canvas, history.page(canvas, box), "" if history_index.unread else tr("Your games will be listed here.")
            )

    def _status(self) -> str:
        history_index = self._history_index
        if history_index.unread:
            return trn("Reading {n} more game…", "Reading {n} more games…", len(history_index.unread))
        if self.tab in COLLECTIONS:
            names = list(ALBUM if self.tab == "album" else self.trophy_shelves.stories)
            return COLLECTIONS[self.tab](n=sum(map(self._trophy_case.has, names)), all=len(names))
        if self._round:
            return tr("Setting the table…")
        if self.tab in ("accuracy", "mistakes"):
            counting = self._preferences.now.count_played
            if ungraded := len(self._grader.ungraded(counting)):
                return trn("Analysing {n} more game…", "Analysing {n} more games…", ungraded)
            if self.tab == "accuracy":
                return ACCURACY_NOTES[counting]()
            days_left = [*self._days_left().values()]
            return mistakes.schedule(days_left, new=len(self._waiting()) - days_left.count(0))
        games, damaged = len(history_index.games), len(history_index.history.damaged)
        how = tr("Choose one to open it, or drop a game's file on the window.")
        count = trn("{n} game.", "{n} games.", games)
        note = str((NOTES if self.form == TWO_PACK else RUBICON_NOTES).get(self.tab, f"{count} {how}"))
        left_out = trn("{n} file could not be read.", "{n} files could not be read.", damaged)
        return f"{note} {left_out}" if damaged else note

    def _open(self, name: str) -> None:
        self._drop_round()
        self._grader.rest()
        try:
            record = self._saves.open(self._history_index.history.path(name))
        except Refused as refusal:
            self._go.show(Message(self._go, tr("That game cannot be opened"), refusal.phrase))
        else:
            self._go.stored_game(record)
