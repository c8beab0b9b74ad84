"""What a player did in one game that a trophy may ask for. A change here needs a new version of the cache."""

from collections.abc import Iterator, Sequence
from enum import IntFlag, auto

from game.rules.cards import PACK, Card
from game.rules.dealing import PHASE_ONE_TRICKS
from game.rules.events import Declared, Public, Seven, Trick, scorer
from game.rules.form import CLASSIC
from game.rules.game import Game
from game.rules.hand import State
from game.rules.melds import BEZIQUES, FOURS, QUEEN_OF_SPADES, Meld
from game.rules.moves import SEVEN_POINTS
from game.rules.settlement import RUBICON_LINE
from game.rules.tally import settlement, tally

BRISQUES = sum(card.is_brisque for card in PACK)
MARRIAGES = (Meld.MARRIAGE, Meld.ROYAL_MARRIAGE)
MENDS = 8


class Feat(IntFlag):
    EARLY_BIRD = auto()
    MIDNIGHT = auto()
    IN_ORDER = auto()
    FIVE_FORTY = auto()
    WEDDING_SEASON = auto()
    HOLDING_COURT = auto()
    FIREWORKS = auto()
    MERRY_WIDOW = auto()
    GIANT_KILLER = auto()
    LUCKY_SEVEN = auto()
    LAST_EIGHT = auto()
    BAKERS_DOZEN = auto()
    CLEAN_SWEEP = auto()
    RAINY_DAY = auto()
    COMEBACK = auto()
    # Only a Rubicon game has these, and it has none of the others.
    CARTE_BLANCHE = auto()
    MENDER = auto()
    TRIPLE_BEZIQUE = auto()
    JUST_ACROSS = auto()


def feats_of(game: Game, seat: int) -> Feat:
    if game.state.form.settled:
        return _rubicon_feats(game.state, seat)
    feats = Feat(0)
    for hand in game.hands:
        feats |= hand_feats(hand.state.history, hand.state.trumps, seat)
    starts = [game.start, *(hand.state.scores for hand in game.hands)]
    if game.state.winner == seat:
        behind = max(
            max(deficits(start, hand.state.history, seat)) for start, hand in zip(starts, game.hands, strict=False)
        )
        if behind >= 400:
            feats |= Feat.COMEBACK
    return feats


def _rubicon_feats(state: State, seat: int) -> Feat:
    made, settled = tally(state.history, seat, state.form), settlement(state.history, state.form)
    mended = sum(any(each.meld.mark in card.marks for card in each.cards) for each in made.melds)
    done = {
        Feat.CARTE_BLANCHE: made.carte_blanche > 0,
        Feat.MENDER: mended >= MENDS,
        Feat.TRIPLE_BEZIQUE: any(each.meld in BEZIQUES[2:] for each in made.melds),
        Feat.JUST_ACROSS: settled
        and settled.winner != seat
        and not settled.rubiconed
        and settled.bare[seat] < RUBICON_LINE,
    }
    return Feat(sum(feat for feat, happened in done.items() if happened))


def deficits(start: tuple[int, int], history: Sequence[Public], seat: int) -> Iterator[int]:
    """How many points the seat was behind, at the deal and after each score in the play."""
    yield (behind := start[1 - seat] - start[seat])
    for event in history:
        if points := _points(event):
            yield (behind := behind + (-points if scorer(event) == seat else points))


def _points(event: Public) -> int:
    if isinstance(event, Declared):
        return event.meld.points
    return SEVEN_POINTS if isinstance(event, Seven) else event.points


def hand_feats(history: Sequence[Public], trumps: str, seat: int) -> Feat:
    made, seven = tally(history, seat, CLASSIC), Card("7", trumps)
    melds = [declared.meld for declared in made.melds]
    tricks: list[Trick] = []
    declared_after = set()  # for each of the player's melds, the number of tricks before it
    for event in history:
        if isinstance(event, Trick):
            tricks.append(event)
        elif isinstance(event, Declared) and event.seat == seat:
            declared_after.add(len(tricks))

    def built_up(first: Meld, second: Meld) -> bool:
        """Whether the second meld was declared with a card that had been in the first."""
        return any(each.meld is second and any(first.mark in card.marks for card in each.cards) for each in made.melds)

    queens_melds = (
        card.marks + each.meld.mark for each in made.melds for card in each.cards if card.plain == QUEEN_OF_SPADES
    )
    done = {
        Feat.EARLY_BIRD: 1 in declared_after,
        Feat.MIDNIGHT: PHASE_ONE_TRICKS in declared_after,
        Feat.IN_ORDER: built_up(Meld.ROYAL_MARRIAGE, Meld.SEQUENCE),
        Feat.FIVE_FORTY: built_up(Meld.BEZIQUE, Meld.DOUBLE_BEZIQUE),
        Feat.WEDDING_SEASON: sum(meld in MARRIAGES for meld in melds) >= 3,
        Feat.HOLDING_COURT: sum(meld in FOURS.values() for meld in melds) >= 2,
        Feat.FIREWORKS: len(melds) >= 6,
        Feat.MERRY_WIDOW: any(len(marks) >= 3 for marks in queens_melds),
        Feat.GIANT_KILLER: any(
            t.winner == seat != t.leader and t.led.rank == "A" and t.answer.plain == seven for t in tricks
        ),
        Feat.LUCKY_SEVEN: bool(made.last_trick) and tricks[-1].card_of(seat).rank == "7",
        Feat.LAST_EIGHT: made.brisques_count and all(trick.winner == seat for trick in tricks[PHASE_ONE_TRICKS:]),
        Feat.BAKERS_DOZEN: len(made.brisques) >= 13,
        Feat.CLEAN_SWEEP: len(made.brisques) == BRISQUES,
        Feat.RAINY_DAY: made.brisques_count and not melds and made.total > tally(history, 1 - seat, CLASSIC).total,
    }
    return Feat(sum(feat for feat, happened in done.items() if happened))
