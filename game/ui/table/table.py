"""The card table, for a hand in play, a review or the demonstration. It shows pictures and makes no moves."""

from collections.abc import Callable, Iterable, Sequence
from itertools import dropwhile
from typing import NamedTuple, Protocol

from game import language
from game.rules.cards import FACES, Card
from game.rules.events import Declared, Public, Trick
from game.rules.form import CLASSIC
from game.rules.moves import SEVEN_POINTS, scores_when_played
from game.rules.sheet import HandScore
from game.rules.tally import tally
from game.store.settings import Settings
from game.ui.characters import Occasion
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import Point
from game.ui.seating import Seating
from game.ui.services import Services
from game.ui.table import furniture, markers, tags
from game.ui.table.effects import FlyingCoin, TableEffect, glow_art
from game.ui.table.geometry import BACKS, HAND, MELDED, TableGeometry, card_width
from game.ui.table.grouping import arranged
from game.ui.table.layout import HELD, Layout, Place, lay_out
from game.ui.table.meld_gaps import draw_gap
from game.ui.table.opponent import Opponent
from game.ui.table.picture import FAR, NEAR, Picture
from game.ui.table.room import Room, light_for
from game.ui.table.sprites import Sprite, Sprites
from game.ui.table.timeline import PACES, Beat, Timeline
from game.ui.widgets.cards import CardLook, draw_ahead
from game.ui.widgets.coins import stacks
from game.ui.widgets.confetti import Confetti
from game.ui.widgets.drums import ScoreDrums

RUSHED_PACE = 0.15
_UNDER_AN_EMBLEM = 0.15  # of a card's height: how much lower the tags are on a card with a finish
GLANCE = 1.3  # seconds for which the opponent shows a feeling without speaking


class Scoreboard(Protocol):
    """What a table shows as the score, and how it animates the events that change it."""

    def update(self, step: float, table: "Table") -> bool:
        """Returns whether the picture has changed."""

    def draw(self, canvas: Canvas, table: "Table") -> None: ...

    def brisque_caption(self, table: "Table") -> str:
        """The words beside the player's coins."""

    def scoring(self, event: Public, table: "Table") -> list[Beat]:
        """The beats that score an event. It is asked once for each, in order.

        A trick's beats play while its cards lie on the table, and take the place of the usual wait.
        A meld's beats lay it on the table too.
        """

    def finale(self, hand: HandScore, table: "Table") -> list[Beat]:
        """The beats that celebrate a finished hand before it is summed up, if it deserves any."""


class TableConfig(NamedTuple):
    unattended: bool = False  # plays at the normal speed and waits for no click, whatever the settings
    # Where each side's tricks go and vanish, for a table that keeps no piles of tricks and no coins.
    sinks: Callable[[TableGeometry], tuple[Point, Point]] | None = None
    tempo: float = 1.0  # what the waits between cards are multiplied by


