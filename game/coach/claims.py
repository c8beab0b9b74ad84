"""The facts that a hint is made of. Each is data with fixed wording, so that a test can hold it to the position."""

from dataclasses import dataclass
from enum import Enum

from game.coach.words import meld_name, share, spelt
from game.rules.cards import SUIT_NAMES, Card
from game.rules.shortfall import Aim


class Fact(Enum):
    """Wording in lower case is a clause about the move itself; the rest are sentences, mostly about other moves."""

    # The game.
    WINS_GAME = "it takes you to the target and wins the game"
    WINS_GAME_NEXT = "it is sure of the trick, and what you can then declare wins the game"

    # What a trick is good for.
    DECLARE = "you can then declare {meld} for {value}"
    DECLARE_IF = "winning lets you declare {meld} for {value}"
    CAPTURES = "it captures the {card}, a brisque worth 10"
    TWO_BRISQUES = "both cards are brisques, worth 20 to you"
    BANKS = "it banks your own brisque"
    BANKS_IF = "it banks a brisque if it wins"
    BLOCKS = "losing the trick could let your opponent declare {meld}"
    DENIES = "taking the trick keeps your opponent from declaring"
    DENIES_LAST = "taking the trick denies your opponent the last chance to declare"
    TURN_UP = "the loser of this trick gains a trump, the turned-up {card}"
    NOTHING_AT_STAKE = "you have no meld to declare and no brisque to capture"
    NO_BRISQUE_LED = "there is no brisque to capture"
    CANNOT_WIN = "you cannot win this trick"
    TIME_SHORT = "Only {tricks} left to meld in."
    WOULD_WIN = "That would win you the game."
    LAST_TRICK_TO_MELD = "This is the last trick to meld in."
    CAN_WAIT = "There is time for {meld}: {tricks} remain after this one."

    # The card played.
    UNBEATABLE = "nothing can beat it"
    ONLY_TRUMP = "only a trump can beat it"
    ONLY_HIGHER_TRUMP = "only a higher trump can beat it"
    COSTS_ACE_OR_TRUMP = "your opponent must spend an ace or a trump to beat it"
    NO_MELD = "no meld needs it"
    ONLY_SPARE = "it is your only card that no meld needs"
    NO_LONGER = "it can no longer make a meld"
    SPENT = "it has scored, and no further meld needs it"
    TWIN = "your other {card} can do its work in any meld"
    FAR = "its nearest meld, {meld}, is still {cards} away"
    ONE_OUT = "it would need the last unseen {card} to make {meld}"
    GIVES_UP = "it sets back {meld}, one card away, but your other cards are worth more"
    BREAKS = "it breaks up {meld}, but your other cards are worth more"
    HANDS_OVER = "it hands over a brisque, a price worth paying"
    NO_RISK = "it gives away no brisque"
    LONG_TRUMPS = "with {trumps} you can spare one"
    VOIDS = "it is your last card in {suit}, which you can then trump in phase 2"

    # The card not played.
    KEEP_READY = "Keep the {card}: it is part of {meld}."
    KEEP_FOR = "Keep the {card} for {meld}, {cards} away."
    KEEP_TRUMP = "Save the {card}, a trump, for a trick that matters."
    KEEP_TRUMP_LATE = "Save the {card}, a trump, for phase 2."
    KEEP_HIGH = "Keep the {card} to win a later trick."
    WOULD_RISK = "The {card} would put a brisque at risk."
    WOULD_GIVE = "The {card} would hand over a brisque."
    WIN_BREAKS_MELD = "Winning with the {card} would break up {meld}."
    WIN_COSTS_MELD = "Winning with the {card} would set back {meld}."
    WIN_COSTS_TRUMP = "Winning with the {card} would spend a trump."
    WIN_COSTS_HIGH = "Winning with the {card} would spend a high card that can do more later."
    STAY_SECOND = "Losing it also lets you play second to the next trick."

    # Declaring.
    SCORES = "it scores {number} now"
    STILL_PLAYABLE = "its cards stay yours to play"
    BIGGEST = "nothing scores more than its {number}"
    LAST_CHANCE = "this is your last chance to declare"
    ORDER = "{meld} can follow for {number} in all, but not the other way round"
    FREES = "it frees the {card} to be played"
    FOLLOWS = "You can still declare {meld} on the next trick you win."
    NEEDS_ANOTHER = "Declaring {meld} first would stake it on winning another trick, with {tricks} left."
    REUSE = "The {card} can still count towards {meld}."
    THESE_CARDS = "Using these very cards keeps you nearer to {meld}."
    SPOILS = "{other} now would set back {meld}, worth {value}"
    HIDES = "it keeps {meld} hidden, and there is time to declare later, with {tricks} left"
    SEVEN_WAITS = "the seven of trumps can wait, with {tricks} left"
    SEVEN_STAYS = "the card stays in your hand"
    GAINS = "you trade your lowest trump for the {card}"
    GAINS_FOR = "you gain the {card} towards {meld}"

    # Phase 2.
    MUST_FOLLOW = "you must follow suit, and have no other choice in {suit}"
    MUST_WIN = "you must win the trick if you can, and nothing else in {suit} does"
    MUST_TRUMP = "you have no {suit}, so you must trump"
    ONLY_CARD = "you have no other card to choose"
    CHEAPEST_WIN = "it is the lowest card that wins"
    LOWEST = "it is the lowest card you may play"
    ALL_SAME = "whichever card you choose, best play gives you {share} left"
    FELLS = "your opponent must drop the {card} under it"
    CASHES = "your opponent must follow suit and cannot beat it"
    CANNOT_TRUMP = "your opponent has no {suit} and no trumps"
    DRAWS_TRUMP = "it draws a trump from your opponent"
    FORCES_TRUMP = "your opponent has no {suit} and must spend a trump on it"
    FORCES_OUT = "it forces out your opponent's {card}"
    GIVES_LEAD = "it hands your opponent the lead"
    KEEPS_LOW = "it keeps the {card} back for a later trick"
    TRUMP_LEAD = "your opponent must follow with a trump if able"
    DUTY_COSTS = "your opponent must spend a higher card or a trump to win it"
    TAKES = "With best play you take {share} left; after {rival}, {fewer}."
    SAVES = "With best play your {card} ends up in your tricks, but {rival} would lose it."
    CATCHES = "With best play you catch the {card}, which {rival} would let go."
    TAKES_LAST = "With best play you win the last trick, which {rival} would lose."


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
        return self.fact.value.endswith(".")

    def words(self, played: Card | None = None) -> str:
        """`played` is the card hinted, whose twin is called the other one."""
        elsewhere = self.fact is Fact.FELLS or (self.is_sentence and not self.rival)
        twin = elsewhere and self.card and played and self.card.plain == played.plain
        return self.fact.value.format(
            card=self.card and "other " * bool(twin) + self.card.label,
            rival=self.rival and ("playing it now" if self.rival == self.card else f"the {self.rival.label}"),
            meld=self.aim and meld_name(*self.aim),
            other=self.other and meld_name(*self.other),
            value=self.aim and self.aim.meld.points,
            suit=SUIT_NAMES.get(self.suit),
            number=self.number,
            fewer=f"only {self.fewer}" if self.fewer else "none",
            share=share(self.number, self.total),
            tricks=spelt(self.number, "trick"),
            cards=spelt(self.number, "card"),
            trumps=spelt(self.number, "trump"),
        )


@dataclass(frozen=True, slots=True)
class Reason:
    """What to do, and the claims for it, the most telling first."""

    action: str
    claims: tuple[Claim, ...]
