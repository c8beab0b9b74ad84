"""The screen for starting a classic game."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.ai.levels import LEVELS, description
from game.language import Phrase, tr, trc, trn
from game.modes.classic.screens.deal_code_entry import DealCodeEntry
from game.modes.classic.screens.doorway import FRIEND, doorway, prefetch_interiors
from game.rules.melds import Meld
from game.rules.switches import TWO_PACK
from game.store.rule_sets import OWN, changes_for_rule_set, chosen_rule_set, switches_on
from game.ui.art.hotel.places import DOORWAYS
from game.ui.dialogs.head_start import HeadStart
from game.ui.dialogs.house_rules import SETS, HouseRules
from game.ui.dialogs.rule_book import RuleBook
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.mode import ModeContext
from game.ui.phrases import LENGTHS
from game.ui.scene import Scene
from game.ui.table.room import draw_room_ahead
from game.ui.widgets.buttons import Button, button, button_width
from game.ui.widgets.chips import TARGETS, chips
from game.ui.widgets.choices import option, segments, selector, walk
from game.ui.widgets.fan import EXAMPLES, fan
from game.ui.widgets.form_choice import form_choice
from game.ui.widgets.place import place
from game.ui.widgets.rule_tiles import draw_emblem

DOORS = [*LEVELS, FRIEND]
POINTS_PER_HAND = 270  # roughly the points that a winner scores in one hand
SWING = 0.35  # seconds for a door to open
FORM, TARGET, RULES, MATCH = (FRect(x, 534, w, 138) for x, w in ((36, 166), (210, 324), (542, 414), (964, 366)))
RUBICON_IN_BRIEF = Phrase(
    "The game is one deal of four packs. Melds score again and again. A loser under 1000 pays dearly."
)


class NewGame(Scene):
    """A corridor with a door for each opponent, and below it the form and its terms."""

    def __init__(self, context: ModeContext, deal: Callable[..., None]) -> None:
        self._go, self._preferences, self._audio = context.go, context.services.preferences, context.services.audio
        self._deal, self._two_computers = deal, context.go.opener("two computers")
        self._displaces = context.saves.current is not None  # dealing would set that game aside
        self.ajar = {door: float(door == self._chosen) for door in DOORS}

    @property
    def _chosen(self) -> str:
        return FRIEND if self._preferences.now.two_people else self._preferences.now.level

    def prepare(self, canvas: Canvas) -> None:
        draw_room_ahead(canvas, "friends" if self._chosen == FRIEND else self._chosen)
        prefetch_interiors(canvas)

    def update(self, step: float) -> bool:
        before, swing = self.ajar, 1 if self._preferences.now.reduced_motion else step / SWING
        self.ajar = {
            door: min(1, ajar + swing) if door == self._chosen else max(0, ajar - swing)
            for door, ajar in before.items()
        }
        return self.ajar != before

    def hurry(self) -> bool:
        self.update(SWING)
        return False

    def draw(self, canvas: Canvas) -> None:
        settings = self._preferences.now
        buttons = [
            Button("back", tr("Back"), self._go.back, Act.BACK),
            Button("use a deal code", tr("Use a deal code"), self._enter_code, "D"),
            Button("deal", trc("verb", "Deal"), self._deal, Act.CONFIRM, primary=True),
        ]
        if settings.two_people:
            buttons[2:] = [
                Button("two computers", tr("Two computers"), self._two_computers, "T"),
                buttons[2]._replace(label=tr("This screen")),
            ]
        corner = place(canvas, "corridor", tr("New game"), buttons)
        terms: tuple[str, ...] = ("target", "rules", "house rules", "rubber", "head start")
        panels = [(TARGET, self._draw_target), (RULES, self._draw_rules), (MATCH, self._draw_match)]
        if settings.form != TWO_PACK:
            terms, panels = ("rubber", "what differs"), [(TARGET.union(RULES), _draw_rubicon), panels[-1]]
        walk(canvas, ("level", "form", *terms, *(each.name for each in buttons[2:])))
        self._draw_doors(canvas, corner)
        about = (
            tr("Take turns at this screen, or each play at your own computer.")
            if settings.two_people
            else description(settings.level, settings.rules.played_as)
        )
        canvas.text(about, FRect(40, 478, 1286, 44).move(corner), theme.LEAD, theme.CREAM, CENTRE)
        for panel, draw in ((FORM, self._draw_form), *panels):
            canvas.plate(panel.move(corner), plates.BOARD)
            draw(canvas, panel.move(corner).inflate(-36, -20))
        if self._displaces:
            note = tr("Your game in progress will be kept under Progress, where you can continue it.")
            canvas.text(note, FRect(40, 676, 1286, 28).move(corner), theme.SMALL, theme.CREAM, CENTRE)

    def _draw_doors(self, canvas: Canvas, corner: theme.Point) -> None:
        reaches = [FRect(box.x - 16, box.y - 80, box.w + 32, box.h + 84).move(corner) for box in DOORWAYS]
        selector(canvas, "level", reaches[0].unionall(reaches), DOORS, self._chosen, self._choose)
        for key, (door, box, reach) in enumerate(zip(DOORS, DOORWAYS, reaches, strict=True), 1):
            control = canvas.add(option("level", door, reach, partial(self._choose, door)))
            control.keys = (str(key),)
            doorway(
                canvas,
                door,
                box.move(corner),
                self.ajar[door],
                door == self._chosen,
                canvas.controls.hot == control.name,
            )

    def _draw_form(self, canvas: Canvas, box: FRect) -> None:
        form_choice(canvas, FRect(box.x, box.y + 6, box.w, 104), self._preferences, stacked=True)

    def _draw_target(self, canvas: Canvas, box: FRect) -> None:
        target = self._preferences.now.target
        chips(canvas, "target", FRect(box.x, box.y + 4, box.w, 78), TARGETS, target, partial(self._change, "target"))
        hands = max(1, round(target / POINTS_PER_HAND))
        note = trn("Play to {target}: about one hand.", "Play to {target}: about {n} hands.", hands, target=target)
        canvas.text(note, FRect(box.x - 10, box.bottom - 32, box.w + 20, 28), theme.SMALL, theme.MIST, CENTRE)

    def _draw_rules(self, canvas: Canvas, box: FRect) -> None:
        settings = self._preferences.now
        segments(
            canvas, "rules", FRect(box.x, box.y + 6, box.w, 44), SETS, chosen_rule_set(settings), self._choose_rules
        )
        more = Button("house rules", tr("House rules"), self._show_rules, "R")
        width = button_width(canvas, more)
        button(canvas, FRect(box.right - width, box.bottom - 52, width, 44), more)
        room, on = FRect(box.x, box.bottom - 58, box.w - width - 8, 56), switches_on(settings.rules)
        if not on:
            canvas.text(tr("No house rule is on."), room, theme.SMALL, theme.MIST, CENTRE)
        step = min(58, room.w / max(1, len(on)))
        for at, name in enumerate(on):
            draw_emblem(canvas, name, (room.centerx + step * (at - (len(on) - 1) / 2), room.centery), 52)

    def _draw_match(self, canvas: Canvas, box: FRect) -> None:
        settings = self._preferences.now
        row = FRect(box.x, box.y + 6, box.w, 44)
        segments(canvas, "rubber", row, LENGTHS, settings.rubber, partial(self._change, "rubber"))
        if settings.form != TWO_PACK:
            book = partial(self._go.show, RuleBook(self._go, settings.rules))
            button(canvas, row.move(0, 60), Button("what differs", tr("What differs"), book, "R"))
            return
        mine, theirs = settings.start(settings.target)
        label = (
            tr("You start on {n}", n=mine)
            if mine
            else tr("Opponent starts on {n}", n=theirs)
            if theirs
            else tr("No head start")
        )
        show = partial(self._go.show, HeadStart(self._go, self._preferences))
        button(canvas, row.move(0, 60), Button("head start", label, show, "H"))

    def _choose_rules(self, rule_set: str) -> None:
        changes = changes_for_rule_set(self._preferences.now, rule_set)
        self._preferences.change(**changes)
        if rule_set == OWN and not changes["own_rules"]:  # the player has no rules of their own yet
            self._show_rules()

    def _enter_code(self) -> None:
        self._go.show(DealCodeEntry(self._go, self._audio, self._preferences.now, self._deal))

    def _show_rules(self) -> None:
        self._go.show(HouseRules(self._go, self._preferences))

    def _change(self, setting: str, value: object) -> None:
        self._preferences.change(**{setting: value})

    def _choose(self, door: str) -> None:
        if door == FRIEND:
            self._preferences.change(two_people=True)
        else:
            self._preferences.change(two_people=False, level=door)


def _draw_rubicon(canvas: Canvas, box: FRect) -> None:
    fan(canvas, EXAMPLES[Meld.QUADRUPLE_BEZIQUE], (box.x + 122, box.centery - 8), 84)
    canvas.text(RUBICON_IN_BRIEF(), FRect(box.x + 256, box.y, box.w - 256, box.h), theme.BODY, theme.CREAM, CENTRE)
