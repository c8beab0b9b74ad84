"""The table that the scenes of a hand, and the review, share. It shows pictures; it makes no moves."""

from collections.abc import Callable, Iterable
from functools import partial

from game.rules.cards import FACES, Card
from game.rules.events import Trick
from game.rules.following import tricks_to_meld
from game.rules.tally import tally
from game.store.settings import Settings
from game.ui.art.portraits import MOODS
from game.ui.characters import CHARACTERS, Occasion
from game.ui.company import Company
from game.ui.kit.canvas import Canvas
from game.ui.table import furniture
from game.ui.table.grouping import arranged
from game.ui.table.layout import CARD_HEIGHT, PILE_ZOOM, PORTRAIT, Frame, Layout, Place, lay_out
from game.ui.table.picture import FAR, NEAR, Picture
from game.ui.table.scoreboard import Scoreboard
from game.ui.table.services import Services
from game.ui.table.shows import Show
from game.ui.table.sprites import FINE_SCREEN, Sprite, Sprites
from game.ui.table.timeline import PACES, Timeline
from game.ui.widgets import sunburst
from game.ui.widgets.cards import prepare, prepare_rings
from game.ui.widgets.confetti import Confetti
from game.ui.widgets.frames import portrait_image

RUSHED_PACE = 0.15
REACTION = 3.0  # seconds


class Table:
    def __init__(self, services: Services, company: Company, picture: Picture) -> None:
        self.services = services
        self.company = company
        self.clock = 0.0  # the time for which it has been on top
        self.picture = picture
        self.order: list[Card] = []  # the concealed hand, from the left
        self.frame = Frame(services.size())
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
        self._sort = self.settings.sort
        self._prepared_for: object = None
        self._to_prepare: list[Callable[[Canvas], object]] = []  # none holds a canvas, which a resize must free
        self.show(picture, at_once=True)

    @property
    def settings(self) -> Settings:
        return self.services.preferences.now

    @property
    def pace(self) -> float:
        pace = PACES[self.settings.speed]
        return min(pace, RUSHED_PACE) if self.timeline.rushing else pace

    @property
    def calm(self) -> bool:
        return self.settings.reduced_motion

    @property
    def mine(self) -> list[Sprite]:
        """The player's cards from the left: the hand, then the melds."""
        return [sprite for sprite in self.sprites.all if sprite.place.zone in ("hand", "table")]

    def holding(self, cards: Iterable[Card], side: int = NEAR) -> list[Sprite]:
        """A different sprite for each of these cards that is in sight."""
        zones = ("their hand", "their table") if side == FAR else ("hand", "table")
        wanted, found = list(cards), []
        for sprite in self.sprites.all:
            if sprite.place.zone in zones and sprite.place.card in wanted:
                wanted.remove(sprite.place.card)
                found.append(sprite)
        return found

    def show(self, picture: Picture, pile: int | None = None, at_once: bool = False) -> None:
        """Sends the sprites to their places. Cards that have left go to a side's pile, or back to the stock."""
        self.picture, self._sort = picture, self.settings.sort
        concealed = [card for card in picture.view.cards if not card.marks]
        self.order = arranged(concealed, self._sort, picture.view.trumps, self.order)
        self.layout = lay_out(picture, self.order, self.frame)
        stock = Place("gone", None, *self.frame.stock)
        sink = stock if pile is None else Place("gone", None, *self.frame.piles[pile], 0, PILE_ZOOM)
        self.sprites.arrange(self.layout.places, stock, sink, 0 if at_once or self.calm else self.pace)

    def jump(self, picture: Picture, at_once: bool = False) -> None:
        """Drops whatever was still to be shown."""
        self.timeline.clear()
        self.shows.clear()
        self.scoreboard.goal = picture.view.scores
        if at_once:
            self.confetti.clear()
            self.scoreboard = Scoreboard(picture.view.scores)
        self.show(picture, at_once=at_once)

    def hurry(self) -> None:
        self.timeline.hurry()
        if self.shows:
            self.services.audio.hush()
        self.shows.clear()
        self.confetti.clear()

    def react(self, mood: str, occasion: Occasion) -> None:
        level = self.company.opponent.level
        lines = CHARACTERS[level].lines[occasion] if level else ("",)  # a person speaks for themselves
        self._sayings += 1
        saying = lines[(self._sayings + sum(self.picture.view.scores) // 10) % len(lines)]
        if self.settings.reactions:
            self._reaction = mood, saying, self.clock + REACTION

    def update(self, step: float) -> bool:
        self.clock += step
        changed = self.timeline.update(step, self.pace) | bool(self.shows)
        for show in self.shows:
            show.age += step
        self.shows = [show for show in self.shows if show.age < show.seconds]
        if self._reaction[2] and self.clock > self._reaction[2]:
            self._reaction, changed = ("calm", "", 0.0), True
        if self.scoreboard.update(step, self.pace):
            self.services.audio.play("tick")
            changed = True
        return changed | self.sprites.update(step, self.calm) | self.confetti.update(step)

    def draw_cloth(self, canvas: Canvas) -> None:
        """Everything that cards pass over. A scene draws its prompt next, and then the cards."""
        if canvas.box.size != self.frame.size or self._sort != canvas.settings.sort:
            resized, self.frame = canvas.box.size != self.frame.size, Frame(canvas.box.size)
            self.show(self.picture, at_once=resized)
        frame, picture = self.frame, self.picture
        furniture.draw_ground(canvas, frame)
        furniture.draw_mats(canvas, self.layout.mats)
        gathered = picture.history[self.set_up_after : len(picture.history) - bool(picture.taken)]
        for side in (NEAR, FAR):
            furniture.draw_pile(canvas, frame, side, tally(gathered, picture.seat(side)))
        mood, saying, _ = self._reaction
        furniture.draw_opponent(
            canvas, frame, self.company.opponent, "thinking" if self.thinking and not saying else mood, saying
        )
        self._draw_sprites(canvas, [sprite for sprite in self.sprites.all if sprite.place.zone == "turn-up"])
        furniture.draw_stock(canvas, frame, picture, tricks_to_meld(picture.view))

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

    def draw_shows(self, canvas: Canvas) -> None:
        for show in self.shows:
            show.draw_ground(canvas)
        self.confetti.draw(canvas)
        for show in self.shows:
            show.draw(canvas, self.frame)

    def _draw_sprites(self, canvas: Canvas, sprites: list[Sprite]) -> None:
        turns = 1 if canvas.scale > FINE_SCREEN else 2
        for sprite in sprites:
            turns -= sprite.draw(canvas, canvas.blend, turns > 0)

    def prepare(self, canvas: Canvas) -> None:
        """Uses a still moment to draw what would cost a frame later."""
        if self._prepared_for != (canvas.size, canvas.deck):
            self._prepared_for = canvas.size, canvas.deck
            self._to_prepare = [
                sunburst.light,
                *(
                    partial(portrait_image, name=self.company.opponent.portrait, mood=mood, size=PORTRAIT)
                    for mood in MOODS
                ),
                *(partial(prepare, card=face, height=CARD_HEIGHT) for face in FACES),
                partial(prepare_rings, height=CARD_HEIGHT),
            ]
        if self._to_prepare:
            self._to_prepare.pop()(canvas)
