"""The screen for a game's result."""

import random
from functools import partial

from pygame import FRect

from game.language import Phrase, tr, trc, trn
from game.play.new_games import from_the_other_seat
from game.play.trophy_case import TrophyCase
from game.rules.deal_code import deal_code, fingerprint
from game.rules.record import Record
from game.store import statistics
from game.store.listing import Listing, listing_of
from game.store.saves import Saves
from game.store.statistics import Statistics
from game.ui.characters import LEVEL_WORDS, opponent_name
from game.ui.dialogs.score_sheet import ScoreSheet
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.easing import clamp, overshoot
from game.ui.navigator import Navigator
from game.ui.phrases import day, describe_rules, rubber_standing, won_on_brisques, worth
from game.ui.results.exporting import offer_export
from game.ui.results.result_pictures import draw_both_seats, draw_opponent, draw_rubber, draw_scores
from game.ui.results.rubber_finale import RubberFinale
from game.ui.results.settlement_page import SettlementPage
from game.ui.results.trophy_announcement import TrophyAnnouncement
from game.ui.scene import Scene
from game.ui.seating import Seating
from game.ui.services import Services
from game.ui.system import clipboard
from game.ui.widgets import sunburst
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.confetti import Confetti
from game.ui.widgets.frames import flourish
from game.ui.widgets.stamp import stamp
from game.ui.widgets.trophies import STORIES, draw_medal_row

UNRATED = {
    "imported": Phrase("Not rated: it was opened from a file."),
    "two people": Phrase("A game between two people is not rated."),
    "foreseen": Phrase("Not rated: its cards could have been known."),
    "head start": Phrase("Not rated: it began with a head start."),
    "played on": Phrase("Not rated: it was played on from a review."),
    "assisted": Phrase("Assisted: more than three hints were used, so it is not rated."),
    "taken back": Phrase("Not rated: a move was taken back."),
}
BESTS = {
    "score": Phrase("New high score!"),
    "hand": Phrase("Your best hand yet!"),
    "first win": Phrase("First win at this level!"),
}
FINALE = 1.6  # seconds of celebration after a win
_STAR_FALLS = 0.7
_ROCKETS = (0.1, 0.5, 0.9, 1.3)