class Table:
    def __init__(
        self,
        services: Services,
        seating: Seating,
        picture: Picture,
        scoreboard: Scoreboard,
        config: TableConfig = TableConfig(),  # noqa: B008
    ) -> None:
        self.services = services
        self.seating = seating
        self.scoreboard = scoreboard
        self.config = config
        self.clock = 0.0  # seconds for which it has been updated
        self.picture = picture
        self.order: list[Card] = []  # the concealed hand, from the left
        self.gap: int | None = None  # where the last card played from it was, until the next is drawn
        self.frame = TableGeometry(services.size())
        self.layout = Layout([], [])
        self.sprites = Sprites()
        self.timeline = Timeline()
        self.counter = ScoreDrums(picture.view.scores)
        self.confetti = Confetti()
        self.room = Room(seating.room, light_for(picture.view))
        self.opponent = Opponent(seating.opponent)
        self.effects: list[TableEffect] = []
        self.caption = ("", "")  # two lines on what is happening, while the timeline plays
        self.just_drawn: Sprite | None = None
        self.show(picture, at_once=True)

    @property
    def settings(self) -> Settings:
        return self.services.preferences.now

    @property
    def pace(self) -> float:
        """What the length of every animation is multiplied by. 0 is instant."""
        pace = PACES["normal" if self.config.unattended else self.settings.speed]
        return min(pace, RUSHED_PACE) if self.timeline.rushing else pace

    @property
    def long_game(self) -> bool:
        """Whether the hand has so many tricks that its routine beats are cut short."""
        return self.picture.view.form.tricks >= 2 * CLASSIC.tricks

    @property
    def reduced_motion(self) -> bool:
        return self.settings.reduced_motion

    @property
    def waits_for_click(self) -> bool:
        """Whether a trick stays on the table until the player clicks."""
        return self.settings.wait_for_click and not self.config.unattended

    @property
    def mine(self) -> list[Sprite]:
        """The player's cards from the left: the hand, then the melds."""
        return [sprite for sprite in self.sprites.all if sprite.place.zone in HELD[NEAR]]

    @property
    def last_trick(self) -> Trick | None:
        played = self.picture.history[self.picture.made_up :]
        return next((event for event in reversed(played) if isinstance(event, Trick)), None)

    @property
    def last_trick_trumps(self) -> str:
        """The trumps that the last trick was played under, which were none if they have been made since."""
        view = self.picture.view
        earlier = dropwhile(lambda event: not isinstance(event, Trick), reversed(self.picture.history))
        made = any(isinstance(event, Declared) and event.meld.mark in "ms" for event in earlier)
        return view.trumps if made or not view.melds_of(view.seat).makes_trumps else ""

    @property
    def covered(self) -> bool:
        """Whether a celebration fills the whole screen."""
        return any(effect.covers_table(self.reduced_motion) for effect in self.effects)

    @property
    def prompt_hidden(self) -> bool:
        return any(effect.hides_prompt for effect in self.effects)

    @property
    def coins(self) -> int:
        """The player's brisques, counting those whose coins are still in flight."""
        return len(self._gathered[NEAR].brisques)

    @property
    def coins_landed(self) -> int:
        return self.coins - sum(isinstance(effect, FlyingCoin) for effect in self.effects)

    def tricks(self, side: int) -> int:
        return self._gathered[side].tricks

    def holding(self, cards: Iterable[Card], side: int = NEAR) -> list[Sprite]:
        """A different sprite for each of these cards that the side holds face up."""
        wanted, found = list(cards), []
        for sprite in self.sprites.all:
            if sprite.place.zone in HELD[side] and sprite.place.card in wanted:
                wanted.remove(sprite.place.card)
                found.append(sprite)
        return found

    def in_sight(self, sprite: Sprite) -> Point:
        """The middle of the part of one of the player's cards that its neighbour leaves uncovered."""
        place, following = sprite.place, self.mine[self.mine.index(sprite) + 1 :]
        left, right = place.x - card_width(place.height) / 2, place.x + card_width(place.height) / 2
        edge = min([right, *(each.place.x - card_width(each.place.height) / 2 for each in following[:1])])
        return (left + edge) / 2, place.y

    def show(self, picture: Picture, pile: int | None = None, at_once: bool = False, drawn: Card | None = None) -> None:
        """Sends the sprites to their places. Cards that have left go to a side's pile, or back to the stock."""
        self.picture, before = picture, self.mine
        self._sort, self._language = self.settings.sort, language.current()
        gathered = picture.history[picture.made_up : len(picture.history) - bool(picture.taken)]
        self._gathered = [tally(gathered, seat, picture.view.form) for seat in self.seating.seats]  # by side
        self.cache_key = object()  # stands for the picture and its layout, which are slow to compare
        concealed = [card for card in picture.view.cards if not card.marks]
        if len(concealed) != len(self.order) or picture.view.phase == 2:
            self.gap = None
        self.order = arranged(concealed, self._sort, picture.view.trumps, self.order)
        self.layout = lay_out(picture, self.order, self.frame, self.gap)
        stock = Place("gone", None, *self.frame.stock, 0, MELDED)
        piles = self.config.sinks(self.frame) if self.config.sinks else self.frame.piles
        sink = stock if pile is None else Place("gone", None, *piles[pile], 0, BACKS)
        theirs = (
            Place("gone", None, self.frame.right, self.frame.rail, 0, BACKS) if picture.view.form.own_packs else stock
        )
        self.sprites.arrange(
            self.layout.places,
            lambda place: theirs if place.zone in HELD[FAR] else stock,
            sink,
            0 if at_once or self.reduced_motion else self.pace,
        )
        if drawn in picture.view.cards:
            self.just_drawn = next((each for each in self.mine if each not in before), self.just_drawn)
        elif picture.taken:
            self.just_drawn = None

    def jump(self, picture: Picture, at_once: bool = False, order: Sequence[Card] | None = None) -> None:
        """Shows a picture, and drops whatever was still to be shown. An `order` replaces that of the hand."""
        self.timeline.clear()
        self.effects.clear()
        self.caption, self.order = ("", ""), self.order if order is None else list(order)
        self.counter.goal, self.just_drawn, self.gap = picture.view.scores, None, None
        if at_once:
            self.confetti.clear()
            self.counter, self.room = ScoreDrums(picture.view.scores), Room(self.room.name, light_for(picture.view))
        self.show(picture, at_once=at_once)

    def let_go(self, sprite: Sprite) -> None:
        """Marks the card that the player is playing, so that of two equal cards it is the one that moves."""
        if sprite not in self.mine:
            return
        if sprite.place.zone == "hand":
            self.gap = self.mine.index(sprite)
            del self.order[self.gap]
        sprite.place = sprite.place._replace(zone="trick")

    def remove_effects(self, kind: type[TableEffect]) -> None:
        self.effects = [effect for effect in self.effects if not isinstance(effect, kind)]

    def roll_scores(self, scores: tuple[int, int]) -> None:
        self.counter.goal = scores

    def hurry(self) -> None:
        self.timeline.hurry()
        if self.effects:
            self.services.audio.hush()
        self.effects.clear()
        self.confetti.clear()

    def time_to_read(self, seconds: float, least: float = 0.3) -> float:
        return max(seconds * self.pace, least * (0.5 if self.timeline.rushing else 1))

    def sparkle(self, centre: Point, count: int, speed: float, life: float = 0.9) -> None:
        if self.pace and not self.reduced_motion and not self.timeline.rushing:
            self.confetti.burst(centre, count, speed, life)

    def fireworks(self, count: int) -> None:
        width, height = self.frame.size
        for share in (0.22, 0.5, 0.78):
            self.sparkle((width * share, height * 0.48), count, 1250, life=1.7)

    def shake(self) -> None:
        """Shakes the room and every card in it."""
        if self.pace and not self.reduced_motion and not self.timeline.rushing:
            self.room.shake()
            for sprite in self.sprites.all:
                sprite.shake()

    def applaud(self) -> None:
        """Marks an exercise or a puzzle as solved."""
        self.services.audio.play("correct")
        if not self.reduced_motion:
            self.confetti.burst((self.frame.centre, self.frame.middle), 40, 700)

    def react(self, mood: str, occasion: Occasion | None = None) -> None:
        """Has the opponent show a mood and, given an occasion, remark on it."""
        if self.settings.reactions and occasion:
            self.opponent.say(mood, occasion, sum(self.picture.view.scores) // 10)
        elif self.settings.reactions:
            self.opponent.feel(mood, GLANCE)

    def update(self, step: float, thinking: bool = False, watched: Sprite | None = None) -> bool:
        """Returns whether the picture has changed. The opponent looks `thinking`, or towards the `watched` card."""
        self.clock += step
        changed = self.timeline.update(step, self.pace) | bool(self.effects)
        for effect in self.effects:
            effect.age += step
            if effect.age >= effect.seconds:
                effect.end()
        self.effects = [effect for effect in self.effects if effect.age < effect.seconds]
        changed |= self.scoreboard.update(step, self)
        changed |= self.room.update(step, light_for(self.picture.view), self.reduced_motion or not self.pace)
        changed |= self.opponent.update(step, thinking, self._gaze(watched), self.reduced_motion)
        return changed | self.sprites.update(step, self.reduced_motion) | self.confetti.update(step)

    def draw_room(self, canvas: Canvas, heading: str, unshown: frozenset[str] = frozenset()) -> None:
        """Draws all that lies under the cards in play, leaving out whatever one of the `unshown` terms names.

        A scene draws its own things next, and then calls `draw_cards` and `draw_shows`.
        """
        if canvas.box.size != self.frame.size or (self._sort, self._language) != (
            canvas.settings.sort,
            language.current(),
        ):
            resized, self.frame = canvas.box.size != self.frame.size, TableGeometry(canvas.box.size)
            self.show(self.picture, at_once=resized)
        frame, picture = self.frame, self.picture
        self.room.draw(canvas, frame)
        self.opponent.draw(canvas, frame)
        self.scoreboard.draw(canvas, self)
        details = self.coins_landed, heading, unshown
        canvas.again((self.cache_key, details), self._draw_furniture, *details)
        for sprite in self.sprites.all:
            if sprite.place.zone == "turn-up":
                sprite.draw(canvas)
        canvas.again((self.cache_key, unshown), furniture.draw_stock, frame, picture, unshown)
        self._draw_their_hand(canvas)
        self.opponent.draw_saying(canvas, frame)
        for effect in self.effects:
            effect.draw_under(canvas, frame)

    def draw_cards(self, canvas: Canvas, unshown: frozenset[str] = frozenset()) -> None:
        view = self.picture.view
        rest = [each for each in self.sprites.all if each.place.zone not in ("turn-up", "their hand")]
        self._draw_gaps(canvas, None)
        for sprite in sorted(rest, key=lambda sprite: sprite.held_at is not None):
            pose, (zone, card, *_) = sprite.draw(canvas), sprite.place
            self._draw_gaps(canvas, sprite.place)
            if zone == "hand" and card and not (sprite.travelling and sprite.face is None):
                trump = card.suit == view.trumps and not (self.picture.dealing or "trumps" in unshown)
                points = SEVEN_POINTS if trump and scores_when_played(card, view.rules, view.turn_up) else 0
                tags.draw_tags(
                    canvas,
                    pose,
                    trump,
                    sprite is self.just_drawn,
                    sprite.focused,
                    points,
                    _UNDER_AN_EMBLEM * bool(card.finish),
                )
            elif sprite.focused:
                tags.draw_tags(canvas, pose, False, False, True)

    def draw_shows(self, canvas: Canvas) -> None:
        for effect in self.effects:
            effect.draw_ground(canvas)
        self.confetti.draw(canvas)
        for effect in self.effects:
            effect.draw(canvas, self.frame)

    def prepare(self, canvas: Canvas) -> None:
        """Has the art that may soon be needed drawn in the background. It asks for every card, so it tells nothing."""
        draw_ahead(canvas, (CardLook(face, HAND) for face in (None, *FACES)))
        self.opponent.draw_ahead(canvas, self.frame)
        for side in (NEAR, FAR):
            canvas.ahead(*glow_art(canvas, side))

    def _draw_furniture(self, canvas: Canvas, coins: int, heading: str, unshown: frozenset[str]) -> None:
        frame = self.frame
        for side in () if self.config.sinks else (FAR, NEAR):
            furniture.draw_pile(canvas, frame, side, self.tricks(side))
        if heading:
            markers.draw_heading(canvas, frame, heading, self.seating.rubber)
        if "brisque" in unshown:
            stacks(canvas, frame.coins, coins)
        elif not self.config.sinks:
            furniture.draw_coins(canvas, frame, coins, self.scoreboard.brisque_caption(self))
            if self.picture.view.phase == 2:
                furniture.draw_duties(canvas, frame.aside, self.picture.view.trumps)
        furniture.draw_labels(canvas, self.layout.labels)

    def _draw_gaps(self, canvas: Canvas, over: Place | None) -> None:
        for gap in self.layout.meld_gaps:
            if gap.over == over:
                draw_gap(canvas, gap.wanted, gap.mark, gap.box.center, gap.box.h)

    def _draw_their_hand(self, canvas: Canvas) -> None:
        """The opponent's fingers are drawn over cards that are face down, and behind those that are face up."""
        if shown := self.picture.their_hand is not None:
            self.opponent.draw_hands(canvas, self.frame)
        for sprite in self.sprites.all:
            if sprite.place.zone == "their hand":
                sprite.draw(canvas)
        if not shown:
            self.opponent.draw_hands(canvas, self.frame)

    def _gaze(self, watched: Sprite | None) -> str:
        if self.picture.taken or self.picture.staged or (self.picture.view.led and not watched):
            return "down"
        across = watched.place.x - self.frame.centre if watched else 0
        return "left" if across < -110 else "right" if across > 110 else "ahead"
