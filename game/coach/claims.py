"""The facts that a hint is made of. Each is data with fixed wording, so a test can check it against the position."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from game.ai.evaluate import Part
from game.coach.words import aim_named, card_label, meld_name, move_name, share, spelt
from game.language import Phrase, PhraseIn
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

    text: Phrase
    one: Phrase | None = None  # replaces the text when the claim's number is one
    none: Phrase | None = None  # and when it is zero


class Fact(Wording, Enum):
    """Every sentence that a hint can give, in the order in which they are read. "It" is the hinted move."""

    # The race.
    WINS_GAME = Wording(Phrase("It takes you to {target} and wins the game."))
    WINS_BY_DECLARING = Wording(Phrase("It is sure of the trick, and you then declare {meld} to win the game."))
    GAME_WON = Wording(Phrase("With best play you win the game, whichever card you choose."))
    GAME_LOST = Wording(Phrase("Against best play you lose the game, whichever card you choose."))
    KEEPS_THE_WIN = Wording(Phrase("With best play it wins the game, which {rival} does not make sure of."))
    RIVAL_LOSES_GAME = Wording(Phrase("Against best play {playing} would lose the game."))
    MAY_WIN_BY_DECLARING = Wording(Phrase("If it takes the trick, you declare {meld} and win the game."))
    MAY_WIN_BY_BRISQUE = Wording(Phrase("If it takes the trick, its brisque wins the game."))
    STOPS_WIN = Wording(Phrase("Your opponent needs only {number}, so losing this trick could lose the game."))
    AHEAD_AT_COUNT = Wording(Phrase("Counting brisques, you have already reached {target}."))
    BEHIND_AT_COUNT = Wording(
        Phrase("Counting brisques, your opponent has reached {target}, so this is your last hand.")
    )
    NEARER = Wording(
        Phrase("Its {value} leaves you only {number} to go."),
        none=Phrase("With your brisques, its {value} makes {target} at the count."),
    )
    RACE = Wording(Phrase("You need {number} to win, and your opponent {total}."))

    # Rubicon's line.
    SHORT_OF_LINE = Wording(Phrase("Counting brisques, you need {number} more to reach 1000 and save the rubicon."))
    THEY_ARE_SHORT_OF_LINE = Wording(
        Phrase("Counting brisques, your opponent needs {number} more to save the rubicon.")
    )
    UNDER_LINE = Wording(Phrase("Your score is {number} short of 1000, and brisques count towards saving the rubicon."))
    THEY_ARE_UNDER_LINE = Wording(Phrase("Your opponent's score is {number} short of 1000, so brisques may matter."))
    CROSSES_LINE = Wording(Phrase("With your brisques it takes you to 1000, so you cannot be rubiconed."))

    # What a card is for.
    REPEATS = Wording(Phrase("Your spare card takes its place, so you can score {meld} again, for {value}."))
    REPEATS_IF = Wording(Phrase("If it wins, your spare card takes its place and scores {meld} again, for {value}."))
    OPENS = Wording(Phrase("Your spare card takes its place, to score {meld} again when you next win a trick."))
    SEVEN_SCORES = Wording(Phrase("It scores {seven} as it is played, which it cannot do in phase 2."))
    TWO_BRISQUES = Wording(Phrase("That takes two brisques, theirs and your own."))
    CAPTURES = Wording(Phrase("It captures {card}, a brisque."))
    BANKS = Wording(Phrase("That banks its own brisque while you can."))
    BANKS_TEN = Wording(Phrase("A plain ten makes no meld, so bank its brisque while you can."))
    DECLARE = Wording(Phrase("You can then declare {meld} for {value}."))
    DECLARE_IF = Wording(Phrase("If it wins, you can declare {meld} for {value}."))
    WOULD_MAKE_TRUMPS = Wording(Phrase("That would make {suit} trumps."))
    EXCHANGE = Wording(Phrase("Winning the trick lets you exchange the seven of trumps for {card}."))
    BANKS_IF = Wording(Phrase("If it wins, it banks its brisque."))
    BANKS_SURELY = Wording(Phrase("Nothing can beat it, so it banks its brisque."))
    BANKS_UNTRUMPED = Wording(Phrase("Unless it is trumped, it wins the trick and banks its brisque."))
    SPARE_TEN = Wording(Phrase("A plain ten makes no meld, and only an ace or a trump can take it."))
    BLOCKS = Wording(Phrase("That stops your opponent, who may be waiting to declare {meld}."))
    BLOCKS_IF = Wording(Phrase("If it wins, it stops your opponent, who may be waiting to declare {meld}."))
    BLOCKS_READY = Wording(Phrase("That stops your opponent, who has {meld} ready, worth {value}."))
    BLOCKS_MENDING = Wording(Phrase("That stops your opponent, who needs only one card to score {meld} again."))
    DENIES = Wording(
        Phrase("That keeps your opponent from declaring."),
        none=Phrase("That denies your opponent the last chance to declare."),
    )
    DENIES_IF = Wording(Phrase("If it wins, it keeps your opponent from declaring."))
    TURN_UP = Wording(Phrase("The loser of this last stock trick gains the turned-up trump, {card}."))
    NOTHING_AT_STAKE = Wording(Phrase("There is no brisque to capture and nothing to declare, so let the trick go."))
    NOT_WORTH_IT = Wording(Phrase("Capturing this brisque would use up a card that you want."))
    LOW_CARD = Wording(Phrase("A low plain card helps no meld and gives away no brisque."))
    NO_MELD = Wording(Phrase("Sevens, eights and nines make no meld."))
    FAR_FROM_MELDS = Wording(Phrase("No meld that is worth waiting for needs it."))
    BREAKS_TO_MEND = Wording(Phrase("It has scored already, and one new card in its place would score {meld} again."))
    SPENT = Wording(Phrase("It has scored already, and your melds can now spare it."))
    SPARE = Wording(Phrase("Your melds can spare it, and it risks no brisque."))
    SPARE_WINNER = Wording(Phrase("It wins with a card that your melds can spare."))
    COSTS_A_CHANCE = Wording(Phrase("You can best spare it, though it might have made {meld}."))
    COSTS_A_BRISQUE = Wording(Phrase("It costs a brisque, but no other card is cheaper."))
    COSTS_A_MELD = Wording(Phrase("That means giving up {meld}."))
    CAN_WAIT = Wording(
        Phrase("You can wait to declare {meld}, with {count} tricks to come."),
        one=Phrase("You can wait to declare {meld}, with one trick to come."),
    )
    MUST_WAIT = Wording(
        Phrase("You cannot win this trick, so you must wait to declare {meld}."),
        none=Phrase("You cannot win this trick, so it is too late to declare {meld}."),
    )
    SPARE_WAITS = Wording(Phrase("You hold a spare card, so you can score {meld} again later."))
    NOTHING_TO_DECLARE = Wording(Phrase("You have nothing to declare, so let the trick go."))
    BRISQUES_SELDOM = Wording(Phrase("Brisques count only in a close game, or to reach 1000."))
    BRISQUES_IDLE = Wording(Phrase("As the scores stand, brisques will not count."))
    HOPES_FOR = Wording(
        Phrase("You still hope for {meld}, {count} cards away."),
        one=Phrase("You still hope for {meld}, one card away."),
    )

    # What a declaration is for.
    MAKES_LONGEST_TRUMPS = Wording(Phrase("It makes your longest suit trumps: you hold {count} {suit}."))
    MAKES_TRUMPS = Wording(
        Phrase("It makes {suit} trumps before your opponent can choose, and you hold {count} of them.")
    )
    MENDS = Wording(Phrase("It mends the broken meld, which scores its {value} again."))
    SCORES = Wording(
        Phrase("It scores {value}, and the cards stay yours to play."),
        none=Phrase("It scores {value}, and this is your last chance."),
    )
    ORDER = Wording(Phrase("You can declare {meld} next, for {number} in all, but not the other way round."))
    BIGGEST_FIRST = Wording(Phrase("Take its {value} first, in case you win no other trick."))
    STAKES = Wording(Phrase("Declaring {meld} first would stake these {number} points on winning another trick."))
    FREES = Wording(Phrase("It scores {value}, and frees {card} to be played."))
    GAINS = Wording(Phrase("You score {seven}, and trade your lowest trump for {card}."))
    GAINS_FOR = Wording(Phrase("You score {seven}, and gain {card} towards {meld}."))
    FOLLOWS = Wording(Phrase("You can still declare {meld} on a later trick."))
    HIDES = Wording(Phrase("Declaring now would show your opponent the cards."))

    # What a card does in phase 2.
    FORCED = Wording(Phrase("The rules leave you no other card to play."))
    MUST_WIN = Wording(Phrase("You must win the trick if you can."))
    CHEAPEST_WIN = Wording(Phrase("You must win if you can, and it is the lowest card that does."))
    CANNOT_WIN = Wording(Phrase("You cannot win this trick."))
    LOWEST = Wording(Phrase("You cannot win this trick, so give up your lowest card."))
    UNBEATABLE = Wording(Phrase("Your opponent cannot beat it."))
    FELLS = Wording(Phrase("Your opponent must play {card} under it."))
    DRAWS_TRUMP = Wording(Phrase("It draws a trump from your opponent."))
    FORCES_TRUMP = Wording(Phrase("Your opponent has no {suit}, and must spend a trump on it."))
    FORCES_OUT = Wording(Phrase("It forces your opponent to play {card}."))
    GIVES_LEAD = Wording(Phrase("It hands your opponent the lead."))
    ONLY_ACE = Wording(Phrase("Only an ace or a trump can beat it."))
    ONLY_TRUMP = Wording(Phrase("Only a trump can beat it."))
    NO_RISK = Wording(Phrase("It puts no brisque of yours at risk."))
    PLAYS_FOR_LAST = Wording(Phrase("It leaves your other cards to fight for the last trick, which scores 50."))

    # What is wrong with the rival.
    NOT_AT_ONCE = Wording(Phrase("{playing!c} would not make sure of that."))
    KEEP_TO_WIN = Wording(Phrase("Keep {rival}, since {meld} would win the game."))
    KEEP_FOR_FINISH = Wording(Phrase("Save {rival} for the trick that decides the game."))
    BREAKS = Wording(Phrase("{playing!c} would break up {meld}."))
    SETS_BACK = Wording(
        Phrase("{playing!c} would set back {meld}, {count} cards away."),
        one=Phrase("{playing!c} would set back {meld}, one card away."),
    )
    KEEP_FOR_BEZIQUE = Wording(Phrase("Keep {rival} for {meld}, with {number} Q♠ and {total} J♦ still unseen."))
    KEEP_SPARE = Wording(Phrase("Keep {rival}, since with your spare card you can score {meld} again."))
    KEEP_TO_MEND = Wording(Phrase("Keep {rival}, since one more card would score {meld} again."))
    KEEP_MELD_CARD = Wording(Phrase("Keep {rival}, which may yet serve in a meld."))
    LEAVES_WHOLE = Wording(Phrase("{playing!c} would leave the meld whole, and a whole meld cannot score again."))
    NO_CONTEST = Wording(Phrase("{playing!c} would let a higher card of its suit take the trick."))
    KEEP_FOR_LAST_TRICK = Wording(Phrase("Keep {rival} to fight for the last trick, which scores 50."))
    RIVAL_MAKES_TRUMPS = Wording(Phrase("{playing!c} would make {suit} trumps, and you hold {count} of them."))
    KEEP_SEVEN = Wording(Phrase("Keep {rival}, to exchange for {card}."))
    SEVEN_LATER = Wording(Phrase("{rival!c} can still score its 10 on a later trick."))
    KEEP_TO_DECLARE = Wording(
        Phrase("Keep {rival} to win a trick if you complete {meld}."),
        none=Phrase("Keep {rival} to win a later trick for {meld}."),
    )
    SAVE_TRUMP = Wording(Phrase("Save {rival}, a trump, for a later trick that you must win."))
    SAVE_WINNER = Wording(Phrase("Save {rival} for a trick with more at stake."))
    KEEP_FOR_ENDING = Wording(Phrase("Keep {rival} for phase 2, where strong cards take the brisques."))
    EXPOSES = Wording(Phrase("{playing!c} would leave your {label} at risk in phase 2."))
    VOIDS = Wording(Phrase("Unlike {rival}, it rids you of {suit}, so that you can trump them in phase 2."))
    DELAYS = Wording(
        Phrase("{playing!c} would leave only {count} more tricks to declare in."),
        one=Phrase("{playing!c} would leave only one more trick to declare in."),
        none=Phrase("{playing!c} would lose your last chance to declare."),
    )
    TIES_UP = Wording(Phrase("{playing!c} would leave the meld waiting, and its cards tied up."))
    LETS_SCORE = Wording(Phrase("{playing!c} would let your opponent score {card}."))
    LETS_MELD = Wording(Phrase("{playing!c} might let your opponent declare {meld}."))
    TELLS = Wording(Phrase("{playing!c} would show your opponent that their double bezique is out of reach."))
    LETS_DECLARE = Wording(Phrase("{playing!c} would give your opponent a chance to declare."))
    GIVES_TRICK = Wording(Phrase("{playing!c} would let that chance go."))
    EASILY_BEATEN = Wording(Phrase("{rival!c} is easier to beat."))
    GIVES_BRISQUE = Wording(Phrase("{playing!c} would hand your opponent a brisque."))
    RISKS_BRISQUE = Wording(Phrase("{playing!c} would put its brisque at risk."))
    BANKS_NOTHING = Wording(Phrase("{rival!c} would win too, but bank no brisque of yours."))
    FEEDS_TEN = Wording(Phrase("{playing!c} could let your opponent bank {card}."))
    LEAVES_LEAD = Wording(Phrase("{playing!c} would only leave you to lead, which is a burden."))
    SPOILS = Wording(Phrase("{playing!c} would set back {meld}, worth {value}."))
    SCORES_LESS = Wording(
        Phrase("{playing!c} would score only {number}."), none=Phrase("{playing!c} would leave those points unscored.")
    )
    CAPTURED = Wording(Phrase("Led now, {rival} would be captured."))
    LOSES_OWN = Wording(Phrase("{playing!c} would end up costing you {card}."))
    LETS_GO = Wording(Phrase("Best play then catches {card}, which {rival} would let go."))
    LOSES_LAST = Wording(Phrase("Best play then wins the last trick, which {rival} would lose."))
    TAKES_FEWER = Wording(Phrase("Best play then takes {share} left, against {fewer} after {rival}."))
    SOLVED_ENDING = Wording(Phrase("{playing!c} would leave you about {number} points worse off in phase 2."))
    SAVES_RUBICON = Wording(Phrase("Best play then takes you to 1000 and saves the rubicon, which {rival} would not."))
    RUBICONS_THEM = Wording(Phrase("Best play then keeps your opponent under 1000, which {rival} would not."))
    LEAVES_LAST = Wording(
        Phrase("Best play then gives up the last trick, whose 50 is better in your opponent's score.")
    )
    TAKES_BRISQUES = Wording(Phrase("Brisques count here, and {rival} would take too few."))
    WINS_MORE = Wording(Phrase("With best play you win {number}, but only {total} after {rival}."))
    LOSES_LESS = Wording(Phrase("With best play you lose only {number}, but {total} after {rival}."))

    # Where no fact accounts for the gap, only its largest part is named.
    WORSE_FOR_MELDS = Wording(Phrase("{playing!c} would leave you worse placed to meld."))
    WORSE_FOR_DEFENCE = Wording(Phrase("{playing!c} would leave your opponent better placed to meld."))
    WORSE_FOR_BRISQUES = Wording(Phrase("{playing!c} would cost you more brisques in the long run."))
    WORSE_FOR_ENDING = Wording(Phrase("{playing!c} would leave you worse placed in phase 2."))
    WORSE_FOR_SETTLEMENT = Wording(Phrase("{playing!c} would leave you worse placed for the settlement."))
    UNEXPLAINED = Wording(Phrase("The coach puts {rival} about {number} behind, for no single reason."))
    WORSE_FOR_RACE = Wording(Phrase("At this score {rival} wins the game less often."))

    # Where nothing is wrong with it.
    ALL_SAME = Wording(Phrase("Every card comes to the same: best play gives you {share} left."))
    ALL_WIN = Wording(Phrase("Every card comes to the same: with best play you win a game worth {number}."))
    ALL_LOSE = Wording(Phrase("Every card comes to the same: against best play you lose a game worth {number}."))
    WINS_WORTH = Wording(Phrase("With best play you win a game worth {number}."))
    LOSES_WORTH = Wording(Phrase("Against best play you lose a game worth {number}."))
    BRISQUES_DEAD = Wording(Phrase("Brisques can no longer change what the game is worth."))
    ALL_CLOSE = Wording(
        Phrase("Little depends on this choice."),
        one=Phrase("The game is all but decided, so little depends on this choice."),
    )
    JUST_AS_GOOD = Wording(Phrase("{playing!c} would do just as well."))
    ABOUT_AS_GOOD = Wording(
        Phrase("{playing!c} would do about as well."), one=Phrase("{playing!c} would be nearly as good.")
    )

    BEWARE = Wording(
        Phrase("Beware: your opponent lacks only one card of {meld}."),
        none=Phrase("Beware: your opponent can declare {meld}."),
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
    card: Card | None = None
    suit: str = ""
    number: int = 0  # it also chooses between the forms of the wording
    total: int = 0
    fewer: int = 0

    def phrase(self, view: View, best: Move) -> Phrase:
        wording = {0: self.fact.none, 1: self.fact.one}.get(self.number) or self.fact.text
        rival = self.rival and _rival_name(view, best, self.rival)
        return wording.filled(
            rival=rival,
            playing=self.rival and _verb(view, self.rival).doing.filled(move=rival),
            meld=meld_name(*self.aim) if self.aim else move_name(SEVEN, view.trumps),
            value=self.aim.meld.points if self.aim else SEVEN_POINTS,
            seven=SEVEN_POINTS,
            card=self.card and self.card.named,
            label=self.card and card_label(self.card),
            suit=SUIT_NAMES.get(self.suit),
            number=self.number,
            count=spelt(self.number),
            total=self.total,
            fewer=self.fewer,
            share=share(self.number, self.total),
            target=view.rules.target,
        )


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
    order: Phrase
    doing: Phrase  # as the subject of a sentence


def order_for(view: View, move: Move) -> Phrase:
    """The sentence with which a hint opens."""
    return _verb(view, move).order.filled(move=move_name(move, view.trumps))


def _verb(view: View, move: Move) -> _Verb:
    if move.kind == "seven" and view.turn_up == Card("7", view.trumps):
        return _Verb(Phrase("Show {move}."), Phrase("showing {move}"))
    if move.kind == "seven":
        return _Verb(Phrase("Exchange {move}."), Phrase("exchanging {move}"))
    if move.kind == "pass":
        return _Verb(Phrase("Declare nothing."), PhraseIn("as a verb", "declaring nothing"))
    if move.kind == "meld":
        return _Verb(Phrase("Declare {move}."), Phrase("declaring {move}"))
    if not view.led:
        return _Verb(Phrase("Lead {move}."), Phrase("leading {move}"))
    if beats(move.card, view.led, view.trumps):
        return _Verb(Phrase("Win with {move}."), Phrase("winning with {move}"))
    if view.phase == 2 and move.card.suit == view.led.suit:
        return _Verb(Phrase("Play {move}."), Phrase("playing {move}"))
    return _Verb(Phrase("Throw {move}."), Phrase("throwing {move}"))


def _rival_name(view: View, best: Move, rival: Move) -> Phrase:
    """Says where a card lies only if the player holds another like it."""
    if rival.kind == "meld" and aim_named(rival, view.trumps) == aim_named(best, view.trumps):
        # Translators: The same meld, made of other cards. It follows "declaring", or stands as a noun.
        return Phrase("it with other cards")
    if rival.kind != "play":
        return move_name(rival, view.trumps)
    card = rival.card
    twin = next((each for each in (*best.cards, *view.cards) if each.plain == card.plain and each != card), None)
    if twin is None:
        return card.named
    if card.marks and twin.marks and twin in best.cards:
        return Phrase("the other {label}", label=card_label(card))
    return move_name(rival, view.trumps) if card.marks else Phrase("{card} in your hand", card=card.named)
