"""The facts that a hint is made of. Each is data with fixed wording, so that a test can hold it to the position."""

from dataclasses import dataclass
from enum import Enum

from game.coach.words import meld_name, plural, share, spelt
from game.rules.cards import SUIT_NAMES, Card
from game.rules.shortfall import Aim
from game.rules.tricks import BRISQUE


@dataclass(frozen=True, slots=True)
class Wording:
    text: str
    one: str = ""  # for when `count` is one, if it can be
    twin: "Wording | None" = None  # for when `card` has the same face as the card that it is set against


@dataclass(frozen=True, slots=True)
class Clause(Wording):
    """About the move itself. It follows the action, in the same sentence."""

    compound: bool = False  # it has parts of its own, so a stronger stop must set it off from the next


@dataclass(frozen=True, slots=True)
class Sentence(Wording):
    """Stands alone, and is mostly about other moves."""


class Action(Enum):
    LEAD = "Lead {move}"
    WIN = "Win with {move}"
    PLAY = "Play {move}"
    THROW = "Throw {move}"
    DECLARE = "Declare {move}"
    EXCHANGE = "Exchange the seven of trumps"
    SHOW = "Show the seven of trumps"
    PASS = "Declare nothing"


class Fact(Enum):
    # The game.
    WINS_GAME = Clause("it takes you to the target and wins the game", compound=True)
    WINS_GAME_NEXT = Clause("it is sure of the trick, and what you can then declare wins the game", compound=True)

    # What a trick is good for.
    DECLARE = Clause("you can then declare {meld} for {value}")
    DECLARE_IF = Clause("winning lets you declare {meld} for {value}")
    CAPTURES = Clause(f"it captures the {{card}}, a brisque worth {BRISQUE}", compound=True)
    TWO_BRISQUES = Clause(f"both cards are brisques, worth {2 * BRISQUE} to you", compound=True)
    BANKS = Clause("it banks your own brisque")
    BANKS_IF = Clause("it banks a brisque if it wins")
    BLOCKS = Clause("losing the trick could let your opponent declare {meld}")
    DENIES = Clause("taking the trick keeps your opponent from declaring")
    DENIES_LAST = Clause("taking the trick denies your opponent the last chance to declare")
    TURN_UP = Clause("the loser of this trick gains a trump, the turned-up {card}", compound=True)
    NOTHING_AT_STAKE = Clause("you have no meld to declare and no brisque to capture", compound=True)
    NO_BRISQUE_LED = Clause("there is no brisque to capture")
    CANNOT_WIN = Clause("you cannot win this trick")
    TIME_SHORT = Sentence("Only {count} tricks left to meld in.")
    WOULD_WIN = Sentence("That would win you the game.")
    LAST_TRICK_TO_MELD = Sentence("This is the last trick to meld in.")
    CAN_WAIT = Sentence("There is time for {meld}: {count} tricks remain after this one.")

    # The card played.
    UNBEATABLE = Clause("nothing can beat it")
    ONLY_TRUMP = Clause("only a trump can beat it")
    ONLY_HIGHER_TRUMP = Clause("only a higher trump can beat it")
    COSTS_ACE_OR_TRUMP = Clause("your opponent must spend an ace or a trump to beat it")
    NO_MELD = Clause("no meld needs it")
    ONLY_SPARE = Clause("it is your only card that no meld needs")
    NO_LONGER = Clause("it can no longer make a meld")
    SPENT = Clause("it has scored, and no further meld needs it", compound=True)
    TWIN = Clause("your other {card} can do its work in any meld")
    FAR = Clause("its nearest meld, {meld}, is still {count} cards away", compound=True)
    ONE_OUT = Clause("it would need the last unseen {card} to make {meld}")
    GIVES_UP = Clause("it sets back {meld}, one card away, but your other cards are worth more", compound=True)
    BREAKS = Clause("it breaks up {meld}, but your other cards are worth more", compound=True)
    HANDS_OVER = Clause("it hands over a brisque, a price worth paying", compound=True)
    NO_RISK = Clause("it gives away no brisque")
    LONG_TRUMPS = Clause("with {count} trumps you can spare one")
    VOIDS = Clause("it is your last card in {suit}, which you can then trump in phase 2", compound=True)

    # The card not played.
    KEEP_READY = Sentence(
        "Keep the {card}: it is part of {meld}.", twin=Sentence("Keep the other {card}: it is part of {meld}.")
    )
    KEEP_FOR = Sentence(
        "Keep the {card} for {meld}, {count} cards away.",
        one="Keep the {card} for {meld}, one card away.",
        twin=Sentence(
            "Keep the other {card} for {meld}, {count} cards away.",
            one="Keep the other {card} for {meld}, one card away.",
        ),
    )
    KEEP_TRUMP = Sentence("Save the {card}, a trump, for a trick that matters.")
    KEEP_TRUMP_LATE = Sentence("Save the {card}, a trump, for phase 2.")
    KEEP_HIGH = Sentence("Keep the {card} to win a later trick.")
    WOULD_RISK = Sentence("The {card} would put a brisque at risk.")
    WOULD_GIVE = Sentence("The {card} would hand over a brisque.")
    WIN_BREAKS_MELD = Sentence("Winning with the {card} would break up {meld}.")
    WIN_COSTS_MELD = Sentence("Winning with the {card} would set back {meld}.")
    WIN_COSTS_TRUMP = Sentence("Winning with the {card} would spend a trump.")
    WIN_COSTS_HIGH = Sentence("Winning with the {card} would spend a high card that can do more later.")
    STAY_SECOND = Sentence("Losing it also lets you play second to the next trick.")

    # Declaring.
    SCORES = Clause("it scores {number} now")
    STILL_PLAYABLE = Clause("its cards stay yours to play")
    BIGGEST = Clause("nothing scores more than its {number}")
    LAST_CHANCE = Clause("this is your last chance to declare")
    ORDER = Clause("{meld} can follow for {number} in all, but not the other way round", compound=True)
    FREES = Clause("it frees the {card} to be played")
    FOLLOWS = Sentence("You can still declare {meld} on the next trick you win.")
    NEEDS_ANOTHER = Sentence(
        "Declaring {meld} first would stake it on winning another trick, with {count} tricks left.",
        one="Declaring {meld} first would stake it on winning another trick, with one trick left.",
    )
    REUSE = Sentence("The {card} can still count towards {meld}.")
    THESE_CARDS = Sentence("Using these very cards keeps you nearer to {meld}.")
    SPOILS = Clause("{other} now would set back {meld}, worth {value}", compound=True)
    HIDES = Clause(
        "it keeps {meld} hidden, and there is time to declare later, with {count} tricks left",
        one="it keeps {meld} hidden, and there is time to declare later, with one trick left",
        compound=True,
    )
    SEVEN_WAITS = Clause(
        "the seven of trumps can wait, with {count} tricks left",
        one="the seven of trumps can wait, with one trick left",
        compound=True,
    )
    SEVEN_STAYS = Clause("the card stays in your hand")
    GAINS = Clause("you trade your lowest trump for the {card}")
    GAINS_FOR = Clause("you gain the {card} towards {meld}")

    # Phase 2.
    MUST_FOLLOW = Clause("you must follow suit, and have no other choice in {suit}", compound=True)
    MUST_WIN = Clause("you must win the trick if you can, and nothing else in {suit} does", compound=True)
    MUST_TRUMP = Clause("you have no {suit}, so you must trump", compound=True)
    ONLY_CARD = Clause("you have no other card to choose")
    CHEAPEST_WIN = Clause("it is the lowest card that wins")
    LOWEST = Clause("it is the lowest card you may play")
    ALL_SAME = Clause("whichever card you choose, best play gives you {share} left", compound=True)
    FELLS = Clause(
        "your opponent must drop the {card} under it", twin=Clause("your opponent must drop the other {card} under it")
    )
    CASHES = Clause("your opponent must follow suit and cannot beat it", compound=True)
    CANNOT_TRUMP = Clause("your opponent has no {suit} and no trumps", compound=True)
    DRAWS_TRUMP = Clause("it draws a trump from your opponent")
    FORCES_TRUMP = Clause("your opponent has no {suit} and must spend a trump on it", compound=True)
    FORCES_OUT = Clause("it forces out your opponent's {card}")
    GIVES_LEAD = Clause("it hands your opponent the lead")
    KEEPS_LOW = Clause("it keeps the {card} back for a later trick")
    TRUMP_LEAD = Clause("your opponent must follow with a trump if able")
    DUTY_COSTS = Clause("your opponent must spend a higher card or a trump to win it")
    TAKES = Sentence("With best play you take {share} left; after the {rival}, only {fewer}.")
    TAKES_OR_NONE = Sentence("With best play you take {share} left; after the {rival}, none.")
    SAVES = Sentence(
        "With best play your {card} ends up in your tricks, but the {rival} would lose it.",
        twin=Sentence("With best play your {card} ends up in your tricks, but playing it now would lose it."),
    )
    CATCHES = Sentence("With best play you catch the {card}, which the {rival} would let go.")
    TAKES_LAST = Sentence("With best play you win the last trick, which the {rival} would lose.")


