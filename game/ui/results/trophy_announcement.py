"""The screen that announces new trophies and new melds for the album."""

from pygame import FRect

from game.language import Phrase, tr
from game.play.trophy_case import NewTrophies
from game.store.trophies import ALBUM, PRIZES
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, TOP, Canvas
from game.ui.kit.easing import overshoot
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.services import Services
from game.ui.widgets import samples, sunburst
from game.ui.widgets.buttons import Button, button_row, shortcut
from game.ui.widgets.confetti import Confetti
from game.ui.widgets.fan import EXAMPLES, fan
from game.ui.widgets.felt_and_back_names import describe_prize
from game.ui.widgets.frames import flourish
from game.ui.widgets.trophies import STORIES, TrophyText, draw_medal

MOST_LARGE = 4
MOST_DESCRIBED = 9  # the most that are shown with descriptions; more than this stand on shelves
_SMALL, _SMALL_ABREAST = (436, 174), 3
_COLUMN, _WORDS, _TICKET = 322, 276, 104
_PLAQUE = plates.PLAQUE._replace(inlay=True, cut=16, edge_width=2)
_APART, _LANDING = 0.4, 0.35  # seconds between two awards, and for one to land
_SHELF = 10  # medals in a row, unless three rows would not hold them


class TrophyAnnouncement(Scene):
    """Shows what this game has won on one page, and what earlier games won on a second."""

    def __init__(self, go: Navigator, services: Services, winnings: NewTrophies) -> None:
        self._go, self._services, self._earlier = go, services, winnings.earlier
        self.pages = [names for names in winnings if names]
        self._confetti = Confetti()
        self._age = self._length = 0.0
        self._turn_to(0)

    def update(self, step: float) -> bool:
        before, self._age = self._age, min(self._length, self._age + step)
        width, height = self._services.size()
        for place, (across, down) in enumerate(self._places):
            if before < self._apart * place + _LANDING / 2 <= self._age:
                self._services.audio.play("stamp")
                self._confetti.burst(
                    (width / 2 + across, height / 2 + down), 144 // max(MOST_LARGE, len(self._places)), 620
                )
        return self._confetti.update(step) | (before < self._length)

    def hurry(self) -> bool:
        running, self._age = self._age < self._length, self._length
        self._confetti.clear()
        return running

    def draw(self, canvas: Canvas) -> None:
        (x, y), names = canvas.box.center, self.pages[self.page]
        sunburst.sunburst(canvas, sunburst.PEACOCK)
        canvas.text(self._headline(), FRect(x - 600, y - 360, 1200, 70), theme.TITLE, align=CENTRE)
        flourish(canvas, (x, y - 278), 520)
        if self._shelved:
            _draw_shelves(canvas, FRect(x - 600, y - 250, 1200, 530), names)
        elif len(names) > MOST_LARGE:
            for place, (name, (across, down)) in enumerate(zip(names, self._places, strict=True)):
                if (age := self._age - self._apart * place) > 0:
                    plaque = FRect((0, 0), _SMALL)
                    plaque.center = x + across, y + down
                    _draw_small_award(canvas, name, plaque, overshoot(age / _LANDING, 2.2))
        else:
            height = 80 + max(canvas.measure(str(_story(name).line), theme.BODY, _WORDS)[1] for name in names)
            ticket = _TICKET if any(name in PRIZES for name in names) else 0
            top = y + 140 - (height + ticket) / 2
            for place, (name, (across, _)) in enumerate(zip(names, self._places, strict=True)):
                if (age := self._age - self._apart * place) > 0:
                    _draw_award(canvas, name, FRect(x + across - 154, top, 308, height), overshoot(age / _LANDING, 2.2))
        last = self.page == len(self.pages) - 1
        onward = self._go.back if last else lambda: self._turn_to(self.page + 1)
        buttons = [Button("continue", tr("Continue") if last else tr("Next"), onward, Act.CONFIRM, primary=True)]
        if last:
            shortcut(canvas, Act.BACK, self._go.back)
        else:
            buttons.insert(0, Button("skip", tr("Skip"), self._go.back, Act.BACK))
        button_row(canvas, FRect(x - 400, y + 300, 800, 54), buttons, 300)
        for control in canvas.controls.drawn:
            control.commits = self._age < self._length and Act.BACK not in control.keys
        self._confetti.draw(canvas)

    def _turn_to(self, page: int) -> None:
        self.page, settings = page, self._services.preferences.now
        self._shelved = self.pages[page] is self._earlier or len(self.pages[page]) > MOST_DESCRIBED
        count = 1 if self._shelved else len(self.pages[page])
        self._places, self._apart = _places(count), _APART * min(1, MOST_LARGE / count)
        self._length = self._apart * (count - 1) + _LANDING
        self._age = self._length if settings.reduced_motion or settings.speed == "instant" else 0.0
        self._services.audio.play("best")

    def _headline(self) -> str:
        names = self.pages[self.page]
        trophies = sum(name in STORIES for name in names)
        if names is self._earlier:
            return tr("Won in your earlier games")
        if trophies < len(names):
            return tr("New in your collection") if trophies else tr("New in your album")
        return tr("A trophy!") if trophies == 1 else tr("New trophies!")


