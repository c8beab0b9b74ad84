"""The five opponents. They react only to what both players have seen, so they never betray a card."""

from typing import Literal, NamedTuple

from game.language import Phrase, PhraseIn

Occasion = Literal["greeting", "own meld", "your meld", "won", "lost"]


class Character(NamedTuple):
    """An opponent's name, and what they may say on each occasion."""

    called: Phrase
    lines: dict[Occasion, tuple[Phrase, ...]]

    @property
    def name(self) -> str:
        return self.called()


CHARACTERS = {
    "beginner": Character(
        Phrase("Pip"),
        {
            "greeting": (Phrase("I'm on my break. Deal me in!"), Phrase("Go easy, I'm new at this.")),
            "own meld": (
                Phrase("Is that a meld? It is!"),
                Phrase("Wait till I tell the porter!"),
                Phrase("Golly, I've got one!"),
            ),
            "your meld": (
                Phrase("Cor, how did you do that?"),
                Phrase("I must remember that one."),
                Phrase("That's a beauty."),
            ),
            "won": (Phrase("I won? I won!"),),
            "lost": (Phrase("Well played! Another go?"),),
        },
    ),
    "casual": Character(
        Phrase("Dolly"),
        {
            "greeting": (Phrase("Cut the cards, darling."), Phrase("One game before the band starts.")),
            "own meld": (Phrase("The bee's knees!"), Phrase("Don't mind if I do."), Phrase("Isn't that just darling?")),
            "your meld": (Phrase("Oh, you beast!"), Phrase("Well, I never."), Phrase("Save some for me!")),
            "won": (Phrase("Champagne, I think!"),),
            "lost": (Phrase("You're too good, darling."),),
        },
    ),
    "club": Character(
        Phrase("Colonel Ashby"),
        {
            "greeting": (Phrase("Eyes front. Let us begin."), Phrase("Forty years at this table.")),
            "own meld": (Phrase("According to plan."), Phrase("Capital!"), Phrase("Reinforcements at last.")),
            "your meld": (Phrase("Confound it."), Phrase("A tactical setback."), Phrase("Hm. Smartly done.")),
            "won": (Phrase("A sound campaign."),),
            "lost": (Phrase("Outflanked, by Jove."),),
        },
    ),
    "expert": Character(
        Phrase("Madame Vesper"),
        {
            "greeting": (Phrase("Do sit. I forget nothing."), Phrase("How brave of you to come.")),
            "own meld": (Phrase("Patience is rewarded."), Phrase("Voilà."), Phrase("One does like good company.")),
            "your meld": (Phrase("How very charming."), Phrase("You surprise me."), Phrase("I shall remember that.")),
            "won": (Phrase("Do come again."),),
            "lost": (Phrase("Exquisitely played."),),
        },
    ),
    "master": Character(
        # Translators: a name, which stands in sentences after any preposition.
        Phrase("The Baron"),
        {
            "greeting": (Phrase("Shall we?"), Phrase("The cards owe us nothing.")),
            "own meld": (Phrase("Naturally."), Phrase("As it should be."), Phrase("Just so.")),
            "your meld": (Phrase("Noted."), Phrase("Well timed."), Phrase("The game is long.")),
            "won": (Phrase("Thank you for the game."),),
            "lost": (Phrase("You have my respect."),),
        },
    ),
}


LEVEL_NAMES = {
    "beginner": Phrase("Beginner"),
    "casual": Phrase("Casual"),
    "club": PhraseIn("a level", "Club"),
    "expert": Phrase("Expert"),
    "master": Phrase("Master"),
}


# The same within a sentence.
LEVEL_WORDS = {
    "beginner": PhraseIn("a level", "beginner"),
    "casual": PhraseIn("a level", "casual"),
    "club": PhraseIn("a level", "club"),
    "expert": PhraseIn("a level", "expert"),
    "master": PhraseIn("a level", "master"),
}
OPPONENT = Phrase("Opponent")


def opponent_name(level: str) -> str:
    """The name of a level's character. An imported record may have a level that is unknown here."""
    return CHARACTERS[level].name if level in CHARACTERS else OPPONENT()