@dataclass(frozen=True, slots=True)
class Claim:
    fact: Fact
    card: Card | None = None
    aim: Aim | None = None
    other: Aim | None = None
    suit: str = ""
    number: int = 0
    total: int = 0
    fewer: int = 0  # the points taken after the rival
    rival: Card | None = None

    @property
    def is_sentence(self) -> bool:
        return isinstance(self.fact.value, Sentence)

    @property
    def is_compound(self) -> bool:
        return isinstance(self.fact.value, Clause) and self.fact.value.compound

    def words(self, played: Card | None = None) -> str:
        """`played` is the card hinted."""
        wording: Wording = self.fact.value
        against = self.rival or played
        if wording.twin and self.card and against and self.card.plain == against.plain:
            wording = wording.twin
        return plural(self.number, wording.one or wording.text, wording.text).format(
            card=self.card and self.card.label,
            rival=self.rival and self.rival.label,
            meld=self.aim and meld_name(*self.aim),
            other=self.other and meld_name(*self.other),
            value=self.aim and self.aim.meld.points,
            suit=SUIT_NAMES.get(self.suit),
            number=self.number,
            count=spelt(self.number),
            fewer=self.fewer,
            share=share(self.number, self.total),
        )


@dataclass(frozen=True, slots=True)
class Reason:
    """What to do, and the claims for it, the most telling first."""

    action: Action
    claims: tuple[Claim, ...]
