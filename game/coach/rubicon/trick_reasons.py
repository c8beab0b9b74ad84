"""Why a card is the one to play in phase 1: what it does for a meld or against one, and what its rival would cost."""

from collections.abc import Iterator

from game.coach.claims import MOST_REASONS, VAGUE, Fact, HintClaim, HintReason
from game.coach.judge import Judgement
from game.coach.prospects import GREAT_MELD
from game.coach.rivals import is_worse
from game.coach.rubicon.line import brisques_are_idle, line_claim
from game.coach.rubicon.outlook import Outlook, Prospect
from game.coach.rubicon.rivals import plays_for_trick
from game.coach.wins import takes_trick
from game.rules.cards import POWER
from game.rules.melds import BEZIQUES, JACK_OF_DIAMONDS, QUEEN_OF_SPADES
from game.rules.moves import Move
from game.rules.view import View

_WORTH_NAMING = 15.0  # in points expected: a lesser meld of the opponent's is no reason
_WORTH_KEEPING = 5.0  # and a lesser one of the player's own is as good as none
_ENDING_IN_SIGHT = 6  # tricks left to meld in


def trick_reason(view: View, judgement: Judgement, rival: Move) -> HintReason:
    trick = _Trick(view, judgement)
    main, lesser = list(trick.purposes()), []
    if is_worse(view, judgement, rival):
        main.insert(min(len(main), MOST_REASONS - 1), trick.fault(rival))
    if trick.line and trick.line not in main and len(main) < MOST_REASONS - 1:
        main.append(trick.line)
    for claim in filter(None, (trick.line, trick.hope())):
        if claim not in main and not (claim.aim and any(each.aim == claim.aim for each in main)):
            lesser.append(claim)
    return HintReason([*main, *trick.warning(main[:MOST_REASONS])], lesser)


def vague_fault(view: View, judgement: Judgement, rival: Move) -> HintClaim:
    """Names the largest part of the gap, where no fact accounts for it. Early on, the settlement explains nothing."""
    part = next(iter(judgement.parts(judgement.best, rival)))
    if part in ("my melds", "their melds"):
        return HintClaim(VAGUE[part], rival)
    if view.tricks_to_meld <= _ENDING_IN_SIGHT:
        return HintClaim(Fact.WORSE_FOR_SETTLEMENT, rival)
    return HintClaim(Fact.UNEXPLAINED, rival, number=round(judgement.costs[rival]))


