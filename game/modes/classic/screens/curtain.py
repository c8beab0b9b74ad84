"""The curtain between two people's turns. It is given nothing of either hand, so it can show nothing of them."""

from functools import partial
from itertools import takewhile
from typing import NamedTuple

from pygame import FRect

from game.coach.words import meld_name
from game.language import Phrase, tr
from game.modes.classic.screens.velvet import velvet
from game.rules.cards import Card
from game.rules.events import CarteBlanche, Declared, Public, Seven, Trick, scorer
from game.rules.moves import SEVEN_POINTS
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, TOP, Canvas
from game.ui.kit.controls import ANY_KEY, Action, Control, Controls
from game.ui.kit.easing import ease_out
from game.ui.phrases import ARE_TRUMPS, rubber_standing
from game.ui.scene import Scene
from game.ui.seating import Seating
from game.ui.table.celebrations import is_mending
from game.ui.table.grouping import arranged
from game.ui.widgets.buttons import Button, button, key_cap
from game.ui.widgets.cards import CardLook, draw_card
from game.ui.widgets.coins import token
from game.ui.widgets.frames import flourish, medallion

FALL = 0.35  # seconds
# It lifts only after this many seconds with no press, so that the last player cannot lift it by hurrying the cards.
STILL = 1.25
CARD = 168
_WIDTH = CARD * 5 / 7
_WIDEST = 1330  # of the tray


_MADE_TRUMPS = {
    "S": Phrase("{name} made spades trumps, for {n}"),
    "H": Phrase("{name} made hearts trumps, for {n}"),
    "D": Phrase("{name} made diamonds trumps, for {n}"),
    "C": Phrase("{name} made clubs trumps, for {n}"),
}


class PublicView(NamedTuple):
    """What both players have seen."""

    history: tuple[Public, ...]
    led: Card | None
    turn_up: Card | None
    trumps: str
    scores: tuple[int, int]
    note: Phrase | str = ""
    trumps_made: bool = False  # by the first marriage or sequence


class _Happening(NamedTuple):
    """Something that has happened since the player last looked, shown as cards with a caption."""

    words: Phrase
    cards: tuple[Card | None, ...]
    lit: int | None = None  # which of the cards won the trick
    step: float = 48
    points: tuple[int, ...] = ()  # what each card scored as it was played or won
    least: float = 290  # the room for its words

    @property
    def width(self) -> float:
        return max(self.least, _WIDTH + self.step * (len(self.cards) - 1))


