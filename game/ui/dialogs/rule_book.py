"""The rules and controls, from assets/pages.json, as a book with words on the left and a picture on the right."""

import json
import re
from functools import lru_cache, partial
from typing import Any, cast

from pygame import FRect

from game.language import Phrase, current, tr, trc
from game.resources import ASSETS
from game.rules.cards import read_card
from game.rules.melds import TWO_PACK_MELDS
from game.rules.switches import ONE_HAND, Rules
from game.store.rule_sets import switches_on
from game.ui.art.hotel.places import BOOK_PAGES, STAGE
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act, PadButton
from game.ui.kit.canvas import CENTRE, RIGHT, TOP, Canvas
from game.ui.kit.keys import FULL_SCREEN, OTHER_FULL_SCREEN
from game.ui.navigator import Navigator
from game.ui.scene import Scene
from game.ui.widgets.buttons import Button, columns, rows
from game.ui.widgets.cards import CardLook, Tone, draw_card
from game.ui.widgets.fan import EXAMPLES, fan
from game.ui.widgets.frames import flourish, page_buttons, picture_frame, rule
from game.ui.widgets.place import place
from game.ui.widgets.signs import draw_sign
from game.ui.widgets.tabs import tabs

_WORDS = FRect(BOOK_PAGES[0].x + 34, BOOK_PAGES[0].y + 76, BOOK_PAGES[0].w - 74, BOOK_PAGES[0].h - 100)
_PARAGRAPH_GAP = 14
_LEAST_STEP = 0.27  # of a card's height: enough for the large index
# In the file, a card that ends in ! is lit and one that ends in - is dimmed; ? is a back.
_TONES: dict[str, Tone] = {"!": "lit", "-": "dim"}


def chapters(rules: Rules) -> list[dict[str, Any]]:
    """The chapters under these rules. Each has a title, a text, and a picture of cards, of melds, of keys or of a pad.

    Neighbours with one title share a tab. One that has a `form` is where the book opens for that form of the game.
    """
    return _chapters(rules, current())


@lru_cache(maxsize=2)
def _chapters(rules: Rules, language: str) -> list[dict[str, Any]]:
    book = json.loads((ASSETS / "pages.json").read_text(encoding="utf-8"))
    for chapter in book:
        chapter["title"] = _worded(chapter["title"], rules)
        chapter["text"] = list(filter(None, (_in_force(paragraph, rules) for paragraph in chapter["text"])))
        if "cards" in chapter:
            groups = ((_in_force(caption, rules), cards) for caption, cards in chapter["cards"].items())
            chapter["cards"] = {caption: cards for caption, cards in groups if caption}
        if "keys" in chapter:
            keys = chapter["keys"].items()
            chapter["keys"] = {_worded(key, rules) if len(key) > 1 else key: _worded(does, rules) for key, does in keys}
        if "pad" in chapter:
            chapter["pad"] = {buttons: _worded(does, rules) for buttons, does in chapter["pad"].items()}
    return list(book)


def _in_force(words: str | list[str], rules: Rules) -> str:
    """The words that apply under the switches that are on.

    A list is the sentences of a paragraph. A sentence that begins "[a -b]" applies only with switch a on and b off.
    """
    if isinstance(words, list):
        return " ".join(filter(None, (_in_force(sentence, rules) for sentence in words)))
    if not words.startswith("["):
        return _worded(words, rules)
    (switches, sentence), on = words[1:].split("] ", 1), switches_on(rules)
    applies = all((name.lstrip("-") in on) != name.startswith("-") for name in switches.split())
    return _worded(sentence, rules) if applies else ""


def _worded(english: str, rules: Rules) -> str:
    return Phrase.from_asset(english)(target=rules.target, full_screen_key=FULL_SCREEN, other_key=OTHER_FULL_SCREEN)


def spreads(canvas: Canvas, rules: Rules) -> list[tuple[int, list[str]]]:
    """Breaks the book into double pages, each with its chapter's number and the paragraphs that fit on it."""
    found: list[tuple[int, list[str]]] = []
    for number, chapter in enumerate(chapters(rules)):
        left = 0.0
        for paragraph in chapter["text"]:
            height = canvas.measure(paragraph, theme.READING, _WORDS.w)[1]
            if height > left:
                found.append((number, []))
                left = _WORDS.h
            found[-1][1].append(paragraph)
            left -= height + _PARAGRAPH_GAP
    return found


