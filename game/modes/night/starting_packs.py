"""The packs that a night may start with. A code gives one by its place here, so a new one goes at the end."""

from typing import NamedTuple

from game.language import Phrase
from game.modes.night.kit import Kit
from game.rules.cards import FACES, Cards, read_cards, together, without

_HOUSE = tuple(sorted(face for face in FACES if face.rank not in "78"))


class StartingPack(NamedTuple):
    id: str
    title: Phrase
    line: Phrase
    cards: Cards
    shown: Cards  # a few cards that stand for it
    francs: int = 4

    @property
    def kit(self) -> Kit:
        return Kit(self.cards, self.francs)


def _pack(id: str, title: Phrase, line: Phrase, more: str, fewer: str = "", francs: int = 4) -> StartingPack:
    added = read_cards(more)
    return StartingPack(id, title, line, together(without(_HOUSE, read_cards(fewer)), added), added[:4], francs)


STARTING_PACKS = {
    pack.id: pack
    for pack in (
        StartingPack(
            "house", Phrase("The house pack"), Phrase("24 cards, from nine to ace."), _HOUSE, read_cards("9C JD QS AH")
        ),
        _pack("honeymoon", Phrase("Honeymoon"), Phrase("The K♥ and Q♥ twice over, for two nines."), "KH QH", "9S 9C"),
        _pack("smuggler", Phrase("The smuggler's"), Phrase("A second Q♠ and J♦, but no francs."), "QS JD", francs=0),
        _pack(
            "crimson",
            Phrase("Crimson"),
            Phrase("No clubs, and twice the hearts."),
            "AH TH KH QH JH 9H",
            "AC TC KC QC JC 9C",
            0,
        ),
        _pack(
            "high_society",
            Phrase("High society"),
            Phrase("Aces for jacks: no bezique, but eight aces."),
            "AS AH AD AC",
            "JS JH JD JC",
            2,
        ),
        _pack(
            "piquet",
            Phrase("Grandmother's"),
            Phrase("With its sevens and eights, and 16 francs."),
            "7S 8H 7D 8C 8S 7H 8D 7C",
            francs=16,
        ),
    )
}