class Curtain(Scene):
    """The `seating`'s near seat is the one to move."""

    room = "friends"

    def __init__(self, controls: Controls, seating: Seating, seen: PublicView, lift: Action, pause: Action) -> None:
        self._controls, self._seating, self._seen, self._lift, self._pause = controls, seating, seen, lift, pause
        self._happenings = _happenings(seen, seating.together())
        self._age = self._still = 0.0
        self._presses = controls.presses

    @property
    def ready(self) -> bool:
        return self._still >= STILL

    def update(self, step: float) -> bool:
        falling, ready = self._age < FALL, self.ready
        self._age += step
        self._still = self._still + step if self._presses == self._controls.presses else 0.0
        self._presses = self._controls.presses
        return falling or ready != self.ready

    def hurry(self) -> bool:
        self._age = FALL
        return not self.ready

    def draw(self, canvas: Canvas) -> None:
        canvas.add(Control("lift", canvas.box, self._lift, (ANY_KEY,), focusable=False, commits=True))
        self._draw_velvet(canvas)
        x, y = canvas.box.center
        button(
            canvas,
            FRect(canvas.box.right - 170, canvas.box.bottom - 62, 150, 44),
            Button("menu", tr("Menu"), self._pause, Act.BACK, pad=Act.PAUSE),
        )
        if self._age < FALL and not canvas.settings.reduced_motion:
            return
        mover, other = (self._seating.sitters[seat] for seat in self._seating.seats)
        if rubber := self._seating.rubber:
            standing = rubber_standing(rubber, self._seating.together())
            plaque = FRect(0, y - 362, canvas.measure(standing, theme.LEAD, 1200)[0] + 60, 50)
            plaque.centerx = x
            canvas.plate(plaque, plates.PLAQUE)
            canvas.text(standing, plaque, theme.LEAD, theme.PALE_GOLD, CENTRE)
        head = FRect(x - 420, y - 296, 840, 170)
        canvas.plate(head, plates.DIALOG)
        medallion(canvas, mover.portrait, "pleased", (head.x + 96, head.centery), 200)
        words = FRect(head.x + 216, head.y + 16, head.w - 246, 70)
        canvas.text(tr("{name}, your turn", name=mover.name), words, theme.Type("serif", 56, gilt=True), align=CENTRE)
        flourish(canvas, (words.centerx, words.bottom + 10), 360)
        canvas.text(
            tr("{name}, please look away.", name=other.name),
            words.move(0, 86).inflate(0, -20),
            theme.LEAD,
            align=CENTRE,
        )
        width = max(1040, min(_WIDEST, sum(each.width + 36 for each in self._happenings) - 36))
        self._draw_happenings(canvas, FRect(x - width / 2, y - 92, width, 326))
        self._draw_button(canvas, FRect(x - 220, y + 256, 440, 62))

    def _draw_velvet(self, canvas: Canvas) -> None:
        cloth, (width, height) = canvas.art("velvet", partial(velvet, canvas.size)), canvas.box.size
        gap = 0 if canvas.settings.reduced_motion else width / 2 * (1 - ease_out(self._age / FALL))
        if not gap:
            canvas.cover(cloth)
            return
        canvas.fill(canvas.box, theme.NIGHT)
        for side, left in ((-1, 0), (1, width / 2 + gap)):
            with canvas.within(FRect(left, 0, width / 2 - gap + 1, height)):
                canvas.cover(cloth, shift=canvas.px(side * gap))

    def _draw_happenings(self, canvas: Canvas, box: FRect) -> None:
        canvas.plate(box, plates.TRAY)
        seating, seen = self._seating, self._seen
        scores = "    ·    ".join(
            tr("{name}: {n}", name=seating.sitters[seat].name, n=seen.scores[seat]) for seat in (0, 1)
        )
        canvas.text(
            f"{scores}    {seen.note}".strip(),
            FRect(box.x + 20, box.y + 8, box.w - 40, 36),
            theme.LEAD,
            theme.PALE_GOLD,
            CENTRE,
        )
        happenings = _fitted(self._happenings, _WIDEST - 40)
        left = box.centerx - (sum(happening.width + 36 for happening in happenings) - 36) / 2
        for happening in happenings:
            for place, card in enumerate(happening.cards):
                at = left + happening.width / 2 + happening.step * (place - (len(happening.cards) - 1) / 2)
                draw_card(
                    canvas,
                    CardLook(card and card.plain, CARD, "lit" if place == happening.lit else "plain"),
                    (at, box.y + 146),
                )
                if happening.points and happening.points[place]:
                    token(canvas, f"+{happening.points[place]}", (at, box.y + 216))
            canvas.text(
                happening.words(),
                FRect(left - 12, box.y + 246, happening.width + 24, 72),
                theme.LABEL,
                align=CENTRE,
                down=TOP,
            )
            left += happening.width + 36

    def _draw_button(self, canvas: Canvas, box: FRect) -> None:
        """Draws a button that only shows when a press will be taken. The control is the whole screen."""
        lit = self.ready or self._controls.pressed is not None
        canvas.plate(box, plates.GOLDEN if lit else plates.BUTTON)
        key_cap(canvas, Act.CONFIRM, (box.right - 12, box.centery), lit)
        words = tr("Show my cards") if lit else tr("One moment")
        canvas.text(words, box.inflate(-150, -10), theme.LEAD, theme.INK if lit else theme.MIST, CENTRE)


