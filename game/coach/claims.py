"""The facts that a hint is made of. Each is data with fixed wording, so a test can check it against the position."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from game.ai.evaluate import Part
from game.coach.words import aim_named, meld_name, move_name, share, spelt
from game.rules.cards import SUIT_NAMES, Card
from game.rules.melds import Aim
from game.rules.moves import SEVEN, SEVEN_POINTS, Move
from game.rules.tricks import beats
from game.rules.view import View

MOST_REASONS = 3  # sentences that a hint gives at once, besides its move and a warning
MIN_PART = 2.0  # in points: a fact that accounts for less of a gap is no reason
PLAIN_TO_SEE = 3.0  # in points: the head start of a fact that the player can see, over the network's guesses


class Wording(NamedTuple):
    """A whole sentence with named slots."""

    text: str
    one: str = ""  # replaces the text when the claim's number is one
    none: str = ""  # and when it is zero


class Fact(Wording, Enum):
    """Every sentence that a hint can give, in the order in which they are read. "It" is the hinted move."""

    # The race.
    WINS_GAME = Wording("It takes you to {target} and wins the game.")
    WINS_BY_DECLARING = Wording("It is sure of the trick, and you then declare {meld} to win the game.")
    GAME_WON = Wording("With best play you win the game, whichever card you choose.")
    GAME_LOST = Wording("Against best play you lose the game, whichever card you choose.")
    KEEPS_THE_WIN = Wording("With best play it wins the game, which {rival} does not make sure of.")
    RIVAL_LOSES_GAME = Wording("Against best play {playing} would lose the game.")
    MAY_WIN_BY_DECLARING = Wording("If it takes the trick, you declare {meld} and win the game.")
    MAY_WIN_BY_BRISQUE = Wording("If it takes the trick, its brisque wins the game.")
    STOPS_WIN = Wording("Your opponent needs only {number}, so losing this trick could lose the game.")
    AHEAD_AT_COUNT = Wording("Counting brisques, you have already reached {target}.")
    BEHIND_AT_COUNT = Wording("Counting brisques, your opponent has reached {target}, so this is your last hand.")
    NEARER = Wording(
        "Its {value} leaves you only {number} to go.",
        none="With your brisques, its {value} makes {target} at the count.",
    )
    RACE = Wording("You need {number} to win, and your opponent {total}.")

    # Rubicon's line.
    SHORT_OF_LINE = Wording("Counting brisques, you need {number} more to reach 1000 and save the rubicon.")
    THEY_ARE_SHORT_OF_LINE = Wording("Counting brisques, your opponent needs {number} more to save the rubicon.")
    UNDER_LINE = Wording("Your score is {number} short of 1000, and brisques count towards saving the rubicon.")
    THEY_ARE_UNDER_LINE = Wording("Your opponent's score is {number} short of 1000, so brisques may matter.")
    CROSSES_LINE = Wording("With your brisques it takes you to 1000, so you cannot be rubiconed.")

    # What a card is for.
    REPEATS = Wording("Your spare card takes its place, so you can score {meld} again, for {value}.")
    REPEATS_IF = Wording("If it wins, your spare card takes its place and scores {meld} again, for {value}.")
    OPENS = Wording("Your spare card takes its place, to score {meld} again when you next win a trick.")
    SEVEN_SCORES = Wording(f"It scores {SEVEN_POINTS} as it is played, which it cannot do in phase 2.")
    TWO_BRISQUES = Wording("That takes two brisques, theirs and your own.")
    CAPTURES = Wording("It captures the {card}, a brisque.")
    BANKS = Wording("That banks its own brisque while you can.")
    BANKS_TEN = Wording("A plain ten makes no meld, so bank its brisque while you can.")
    DECLARE = Wording("You can then declare {meld} for {value}.")
    DECLARE_IF = Wording("If it wins, you can declare {meld} for {value}.")
    WOULD_MAKE_TRUMPS = Wording("That would make {suit} trumps.")
    EXCHANGE = Wording("Winning the trick lets you exchange the seven of trumps for the {card}.")
    BANKS_IF = Wording("If it wins, it banks its brisque.")
    BANKS_SURELY = Wording("Nothing can beat it, so it banks its brisque.")
    BANKS_UNTRUMPED = Wording("Unless it is trumped, it wins the trick and banks its brisque.")
    SPARE_TEN = Wording("A plain ten makes no meld, and only an ace or a trump can take it.")
    BLOCKS = Wording("That stops your opponent, who may be waiting to declare {meld}.")
    BLOCKS_IF = Wording("If it wins, it stops your opponent, who may be waiting to declare {meld}.")
    BLOCKS_READY = Wording("That stops your opponent, who has {meld} ready, worth {value}.")
    BLOCKS_MENDING = Wording("That stops your opponent, who needs only one card to score {meld} again.")
    DENIES = Wording(
        "That keeps your opponent from declaring.", none="That denies your opponent the last chance to declare."
    )
    DENIES_IF = Wording("If it wins, it keeps your opponent from declaring.")
    TURN_UP = Wording("The loser of this last stock trick gains a trump, the turned-up {card}.")
    NOTHING_AT_STAKE = Wording("There is no brisque to capture and nothing to declare, so let the trick go.")
    NOT_WORTH_IT = Wording("Capturing this brisque would use up a card that you want.")
    LOW_CARD = Wording("A low plain card helps no meld and gives away no brisque.")
    NO_MELD = Wording("Sevens, eights and nines make no meld.")
    FAR_FROM_MELDS = Wording("No meld that is worth waiting for needs it.")
    BREAKS_TO_MEND = Wording("It has scored already, and one new card in its place would score {meld} again.")
    SPENT = Wording("It has scored already, and your melds can now spare it.")
    SPARE = Wording("Your melds can spare it, and it risks no brisque.")
    SPARE_WINNER = Wording("It wins with a card that your melds can spare.")
    COSTS_A_CHANCE = Wording("You can best spare it, though it might have made {meld}.")
    COSTS_A_BRISQUE = Wording("It costs a brisque, but no other card is cheaper.")
    COSTS_A_MELD = Wording("That means giving up {meld}.")
    CAN_WAIT = Wording(
        "You can wait to declare {meld}, with {count} tricks to come.",
        one="You can wait to declare {meld}, with one trick to come.",
    )
    MUST_WAIT = Wording(
        "You cannot win this trick, so you must wait to declare {meld}.",
        none="You cannot win this trick, so it is too late to declare {meld}.",
    )
    SPARE_WAITS = Wording("You hold a spare card, so you can score {meld} again later.")
    NOTHING_TO_DECLARE = Wording("You have nothing to declare, so let the trick go.")
    BRISQUES_SELDOM = Wording("Brisques count only in a close game, or to reach 1000.")
    BRISQUES_IDLE = Wording("As the scores stand, brisques will not count.")
    HOPES_FOR = Wording(
        "You still hope for {meld}, {count} cards away.", one="You still hope for {meld}, one card away."
    )

    # What a declaration is for.
    MAKES_LONGEST_TRUMPS = Wording("It makes your longest suit trumps: you hold {count} {suit}.")
    MAKES_TRUMPS = Wording("It makes {suit} trumps before your opponent can choose, and you hold {count} of them.")
    MENDS = Wording("It mends the broken meld, which scores its {value} again.")
    SCORES = Wording(
        "It scores {value}, and the cards stay yours to play.", none="It scores {value}, and this is your last chance."
    )
    ORDER = Wording("You can declare {meld} next, for {number} in all, but not the other way round.")
    BIGGEST_FIRST = Wording("Take its {value} first, in case you win no other trick.")
    STAKES = Wording("Declaring {meld} first would stake these {number} points on winning another trick.")
    FREES = Wording("It scores {value}, and frees the {card} to be played.")
    GAINS = Wording(f"You score {SEVEN_POINTS}, and trade your lowest trump for the {{card}}.")
    GAINS_FOR = Wording(f"You score {SEVEN_POINTS}, and gain the {{card}} towards {{meld}}.")
    FOLLOWS = Wording("You can still declare {meld} on a later trick.")
    HIDES = Wording("Declaring now would show your opponent the cards.")

    # What a card does in phase 2.
    FORCED = Wording("The rules leave you no other card to play.")
    MUST_WIN = Wording("You must win the trick if you can.")
    CHEAPEST_WIN = Wording("You must win if you can, and it is the lowest card that does.")
    CANNOT_WIN = Wording("You cannot win this trick.")
    LOWEST = Wording("You cannot win this trick, so give up your lowest card.")
    UNBEATABLE = Wording("Your opponent cannot beat it.")
    FELLS = Wording("Your opponent's {card} must fall under it.")
    DRAWS_TRUMP = Wording("It draws a trump from your opponent.")
    FORCES_TRUMP = Wording("Your opponent has no {suit}, and must spend a trump on it.")
    FORCES_OUT = Wording("It forces out your opponent's {card}.")
    GIVES_LEAD = Wording("It hands your opponent the lead.")
    ONLY_ACE = Wording("Only an ace or a trump can beat it.")
    ONLY_TRUMP = Wording("Only a trump can beat it.")
    NO_RISK = Wording("It puts no brisque of yours at risk.")
    PLAYS_FOR_LAST = Wording("It leaves your other cards to fight for the last trick, which scores 50.")

    # What is wrong with the rival.
    NOT_AT_ONCE = Wording("{playing} would not make sure of that.")
    KEEP_TO_WIN = Wording("Keep {rival}, since {meld} would win the game.")
    KEEP_FOR_FINISH = Wording("Save {rival} for the trick that decides the game.")
    BREAKS = Wording("{playing} would break up {meld}.")
    SETS_BACK = Wording(
        "{playing} would set back {meld}, {count} cards away.", one="{playing} would set back {meld}, one card away."
    )
    KEEP_FOR_BEZIQUE = Wording("Keep {rival} for {meld}, with {number} Q♠ and {total} J♦ still unseen.")
    KEEP_SPARE = Wording("Keep {rival}, since with your spare card you can score {meld} again.")
    KEEP_TO_MEND = Wording("Keep {rival}, since one more card would score {meld} again.")
    KEEP_MELD_CARD = Wording("Keep {rival}, which may yet serve in a meld.")
    LEAVES_WHOLE = Wording("{playing} would leave the meld whole, and a whole meld cannot score again.")
    NO_CONTEST = Wording("{playing} would let a higher card of its suit take the trick.")
    KEEP_FOR_LAST_TRICK = Wording("Keep {rival} to fight for the last trick, which scores 50.")
    RIVAL_MAKES_TRUMPS = Wording("{playing} would make {suit} trumps, and you hold {count} of them.")
    KEEP_SEVEN = Wording("Keep {rival}, to exchange for the {card}.")
    SEVEN_LATER = Wording("{rival} can still score its 10 on a later trick.")
    KEEP_TO_DECLARE = Wording(
        "Keep {rival} to win a trick if you complete {meld}.", none="Keep {rival} to win a later trick for {meld}."
    )
    SAVE_TRUMP = Wording("Save {rival}, a trump, for a later trick that you must win.")
    SAVE_WINNER = Wording("Save {rival} for a trick with more at stake.")
    KEEP_FOR_ENDING = Wording("Keep {rival} for phase 2, where strong cards take the brisques.")
    EXPOSES = Wording("{playing} would leave your {card} at risk in phase 2.")
    VOIDS = Wording("Unlike {rival}, it rids you of {suit}, so that you can trump them in phase 2.")
    DELAYS = Wording(
        "{playing} would leave only {count} more tricks to declare in.",
        one="{playing} would leave only one more trick to declare in.",
        none="{playing} would lose your last chance to declare.",
    )
    TIES_UP = Wording("{playing} would leave the meld waiting, and its cards tied up.")
    LETS_SCORE = Wording("{playing} would let your opponent score the {card}.")
    LETS_MELD = Wording("{playing} might let your opponent declare {meld}.")
    TELLS = Wording("{playing} would show your opponent that their double bezique is out of reach.")
    LETS_DECLARE = Wording("{playing} would give your opponent a chance to declare.")
    GIVES_TRICK = Wording("{playing} would let that chance go.")
    EASILY_BEATEN = Wording("{rival} is easier to beat.")
    GIVES_BRISQUE = Wording("{playing} would hand your opponent a brisque.")
    RISKS_BRISQUE = Wording("{playing} would put its brisque at risk.")
    BANKS_NOTHING = Wording("{rival} would win too, but bank no brisque of yours.")
    FEEDS_TEN = Wording("{playing} could let your opponent bank the {card}.")
    LEAVES_LEAD = Wording("{playing} would only leave you to lead, which is a burden.")
    SPOILS = Wording("{playing} would set back {meld}, worth {value}.")
    SCORES_LESS = Wording("{playing} would score only {number}.", none="{playing} would leave those points unscored.")
    CAPTURED = Wording("Led now, {rival} would be captured.")
    LOSES_OWN = Wording("{playing} would end up costing you the {card}.")
    LETS_GO = Wording("Best play then catches their {card}, which {rival} would let go.")
    LOSES_LAST = Wording("Best play then wins the last trick, which {rival} would lose.")
    TAKES_FEWER = Wording("Best play then takes {share} left, against {fewer} after {rival}.")
    SOLVED_ENDING = Wording("{playing} would leave you about {number} points worse off in phase 2.")
    SAVES_RUBICON = Wording("Best play then takes you to 1000 and saves the rubicon, which {rival} would not.")
    RUBICONS_THEM = Wording("Best play then keeps your opponent under 1000, which {rival} would not.")
    LEAVES_LAST = Wording("Best play then gives up the last trick, whose 50 is better in your opponent's score.")
    TAKES_BRISQUES = Wording("Brisques count here, and {rival} would take too few.")
    WINS_MORE = Wording("With best play you win {number}, but only {total} after {rival}.")
    LOSES_LESS = Wording("With best play you lose only {number}, but {total} after {rival}.")

    # Where no fact accounts for the gap, only its largest part is named.
    WORSE_FOR_MELDS = Wording("{playing} would leave you worse placed to meld.")
    WORSE_FOR_DEFENCE = Wording("{playing} would leave your opponent better placed to meld.")
    WORSE_FOR_BRISQUES = Wording("{playing} would cost you more brisques in the long run.")
    WORSE_FOR_ENDING = Wording("{playing} would leave you worse placed in phase 2.")
    WORSE_FOR_SETTLEMENT = Wording("{playing} would leave you worse placed for the settlement.")
    UNEXPLAINED = Wording("The coach puts {rival} about {number} behind, for no single reason.")
    WORSE_FOR_RACE = Wording("At this score {rival} wins the game less often.")

    # Where nothing is wrong with it.
    ALL_SAME = Wording("Every card comes to the same: best play gives you {share} left.")
    ALL_WIN = Wording("Every card comes to the same: with best play you win a game worth {number}.")
    ALL_LOSE = Wording("Every card comes to the same: against best play you lose a game worth {number}.")
    WINS_WORTH = Wording("With best play you win a game worth {number}.")
    LOSES_WORTH = Wording("Against best play you lose a game worth {number}.")
    BRISQUES_DEAD = Wording("Brisques can no longer change what the game is worth.")
    ALL_CLOSE = Wording(
        "Little depends on this choice.", one="The game is all but decided, so little depends on this choice."
    )
    JUST_AS_GOOD = Wording("{playing} would do just as well.")
    ABOUT_AS_GOOD = Wording("{playing} would do about as well.", one="{playing} would be nearly as good.")

    BEWARE = Wording(
        "Beware: your opponent lacks only one card of {meld}.", none="Beware: your opponent can declare {meld}."
    )


VAGUE: dict[Part, Fact] = {
    "my melds": Fact.WORSE_FOR_MELDS,
    "their melds": Fact.WORSE_FOR_DEFENCE,
    "brisques": Fact.WORSE_FOR_BRISQUES,
    "phase 2": Fact.WORSE_FOR_ENDING,
    "race": Fact.WORSE_FOR_RACE,
}


@dataclass(frozen=True, slots=True)
class HintClaim:
    """A fact, with the values for the slots of its wording."""

    fact: Fact
    rival: Move | None = None
    aim: Aim | None = None  # the meld spoken of; where a wording needs one, None is the seven of trumps
    other: Aim | None = None
    card: Card | None = None
    suit: str = ""
    number: int = 0  # it also chooses between the forms of the wording
    total: int = 0
    fewer: int = 0

    def words(self, view: View, best: Move) -> str:
        text = {0: self.fact.none, 1: self.fact.one}.get(self.number) or self.fact.text
        rival = self.rival and _rival_name(view, best, self.rival)
        sentence = text.format(
            rival=rival,
            playing=self.rival and _verb(view, self.rival).doing.format(move=rival),
            meld=meld_name(*self.aim) if self.aim else move_name(SEVEN, view.trumps),
            value=self.aim.meld.points if self.aim else SEVEN_POINTS,
            other=self.other and meld_name(*self.other),
            card=self.card and self.card.label,
            suit=SUIT_NAMES.get(self.suit),
            number=self.number,
            count=spelt(self.number),
            total=self.total,
            fewer=self.fewer,
            share=share(self.number, self.total),
            target=view.rules.target,
        )
        return sentence[0].upper() + sentence[1:]


class HintReason(NamedTuple):
    """The claims that support a move, the most needed first."""

    main: list[HintClaim]
    lesser: list[HintClaim]  # shown only when the player asks why


Weighed = Iterator[tuple[float, HintClaim]]  # claims, each with the points of a gap that it can account for


def heaviest_first(weighed: Iterable[tuple[float, HintClaim]]) -> list[HintClaim]:
    """The heaviest claim, and any others that account for a good deal."""
    ranked = sorted(weighed, key=lambda each: -each[0])
    return [claim for place, (weight, claim) in enumerate(ranked) if not place or weight >= 2 * MIN_PART]


class _Verb(NamedTuple):
    order: str
    doing: str


def order_for(view: View, move: Move) -> str:
    """The sentence with which a hint opens."""
    return _verb(view, move).order.format(move=move_name(move, view.trumps))


def _verb(view: View, move: Move) -> _Verb:
    if move.kind == "seven" and view.turn_up == Card("7", view.trumps):
        return _Verb("Show {move}.", "showing {move}")
    if move.kind == "seven":
        return _Verb("Exchange {move}.", "exchanging {move}")
    if move.kind != "play":
        return _Verb("Declare {move}.", "declaring {move}") if move.cards else _Verb("Declare nothing.", "{move}")
    if not view.led:
        return _Verb("Lead {move}.", "leading {move}")
    if beats(move.card, view.led, view.trumps):
        return _Verb("Win with {move}.", "winning with {move}")
    if view.phase == 2 and move.card.suit == view.led.suit:
        return _Verb("Play {move}.", "playing {move}")
    return _Verb("Throw {move}.", "throwing {move}")


def _rival_name(view: View, best: Move, rival: Move) -> str:
    """Says where a card lies only if the player holds another like it."""
    if rival.kind == "meld" and aim_named(rival, view.trumps) == aim_named(best, view.trumps):
        return "it with other cards"
    if rival.kind != "play":
        return move_name(rival, view.trumps)()
    card = rival.card
    twin = next((each for each in (*best.cards, *view.cards) if each.plain == card.plain and each != card), None)
    if twin is None:
        return f"the {card.label}"
    if card.marks and twin.marks and twin in best.cards:
        return f"the other {card.label}"
    return move_name(rival, view.trumps)() if card.marks else f"the {card.label} in your hand"
