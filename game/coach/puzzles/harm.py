"""What a wrong move in phase 1 breaks or exposes. It speaks only of the player's view, and never names the answer."""

from collections.abc import Iterator
from typing import NamedTuple

from game.ai.scoring import unscored_brisque_points
from game.coach.judge import Judgement
from game.coach.prospects import MeldOutlook, MeldProspect, example_cards, lacking
from game.coach.puzzles.terms import HarmedMeld, Refutation
from game.coach.threats import MeldThreat, threats, wins_with
from game.coach.wins import cards_that_may_beat
from game.coach.words import meld_name, move_name, rough_points
from game.language import Later, Phrase, PhraseIn, sentences
from game.rules.cards import POWER, Card, Cards, without
from game.rules.moves import PASS, Move
from game.rules.shortfall import aim_of, shortfalls
from game.rules.tricks import BRISQUE, beats
from game.rules.view import View
from game.usage import percent

_MIN_PART = 3.0  # in points: a smaller part of the cost is no reason
# By whether the trick is surely lost, and whether their meld would win the game.
_EXPOSES = {
    (True, True): Phrase("{move!c} loses the trick, and they could then win the game with {meld}."),
    (True, False): Phrase("{move!c} loses the trick, and they could then declare {meld}."),
    (False, True): Phrase("{move!c} may lose the trick, and they could then win the game with {meld}."),
    (False, False): Phrase("{move!c} may lose the trick, and they could then declare {meld}."),
}


class _Harm(NamedTuple):
    """One thing that a wrong move harms: a sentence with a slot for the move, cards to light, and a meld to show."""

    text: Phrase
    lit: Cards = ()
    exhibit: HarmedMeld | None = None


def harm(view: View, judgement: Judgement, move: Move) -> Refutation:
    """Explains a wrong move by the largest part of its cost that a fact accounts for. The caller adds the events."""
    wrong = _WrongMove(view, judgement.best, move)
    facts: Iterator[_Harm]
    if move.kind == "play":
        finders = {
            "my melds": wrong.my_melds,
            "their melds": wrong.their_melds,
            "brisques": wrong.brisques,
            "phase 2": wrong.phase_two,
            "race": wrong.race,
        }
        parts = [part for part, amount in judgement.parts(judgement.best, move).items() if amount >= _MIN_PART]
        facts = (fact for part in parts for fact in finders[part]())
    else:
        facts = wrong.declaration()
    fact, lit, exhibit = next(facts, _Harm(Phrase("There is better than {move}.")))
    before, after = (Later(percent, judgement.chances[each]) for each in (judgement.best, move))
    if any(view.rules.target - score <= view.rules.target / 4 for score in view.scores) and before() != after():
        told = Phrase("Your chance of winning the game falls from {before} to {after}.", before=before, after=after)
        price: Phrase = PhraseIn("stamp", "{before} to {after}", before=before, after=after)
    else:
        cost = judgement.costs[move]
        told = Phrase("On average that costs {points}.", points=rough_points(cost))
        price = Phrase("That costs {points}", points=round(cost))
    return Refutation((), sentences(fact.filled(move=move_name(move, view.trumps)), told), price, lit, exhibit)