def _places(count: int) -> list[theme.Point]:
    """Where each award goes, from the middle of the screen: one row of large ones, or several of small ones."""
    if count <= MOST_LARGE:
        return [((place - (count - 1) / 2) * _COLUMN, -110) for place in range(count)]
    rows = [min(_SMALL_ABREAST, count - first) for first in range(0, count, _SMALL_ABREAST)]
    return [
        ((place - (abreast - 1) / 2) * (_SMALL[0] + 8), 16 + (row - (len(rows) - 1) / 2) * (_SMALL[1] + 8))
        for row, abreast in enumerate(rows)
        for place in range(abreast)
    ]


def _story(name: str) -> TrophyText:
    meld = ALBUM.get(name)
    return (
        TrophyText(meld.phrase, Phrase("Your first, worth {n}. It goes into the album.", n=meld.points))
        if meld
        else STORIES[name]
    )


def _draw_award(canvas: Canvas, name: str, plaque: FRect, landed: float) -> None:
    x, y = plaque.midtop
    canvas.plate(plaque, _PLAQUE)
    if meld := ALBUM.get(name):
        cards = EXAMPLES[meld]
        height = {2: 220, 4: 166, 5: 140}[len(cards)]
        fan(canvas, cards, (x, y - 14 - height * 0.56 - 90 * (1 - landed)), height)
    else:
        draw_medal(canvas, name, (x, y - 124), 264, zoom=landed)
    title, line = _story(name)
    canvas.text(str(title), FRect(x - 144, y + 14, 288, 44), theme.LEAD, theme.PALE_GOLD, CENTRE)
    canvas.text(str(line), FRect(x - _WORDS / 2, y + 58, _WORDS, plaque.h - 66), theme.BODY, align=CENTRE, down=TOP)
    if prize := PRIZES.get(name):
        ticket = FRect(plaque.x, plaque.bottom + 6, plaque.w, _TICKET - 6)
        canvas.plate(ticket, plates.GOLDEN)
        samples.PICTURES[prize.setting](canvas, FRect(ticket.x + 12, ticket.y + 7, 104, ticket.h - 14), prize.choice)
        canvas.text(describe_prize(prize), FRect(ticket.x + 128, ticket.y, 172, ticket.h), theme.SMALL_BOLD, theme.INK)


def _draw_small_award(canvas: Canvas, name: str, plaque: FRect, landed: float) -> None:
    picture = plaque.x + 72, plaque.centery - (17 if name in PRIZES else 0)
    words = FRect(plaque.x + 140, plaque.y + 8, plaque.w - 152, plaque.h - 16)
    canvas.plate(plaque, _PLAQUE)
    if meld := ALBUM.get(name):
        cards = EXAMPLES[meld]
        fan(canvas, cards, (picture[0], picture[1] - 40 * (1 - landed)), {2: 100, 4: 70, 5: 60}[len(cards)])
    else:
        draw_medal(canvas, name, picture, 122, zoom=landed)
    if prize := PRIZES.get(name):
        ticket = FRect(plaque.x + 8, plaque.bottom - 38, plaque.w - 16, 32)
        canvas.plate(ticket, plates.GOLDEN)
        canvas.text(describe_prize(prize), ticket, theme.SMALL_BOLD, theme.INK, CENTRE)
        words.h -= 30
    title, line = _story(name)
    told = canvas.measure(str(line), theme.SMALL, words.w)[1]
    top = words.centery - (38 + told) / 2
    canvas.text(str(title), FRect(words.x, top, words.w, 38), theme.LEAD, theme.PALE_GOLD)
    canvas.text(str(line), FRect(words.x, top + 38, words.w, told), theme.SMALL)


def _draw_shelves(canvas: Canvas, box: FRect, names: list[str]) -> None:
    canvas.plate(box, plates.BOARD)
    trophies = [name for name in names if name in STORIES]
    melds = [ALBUM[name] for name in names if name in ALBUM]
    abreast = max(_SHELF, -(-len(trophies) // 3))
    step = min(114, (box.w - 40) / abreast)
    shelves = [trophies[first : first + abreast] for first in range(0, len(trophies), abreast)]
    y = box.y + (box.h - 60 - 114 * len(shelves) - (110 if melds else 0)) / 2 + 62
    for shelf in shelves:
        for place, name in enumerate(shelf):
            draw_medal(canvas, name, (box.centerx + step * (place - (len(shelf) - 1) / 2), y), step - 8)
        y += 114
    for place, meld in enumerate(melds):
        fan(canvas, EXAMPLES[meld], (box.centerx + 126 * (place - (len(melds) - 1) / 2), y - 4), 62)
    note = tr("Their stories are in Progress.")
    if any(name in PRIZES for name in names):
        note = tr("Their stories are in Progress, and what they have opened is in Settings.")
    canvas.text(note, FRect(box.x, box.bottom - 62, box.w, 44), theme.LEAD, theme.PALE_GOLD, CENTRE)
