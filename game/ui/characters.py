"""The five opponents. They react only to what both players have seen, so they never betray a card."""

from typing import Literal, NamedTuple

Occasion = Literal["greeting", "own meld", "your meld", "won", "lost"]


class Character(NamedTuple):
    name: str
    lines: dict[Occasion, tuple[str, ...]]


def _character(name: str, greeting: str, own_meld: str, your_meld: str, won: str, lost: str) -> Character:
    occasions: tuple[Occasion, ...] = ("greeting", "own meld", "your meld", "won", "lost")
    sayings = (greeting, own_meld, your_meld, won, lost)
    return Character(name, {when: tuple(lines.split("|")) for when, lines in zip(occasions, sayings, strict=True)})


CHARACTERS = {
    "beginner": _character(
        "Pip",
        "I'm on my break. Deal me in!|Go easy, I'm new at this.",
        "Is that a meld? It is!|Wait till I tell the porter!|Golly, I've got one!",
        "Cor, how did you do that?|I must remember that one.|That's a beauty.",
        "I won? I won!",
        "Well played! Another go?",
    ),
    "casual": _character(
        "Dolly",
        "Cut the cards, darling.|One game before the band starts.",
        "The bee's knees!|Don't mind if I do.|Isn't that just darling?",
        "Oh, you beast!|Well, I never.|Save some for me!",
        "Champagne, I think!",
        "You're too good, darling.",
    ),
    "club": _character(
        "Colonel Ashby",
        "Eyes front. Let us begin.|Forty years at this table.",
        "According to plan.|Capital!|Reinforcements at last.",
        "Confound it.|A tactical setback.|Hm. Smartly done.",
        "A sound campaign.",
        "Outflanked, by Jove.",
    ),
    "expert": _character(
        "Madame Vesper",
        "Do sit. I forget nothing.|How brave of you to come.",
        "Patience is rewarded.|Voilà.|One does like good company.",
        "How very charming.|You surprise me.|I shall remember that.",
        "Do come again.",
        "Exquisitely played.",
    ),
    "master": _character(
        "The Baron",
        "Shall we?|The cards owe us nothing.",
        "Naturally.|As it should be.|Just so.",
        "Noted.|Well timed.|The game is long.",
        "Thank you for the game.",
        "You have my respect.",
    ),
}


LEVEL_NAMES = {"beginner": "Beginner", "casual": "Casual", "club": "Club", "expert": "Expert", "master": "Master"}


def opponent_name(level: str) -> str:
    """A record from elsewhere may name no level that we know."""
    return CHARACTERS[level].name if level in CHARACTERS else "Opponent"