class _WrongMove:
    """Compares a wrong move with the best. Each public method yields the harms for one part of the cost."""

    def __init__(self, view: View, best: Move, move: Move) -> None:
        self.view, self.best, self.move, self.outlook = view, best, move, MeldOutlook(view)
        self.more_tricks = view.tricks_to_meld > 1
        # Whether it loses the trick, or may, where the best card does better.
        self.yields = move.kind == "play" and self._danger(move.card) > self._danger(best.card)

    def my_melds(self) -> Iterator[_Harm]:
        found = [(4 * each.worth, self._set_back(each)) for each in self._melds_set_back()]
        if self.yields and (ready := self.outlook.ready(self.best)):
            urgency = 0.15 + 1 / self.view.tricks_to_meld
            found.append((urgency * ready[0].aim.meld.points, self._undeclared(ready[0])))
        yield from (fact for _, fact in sorted(found, key=lambda each: -each[0]))
        if self.more_tricks and self._spends_trump():
            yield _Harm(Phrase("{move!c} spends a trump that could win you a trick to meld in."))

    def their_melds(self) -> Iterator[_Harm]:
        if self.yields and (dangers := self._threats()):
            yield from (self._exposed(each) for each in dangers[:2] if each.seen >= 2 and each.short <= 2)
            yield _Harm(
                Phrase("{move!c} loses the trick, which leaves them free to declare.")
                if self.view.led
                else Phrase("{move!c} may lose the trick, which leaves them free to declare.")
            )
        if (
            not (self.view.led or self.more_tricks)
            and POWER[self.move.card.rank] < POWER[self.best.card.rank]
            and self._threats()
        ):
            yield _Harm(Phrase("{move!c} is easier to beat, and this is their last chance to declare."))
        if self.more_tricks and self._spends_trump():
            yield _Harm(Phrase("{move!c} spends a trump that could later stop them declaring."))

    def brisques(self) -> Iterator[_Harm]:
        card, led = self.move.card, self.view.led
        if led and self._danger(card):
            if card.is_brisque and led.is_brisque:
                yield _Harm(Phrase("{move!c} hands them two brisques."))
            elif card.is_brisque:
                yield _Harm(Phrase("{move!c} hands them a brisque."))
            if led.is_brisque and self.yields:
                yield _Harm(Phrase("{move!c} lets them keep {card}, a brisque.", card=led.named))
        if not led and card.is_brisque and self._danger(card):
            yield _Harm(Phrase("{move!c} is a brisque, and they may beat it."))
        if self.more_tricks and self._spends_trump():
            yield _Harm(Phrase("{move!c} spends a trump that could catch a brisque later."))
        if led and self.best.card.is_brisque and not (card.is_brisque or self._danger(self.best.card)):
            yield _Harm(Phrase("{move!c} misses a chance to bank a brisque."))

    def phase_two(self) -> Iterator[_Harm]:
        if self._spends_trump():
            yield _Harm(Phrase("{move!c} leaves you a trump short in phase 2."))
        if not self.more_tricks and self.view.turn_up and self._danger(self.move.card) < self._danger(self.best.card):
            card = self.view.turn_up.named
            yield _Harm(Phrase("If you win this trick, they take the turn-up, {card}, a trump.", card=card))
        if self.move.card.rank == "A":
            yield _Harm(Phrase("{move!c} spends an ace that phase 2 has a use for."))

    def race(self) -> Iterator[_Harm]:
        view, led = self.view, self.view.led
        if self.yields:
            yield from (self._undeclared(each) for each in self.outlook.ready(self.best) if self._wins(each))
            wanted = view.rules.target - view.scores[view.seat] - unscored_brisque_points(view, view.seat)
            if (
                led
                and view.history is not None
                and 0 < wanted <= BRISQUE * (led.is_brisque + self.best.card.is_brisque)
            ):
                yield _Harm(Phrase("{move!c} loses the trick, in which you could bank the last points that you need."))
            fatal = [each for each in self._threats() if wins_with(view, 1 - view.seat, each.aim)]
            if fatal:
                yield self._exposed(max(fatal, key=lambda threat: threat.chance))
        yield from (self._set_back(each) for each in self._melds_set_back() if self._wins(each))

    def declaration(self) -> Iterator[_Harm]:
        aim, best = aim_of(self.move, self.view.trumps), aim_of(self.best, self.view.trumps)
        for each in self.outlook.spoilt(self.move):
            if each.aim not in {other.aim for other in self.outlook.spoilt(self.best)}:
                text = Phrase("Declaring those cards now sets back {meld}, worth {points}.")
                text = text.filled(meld=meld_name(*each.aim), points=each.aim.meld.points)
                yield _Harm(text, exhibit=HarmedMeld(each.aim.meld, each.held, example_cards(each.needs, each.held)))
        if self.move == PASS:
            yield _Harm(Phrase("Declaring nothing wastes a trick that you have won."))
        if aim and best and best.meld.points > aim.meld.points:
            yield _Harm(Phrase("That leaves a larger meld waiting for another trick, which may never come."))

    def _danger(self, card: Card) -> int:
        """The risk of losing the trick: 0 for a sure winner, and for leads 1 for a trump, 2 for an ace, else 3."""
        view = self.view
        if view.led:
            return not beats(card, view.led, view.trumps)
        if not cards_that_may_beat(view, card):
            return 0
        return 1 if card.suit == view.trumps else 2 if card.rank == "A" else 3

    def _spends_trump(self) -> bool:
        return self.move.card.suit == self.view.trumps != self.best.card.suit

    def _wins(self, prospect: MeldProspect) -> bool:
        return wins_with(self.view, self.view.seat, prospect.aim)

    def _melds_set_back(self) -> list[MeldProspect]:
        """The melds worth having that the move sets back, and the best does not."""
        besides = {each.aim for each in self.outlook.harmed(self.best)}
        near = (each for each in self.outlook.harmed(self.move) if each.short <= 2 and each.worth >= 0.5)
        return [each for each in near if each.aim not in besides]

    def _threats(self) -> list[MeldThreat]:
        return threats(self.view, None if self.view.led else self.move.card)

    def _set_back(self, prospect: MeldProspect) -> _Harm:
        meld, name, card = prospect.aim.meld, meld_name(*prospect.aim), self.move.card
        gone = card if card in prospect.held else next((c for c in prospect.held if c.plain == card.plain), None)
        kept = without(prospect.held, [gone]) if gone else prospect.held
        if prospect.short:
            text = Phrase("{move!c} sets back {meld}, worth {points}.", meld=name, points=meld.points)
        else:
            text = Phrase("{move!c} breaks up {meld}, worth {points}.", meld=name, points=meld.points)
        missing = (card.plain, *example_cards(prospect.needs, prospect.held))[: meld.size - len(kept)]
        return _Harm(text, kept, HarmedMeld(meld, kept, missing))

    def _undeclared(self, prospect: MeldProspect) -> _Harm:
        meld, name = prospect.aim.meld, meld_name(*prospect.aim)
        if self.view.led:
            text = Phrase("{move!c} loses the trick, and with it this chance to declare {meld}.", meld=name)
        else:
            text = Phrase("{move!c} may lose the trick, and with it this chance to declare {meld}.", meld=name)
        return _Harm(text, prospect.held, HarmedMeld(meld, prospect.held, ()))

    def _exposed(self, threat: MeldThreat) -> _Harm:
        view, aim = self.view, threat.aim
        lack = shortfalls((*view.their_table, *view.known()), view.trumps)[aim]
        missing = example_cards(lacking(aim, lack, view.trumps), lack.held)
        text = _EXPOSES[bool(view.led), wins_with(view, 1 - view.seat, aim)]
        exhibit = HarmedMeld(aim.meld, lack.held[: aim.meld.size - len(missing)], missing)
        return _Harm(text.filled(meld=meld_name(*aim)), exhibit=exhibit)
