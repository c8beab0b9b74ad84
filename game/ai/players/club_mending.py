"""The club player's phase 1 where melds can be mended, as in Rubicon: it prices cards by the repeats they allow."""

from game.ai.odds import power
from game.ai.repeats import MeldPrices
from game.ai.scoring import points_of
from game.rules.cards import POWER, Card, Cards, without
from game.rules.declaring import breaks_after_meld, breaks_after_play
from game.rules.melds import trumps_made
from game.rules.moves import PASS, Move, cards_after
from game.rules.tricks import beats
from game.rules.view import View

BRISQUE_POINTS = 5.0  # less than 10, since brisques help to win a game but seldom add to its worth
BRISQUE_KEPT = {"A": 5.0, "T": 2.0}  # the points that a brisque in hand is worth
TRUMP_KEPT = 12.0  # the points that a trump in hand is worth, as a way to win a trick when one is needed
DENIAL_POINTS = 3.0  # a won trick keeps the opponent from declaring
DENIAL_BROKEN = 6.0  # and this much more if they have a meld to mend
FOLLOWS, TRUMPS = 0.6, 0.3  # how often an opponent who can take a lead in suit does, and how often with a trump


def move_values(view: View) -> dict[Move, float]:
    """Rough points for each phase 1 move, good for comparing them. It never passes, since tricks are scarce."""
    pricing = _Pricing(view)
    value = pricing.after_declaring if view.declaring else pricing.after_playing
    return {move: value(move) for move in view.legal_moves() if move != PASS}


class _Pricing:
    """Values the moves of one position by the points that they score and the worth of the cards kept."""

    def __init__(self, view: View) -> None:
        self._view, self._table, self._broken = view, view.melds_of(view.seat), view.broken[view.seat]
        self._unseen = view.out_of_sight()
        self._prices = MeldPrices(view, self._unseen, view.trumps)

    def after_declaring(self, move: Move) -> float:
        view, table = self._view, self._table
        made = trumps_made(move.cards, view.trumps, table)
        prices = MeldPrices(view, self._unseen, made) if made else self._prices
        cards = cards_after(view.cards, move, view.trumps, view.turn_up, table)
        melds = prices.of(cards, breaks_after_meld(self._broken, move.cards, view.trumps, table))
        return points_of(move, view) + melds.kept + _strength(cards, made or view.trumps)

    def after_playing(self, move: Move) -> float:
        view, card = self._view, move.card
        rest = without(view.cards, [card])
        melds = self._prices.of(rest, breaks_after_play(self._broken, card, rest, view.trumps, self._table))
        stake = BRISQUE_POINTS * (card.is_brisque + bool(view.led and view.led.is_brisque))
        denial = DENIAL_POINTS + DENIAL_BROKEN * bool(view.broken[1 - view.seat])
        chance = float(beats(card, view.led, view.trumps)) if view.led else self._lead_win_chance(card)
        return melds.kept + _strength(rest, view.trumps) + chance * (melds.declaring + denial + 2 * stake) - stake

    def _lead_win_chance(self, card: Card) -> float:
        view = self._view
        held = view.their_concealed / self._unseen.total()
        lacks = {True: 1.0, False: 1.0}  # the chance of no better card in the suit led, and of no trump
        for answer, copies in self._unseen.items():
            if beats(answer, card, view.trumps):
                lacks[answer.suit == card.suit] *= power(1 - held, copies)
        for answer in view.their_table:
            if beats(answer, card, view.trumps):
                lacks[answer.suit == card.suit] *= 0.5  # they may not care to break the meld
        return (1 - FOLLOWS * (1 - lacks[True])) * (1 - TRUMPS * (1 + card.is_brisque) * (1 - lacks[False]))


def _strength(cards: Cards, trumps: str) -> float:
    """What the cards are worth for winning tricks."""
    worth = 0.0
    for card in cards:
        worth += BRISQUE_KEPT.get(card.rank, 0.2 * POWER[card.rank]) + TRUMP_KEPT * (card.suit == trumps)
    return worth
