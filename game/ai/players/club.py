"""The club player: prices each card by the melds that it might still make from the cards unseen."""

from game.ai.odds import at_least, power
from game.ai.phase_two import exact_move
from game.ai.players import club_mending
from game.ai.scoring import loses_game, points_for_playing, points_of, reaches_target
from game.rules.cards import POWER, Card, Cards, without
from game.rules.dealing import PHASE_ONE_TRICKS
from game.rules.melds import FOURS, CardsNeeded
from game.rules.moves import SEVEN_POINTS, Move, cards_after
from game.rules.shortfall import shortfalls
from game.rules.tricks import BRISQUE, beats
from game.rules.view import View

USEFUL_DRAWS = 0.8  # the share of the draws to come that are early enough, and not the opponent's already
WAIT_DISCOUNT = 0.8  # a meld's worth is cut by this for each card that it waits for
DECLARE_CHANCE = 0.85  # the chance of declaring a meld that is complete, with many tricks to go
TRICK_CHANCE = 0.5  # of winning any one later trick
TRUMP_EARLY, TRUMP_LATE = 5.0, 14.0  # the points that a trump in hand is worth, at the start and the end of phase 1
BRISQUE_KEPT = {"A": 8.0, "T": 3.0}  # the points that a brisque in hand is worth
DENIAL_POINTS = 2.0  # a won trick keeps the opponent from declaring

_FOURS = tuple(FOURS.values())


def club_move(view: View) -> Move:
    if view.phase == 2:
        return exact_move(view)
    values = club_mending.move_values(view) if view.melds_of(view.seat).mending else _move_values(view)
    return max(values, key=lambda move: (reaches_target(move, view), not loses_game(move, view), values[move]))


def _move_values(view: View) -> dict[Move, float]:
    """Rough points for each phase 1 move, good for comparing them."""
    pricing = _Pricing(view)
    value = pricing.after_declaring if view.declaring else pricing.after_playing
    return {move: value(move, view.cards) for move in view.legal_moves()}


class _Pricing:
    """Values the moves of one position by the points that they score and the worth of the cards kept."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.unseen = view.unseen() if view.rules.seven_of_trumps else view.out_of_sight()
        self.tricks = view.stock // 2 - 1  # still to meld in, after this one
        self.draw_rate = USEFUL_DRAWS * self.tricks / self.unseen.total()
        self.declare_chance = DECLARE_CHANCE * (1 - power(1 - TRICK_CHANCE, self.tricks))
        self.trump_worth = TRUMP_LATE + (TRUMP_EARLY - TRUMP_LATE) * self.tricks / PHASE_ONE_TRICKS
        self._chances: dict[CardsNeeded, float] = {}
        self.can_declare = not view.declaring and bool(view.declarations(view.cards))

    def after_playing(self, move: Move, cards: Cards) -> float:
        view, card = self.view, move.card
        rest = without(cards, [card])
        kept = self._hand_worth(rest)
        stake = BRISQUE * (card.is_brisque + bool(view.led and view.led.is_brisque))
        chance = float(beats(card, view.led, view.trumps)) if view.led else self._lead_win_chance(card)
        won = kept
        if chance and self.can_declare:
            offers = view.declarations(rest)
            won = max([kept, *(self.after_declaring(offer, rest) for offer in offers)])
        return chance * (won + stake + DENIAL_POINTS) + (1 - chance) * (kept - stake) + points_for_playing(card, view)

    def after_declaring(self, move: Move, cards: Cards) -> float:
        view = self.view
        shown = (Card("7", view.trumps),) if move.kind == "seven" else move.cards
        cards = (*without(cards, shown), *cards_after(shown, move, view.trumps, view.turn_up))
        return points_of(move, view) + self._hand_worth(cards)

    def _lead_win_chance(self, card: Card) -> float:
        if card.suit == self.view.trumps:
            return 1.0 if card.rank == "A" else 0.6 if card.rank == "T" else 0.7
        return {"A": 0.4, "T": 0.25}.get(card.rank, 0.35 + 0.03 * POWER[card.rank])

    def _hand_worth(self, cards: Cards) -> float:
        """The points that holding these cards is worth.

        Rounding settles ties between moves, so reordering the cards or these sums changes the play.
        """
        view = self.view
        worth = 0.0
        for card in cards:
            worth += BRISQUE_KEPT.get(card.rank, 0.2 * POWER[card.rank])
            if card.suit == view.trumps:
                worth += self.trump_worth + (BRISQUE if card.is_brisque else 0) / 2
        if view.rules.seven_when_played:
            worth += SEVEN_POINTS * min(cards.count(Card("7", view.trumps)), self.tricks)
        elif view.seven_open and Card("7", view.trumps) in cards:
            worth += self.declare_chance * BRISQUE
        fours = []
        for aim, (usable, held, missing, _) in shortfalls(cards, view.trumps, view.rules.table_melds).items():
            if aim.meld in _FOURS:
                drawn = self._draw_chance(missing[0]) if missing else 1.0
                fours.append(aim.meld.points * self.declare_chance * drawn)
                continue
            size = len(held) + sum(need.number for need in missing)
            spent = len(usable) >= size and all(card.marks for card in usable) and not view.rules.table_melds
            if usable and not spent:
                chance = self.declare_chance
                for need in sorted(missing):
                    chance *= self._draw_chance(need)
                worth += aim.meld.points * chance
        for four in fours:
            worth += four
        return worth

    def _draw_chance(self, need: CardsNeeded) -> float:
        """The chance of drawing the missing cards, less the cost of waiting for them."""
        if need not in self._chances:
            copies = sum(self.unseen[face] for face in need.faces)
            drawn = at_least(need.number, copies, self.draw_rate).chance
            self._chances[need] = drawn * power(WAIT_DISCOUNT, need.number)
        return self._chances[need]