class _Trick:
    def __init__(self, view: View, judgement: Judgement) -> None:
        self.view, self.judgement, self.outlook = view, judgement, Outlook(view)
        self.best, self.card = judgement.best, judgement.best.card
        self.later = view.tricks_to_meld - 1  # the tricks to meld in after this one
        self.winners = [move for move in judgement.costs if plays_for_trick(view, move)]
        self.contested, self.sure = self.best in self.winners, takes_trick(view, self.card)
        self.ready = next(iter(self.outlook.ready(self.best)), None)
        spares = (each for each in self.outlook.after(self.best).values() if each.to_play and not each.short)
        self.spare_for = max(spares, key=lambda each: each.worth, default=None) if self.later else None
        self.harmed = self._harmed(self.best)
        self.threats, self.line = self.outlook.threats(), line_claim(view)
        worst = self.threats[0] if self.threats else None
        named = worst and len(worst.held) >= worst.short and worst.chance * worst.aim.meld.points >= _WORTH_NAMING
        self.threat = worst if named else None

    def purposes(self) -> Iterator[HintClaim]:
        """What the card does, the most important first."""
        said = [*self._for_a_meld(), *self._against_a_meld(), *self._for_brisques()]
        yield from said
        points = self.ready.aim.meld.points if self.ready else 0
        if given_up := [each for each in self.harmed if each.ready and each.aim.meld.points >= points]:
            yield HintClaim(Fact.COSTS_A_MELD, aim=given_up[0].aim)
        elif not (said and self.contested) and not (self.ready and self._opens(self.ready)):
            yield from self._cheapness()
        elif not self.ready and (opened := self._opened()):
            yield HintClaim(Fact.BREAKS_TO_MEND, aim=opened.aim)
        if self.spare_for and not self.ready:
            yield HintClaim(Fact.SPARE_WAITS, aim=self.spare_for.aim)

    def fault(self, rival: Move) -> HintClaim:
        """The first fact that tells a rival which is clearly worse from the best card."""
        view, outlook, kept = self.view, self.outlook, rival.card
        after, lets_go = outlook.after(self.best), self.contested and rival not in self.winners
        saved = [each for each in self._harmed(rival) if after[each.aim].short <= each.short]
        if saved and not (lets_go and self.ready and self.ready.aim.meld.points > 4 * saved[0].worth):
            return self._keeping(rival, saved[0])
        if lets_go and self.ready:
            delay = Fact.DELAYS if self.later < _ENDING_IN_SIGHT else Fact.TIES_UP
            return HintClaim(delay if view.led else Fact.NO_CONTEST, rival, number=self.later)
        if self.ready and self._opens(self.ready) and not outlook.after(rival)[self.ready.aim].ready:
            return HintClaim(Fact.LEAVES_WHOLE, rival)
        if lets_go and self.threat:
            return HintClaim(Fact.LETS_DECLARE, rival) if view.led else HintClaim(Fact.NO_CONTEST, rival)
        if kept.suit == view.trumps or kept.rank == "A":
            stronger = self.card.suit != view.trumps or POWER[kept.rank] > POWER[self.card.rank]
            if kept.suit == view.trumps and stronger and self.later < _ENDING_IN_SIGHT:
                return HintClaim(Fact.KEEP_FOR_LAST_TRICK, rival)
            near = [each for each in after.values() if each.is_live and each.short <= 1 and not each.to_play]
            if (
                self.later
                and not (self.contested or self.spare_for)
                and (aim := max(near, key=lambda each: each.worth, default=None))
            ):
                return HintClaim(Fact.KEEP_TO_DECLARE, rival, aim.aim, number=aim.short)
            if self.later and kept.suit == view.trumps and stronger:
                return HintClaim(Fact.SAVE_TRUMP, rival)
        if lets_go and view.led and self.threats:
            return HintClaim(Fact.LETS_DECLARE, rival)
        if self.line and view.led and kept.is_brisque and rival not in self.winners and not self.card.is_brisque:
            return HintClaim(Fact.GIVES_BRISQUE, rival)
        if self.later and self.card.rank in "987" and any(each.chance and kept in each.held for each in after.values()):
            return HintClaim(Fact.KEEP_MELD_CARD, rival)
        return vague_fault(view, self.judgement, rival)

    def hope(self) -> HintClaim | None:
        """The great bezique that the hand is being kept for."""
        hopes = [each for each in self.outlook.after(self.best).values() if each.aim.meld in BEZIQUES[1:]]
        near = (each for each in hopes if each.is_live and 0 < each.short <= 2 and not each.again)
        best = max(near, key=lambda each: each.worth, default=None)
        return HintClaim(Fact.HOPES_FOR, aim=best.aim, number=best.short) if best else None

    def warning(self, said: list[HintClaim]) -> list[HintClaim]:
        """Warns of a great meld that the opponent is seen to be within one card of, whatever decides the move."""
        if any(claim.fact in (Fact.BLOCKS, Fact.BLOCKS_IF, Fact.BLOCKS_READY, Fact.BLOCKS_MENDING) for claim in said):
            return []
        great = [each for each in self.threats if each.short <= 1 and each.aim.meld.points >= GREAT_MELD]
        return [HintClaim(Fact.BEWARE, aim=each.aim, number=each.short) for each in great[:1]]

    def _harmed(self, move: Move) -> list[Prospect]:
        return [each for each in self.outlook.harmed(move) if each.worth >= _WORTH_KEEPING]

    def _opens(self, prospect: Prospect) -> bool:
        """Whether the card breaks this meld, which lay whole."""
        now = self.outlook.now[prospect.aim]
        return not now.ready and prospect.again and prospect.aim.meld.mark in self.card.marks and bool(now.to_play)

    def _opened(self) -> Prospect | None:
        """The best meld that the card breaks, and that one new card would mend."""
        mendable = (each for each in self.outlook.after(self.best).values() if each.short == 1 and not each.to_play)
        opened = (each for each in mendable if each.is_live and self._opens(each) and self.outlook.now[each.aim].short)
        return max(opened, key=lambda each: each.worth, default=None)

    def _for_a_meld(self) -> Iterator[HintClaim]:
        if not (ready := self.ready):
            return
        aim, led = ready.aim, self.view.led
        if self._opens(ready) and (self.later or self.contested or not led):
            fact = Fact.REPEATS if self.sure else Fact.REPEATS_IF if self.contested or not self.later else Fact.OPENS
            yield HintClaim(fact, aim=aim)
        elif self.contested or not (led or self.later):
            yield HintClaim(Fact.DECLARE if self.sure else Fact.DECLARE_IF, aim=aim)
            if aim.suit and not self.view.trumps:
                yield HintClaim(Fact.WOULD_MAKE_TRUMPS, aim=aim, suit=aim.suit)
        elif led and not self.winners:
            yield HintClaim(Fact.MUST_WAIT, aim=aim, number=self.later)
        else:
            yield HintClaim(Fact.CAN_WAIT if self.later else Fact.COSTS_A_MELD, aim=aim, number=self.later)

    def _against_a_meld(self) -> Iterator[HintClaim]:
        threat = self.threat
        if not (self.contested and self.threats):
            return
        if not threat:
            if not self.ready and self.sure and (self.card.suit == self.view.trumps or self.card.rank == "A"):
                yield HintClaim(Fact.DENIES, number=self.later)
        elif not self.sure:
            yield HintClaim(Fact.BLOCKS_IF, aim=threat.aim)
        elif threat.ready:
            yield HintClaim(Fact.BLOCKS_READY, aim=threat.aim)
        else:
            yield HintClaim(Fact.BLOCKS_MENDING if threat.again and threat.short == 1 else Fact.BLOCKS, aim=threat.aim)

    def _for_brisques(self) -> Iterator[HintClaim]:
        """Brisques are a reason only where they bear on the line."""
        led = self.view.led
        if self.line and led and self.sure and (led.is_brisque or self.card.is_brisque):
            both = led.is_brisque and self.card.is_brisque
            fact = Fact.TWO_BRISQUES if both else Fact.CAPTURES if led.is_brisque else Fact.BANKS
            yield from (self.line, HintClaim(fact, card=led.plain))

    def _cheapness(self) -> Iterator[HintClaim]:
        """Why the card, and the trick if it is let go, can be spared."""
        view, card, led = self.view, self.card, self.view.led
        opened = self._opened()
        if self.harmed and not (opened and opened.worth > self.harmed[0].worth):
            yield HintClaim(Fact.COSTS_A_MELD if self.harmed[0].ready else Fact.COSTS_A_CHANCE, aim=self.harmed[0].aim)
        elif opened:
            yield HintClaim(Fact.BREAKS_TO_MEND, aim=opened.aim)
        elif led and self.contested:
            yield HintClaim(Fact.SPARE_WINNER)
        elif card.rank in "987":
            yield HintClaim(Fact.NO_MELD)
        else:
            yield HintClaim(Fact.SPENT if card.marks else Fact.FAR_FROM_MELDS)
        if self.contested:
            return
        if not self.line and (card.is_brisque or (led and led.is_brisque and self.winners)):
            yield HintClaim(Fact.BRISQUES_IDLE if brisques_are_idle(view) else Fact.BRISQUES_SELDOM)
        elif (
            led
            and self.winners
            and not self.spare_for
            and not any(self.outlook.ready(move) for move in self.judgement.costs)
        ):
            yield HintClaim(Fact.NOTHING_TO_DECLARE)

    def _keeping(self, rival: Move, saved: Prospect) -> HintClaim:
        aim, unseen = saved.aim, self.outlook.unseen
        if saved.ready:
            return HintClaim(Fact.BREAKS, rival, aim)
        if not saved.short:
            return HintClaim(Fact.KEEP_SPARE, rival, aim)
        if aim.meld in BEZIQUES and self.view.history is not None:
            queens, jacks = unseen[QUEEN_OF_SPADES], unseen[JACK_OF_DIAMONDS]
            return HintClaim(Fact.KEEP_FOR_BEZIQUE, rival, aim, number=queens, total=jacks)
        short = self.outlook.after(self.best)[aim].short
        if saved.again and short == 1:
            return HintClaim(Fact.KEEP_TO_MEND, rival, aim)
        return HintClaim(Fact.SETS_BACK, rival, aim, number=short)