class GameOver(Scene):
    """Shows a game that has just ended (`fresh`), or one opened from the history, which may be unfinished."""

    def __init__(
        self,
        go: Navigator,
        services: Services,
        saves: Saves,
        trophy_case: TrophyCase,
        record: Record,
        seating: Seating,
        fresh: bool,
    ) -> None:
        self._go, self._saves, self._history_index = go, saves, trophy_case.history_index
        self._services, self._trophy_case = services, trophy_case
        self.trophies: list[str] | None = None  # those that this game won; None until the history has been read
        self._unannounced = False
        self._preferences, self._audio, self._size = services.preferences, services.audio, services.size
        self.record = record
        self._seating, self._sheet = seating, record.sheet()
        self._listing = listing_of(record, self._history_index.owner)
        self._fresh, self.room = fresh, seating.room if fresh else ""
        self.best, self._best_age = "", 0.0
        self._other: tuple[Statistics, Listing | None] | None = None
        self._confetti = Confetti()
        self._chance = random.Random(0)
        # When two people share the screen, either's win is celebrated.
        self._won = won = record.winner == seating.near or (record.winner is not None and not seating.spoken_to)
        self._age = 0.0 if fresh and won and not self._preferences.now.reduced_motion else FINALE
        if fresh:
            if self._sheet[-1].winner is None:  # resigned; a game played out has had its fanfare
                self._audio.play("win" if won else "loss")
            trophy_case.reload()
        # Only the player who stores a rubber's games can go on with it.
        self._next = saves.following(record) if seating.near == 0 else None
        self._new_game = go.opener("new game")
        self._finale_due = fresh and record.standing is not None and record.standing.winner is not None

    def update(self, step: float) -> bool:
        if self._finale_due and (rubber := self.record.standing):
            self._finale_due = False
            self._go.show(RubberFinale(self._go, self._services, rubber, self._seating))
            return True
        before, self._age = self._age, min(FINALE, self._age + step)
        width, height = self._size()
        for time in _ROCKETS:
            if before < time <= self._age:
                spot = width * self._chance.uniform(0.1, 0.9), height * self._chance.uniform(0.1, 0.4)
                self._confetti.burst(spot, 40, 800, 1.5)
        changed = self._confetti.update(step) | self._history_index.read() | (before < FINALE)
        if self._fresh and not (self._best_age or self._history_index.unread):
            self.best = statistics.new_best(self._history_index.figures.games, self._listing)
            if self.best:
                self._audio.play("best")
        if not self._history_index.unread:
            self._best_age += step
        if self.trophies is None and not self._history_index.unread:
            self.trophies = [name for name in self._trophy_case.won_in(self.record) if name in STORIES]
            self._unannounced = self._fresh and bool(self._trophy_case.news(self.record))
            return True
        return changed or (bool(self.best) and self._best_age < 0.4)

    def _show_winnings(self) -> None:
        self._unannounced = False
        if winnings := self._trophy_case.take_news(self.record):
            self._go.show(TrophyAnnouncement(self._go, self._services, winnings))

    def hurry(self) -> bool:
        running, self._age = self._age < FINALE, FINALE
        self._confetti.clear()
        return running

    def draw(self, canvas: Canvas) -> None:
        x, y = canvas.box.center
        colour = sunburst.CRIMSON if self._won else sunburst.DUSK
        sunburst.sunburst(canvas, colour, 0.3 * (1 - (1 - self._age / FINALE) ** 2))
        drop = 140 * (1 - overshoot(self._age / 0.6, 1.6))
        canvas.text(self._headline(), FRect(x - 620, y - 368 - drop, 1240, 112), theme.BANNER, align=CENTRE)
        box = FRect(x - 580, y - 212, 1160, 410)
        width = 1330 if self._sheet[-1].settlement else box.w  # for one more button
        canvas.plate(box.inflate(width - box.w, 0), plates.DIALOG)
        if self.trophies and self._age == FINALE:
            draw_medal_row(canvas, self.trophies, (x, y - 222), box.w)
        else:
            flourish(canvas, (x, y - 240), 520)
        draw_opponent(canvas, FRect(box.x + 30, box.y + 30, 330, 350), self._seating, self.record.winner)
        self._draw_result(canvas, FRect(box.x + 384, box.y + 36, 746, 350))
        lesser, main = self._buttons()
        button_row(canvas, FRect(x - width / 2, y + 218, width, 46), lesser, 300)
        button_row(canvas, FRect(x - width / 2, y + 280, width, 54), main, 520)
        for control in canvas.controls.drawn:
            control.commits = self._age < FINALE and Act.BACK not in control.keys
        if self.best:
            stamp(canvas, BESTS[self.best](), (box.x + 757, box.y + 250), theme.RUBY, self._best_age, 30)
        elif self._listing.assisted:
            stamp(canvas, trc("a stamp", "Assisted"), (box.x + 757, box.y + 250), theme.TEAL, size=30)
        self._confetti.draw(canvas)

    def _headline(self) -> str:
        winner, seating = self.record.winner, self._seating
        if winner is None:
            return tr("Game in progress")
        if self._sheet[-1].winner is None:
            return seating.says(1 - winner, Phrase("You resigned"), Phrase("{name} resigned"))
        if (rubber := self.record.standing) and rubber.winner is None:
            return seating.says(
                winner, Phrase("You win game {n}"), Phrase("{name} wins game {n}"), n=len(rubber.earlier)
            )
        return seating.says(winner, Phrase("You win!"), Phrase("{name} wins"))

    def _draw_result(self, canvas: Canvas, box: FRect) -> None:
        game, seating, record = self._listing, self._seating, self.record
        top, rubber = FRect(box.x, box.y, box.w, 170), record.standing
        if rubber:
            landed = clamp((self._age - _STAR_FALLS) / 0.4)
            draw_rubber(canvas, top, seating, rubber, record.scores if record.winner is None else None, landed)
        elif other := self._other_seat_listing():
            draw_both_seats(canvas, top, seating.sitters[seating.near], game, other)
        else:
            draw_scores(canvas, top.inflate(0, -20), (seating.sitters[seat] for seat in seating.seats), game)
        stamped = self.best or game.assisted
        hands = trn("{n} hand", "{n} hands", game.hands)
        played = f"{day(game.began)}. {describe_rules(record.rules, brief=True)}."
        settled = self._sheet[-1].settlement
        lines = [
            *([rubber_standing(rubber, seating)] if rubber and not stamped else []),
            *([worth(settled, seating)] if settled and (stamped or rubber) else []),
            *([decided] if settled and not stamped and (decided := won_on_brisques(settled)) else []),
            *(
                []
                if settled and (stamped or rubber)
                else [played if record.rules.played_as.settled else f"{played} {hands}."]
            ),
            self._rating(),
        ]
        words = FRect(box.x, box.y + (268 if stamped else 180), box.w, 92 if stamped else 180)
        if settled and not (stamped or rubber):
            canvas.text(
                worth(settled, seating), FRect(box.x, words.y - 6, box.w, 70), theme.LEAD, theme.PALE_GOLD, CENTRE
            )
            words = FRect(box.x, words.y + 62, box.w, words.h - 62)
        canvas.text("\n".join(lines), words, align=CENTRE)

    def _other_seat_listing(self) -> Listing | None:
        figures = self._history_index.figures
        if self._other is None or self._other[0] is not figures:
            self._other = figures, statistics.other_seat(figures.games, self._listing)
        return self._other[1]

    def _rating(self) -> str:
        game, history_index = self._listing, self._history_index
        if game.friend_id and not history_index.unread:
            won, lost = history_index.figures.of(game.form).tally_with(game.friend_id)
            near, far = map(self._seating.name, self._seating.seats)
            return tr(
                "Games won so far: {won} by {name}, and {lost} by {other_name}.",
                won=won,
                name=near,
                lost=lost,
                other_name=far,
            )
        if game.unrated:
            return UNRATED["assisted" if game.assisted else game.unrated]()
        if history_index.unread or not self._fresh:
            return tr("A rated game.")
        rating = history_index.figures.of(game.form).rating()
        suggested = statistics.suggested_level(rating, game if game.level in statistics.LEVEL_RATINGS else None)
        return tr(
            "Your rating is now {rating}: a good match for {name} ({level}).",
            rating=rating,
            name=opponent_name(suggested),
            level=LEVEL_WORDS[suggested],
        )

    def _buttons(self) -> tuple[list[Button], list[Button]]:
        go, record = self._go, self.record
        over = record.winner is not None
        coded = over and record.notes.seed is not None
        lesser = [
            Button("scores", tr("Scores"), self._show_scores, "S"),
            *(
                [Button("settlement", tr("Settlement"), self._show_settlement, "W")]
                if self._sheet[-1].settlement
                else []
            ),
            Button(
                "replay their cards",
                tr("Replay their cards"),
                self._other_seat if coded and not (record.notes.players or self._next) else None,
                "O",
            ),
            Button("copy code", tr("Copy code"), self._copy if coded else None, "C"),
            Button("export", tr("Export"), self._export, "E"),
        ]
        if carry_on := go.carry_on(record):
            lesser.append(Button("carry on", tr("At a new table"), carry_on, "T"))
        reviewable = over or self._sheet[0].over
        review = Button(
            "review",
            tr("Review"),
            partial(go.review, record) if reviewable else None,
            "R",
            primary=over and not (self._fresh or self._next),
        )
        if self._fresh:
            won = Button("winnings", tr("See what you won"), self._show_winnings, Act.CONFIRM, primary=True)
            title = Button("title screen", tr("Title screen"), go.title, Act.BACK)
            return lesser, [title, review, won if self._unannounced else self._onward()]
        onward = [self._onward()] if self._next or not over else []
        return lesser, [Button("back", tr("Back"), self._go.back, Act.BACK), review, *onward]

    def _onward(self) -> Button:
        if self.record.winner is None:
            return Button("continue", tr("Continue"), partial(self._go.play, self.record), Act.CONFIRM, primary=True)
        if self._next:
            return Button("next game", tr("Next game"), partial(self._go.play, self._next), Act.CONFIRM, primary=True)
        return Button("play again", tr("Play again"), self._new_game, Act.CONFIRM, primary=True)

    def _show_scores(self) -> None:
        record, seed = self.record, self.record.notes.seed
        seal = "" if seed is None else fingerprint(seed)
        code = "" if seed is None or record.winner is None else deal_code(seed, record.rules)
        self._go.show(ScoreSheet(self._go, self._sheet, self._seating, seal, code))

    def _show_settlement(self) -> None:
        if settlement := self._sheet[-1].settlement:
            self._go.show(SettlementPage(self._go, self._services, settlement, self._seating))

    def _other_seat(self) -> None:
        self._go.play(from_the_other_seat(self.record))

    def _copy(self) -> None:
        assert self.record.notes.seed is not None
        copied = clipboard.copy(deal_code(self.record.notes.seed, self.record.rules))
        self._go.toast(tr("Code copied") if copied else tr("There is no clipboard here"))

    def _export(self) -> None:
        offer_export(self._go, self._saves, self.record, self._seating, self._unrated)

    def _unrated(self, record: Record) -> None:
        self.record, self._listing = record, listing_of(record, self._history_index.owner)
