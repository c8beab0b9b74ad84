"""The dialog that lists each hand of a game: its dealer, its melds and its points."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.language import Phrase, tr
from game.rules.moves import SEVEN_POINTS
from game.rules.sheet import HandScore
from game.rules.tally import Tally
from game.ui.kit import theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.navigator import Navigator
from game.ui.phrases import meld_list, terms, won_on_brisques, worth
from game.ui.scene import Scene
from game.ui.seating import Seating
from game.ui.widgets.buttons import Button, shortcut
from game.ui.widgets.frames import dialog, page_buttons, rule
from game.ui.widgets.grid import Column, cells, headed_rows

ROOM = 470  # the height for the rows
ITEMS = 340  # the width of a player's list of melds


class ScoreSheet(Scene):
    overlay = True

    def __init__(
        self, go: Navigator, hands: Sequence[HandScore], seating: Seating, fingerprint: str, code: str = ""
    ) -> None:
        """Pass the deal `code` only once the game is over."""
        self._code_line = "      ".join(
            filter(
                None,
                (
                    code and tr("Deal code {code}", code=code),
                    fingerprint and tr("Fingerprint {fingerprint}", fingerprint=fingerprint),
                ),
            )
        )
        first = hands[0]
        self._terms = terms(first.rules, (first.before(0), first.before(1)), None, seating)
        if first.settlement:
            lines = self._terms, won_on_brisques(first.settlement), worth(first.settlement, seating)
            self._terms = "\n".join(filter(None, lines))
        self._one_deal = first.rules.played_as.settled
        self._go = go
        self._hands = hands
        self._seating = seating
        self.page = len(hands)  # cut down to the last page when it is drawn

    def draw(self, canvas: Canvas) -> None:
        close = self._go.back
        # Each row has room for the game's longest list of melds, at the player's text size.
        tallest = max(
            canvas.measure(_items(made), theme.SMALL, ITEMS)[1] for hand in self._hands for made in hand.tallies
        )
        height = max(tallest, 3 * canvas.type_size(theme.SMALL) * 1.25) + 14
        said = canvas.measure(self._terms, theme.SMALL, 1220)[1] + 6
        per_page = max(1, int((ROOM - said) // height))
        pages = math.ceil(len(self._hands) / per_page)
        self.page = min(self.page, pages - 1)
        turns = page_buttons(canvas, self.page, pages, partial(setattr, self, "page"), (tr("Earlier"), tr("Later")))
        count = min(per_page, len(self._hands))
        box = dialog(
            canvas,
            tr("Score sheet"),
            (1300, 280 + said + height * count),
            [Button("close", tr("Close"), close, Act.BACK, primary=True), *turns],
        )
        shortcut(canvas, "S", close)
        canvas.text(self._terms, FRect(box.x, box.y - 6, box.w, said), theme.SMALL, theme.MIST, CENTRE)
        box.y, box.h = box.y + said, box.h - said - 40
        canvas.text(self._code_line, FRect(box.x, box.bottom + 8, box.w, 32), theme.BODY, theme.PALE_GOLD, CENTRE)
        seating = self._seating
        near, far = map(seating.name, seating.seats)
        figures = Column("" if self._one_deal else tr("Points"), 8.6, RIGHT), Column(tr("Total"), 9.6, RIGHT)
        columns = (Column("", 14), Column(near, 36), *figures, Column("", 1.8), Column(far, 36), *figures)
        shown = list(enumerate(self._hands, 1))[self.page * per_page :]
        for row, (number, hand) in zip(headed_rows(canvas, box, columns, count), shown, strict=False):
            mine, theirs = (hand.tallies[seat] for seat in seating.seats)
            dealer = seating.says(hand.dealer, Phrase("You dealt"), Phrase("{name} dealt"))
            dealer = dealer if self._one_deal else tr("Hand {n}", n=number) + f"\n{dealer}"
            cells(canvas, row, columns, (dealer, _items(mine), "", "", "", _items(theirs), "", ""), theme.SMALL)
            if not self._one_deal:
                cells(canvas, row, columns, ("", "", str(mine.total), "", "", "", str(theirs.total), ""), theme.BODY)
            totals = ("", "", "", str(hand.scores[seating.near]), "", "", "", str(hand.scores[seating.far]))
            cells(canvas, row, columns, totals, theme.LEAD, theme.PALE_GOLD)
            rule(canvas, row, row.bottom)
            for share in (14, 69.2):
                canvas.fill(
                    FRect(row.x + row.w * share / sum(column.share for column in columns), row.y, 1, row.h), theme.SLATE
                )


def _items(made: Tally) -> str:
    others = {
        tr("Carte blanche"): made.carte_blanche,
        tr("Sevens"): SEVEN_POINTS * made.sevens,
        tr("Brisques"): made.brisque_points,
        tr("Last trick"): made.last_trick,
    }
    unbroken = (f"{name} {n}".replace(" ", "\xa0") for name, n in others.items() if n)
    return ", ".join(filter(None, (meld_list(made), *unbroken))) or "—"
