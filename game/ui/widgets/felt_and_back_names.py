"""What the felts and the card backs are called, in the settings and as prizes."""

from game.language import Phrase
from game.store.trophies import Prize

CHOICES = {
    "felt": {
        "green": Phrase("Green"),
        "blue": Phrase("Blue"),
        "burgundy": Phrase("Burgundy"),
        "charcoal": Phrase("Charcoal"),
        "plum": Phrase("Plum"),
        "lagoon": Phrase("Lagoon"),
        "cognac": Phrase("Cognac"),
    },
    "back": {
        "sunburst": Phrase("Sunburst"),
        "peacock": Phrase("Peacock"),
        "skyline": Phrase("Skyline"),
        "lattice": Phrase("Lattice"),
        "fans": Phrase("Fans"),
        "moonlight": Phrase("Moon"),
        "ivory": Phrase("Ivory"),
    },
}
_OPENS = {"felt": Phrase("Opens the {choice} table"), "back": Phrase("Opens the {choice} card backs")}


def describe_prize(prize: Prize) -> str:
    return _OPENS[prize.setting](choice=CHOICES[prize.setting][prize.choice])
