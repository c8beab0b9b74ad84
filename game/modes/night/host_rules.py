"""The house rules that hosts play by. Each host has a few, and the seed picks one for the night."""

from game.language import Phrase, PhraseIn
from game.modes.night.effects import Effect, seat_bend
from game.modes.night.till import Till


def _half_for_the_favourites(till: Till) -> None:
    till.multiply(0.5 if till.kit.level(till.family) == max(till.kit.levels) > 0 else 1)


_RULES = {
    "beginner": (
        Effect("no_changes", PhraseIn("house rule", "In a hurry"), Phrase("You may not change any cards.")),
        Effect(
            "short_break",
            PhraseIn("house rule", "A short break"),
            Phrase("The table lasts one trick less."),
            bend=lambda form: form._replace(tricks=form.tricks - 1),
        ),
    ),
    "casual": (
        Effect(
            "cutting_in",
            PhraseIn("house rule", "Cutting in"),
            Phrase("Each trick that you lose takes away a melded queen, unless your pack is almost all drawn."),
        ),
        Effect(
            "last_drop",
            PhraseIn("house rule", "To the last drop"),
            Phrase("A meld against you takes the whole pot."),
            their_meld=lambda till: till.to_pot(-till.pot),
        ),
    ),
    "club": (
        Effect(
            "drill",
            PhraseIn("house rule", "Drill"),
            Phrase("You must both follow suit and win if you can, as late in a classic hand."),
            bend=lambda form: form._replace(strict=True),
        ),
        Effect(
            "no_trumps",
            PhraseIn("house rule", "Unsporting"),
            Phrase("There are no trumps."),
            bend=lambda form: form._replace(trumps="none"),
        ),
    ),
    "expert": (
        Effect(
            "old_hat",
            PhraseIn("house rule", "Old hat"),
            Phrase("Your most improved family pays half, as does any that ties with it."),
            cash=_half_for_the_favourites,
        ),
        Effect(
            "long_memory",
            PhraseIn("house rule", "A long memory"),
            Phrase("The same meld twice running pays half."),
            cash=lambda till: till.multiply(0.5 if till.meld in till.totals.melds[-1:] else 1),
        ),
        Effect("jealousy", PhraseIn("house rule", "Jealousy"), Phrase("Your leftmost charm is shut off.")),
        Effect(
            "small_hand",
            PhraseIn("house rule", "Short measure"),
            Phrase("You hold one card fewer."),
            bend=lambda form: seat_bend(0, hand_size=form.seats[0].hand_size - 1)(form),
        ),
    ),
    "master": (
        Effect(
            "no_encores",
            PhraseIn("house rule", "No encores"),
            Phrase("A mended meld pays half."),
            cash=lambda till: till.multiply(0.5 if till.mended else 1),
        ),
        Effect(
            "court",
            PhraseIn("house rule", "Friends at court"),
            Phrase("Your opponent's jacks beat any card."),
            bend=seat_bend(1, top_ranks="J"),
        ),
        Effect(
            "commission",
            PhraseIn("house rule", "Commission"),
            Phrase("Each trick that you lose takes half of the pot."),
            lost=lambda till: till.to_pot(-(till.pot // 2)),
        ),
    ),
}
RULES_OF_HOST = {host: tuple(rule.id for rule in rules) for host, rules in _RULES.items()}
HOST_RULES = {rule.id: rule for rules in _RULES.values() for rule in rules}