class RuleBook(Scene):
    def __init__(self, go: Navigator, rules: Rules) -> None:
        self._go = go
        self._rules = Rules() if rules == ONE_HAND else rules  # a single hand's target is not a rule of the game
        self._opens_at = next(
            (at for at, each in enumerate(chapters(self._rules)) if each.get("form") == rules.form), 0
        )
        self.page = 0

    def draw(self, canvas: Canvas) -> None:
        book, turn_to = spreads(canvas, self._rules), partial(setattr, self, "page")
        headings = [chapter["title"] for chapter in chapters(self._rules)]
        numbers = [headings.index(headings[each]) for each, _ in book]  # each page's tab
        if self._opens_at:
            self.page, self._opens_at = numbers.index(self._opens_at), 0
        self.page = min(self.page, len(book) - 1)
        number, paragraphs = numbers[self.page], book[self.page][1]
        labels = trc("page", "Previous"), trc("page", "Next")
        previous, following = page_buttons(canvas, self.page, len(book), turn_to, labels)
        close = Button("close", tr("Close"), self._go.back, Act.BACK, primary=following.action is None)
        corner = place(canvas, "book", tr("How to play"), [close, previous, following._replace(primary=True)])
        titles = {each: headings[each] for each in numbers}
        tabs(
            canvas,
            "page",
            FRect(60, 80, STAGE.w - 120, 44).move(corner),
            titles,
            number,
            lambda each: turn_to(numbers.index(each)),
        )
        words, chapter = _WORDS.move(corner), chapters(self._rules)[book[self.page][0]]
        head = FRect(words.x, words.y - 68, words.w, 48)
        canvas.text(chapter["title"], head, theme.HEADING, theme.RUBY, CENTRE)
        if (count := numbers.count(number)) > 1:
            folio = tr("{page} of {pages}", page=self.page - numbers.index(number) + 1, pages=count)
            canvas.text(folio, head, theme.SMALL, theme.TEAL, RIGHT)
        flourish(canvas, (words.centerx, words.y - 14), 360)
        for paragraph in paragraphs:
            words.y = canvas.text(paragraph, words, theme.READING, theme.INK, down=TOP).bottom + _PARAGRAPH_GAP
        if (spare := _WORDS.move(corner).bottom - words.y) > 60:
            canvas.text("♠  ♥  ♣  ♦", FRect(words.x, words.y, words.w, spare), theme.LEAD, theme.INK, CENTRE)
        plate = BOOK_PAGES[1].move(corner).inflate(-16, -24)
        if "keys" in chapter:
            _draw_keys(canvas, plate, chapter["keys"])
            return
        if "pad" in chapter:
            _draw_pad(canvas, plate, chapter["pad"])
            return
        picture_frame(canvas, plate)
        if "cards" in chapter:
            _draw_groups(canvas, plate.inflate(-44, -44), chapter["cards"])
        else:
            _draw_melds(canvas, plate.inflate(-30, -36))


def _draw_groups(canvas: Canvas, box: FRect, groups: dict[str, str]) -> None:
    """Draws captioned groups of cards, in two rows if there are more than two groups."""
    lines = [[each] for each in groups.items()]
    if len(lines) > 2:
        lines = [lines[0], lines[1] + lines[2]] if len(lines) == 3 else [lines[0] + lines[1], lines[2] + lines[3]]
    for row, line in zip(rows(box, len(lines), 4), lines, strict=True):
        spots = columns(row, len(line))
        tall = max(canvas.measure(caption, theme.LABEL, spots[0].w)[1] for caption, _ in line)
        most = max(len(written.split()) for _, written in line)
        height = min(156, spots[0].w / (0.8 + _LEAST_STEP * (most - 1)))
        for spot, (caption, written) in zip(spots, line, strict=True):
            cards = written.split()
            step = min(height * 0.78, (spot.w - height * 0.8) / max(1, len(cards) - 1))
            top = spot.centery - (height + 14 + tall) / 2
            for at, card in enumerate(cards):
                face = None if card == "?" else read_card(re.sub("[!-]", "", card))
                centre = spot.centerx + step * (at - (len(cards) - 1) / 2), top + height / 2
                draw_card(canvas, CardLook(face, height, _TONES.get(card[-1], "plain")), centre)
            canvas.text(caption, FRect(spot.x, top + height + 14, spot.w, tall), theme.LABEL, theme.CREAM, CENTRE, TOP)


def _draw_melds(canvas: Canvas, box: FRect) -> None:
    spots = [cell for row in rows(box, 3, 0) for cell in columns(row, 3, 0)]
    for spot, meld in zip(spots, reversed(TWO_PACK_MELDS), strict=True):
        cards = EXAMPLES[meld]
        fan(canvas, cards, (spot.centerx, spot.y + 52), 88)
        canvas.text(meld.title, FRect(spot.x, spot.y + 103, spot.w, 26), theme.SMALL_BOLD, theme.CREAM, CENTRE)
        canvas.text(str(meld.points), FRect(spot.x, spot.y + 125, spot.w, 38), theme.LEAD, theme.PALE_GOLD, CENTRE)


def _draw_keys(canvas: Canvas, box: FRect, keys: dict[str, str]) -> None:
    for row, (key, does) in zip(rows(box, len(keys), 0), keys.items(), strict=True):
        cap = FRect(row.x, row.y + 5, max(38, canvas.measure(key, theme.SMALL_BOLD, 600)[0] + 20), row.h - 10)
        canvas.plate(cap, plates.PLAQUE)
        canvas.text(key, cap, theme.SMALL_BOLD, theme.CREAM, CENTRE)
        left = max(row.x + 190, cap.right + 14)
        canvas.text(does, FRect(left, row.y, row.right - left, row.h), theme.BODY, theme.INK)
        rule(canvas, row, row.bottom, plates.PAGE.edge)


def _draw_pad(canvas: Canvas, box: FRect, buttons: dict[str, str]) -> None:
    for row, (names, does) in zip(rows(box, len(buttons), 0), buttons.items(), strict=True):
        signs = cast(list[PadButton], names.split())
        for at, sign in enumerate(signs):
            draw_sign(canvas, sign, (row.x + 56 + 42 * (at - (len(signs) - 1) / 2), row.centery))
        canvas.text(does, FRect(row.x + 126, row.y, row.w - 126, row.h), theme.READING, theme.INK)
        rule(canvas, row, row.bottom, plates.PAGE.edge)
