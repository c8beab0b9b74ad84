"""The trophies' names, descriptions and medals."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.ui.art.medals import medal
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.theme import Point


class TrophyText(NamedTuple):
    """A trophy's title, and the line that says how it is won."""

    title: str
    line: str


STORIES = {
    "checked-in": TrophyText("Checked In", "Play a game to its end."),
    "beat-beginner": TrophyText("Ring for Pip", "Win a game against Pip."),
    "beat-casual": TrophyText("Drinks on Dolly", "Win a game against Dolly."),
    "beat-club": TrophyText("At Ease, Colonel", "Win a game against Colonel Ashby."),
    "beat-expert": TrophyText("Unforeseen", "Win a game against Madame Vesper."),
    "beat-master": TrophyText("Hats Off", "Win a game against the Baron."),
    "grand-tour": TrophyText("The Grand Tour", "Beat all five opponents."),
    "hat-trick": TrophyText("Hat Trick", "Win three games in a row."),
    "resident": TrophyText("In Residence", "Play 25 games to their end."),
    "comeback": TrophyText("Saved at Sea", "Win a game from 400 or more behind."),
    "early-bird": TrophyText("Early Bird", "Declare a meld on the first trick of a hand."),
    "midnight": TrophyText("Stroke of Midnight", "Declare a meld on the last trick of phase 1."),
    "wedding-season": TrophyText("Wedding Season", "Declare three marriages in one hand."),
    "holding-court": TrophyText("Holding Court", "Declare four of a kind twice in one hand."),
    "merry-widow": TrophyText("The Merry Widow", "Use one queen of spades in three melds."),
    "fireworks": TrophyText("Fireworks", "Declare six melds in one hand."),
    "in-order": TrophyText("290 in Order", "Build a royal marriage into a sequence."),
    "five-forty": TrophyText("The 540", "Build a bezique into a double bezique."),
    "matchmaker": TrophyText("Matchmaker", "Declare 50 marriages in all."),
    "full-album": TrophyText("The Collector", "Fill the album with all nine melds."),
    "giant-killer": TrophyText("Giant Killer", "Take an ace that is led with the seven of trumps."),
    "lucky-seven": TrophyText("Lucky Seven", "Win the last trick with a seven."),
    "last-eight": TrophyText("Run the Table", "Win all eight tricks of phase 2."),
    "bakers-dozen": TrophyText("Baker's Dozen", "Take thirteen brisques in one hand."),
    "clean-sweep": TrophyText("Clean Sweep", "Take all sixteen brisques in one hand."),
    "rainy-day": TrophyText("Rainy Day", "Outscore your opponent over a whole hand with no meld."),
    "champagne": TrophyText("Champagne", "Score 500 in one hand."),
    "crown-jewel": TrophyText("The Crown Jewel", "Score 800 in one hand."),
    "photo-finish": TrophyText("Photo Finish", "Win a game by 20 points or fewer."),
    "out-of-sight": TrophyText("Out of Sight", "Win before your opponent is halfway to the target."),
    "die-is-cast": TrophyText("The Die Is Cast", "Win a game of Rubicon."),
    "high-water": TrophyText("High Water", "Rubicon your opponent: win, and keep them under 1000."),
    "just-across": TrophyText("Just Across", "Lose at Rubicon, but reach 1000 thanks to your brisques."),
    "carte-blanche": TrophyText("Carte Blanche", "Be dealt no king, queen or jack in a game of Rubicon."),
    "mender": TrophyText("A Stitch in Time", "Mend eight broken melds in one game of Rubicon."),
    "triple": TrophyText("Three's Company", "Declare a triple or quadruple bezique in Rubicon."),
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
    plaques = [canvas.measure(STORIES[name].title, theme.SMALL_BOLD, width)[0] + 30 for name in names]
    if sum(plaques) + size * len(names) > width:
        plaques = [0] * len(names)
    step = min(size, width / len(names))
    x = centre[0] - (sum(plaques) + step * len(names)) / 2
    for name, plaque in zip(names, plaques, strict=True):
        if plaque:
            canvas.plate(FRect(x + size / 2, y - 20, plaque + size / 2 - 8, 40), plates.GOLDEN)
            canvas.text(
                STORIES[name].title, FRect(x + size, y - 20, plaque - 12, 40), theme.SMALL_BOLD, theme.INK, CENTRE
            )
        draw_medal(canvas, name, (x + step / 2, y), size)
        x += step + plaque
