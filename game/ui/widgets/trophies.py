"""The trophies' names, descriptions and medals."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.language import Phrase
from game.ui.art.medals import medal
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.theme import Point


class TrophyText(NamedTuple):
    """A trophy's title, and the line that says how it is won."""

    title: Phrase
    line: Phrase


STORIES = {
    "checked-in": TrophyText(Phrase("Checked In"), Phrase("Play a game to its end.")),
    "beat-beginner": TrophyText(Phrase("Ring for Pip"), Phrase("Win a game against Pip.")),
    "beat-casual": TrophyText(Phrase("Drinks on Dolly"), Phrase("Win a game against Dolly.")),
    "beat-club": TrophyText(Phrase("At Ease, Colonel"), Phrase("Win a game against Colonel Ashby.")),
    "beat-expert": TrophyText(Phrase("Unforeseen"), Phrase("Win a game against Madame Vesper.")),
    "beat-master": TrophyText(Phrase("Hats Off"), Phrase("Win a game against the Baron.")),
    "grand-tour": TrophyText(Phrase("The Grand Tour"), Phrase("Beat all five opponents.")),
    "hat-trick": TrophyText(Phrase("Hat Trick"), Phrase("Win three games in a row.")),
    "resident": TrophyText(Phrase("In Residence"), Phrase("Play 25 games to their end.")),
    "comeback": TrophyText(Phrase("Saved at Sea"), Phrase("Win a game from 400 or more behind.")),
    "early-bird": TrophyText(Phrase("Early Bird"), Phrase("Declare a meld on the first trick of a hand.")),
    "midnight": TrophyText(Phrase("Stroke of Midnight"), Phrase("Declare a meld on the last trick of phase 1.")),
    "wedding-season": TrophyText(Phrase("Wedding Season"), Phrase("Declare three marriages in one hand.")),
    "holding-court": TrophyText(Phrase("Holding Court"), Phrase("Declare four of a kind twice in one hand.")),
    "merry-widow": TrophyText(Phrase("The Merry Widow"), Phrase("Use one queen of spades in three melds.")),
    "fireworks": TrophyText(Phrase("Fireworks"), Phrase("Declare six melds in one hand.")),
    "in-order": TrophyText(Phrase("290 in Order"), Phrase("Build a royal marriage into a sequence.")),
    "five-forty": TrophyText(Phrase("The 540"), Phrase("Build a bezique into a double bezique.")),
    "matchmaker": TrophyText(Phrase("Matchmaker"), Phrase("Declare 50 marriages in all.")),
    "full-album": TrophyText(Phrase("The Collector"), Phrase("Fill the album with all nine melds.")),
    "giant-killer": TrophyText(Phrase("Giant Killer"), Phrase("Take an ace that is led with the seven of trumps.")),
    "lucky-seven": TrophyText(Phrase("Lucky Seven"), Phrase("Win the last trick with a seven.")),
    "last-eight": TrophyText(Phrase("Run the Table"), Phrase("Win all eight tricks of phase 2.")),
    "bakers-dozen": TrophyText(Phrase("Baker's Dozen"), Phrase("Take thirteen brisques in one hand.")),
    "clean-sweep": TrophyText(Phrase("Clean Sweep"), Phrase("Take all sixteen brisques in one hand.")),
    "rainy-day": TrophyText(Phrase("Rainy Day"), Phrase("Outscore your opponent over a whole hand with no meld.")),
    "champagne": TrophyText(Phrase("Champagne"), Phrase("Score 500 in one hand.")),
    "crown-jewel": TrophyText(Phrase("The Crown Jewel"), Phrase("Score 800 in one hand.")),
    "photo-finish": TrophyText(Phrase("Photo Finish"), Phrase("Win a game by 20 points or fewer.")),
    "out-of-sight": TrophyText(Phrase("Out of Sight"), Phrase("Win before your opponent is halfway to the target.")),
    "die-is-cast": TrophyText(Phrase("The Die Is Cast"), Phrase("Win a game of Rubicon.")),
    "high-water": TrophyText(Phrase("High Water"), Phrase("Rubicon your opponent: win, and keep them under 1000.")),
    "just-across": TrophyText(
        Phrase("Just Across"), Phrase("Lose at Rubicon, but reach 1000 thanks to your brisques.")
    ),
    "carte-blanche": TrophyText(
        Phrase("Carte Blanche"), Phrase("Be dealt no king, queen or jack in a game of Rubicon.")
    ),
    "mender": TrophyText(Phrase("A Stitch in Time"), Phrase("Mend eight broken melds in one game of Rubicon.")),
    "triple": TrophyText(Phrase("Three's Company"), Phrase("Declare a triple or quadruple bezique in Rubicon.")),
}


def draw_medal(canvas: Canvas, name: str, centre: Point, size: float, won: bool = True, zoom: float = 1) -> None:
    look = name, canvas.px(size), won
    canvas.sprite(canvas.art(("medal", *look), partial(medal, *look)), centre, 0, (zoom, zoom))


def draw_medal_ahead(canvas: Canvas, name: str, size: float, won: bool = True) -> None:
    look = name, canvas.px(size), won
    canvas.ahead(("medal", *look), partial(medal, *look))


def draw_medal_row(canvas: Canvas, names: Sequence[str], centre: Point, width: float) -> None:
    """Draws medals in a row, with their titles if there is room."""
    size, y = 74, centre[1]
    plaques = [canvas.measure(str(STORIES[name].title), theme.SMALL_BOLD, width)[0] + 30 for name in names]
    if sum(plaques) + size * len(names) > width:
        plaques = [0] * len(names)
    step = min(size, width / len(names))
    x = centre[0] - (sum(plaques) + step * len(names)) / 2
    for name, plaque in zip(names, plaques, strict=True):
        if plaque:
            canvas.plate(FRect(x + size / 2, y - 20, plaque + size / 2 - 8, 40), plates.GOLDEN)
            canvas.text(
                str(STORIES[name].title), FRect(x + size, y - 20, plaque - 12, 40), theme.SMALL_BOLD, theme.INK, CENTRE
            )
        draw_medal(canvas, name, (x + step / 2, y), size)
        x += step + plaque
