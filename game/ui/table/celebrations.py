"""The animation of a meld being declared, which is grander the more the meld is worth."""

from functools import partial

from game.coach.words import meld_name
from game.language import Phrase, tr
from game.rules.cards import Cards
from game.rules.events import Declared
from game.rules.melds import Meld
from game.ui.table.effects import Glow, ScoreBanner
from game.ui.table.full_screen_effects import COLD, GreatMeld
from game.ui.table.grouping import arranged
from game.ui.table.picture import FAR, Staged
from game.ui.table.table import Table
from game.ui.table.timeline import Beat
from game.ui.widgets import sunburst

# The melds that fill the screen: seconds on screen, when the music's big chord lands, and the colour of the light.
GREAT = {
    Meld.SEQUENCE: (2.5, 0.58, sunburst.PEACOCK),
    Meld.DOUBLE_BEZIQUE: (3.4, 1.3, sunburst.CRIMSON),
    Meld.TRIPLE_BEZIQUE: (4.0, 1.76, sunburst.VIOLET),
    Meld.QUADRUPLE_BEZIQUE: (5.4, 2.22, sunburst.AMBER),
}
_RAREST = (Meld.TRIPLE_BEZIQUE, Meld.QUADRUPLE_BEZIQUE)  # they fill the screen even when they are mended
_ENCORE = 0.96  # seconds from the big chord of the greatest meld to its second
_STRONG_REACTION = Meld.FOUR_QUEENS.points  # from this many points, the opponent gloats or winces


def is_mending(meld: Meld, cards: Cards) -> bool:
    """Whether declaring these cards scores a broken meld again."""
    return any(meld.mark in card.marks for card in cards)


def title_of(meld: Meld, cards: Cards) -> str:
    return tr("{title}, again", title=meld.title) if is_mending(meld, cards) else meld.title


class MeldCelebration:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._sound = table.services.audio.play

    def beats(self, event: Declared) -> list[Beat]:
        meld = event.meld
        if is_mending(meld, event.cards) and meld not in _RAREST:
            return self._mending(event)
        if meld in GREAT:
            seconds, chord, _ = GREAT[meld]
            burst = partial(self._table.fireworks, 0 if self._far(event) else min(80, 30 + meld.points // 16))
            bursts = [Beat(burst, seconds - chord)]
            if meld is Meld.QUADRUPLE_BEZIQUE:
                bursts = [Beat(burst, _ENCORE), Beat(burst, seconds - chord - _ENCORE)]
            return [Beat(partial(self._fill_screen, event), chord), *bursts]
        beats, cards = [], tuple(arranged(event.cards, "rank", self._table.picture.view.trumps))
        haste = 0.65 if self._table.long_game else 1
        for struck in range(1, len(cards) + 1):
            staged = Staged(event.seat, len(cards), cards[:struck])
            beats += [
                Beat(partial(self._bring_to_middle, staged, struck == 1), 0.22 * haste),
                Beat(partial(self._strike, event, struck), meld.points / 1000 * haste),
            ]
        seconds, marriage = (0.9 + meld.points / 200) * haste, meld in (Meld.MARRIAGE, Meld.ROYAL_MARRIAGE)
        beats.append(Beat(partial(self._show_value, event, staged._replace(leaning=marriage), seconds), seconds, 0.3))
        return [*beats, Beat(partial(self._lay_down, event))]

    def _mending(self, event: Declared) -> list[Beat]:
        """What is left of the meld comes to the middle with its gap open, and the new cards drop into that."""
        table, meld = self._table, event.meld
        row = arranged(event.cards, "rank", table.picture.view.trumps)
        slots = sorted(range(len(row)), key=lambda slot: meld.mark not in row[slot].marks)
        whole = Staged(event.seat, len(row), tuple(row[slot] for slot in slots), slots=tuple(slots))
        kept = sum(meld.mark in card.marks for card in row)
        seconds = 0.8 + meld.points / 600
        return [
            Beat(partial(self._bring_to_middle, whole._replace(cards=whole.cards[:kept]), first=True), 0.36),
            Beat(partial(self._bring_to_middle, whole), 0.22),
            Beat(self._strike_all),
            Beat(partial(self._show_value, event, whole, seconds), seconds, 0.3),
            Beat(partial(self._lay_down, event)),
        ]

    def _strike_all(self) -> None:
        table = self._table
        for sprite in table.sprites.all if table.pace and not table.timeline.rushing else ():
            if sprite.place.zone == "stage":
                sprite.strike()

    def _far(self, event: Declared) -> bool:
        return self._table.picture.side(event.seat) == FAR

    def _bring_to_middle(self, staged: Staged, first: bool = False) -> None:
        table = self._table
        if first and table.pace and not table.timeline.rushing:
            table.effects.append(Glow(60, side=table.picture.side(staged.seat)))
        table.caption = ("", "")
        table.show(table.picture._replace(staged=staged))

    def _strike(self, event: Declared, struck: int) -> None:
        table = self._table
        sprite = [sprite for sprite in table.sprites.all if sprite.place.zone == "stage"][-1]
        if table.pace and not table.timeline.rushing:
            sprite.strike()
            self._sound("strike_cold" if self._far(event) else "strike", struck - 1)
        table.sparkle(
            (sprite.place.x, sprite.place.y), 0 if self._far(event) else 4 + event.meld.points // 12, 620, 0.5
        )

    def _announce(self, event: Declared) -> None:
        table, meld, far = self._table, event.meld, self._far(event)
        said = table.seating.says(
            event.seat, Phrase("You declare {meld}"), Phrase("{name} declares {meld}"), meld=meld_name(meld)
        )
        table.caption = (said, "")
        again = is_mending(meld, event.cards)
        if not table.timeline.rushing:
            self._sound("mended" if again and meld not in _RAREST else meld.name.lower())
        moods = ("wincing", "gloating") if meld.points >= _STRONG_REACTION else ("rueful", "pleased")
        routine = meld is Meld.MARRIAGE or (table.long_game and meld.points < Meld.FOUR_ACES.points)
        table.react(moods[far], None if routine else "own meld" if far else "your meld")

    def _show_value(self, event: Declared, staged: Staged, seconds: float) -> None:
        table, meld = self._table, event.meld
        table.show(table.picture._replace(staged=staged))
        self._announce(event)
        side, grandeur = table.picture.side(event.seat), min(meld.points, Meld.PLAIN_SEQUENCE.points)
        table.effects.append(
            ScoreBanner(table.time_to_read(seconds), title=title_of(meld, event.cards), points=meld.points, side=side)
        )
        table.sparkle(
            (table.frame.centre, table.frame.middle), 0 if side == FAR else 12 + grandeur // 2, 700 + 4 * grandeur
        )

    def _lay_down(self, event: Declared) -> None:
        table = self._table
        table.remove_effects(Glow)
        table.show(table.picture._replace(staged=None).after(event))

    def _fill_screen(self, event: Declared) -> None:
        table, meld, (seconds, chord, colour) = self._table, event.meld, GREAT[event.meld]
        table.show(table.picture.after(event))
        self._announce(event)
        if table.pace and not table.timeline.rushing:
            effect = GreatMeld(
                seconds * table.pace,
                title=title_of(meld, event.cards),
                colour=COLD if self._far(event) else colour,
                cold=self._far(event),
                who=table.seating.says(event.seat, Phrase("You declare"), Phrase("{name} declares")),
                figure=str(meld.points),
                cards=tuple(arranged(event.cards, "rank", table.picture.view.trumps)),
                strike=chord / seconds,
            )
            table.effects.append(effect)
