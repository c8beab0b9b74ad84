"""What has just been won, presented one thing after another. All that earlier games won shares a single page."""

import math

from pygame import FRect

from game.play.curator import Winnings
from game.store.trophies import ALBUM, PRIZES
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, TOP, Canvas
from game.ui.kit.easing import overshoot
from game.ui.scene import Scene
from game.ui.table.services import Services
from game.ui.ways import Ways
from game.ui.widgets import samples, sunburst
from game.ui.widgets.buttons import Button, button_row, shortcut
from game.ui.widgets.confetti import Confetti
from game.ui.widgets.fan import EXAMPLES, fan
from game.ui.widgets.frames import flourish
from game.ui.widgets.trophies import STORIES, Story, draw_medal, opens

ABREAST = 4
_COLUMN, _WORDS, _TICKET = 322, 276, 104
_PLAQUE = plates.PLAQUE._replace(inlay=True, cut=16, edge_width=2)
_APART, _LANDING = 0.4, 0.35  # seconds between two things, and for one to land
_SHELF = 10  # medals in a row


class Announcement(Scene):
    def __init__(self, go: Ways, services: Services, winnings: Winnings) -> None:
        self._go, self._services, self._earlier = go, services, winnings.earlier
        count = math.ceil(len(winnings.now) / ABREAST)
        ends = [len(winnings.now) * page // max(count, 1) for page in range(count + 1)]
        self.pages = [winnings.now[ends[page] : ends[page + 1]] for page in range(count)]
        self.pages += [self._earlier] if self._earlier else []
        self._confetti = Confetti()
        self._age = self._length = 0.0
        self._turn_to(0)

    def update(self, step: float) -> bool:
        before, self._age = self._age, min(self._length, self._age + step)
        width, height = self._services.size()
        for place, across in enumerate(self._places):
            if before < _APART * place + _LANDING / 2 <= self._age:
                self._services.audio.play("stamp")
                self._confetti.burst((width / 2 + across, height / 2 - 110), 36, 620)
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
        if names is self._earlier:
            _draw_earlier(canvas, FRect(x - 600, y - 250, 1200, 530), names)
        else:
            height = 80 + max(canvas.measure(_story(name).line, theme.BODY, _WORDS)[1] for name in names)
            top = y + 140 - (height + _TICKET * any(name in PRIZES for name in names)) / 2
            for place, (name, across) in enumerate(zip(names, self._places, strict=True)):
                if (age := self._age - _APART * place) > 0:
                    _draw_thing(canvas, name, FRect(x + across - 154, top, 308, height), overshoot(age / _LANDING, 2.2))
        last = self.page == len(self.pages) - 1
        onward = self._go.back if last else lambda: self._turn_to(self.page + 1)
        buttons = [Button("continue", "Continue" if last else "Next", onward, "Enter", primary=True)]
        if last:
            shortcut(canvas, "Esc", self._go.back)
        else:
            buttons.insert(0, Button("skip", "Skip", self._go.back, "Esc"))
        button_row(canvas, FRect(x - 400, y + 300, 800, 54), buttons, 300)
        for control in canvas.controls.drawn:
            control.commits = self._age < self._length and "Esc" not in control.keys
        self._confetti.draw(canvas)

    def _turn_to(self, page: int) -> None:
        self.page, settings = page, self._services.preferences.now
        count = 1 if self.pages[page] is self._earlier else len(self.pages[page])
        self._places = [(place - (count - 1) / 2) * _COLUMN for place in range(count)]
        self._length = _APART * (count - 1) + _LANDING
        self._age = self._length if settings.reduced_motion or settings.speed == "instant" else 0.0
        self._services.audio.play("best")

    def _headline(self) -> str:
        names = self.pages[self.page]
        trophies = sum(name in STORIES for name in names)
        if names is self._earlier:
            return "Won in your earlier games"
        if trophies < len(names):
            return "New in your collection" if trophies else "New in your album"
        return "A trophy!" if trophies == 1 else "New trophies!"


def _story(name: str) -> Story:
    meld = ALBUM.get(name)
    return Story(meld.title, f"Your first, worth {meld.points}. It goes into the album.") if meld else STORIES[name]


def _draw_thing(canvas: Canvas, name: str, plaque: FRect, landed: float) -> None:
    x, y = plaque.midtop
    canvas.plate(plaque, _PLAQUE)
    if meld := ALBUM.get(name):
        cards = EXAMPLES[meld]
        height = {2: 220, 4: 166, 5: 140}[len(cards)]
        fan(canvas, cards, (x, y - 14 - height * 0.56 - 90 * (1 - landed)), height)
    else:
        draw_medal(canvas, name, (x, y - 124), 264, zoom=landed)
    title, line = _story(name)
    canvas.text(title, FRect(x - 144, y + 14, 288, 44), theme.LEAD, theme.PALE_GOLD, CENTRE)
    canvas.text(line, FRect(x - _WORDS / 2, y + 58, _WORDS, plaque.h - 66), theme.BODY, align=CENTRE, down=TOP)
    if prize := PRIZES.get(name):
        ticket = FRect(plaque.x, plaque.bottom + 6, plaque.w, _TICKET - 6)
        canvas.plate(ticket, plates.GOLDEN)
        samples.PICTURES[prize.setting](canvas, FRect(ticket.x + 12, ticket.y + 7, 104, ticket.h - 14), prize.choice)
        canvas.text(opens(prize), FRect(ticket.x + 128, ticket.y, 172, ticket.h), theme.SMALL_BOLD, theme.INK)


def _draw_earlier(canvas: Canvas, box: FRect, names: list[str]) -> None:
    canvas.plate(box, plates.BOARD)
    trophies = [name for name in names if name in STORIES]
    melds = [ALBUM[name] for name in names if name in ALBUM]
    shelves = [trophies[first : first + _SHELF] for first in range(0, len(trophies), _SHELF)]
    y = box.y + (box.h - 60 - 114 * len(shelves) - 110 * bool(melds)) / 2 + 62
    for shelf in shelves:
        for place, name in enumerate(shelf):
            draw_medal(canvas, name, (box.centerx + 114 * (place - (len(shelf) - 1) / 2), y), 106)
        y += 114
    for place, meld in enumerate(melds):
        fan(canvas, EXAMPLES[meld], (box.centerx + 126 * (place - (len(melds) - 1) / 2), y - 4), 62)
    note = "Their stories are in Progress."
    if any(name in PRIZES for name in names):
        note = "Their stories are in Progress, and what they have opened is in Settings."
    canvas.text(note, FRect(box.x, box.bottom - 62, box.w, 44), theme.LEAD, theme.PALE_GOLD, CENTRE)
