"""The deal and the two phases. Each has its own prompts and input, over the session's one table."""

from functools import partial

from pygame import FRect

from game.language import tr
from game.play.seat import Seat
from game.rules.cards import Card, Cards, without
from game.rules.declaring import breaks_after_play
from game.rules.melds import MARKED_IN
from game.rules.moves import PASS, SEVEN_POINTS, scores_when_played
from game.rules.tricks import broken_duty
from game.rules.view import View
from game.ui.hand.reminders import last_trick_button
from game.ui.hand.session import Session
from game.ui.hand.table_menu import TableMenu
from game.ui.kit import theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.kit.theme import Point
from game.ui.scene import Scene
from game.ui.table import furniture
from game.ui.table.buttons import add_keys, draw_column
from game.ui.table.geometry import card_width
from game.ui.table.layout import HELD
from game.ui.table.note import Prompt, draw_prompt
from game.ui.table.offers import HEIGHT
from game.ui.table.picture import FAR, NEAR
from game.ui.table.sprites import Sprite
from game.ui.widgets.buttons import Button, pad_shortcut, shortcut
from game.ui.widgets.cards import BADGES, Tone
from game.usage import listed

_CAPTIONED = ("lead", "trick", "trumps")  # the terms that the table's captions use


class HandScene(Scene):
    shows_table = shows_game = True

    def __init__(self, session: Session[Seat]) -> None:
        self.controls = session.services.controls
        self.session = session
        self.table = session.table
        self.room = session.table.room.name

    def update(self, step: float) -> bool:
        changed = self.session.update(step)
        due = _kind_due(self.session)
        if due is not type(self):
            self.session.go.swap(self, due(self.session))
        return changed

    def prepare(self, canvas: Canvas) -> None:
        self.table.prepare(canvas)

    def hurry(self) -> bool:
        return self.session.hurry()

    def save(self) -> None:
        self.session.config.on_leave()

    def draw(self, canvas: Canvas) -> None:
        if self.table.covered:
            shortcut(canvas, Act.BACK, self.session.pause)
            pad_shortcut(canvas, Act.PAUSE, self.session.pause)
        else:
            self._draw_table(canvas)
        self.table.draw_shows(canvas)

    def lit(self) -> Cards:
        return self.session.pointed_at

    def playable(self) -> Cards | None:
        """The cards that may be played, or None if any may."""
        view = self.session.seat.view
        return tuple(move.card for move in view.legal_moves()) if self.session.my_turn and view.must_answer else None

    def prompt(self) -> Prompt:
        """What is wanted of the player on their turn."""
        return Prompt("")

    def draw_middle(self, canvas: Canvas) -> list[Button]:
        """Draws any choice that lies in the middle of the table. Returns the buttons that make a move."""
        session = self.session
        if not (session.my_turn and session.picked_cards):
            return []
        play = partial(session.pick, session.picked[0], True)
        return [
            Button("confirm", tr("Play {card}", card=session.picked_cards[0].named), play, Act.CONFIRM, primary=True)
        ]

    def _draw_table(self, canvas: Canvas) -> None:
        session, table, guide = self.session, self.table, self.session.guide
        self._light_cards()
        table.draw_room(canvas, session.config.heading(), guide.unshown)
        for side in () if table.config.sinks else (NEAR, FAR):
            box = furniture.pile_box(table.frame, side)
            canvas.add(Control(f"pile {side}", box, last_trick_button(session).action, focusable=False))
        session.hand.add_controls(canvas, guide.takes_cards, guide.takes_cards and not session.offers, self.playable())
        self._draw_buttons(canvas)
        guide.draw(canvas)
        session.config.draw(canvas)
        if session.my_turn and not session.offers and guide.chosen is None:
            furniture.draw_slot(canvas, table.frame)
        buttons = self.draw_middle(canvas)
        # A note lies over a raised card's glow, but under a card that is moving.
        if any(sprite.held_at or sprite.travelling for sprite in table.sprites.all):
            self._draw_words(canvas, buttons)
            table.draw_cards(canvas, guide.unshown)
        else:
            table.draw_cards(canvas, guide.unshown)
            self._draw_words(canvas, buttons)
        for spec in buttons:
            if (control := self.controls.named(spec.name)) and not spec.repeats:
                control.commits, control.keys = True, (spec.key,)

    def _draw_buttons(self, canvas: Canvas) -> None:
        session, config = self.session, self.session.config
        shown, put_away = session.guide.buttons()
        put_away = [*put_away, *config.more_buttons()]
        more = Button(
            "more buttons", tr("More"), lambda: session.go.show(TableMenu(session.go, put_away)), pad=Act.MORE
        )
        draw_column(canvas, self.table.frame.buttons, [*shown, *config.buttons(), more, session.menu_button])
        add_keys(canvas, put_away)

    def _draw_words(self, canvas: Canvas, buttons: list[Button]) -> None:
        session, table = self.session, self.table
        if table.prompt_hidden:
            return
        if note := session.note():
            note = note._replace(about=note.about or self._note_target(), buttons=[*buttons, *note.buttons])
            session.notepad.draw(canvas, table.frame, note)
        elif table.timeline.busy:
            draw_prompt(canvas, table.frame, *self._caption())
        elif session.my_turn:
            session.guide.draw_prompt(canvas, table.frame, self.prompt(), buttons)
        else:
            waiting = tr("{name} is thinking", name=table.seating.opponent.name) if session.thinking else ""
            session.guide.draw_prompt(canvas, table.frame, Prompt(waiting, colour=theme.CREAM), buttons)

    def _caption(self) -> Prompt:
        """Says what is happening, as far as it can without a term that has yet to be taught."""
        unshown = self.session.guide.unshown
        main, aside = self.table.caption if unshown.isdisjoint(_CAPTIONED) else ("", "")
        if "brisque" in unshown:
            aside = ""
        if self.table.timeline.wants_click:
            aside += " " + (
                tr("Press a button to go on.") if self.controls.pad else tr("Click, or press a key, to go on.")
            )
        return Prompt(main, aside, theme.CREAM)

    def _note_target(self) -> Point | None:
        session, offers = self.session, self.session.offers
        if offers and session.hint and not session.refusal:
            offer = self.controls.named(offers.name(session.hint.move)) if session.hint.move != PASS else None
            return offer.box.center if offer else None
        meant = self.table.holding(session.pointed_at)
        if session.refusal:
            meant = [sprite for sprite in self.table.mine if sprite is session.refused]
        return self.table.in_sight(meant[len(meant) // 2]) if meant else None

    def _light_cards(self) -> None:
        table, session, picture = self.table, self.session, self.table.picture
        hot, lit, playable = session.hand.hot, session.guide.chosen or table.holding(self.lit()), self.playable()
        if self.controls.focus_shown and not session.my_turn:
            hot = None  # the focus is a place in the hand, which cards are now passing through
        raised = session.picked if session.offers or session.picked else lit
        for sprite in table.sprites.all:
            barred = playable is not None and sprite.place.zone in HELD[NEAR] and sprite.place.card not in playable
            sprite.tone = "lit" if sprite in lit or sprite in session.picked else "dim" if barred else "plain"
            if sprite.place.zone == "stage" and picture.staged:
                sprite.tone = self._glow(picture.staged.seat)
            elif picture.taken and self._is_winning_card(sprite, picture.taken.winner):
                sprite.tone = self._glow(picture.taken.winner)
            sprite.focused = sprite is hot and self.controls.focus_shown
            sprite.raised = sprite in raised or (sprite is hot and not barred)

    def _glow(self, seat: int) -> Tone:
        return "cold" if self.table.picture.side(seat) == FAR else "lit"

    def _is_winning_card(self, sprite: Sprite, winner: int) -> bool:
        spot = self.table.frame.trick_spot(self.table.picture.side(winner))
        return sprite.place.zone == "trick" and sprite.place[2:4] == spot and not sprite.travelling


class DealScene(HandScene):
    """The cards are being dealt, and nothing is wanted of the player yet."""


class PhaseOneScene(HandScene):
    def lit(self) -> Cards:
        session = self.session
        if not (offers := session.offers):
            return super().lit()
        meant = offers.pointed_at(self.controls.hot) or (session.hint.move if session.hint else None)
        return offers.lit([meant] if meant and not session.picked else offers.using(session.picked_cards))

    def draw_middle(self, canvas: Canvas) -> list[Button]:
        session, frame = self.session, self.table.frame
        if not (offers := session.offers):
            return super().draw_middle(canvas)
        layout = self.table.layout
        theirs = [each.x - card_width(each.height) / 2 for each in layout.places if each.zone == "their table"]
        theirs += [gap.box.x for gap in layout.meld_gaps if gap.box.y < frame.middle]
        room = FRect(
            frame.strip.x, frame.middle - 100, min(theirs, default=frame.right + 12) - 12 - frame.strip.x, HEIGHT
        )
        offers.draw(canvas, room, frame.centre, session.attempt, session.hint.move if session.hint else None)
        return offers.buttons(session.attempt)

    def prompt(self) -> Prompt:
        session = self.session
        view, hot = session.seat.view, session.hand.hot
        if session.offers:
            picking = tr("Pick the rest of its cards, or choose it above")
            return Prompt(picking if session.picked else tr("Your trick: choose a meld to declare"))
        main = tr("Your turn: answer {card}", card=view.led.named) if view.led else tr("Your lead: play a card")
        if hot and hot.place.card and hot.place.card.marks and view.form.settled and hot.place.card in view.cards:
            return Prompt(main, _if_played(hot.place.card, view))
        if hot and hot.place.card and (marks := hot.place.card.marks):
            used = listed([f"{MARKED_IN[mark]} ({BADGES[mark]})" for mark in marks])
            return Prompt(
                main,
                tr("This {label} has been in {melds}. It plays like any card.", label=hot.place.card.label, melds=used),
            )
        if hot and hot.place.card and scores_when_played(hot.place.card, view.rules, view.turn_up):
            return Prompt(
                main,
                tr(
                    "This {label} scores {n} as it is played, whoever wins the trick.",
                    label=hot.place.card.label,
                    n=SEVEN_POINTS,
                ),
            )
        return Prompt(main, tr("Any card will do: you need not follow suit.") if view.led else "")


class PhaseTwoScene(HandScene):
    def prompt(self) -> Prompt:
        view = self.session.seat.view
        last = tr("This is the last trick, worth {n}.", n=view.form.last_trick) if len(view.cards) == 1 else ""
        if view.led is None:
            return Prompt(tr("Your lead: play a card"), last)
        cards, led = view.cards, view.led
        # Cards of the suit led come first, since the duty that one of them breaks is the most exact.
        duties = (
            broken_duty(card, cards, led, view.trumps) for card in sorted(cards, key=lambda c: c.suit != led.suit)
        )
        return Prompt(
            tr("Your turn: answer {card}", card=led.named),
            last or str(next(filter(None, duties), tr("Any of your cards will do."))),
        )


def _if_played(card: Card, view: View) -> str:
    """Says what playing a card from the table would do, where melds may be mended."""
    if breaks_after_play((), card, without(view.cards, [card]), view.trumps, view.melds_of(view.seat)):
        return tr(
            "Playing this {label} leaves a gap in a meld. Fill the gap, and that meld scores again.", label=card.label
        )
    return tr("This {label} is the last of its meld. It plays like any card.", label=card.label)


def scene_for(session: Session[Seat]) -> HandScene:
    return _kind_due(session)(session)


def _kind_due(session: Session[Seat]) -> type[HandScene]:
    picture = session.table.picture
    return DealScene if picture.dealing else PhaseOneScene if picture.view.phase == 1 else PhaseTwoScene
