"""The table that the scenes of a hand, and the review, share. It shows pictures; it makes no moves."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from game.rules.cards import FACES, Card
from game.rules.events import Trick
from game.rules.tally import tally
from game.ui.art.portraits import MOODS
from game.ui.characters import CHARACTERS, Occasion
from game.ui.kit.canvas import Canvas
from game.ui.table import furniture
from game.ui.table.grouping import arranged
from game.ui.table.layout import CARD_HEIGHT, PILE_ZOOM, PORTRAIT, Frame, Layout, Place, lay_out
from game.ui.table.picture import Picture
from game.ui.table.scoreboard import Scoreboard
from game.ui.table.shows import Show
from game.ui.table.sprites import FINE_SCREEN, Sprite, Sprites
from game.ui.table.timeline import PACES, Timeline
from game.ui.widgets import sunburst
from game.ui.widgets.cards import prepare, prepare_rings
from game.ui.widgets.confetti import Confetti
from game.ui.widgets.frames import portrait_image

if TYPE_CHECKING:
    from game.ui.app import App

RUSHED_PACE = 0.15
REACTION = 3.0  # seconds


class Table:
    def __init__(self, app: "App", level: str, picture: Picture) -> None:
        self.app = app
        self.level = level
        self.name = CHARACTERS[level].name
        self.picture = picture
        self.order: list[Card] = []  # the concealed hand, from the left
        self.frame = Frame(app.canvas.box.size)
        self.layout = Layout([], [])
        self.sprites = Sprites()
        self.timeline = Timeline()
        self.scoreboard = Scoreboard(picture.view.scores)
        self.confetti = Confetti()
        self.shows: list[Show] = []
        self.caption = ("", "")  # what is happening, while the timeline plays
        self.set_up_after = 0  # events of the history that a lesson only pretends were played
        self.thinking = False
        self._reaction = ("calm", "", 0.0)  # mood, saying, and when it ends
        self._sayings = 0
        self._sort = app.settings.sort
        self._prepared_for: object = None
        self._to_prepare: list[Callable[[Canvas], object]] = []  # none holds a canvas, which a resize must free
        self.show(picture, at_once=True)

    @property
    def pace(self) -> float:
        pace = PACES[self.app.settings.speed]
        return min(pace, RUSHED_PACE) if self.timeline.rushing else pace

    @property
    def calm(self) -> bool:
        return self.app.settings.reduced_motion

    @property
    def mine(self) -> list[Sprite]:
        """The player's cards from the left: the hand, then the melds."""
        return [sprite for sprite in self.sprites.all if sprite.place.zone in ("hand", "table")]

    def holding(self, cards: Iterable[Card], seat: int = 0) -> list[Sprite]:
        """A different sprite for each of these cards that is in sight."""
        zones = ("their hand", "their table") if seat else ("hand", "table")
        wanted, found = list(cards), []
        for sprite in self.sprites.all:
            if sprite.place.zone in zones and sprite.place.card in wanted:
                wanted.remove(sprite.place.card)
                found.append(sprite)
        return found

    def show(self, picture: Picture, pile: int | None = None, at_once: bool = False) -> None:
        """Sends the sprites to their places. Cards that have left go to a seat's pile, or back to the stock."""
        self.picture, self._sort = picture, self.app.settings.sort
        concealed = [card for card in picture.view.cards if not card.marks]
        self.order = arranged(concealed, self._sort, picture.view.trumps, self.order)
        self.layout = lay_out(picture, self.order, self.frame)
        stock = Place("gone", None, *self.frame.stock)
        sink = stock if pile is None else Place("gone", None, *self.frame.piles[pile], 0, PILE_ZOOM)
        self.sprites.arrange(self.layout.places, stock, sink, 0 if at_once or self.calm else self.pace)

    def jump(self, picture: Picture) -> None:
        """Drops whatever was still to be shown."""
        self.timeline.clear()
        self.shows.clear()
        self.scoreboard.goal = picture.view.scores
        self.show(picture)

    def hurry(self) -> None:
        self.timeline.hurry()
        if self.shows:
            self.app.audio.hush()
        self.shows.clear()
        self.confetti.clear()

    def react(self, mood: str, occasion: Occasion) -> None:
        lines = CHARACTERS[self.level].lines[occasion]
        self._sayings += 1
        saying = lines[(self._sayings + sum(self.picture.view.scores) // 10) % len(lines)]
        if self.app.settings.reactions:
            self._reaction = mood, saying, self.app.clock + REACTION

    def update(self, step: float) -> bool:
        changed = self.timeline.update(step, self.pace) | bool(self.shows)
        for show in self.shows:
            show.age += step
        self.shows = [show for show in self.shows if show.age < show.seconds]
        if self._reaction[1] and self.app.clock > self._reaction[2]:
            self._reaction, changed = ("calm", "", 0.0), True
        if self.scoreboard.update(step, self.pace):
            self.app.audio.play("tick")
            changed = True
        changed |= self.sprites.update(step, self.calm) | self.confetti.update(step)
        if not changed:
            self._prepare_one()
        return changed

    def draw_cloth(self, canvas: Canvas) -> None:
        """Everything that cards pass over. A scene draws its prompt next, and then the cards."""
        if canvas.box.size != self.frame.size or self._sort != canvas.settings.sort:
            resized, self.frame = canvas.box.size != self.frame.size, Frame(canvas.box.size)
            self.show(self.picture, at_once=resized)
        frame, picture = self.frame, self.picture
        furniture.draw_ground(canvas, frame)
        furniture.draw_mats(canvas, self.layout.mats)
        gathered = picture.history[self.set_up_after : len(picture.history) - bool(picture.taken)]
        for seat in (0, 1):
            furniture.draw_pile(canvas, frame, seat, tally(gathered, seat))
        mood, saying, _ = self._reaction
        furniture.draw_opponent(canvas, frame, self.level, "thinking" if self.thinking and not saying else mood, saying)
        self._draw_sprites(canvas, [sprite for sprite in self.sprites.all if sprite.place.zone == "turn-up"])
        furniture.draw_stock(canvas, frame, picture, self.tricks_to_meld)

    def draw_cards(self, canvas: Canvas) -> None:
        above = [sprite for sprite in self.sprites.all if sprite.place.zone != "turn-up"]
        self._draw_sprites(canvas, sorted(above, key=lambda sprite: sprite.held_at is not None))

    @property
    def last_trick(self) -> Trick | None:
        played = self.picture.history[self.set_up_after :]
        return next((event for event in reversed(played) if isinstance(event, Trick)), None)

    @property
    def covered(self) -> bool:
        return any(show.covers_table(self.calm) for show in self.shows)

    @property
    def tricks_to_meld(self) -> int:
        view = self.picture.view
        # Between a trick and its draws the stock is one trick behind.
        undrawn = len(view.cards) + view.their_concealed + len(view.their_table) + bool(view.led) == 14
        return min(24, max(0, view.stock // 2 - (undrawn and not self.picture.dealing)))

    def draw_shows(self, canvas: Canvas) -> None:
        for show in self.shows:
            show.draw_ground(canvas)
        self.confetti.draw(canvas)
        for show in self.shows:
            show.draw(canvas, self.frame)

    def _draw_sprites(self, canvas: Canvas, sprites: list[Sprite]) -> None:
        turns = 1 if canvas.scale > FINE_SCREEN else 2
        for sprite in sprites:
            turns -= sprite.draw(canvas, self.app.blend, turns > 0)

    def _prepare_one(self) -> None:
        """Uses a still moment to draw what would cost a frame later."""
        canvas = self.app.canvas
        if self._prepared_for != (canvas.size, canvas.deck):
            self._prepared_for = canvas.size, canvas.deck
            self._to_prepare = [
                sunburst.light,
                *(partial(portrait_image, level=self.level, mood=mood, size=PORTRAIT) for mood in MOODS),
                *(partial(prepare, card=face, height=CARD_HEIGHT) for face in FACES),
                partial(prepare_rings, height=CARD_HEIGHT),
            ]
        if self._to_prepare:
            self._to_prepare.pop()(canvas)