def _fitted(happenings: list[_Happening], room: float) -> list[_Happening]:
    """Closes them up if they need more room than there is."""
    if sum(each.width + 36 for each in happenings) - 36 <= room:
        return happenings
    return [each._replace(step=min(each.step, 41), least=190) for each in happenings]


def _happenings(seen: PublicView, seating: Seating) -> list[_Happening]:
    """Lists the last trick, and all that has happened since."""
    last = max((place for place, event in enumerate(seen.history) if isinstance(event, Trick)), default=0)
    # A played seven is told of on its own card, and comes before its trick in the history.
    sevens = [scorer(event) for event in takewhile(_is_played_seven, reversed(seen.history[:last]))]
    happenings = [
        _happening(event, seating, seen, sevens) for event in seen.history[last:] if not _is_played_seven(event)
    ]
    if not any(isinstance(event, Trick) for event in seen.history):
        if seen.turn_up:
            happenings = happenings or [_Happening(ARE_TRUMPS[seen.trumps], (seen.turn_up,))]
        if not seen.led:
            happenings.append(
                _Happening(
                    Phrase("{name} has the first lead", name=seating.name(seating.near)), (None, None, None), step=20
                )
            )
    if seen.led and seen.history and _is_played_seven(seen.history[-1]):
        words = Phrase("{name} leads {card}, for {n}", name=seating.opponent.name, card=seen.led.named, n=SEVEN_POINTS)
        happenings.append(_Happening(words, (seen.led,), points=(SEVEN_POINTS,)))
    elif seen.led:
        happenings.append(
            _Happening(Phrase("{name} leads {card}", name=seating.opponent.name, card=seen.led.named), (seen.led,))
        )
    return happenings


def _maker_of_trumps(history: tuple[Public, ...]) -> Public | None:
    return next((each for each in history if isinstance(each, Declared) and each.meld.mark in "ms"), None)


def _is_played_seven(event: Public) -> bool:
    return isinstance(event, Seven) and event.how == "played"


def _happening(event: Public, seating: Seating, seen: PublicView, sevens: list[int]) -> _Happening:
    trumps = seen.trumps
    match event:
        case Trick(leader, led, answer, winner):
            points = (
                (event.points if seat == winner else 0) + (SEVEN_POINTS if seat in sevens else 0)
                for seat in (leader, 1 - leader)
            )
            words = Phrase("{name} won the trick", name=seating.name(winner))
            return _Happening(words, (led, answer), int(winner != leader), _WIDTH + 14, tuple(points))
        case Declared(seat, meld, cards):
            words = Phrase(
                "{name} declared {meld} for {n}", name=seating.name(seat), meld=meld_name(meld), n=meld.points
            )
            if is_mending(meld, cards):
                words = Phrase(
                    "{name} declared {meld} again, for {n}",
                    name=seating.name(seat),
                    meld=meld_name(meld),
                    n=meld.points,
                )
            elif seen.trumps_made and event is _maker_of_trumps(seen.history):
                words = _MADE_TRUMPS[trumps].filled(name=seating.name(seat), n=meld.points)
            return _Happening(words, tuple(arranged(cards, "rank", trumps)))
        case CarteBlanche(seat, cards, claimed):
            words = Phrase("{name} has carte blanche, for {n}", name=seating.name(seat), n=claimed)
            return _Happening(words, tuple(arranged(cards, "suit", trumps)))
        case Seven(seat, _, gained) if gained:
            return _Happening(
                Phrase("{name} exchanged the seven for {card}", name=seating.name(seat), card=gained.named),
                (Card("7", trumps), gained),
            )
    return _Happening(
        Phrase("{name} scored {n} for the seven", name=seating.name(event.seat), n=SEVEN_POINTS), (Card("7", trumps),)
    )
