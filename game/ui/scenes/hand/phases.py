"""The deal and the two phases. Each has its own prompts and input, over the session's one table."""

from pygame import FRect

from game.coach.words import listed
from game.rules.cards import Cards
from game.rules.melds import MARK_NAMES
from game.rules.moves import Move
from game.rules.tricks import LAST_TRICK, broken_duty
from game.ui.kit import theme
from game.ui.kit.canvas import CENTRE, TOP, Canvas
from game.ui.kit.controls import Control
from game.ui.scene import Scene
from game.ui.scenes.hand.reminders import LastTrick
from game.ui.scenes.hand.session import Session
from game.ui.table import furniture, panel
from game.ui.table.layout import CARD_HEIGHT
from game.ui.table.offers import Offers
from game.ui.table.picture import FAR, NEAR
from game.ui.widgets.buttons import shortcut
from game.ui.widgets.cards import BADGES, Tone, prepare

Prompt = tuple[str, str]


class HandScene(Scene):
    def __init__(self, session: Session) -> None:
        self.controls = session.services.controls
        self.session = session
        self.table = session.table

    def update(self, step: float) -> bool:
        changed = self.session.update(step)
        due = _kind_due(self.session)
        if due is not type(self):
            self.session.go.instead(self, due(self.session))
        return changed

    def prepare(self, canvas: Canvas) -> None:
        self.table.prepare(canvas)

    def hurry(self) -> bool:
        return self.session.hurry()

    def draw(self, canvas: Canvas) -> None:
        session, table = self.session, self.table
        if table.covered:
            shortcut(canvas, "Esc", session.pause)
        else:
            self._light_cards()
            table.draw_cloth(canvas)
            for side in (NEAR, FAR):
                box = furniture.pile_box(table.frame, side)
                canvas.add(Control(f"pile {side}", box, LastTrick.opener(session), focusable=False))
            session.hand.add_controls(canvas, focusable=self.takes_cards())
            if not session.draw_prompt(canvas):
                self.draw_middle(canvas)
            session.draw_side(canvas, panel.draw_head(canvas, table, session.heading))
            table.draw_cards(canvas)
        table.draw_shows(canvas)

    def takes_cards(self) -> bool:
        return self.session.takes_cards

    def lit(self) -> Cards:
        return self.session.pointed_at

    def playable(self) -> Cards | None:
        """None when every card is."""
        return None

    def prompt(self) -> Prompt:
        """What is wanted of the player, when it is their turn."""
        raise NotImplementedError

    def draw_middle(self, canvas: Canvas) -> None:
        session, table = self.session, self.table
        if any(show.hides_prompt for show in table.shows):
            return
        if session.my_turn:
            main, aside = self.prompt()
        elif table.timeline.busy:
            main, aside = table.caption
            aside += " Click, or press a key, to go on." * table.timeline.wants_click
        else:
            main, aside = f"{table.company.opponent.name} is thinking" if table.thinking else "", ""
        if table.picture.dealing:
            aside = session.footnote
        box = table.frame.prompt
        canvas.text(
            main,
            FRect(box.x + 100, box.y, box.w - 200, 36),
            theme.LEAD,
            theme.PALE_GOLD if session.my_turn else theme.CREAM,
            CENTRE,
        )
        words = FRect(box.x + 30, box.y + 37, box.w - 60, box.h - 37)
        if session.refusal:
            canvas.text(session.refusal, words, theme.LABEL, theme.ROSE, CENTRE, TOP)
        else:
            canvas.text(aside, words, theme.SMALL, theme.MIST, CENTRE, TOP)

    def _light_cards(self) -> None:
        table, controls = self.table, self.controls
        hot, lit, playable = self.session.hand.hot, table.holding(self.lit()), self.playable()
        for sprite in table.sprites.all:
            taken = table.picture.taken
            won = (
                taken is not None
                and sprite.place.zone == "trick"
                and (sprite.place.x < table.frame.centre) == (table.picture.side(taken.winner) == FAR)
            )
            barred = playable is not None and sprite.place.zone == "hand" and sprite.place.card not in playable
            focused = sprite is hot and controls.by_keyboard
            tone: Tone = "lit" if sprite in lit or (won and not sprite.travelling) else "dim" if barred else "plain"
            sprite.tone, sprite.focused = tone, focused
            sprite.raised = sprite in lit or (sprite is hot and not barred)


class Deal(HandScene):
    def draw(self, canvas: Canvas) -> None:
        # Drawn before the first card moves, so that none of them costs a frame in flight.
        for card in (*self.session.seat.view.cards, self.session.seat.view.turn_up, None):
            prepare(canvas, card, CARD_HEIGHT)
        super().draw(canvas)


class PhaseOne(HandScene):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._offers: Offers | None = None
        self._advised: Move | None = None

    @property
    def offers(self) -> Offers | None:
        view = self.session.seat.view
        if not (self.session.my_turn and view.declaring):
            self._offers = None
        elif self._offers is None or self._offers.view != view:
            self._offers, self.controls.focus = Offers(view), None
        return self._offers

    def takes_cards(self) -> bool:
        return super().takes_cards() and self.offers is None

    def lit(self) -> Cards:
        offers, hint = self.offers, self.session.hint
        return offers.lit(self.controls.hot, hint.move if hint else None) if offers else super().lit()

    def draw_middle(self, canvas: Canvas) -> None:
        session, offers = self.session, self.offers
        if offers is None:
            super().draw_middle(canvas)
            return
        advised = session.hint.move if session.hint else None
        if advised and advised != self._advised:
            offers.turn_to(advised)
            self.controls.focus = offers.name(advised)
        self._advised = advised
        offers.draw(canvas, self.table.frame.stage, session.attempt, advised, session.refusal)

    def prompt(self) -> Prompt:
        view, hot = self.session.seat.view, self.session.hand.hot
        main = f"Your turn: answer the {view.led.label}" if view.led else "Your lead: play a card"
        if hot and hot.place.card and (marks := hot.place.card.marks):
            used = listed([f"a {MARK_NAMES[mark]} ({BADGES[mark]})" for mark in marks])
            return main, f"This {hot.place.card.label} has been in {used}. It plays like any card."
        if view.on_first_trick and self.session.footnote:
            return main, self.session.footnote
        return main, "Any card will do: you need not follow suit." if view.led else ""


class PhaseTwo(HandScene):
    def playable(self) -> Cards | None:
        return tuple(move.card for move in self.session.seat.view.legal_moves()) if self.session.my_turn else None

    def prompt(self) -> Prompt:
        view = self.session.seat.view
        last = f"This is the last trick, worth {LAST_TRICK}." if len(view.cards) == 1 else ""
        if view.led is None:
            return "Your lead: play a card", last
        cards, led = view.cards, view.led
        # A barred card of the suit led breaks the finest duty, so it has the most to say.
        duties = (
            broken_duty(card, cards, led, view.trumps) for card in sorted(cards, key=lambda c: c.suit != led.suit)
        )
        return f"Your turn: answer the {led.label}", last or next(filter(None, duties), "Any of your cards will do.")


def scene_for(session: Session) -> HandScene:
    return _kind_due(session)(session)


def _kind_due(session: Session) -> type[HandScene]:
    picture = session.table.picture
    return Deal if picture.dealing else PhaseOne if picture.view.phase == 1 else PhaseTwo
