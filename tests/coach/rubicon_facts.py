"""Every claim that a Rubicon hint can make, checked by brute force from the rules alone."""

from collections import Counter
from functools import lru_cache
from itertools import combinations_with_replacement

from game.coach.claims import Fact
from game.rules.cards import SUITS, Card, together
from game.rules.declaring import breaks_after_play, possible_melds
from game.rules.hand import apply, legal_moves
from game.rules.melds import BEZIQUES, JACK_OF_DIAMONDS, QUEEN_OF_SPADES, RUBICON_TABLE, aim_made, recipes
from game.rules.moves import PASS, play
from game.rules.tally import settlement
from game.rules.tricks import beats
from tests.coach.facts import CHECKS, Situation

FAR = 4  # cards short: no claim tells this from more
SOLVABLE = 4  # cards each: longer endings are beyond brute force


def _faces(aim, trumps):
    return [face for need in recipes(trumps, RUBICON_TABLE)[aim] for face in need.faces]


@lru_cache(maxsize=50_000)
def _completions(cards, aim, trumps, broken):
    for size in range(max(0, aim.meld.size - len(cards)), FAR):
        found = [
            more
            for more in combinations_with_replacement(_faces(aim, trumps), size)
            for each in possible_melds(together(cards, more), trumps, False, RUBICON_TABLE, broken)
            if aim_made(each, trumps, RUBICON_TABLE) == aim
        ]
        if found:
            return found
    return []


def completions(cards, aim, trumps, broken):
    """The smallest sets of new cards with which the rules would allow the meld."""
    faces = _faces(aim, trumps)
    return _completions(*(tuple(each for each in cards if each.plain in faces), aim, trumps), tuple(broken))


def short(cards, aim, trumps, broken):
    return min(map(len, completions(cards, aim, trumps, broken)), default=FAR)


def short_by_breaking(cards, aim, trumps, broken):
    """The same, if a card may first be played from the table."""
    found = [short(cards, aim, trumps, broken)]
    for place, card in enumerate(cards):
        if aim.meld.mark in card.marks and card.plain in _faces(aim, trumps):
            rest = cards[:place] + cards[place + 1 :]
            found.append(short(rest, aim, trumps, breaks_after_play(broken, card, rest, trumps, RUBICON_TABLE)))
    return min(found)


def best_ends(state):
    """The settlements that best play by both sides may reach, which are all of one worth."""
    if state.turn is None:
        return {(settlement(state.history, state.form), state.history[-1].winner)}
    lines = [best_ends(apply(state, move)[0]) for move in legal_moves(state)]
    top = max(worth_of(line, state.turn) for line in lines)
    return set().union(*(line for line in lines if worth_of(line, state.turn) == top))


def worth_of(ends, seat):
    return next(iter(ends))[0].worth_to(seat)


class RubiconSituation(Situation):
    def cards_after(self, move):
        return self.holding(move)[0]

    def holding(self, move=None):
        """The seat's cards, the trumps and its breaks, after the move but before any draw."""
        cards, trumps, broken = self.cards, self.trumps, self.state.broken[self.seat]
        if move is None or move == PASS:
            return cards, trumps, broken
        if move.kind == "play":
            rest = tuple(sorted((Counter(cards) - Counter(move.cards)).elements()))
            return rest, trumps, breaks_after_play(broken, move.card, rest, trumps, RUBICON_TABLE)
        # The seat draws at once, so it is given a card that makes no meld, and a stock that does not run out.
        later = apply(self.state._replace(stock=(Card("7", "C"),) * 4), move)[0]
        return later.cards[self.seat], later.trumps, later.broken[self.seat]

    def short(self, aim, move=None, reckon=short):
        cards, trumps, broken = self.holding(move)
        if aim not in recipes(trumps, RUBICON_TABLE):  # it is named as it was before trumps were made
            sample = tuple(_faces(aim, ""))
            aim = aim_made(sample, trumps, RUBICON_TABLE)
        return reckon(cards, aim, trumps, broken)

    def far(self, aim, move=None):
        return self.short(aim, move, short_by_breaking)

    def sets_back(self, move, aim):
        return self.far(aim, move) > self.far(aim) <= self.view.stock // 2 - 1

    def in_reach(self, aim, cards=None):
        return self.far(aim) < FAR

    def needs(self, card):
        return [aim for aim in self.aims if self.sets_back(play(card), aim)]

    @property
    def aims(self):
        return recipes(self.trumps, RUBICON_TABLE)

    def aim(self, move):
        return aim_made(move.cards, self.trumps, RUBICON_TABLE) if move.kind == "meld" else None

    def points(self, move):
        return self.aim(move).meld.points if move.kind == "meld" else 0

    def ways(self, aim):
        return [move for move in self.legal if self.aim(move) == aim]

    def their_ways(self, aim):
        return completions(tuple(sorted(self.shown)), aim, self.trumps, self.state.broken[1 - self.seat])

    def their_short(self, aim):
        return min(map(len, self.their_ways(aim)), default=FAR)

    def threatened(self, aim):
        places = self.view.their_concealed - len(self.view.known())
        return any(len(more) <= places and Counter(more) <= self.view.unseen() for more in self.their_ways(aim))

    @property
    def may_declare(self):
        return any(map(self.threatened, self.aims)) or self.view.their_concealed >= FAR

    def opens(self, aim):
        return self.short(aim) > self.short(aim, self.move) and aim.meld.mark in self.card.marks

    def length(self, suit):
        return len(self.holds(suit))

    def makes(self, move, suit):
        return not self.trumps and self.holding(move)[1] == suit

    def by_best_play(self, holds, *moves):
        """`holds` is given the ends that best play may reach after each move."""
        assert self.counting
        return len(self.cards) > SOLVABLE or holds(*(best_ends(apply(self.state, move)[0]) for move in moves))

    def worths(self, holds, *moves):
        return self.by_best_play(lambda *lines: holds(*(worth_of(line, self.seat) for line in lines)), *moves)

    def parts(self, claim, holds):
        """Whether it is true of every best end after the move, and of none after the rival."""
        return self.by_best_play(
            lambda good, bad: all(holds(*end) for end in good) and not any(holds(*end) for end in bad),
            self.move,
            claim.rival,
        )


def _is_spare(s, c):
    return all(s.far(aim) for aim in s.needs(s.card))


def _gap_is_wide(s, c):
    return min(s.state.scores) >= 1000 and max(s.state.scores) - min(s.state.scores) > 320 + 50


def _brisques_are_dead(s, c):
    def every_end(state):
        if state.turn is None:
            return {(state.history[-1].winner, settlement(state.history, state.form).worth_to(0))}
        return set().union(*(every_end(apply(state, move)[0]) for move in legal_moves(state)))

    if len(s.cards) >= SOLVABLE:
        return s.counting or _gap_is_wide(s, c)
    ends = every_end(s.state)
    return len(ends) == len({last for last, _ in ends})


def _takes_brisques(s, c):
    def holds(good, bad):
        taken = [[end.brisques[s.seat] for end, _ in line] for line in (good, bad)]
        return min(taken[0]) > max(taken[1])

    return s.by_best_play(holds, s.move, c.rival)


def _is_order(s, c):
    lesser = [way for way in s.legal if way.kind == "meld" and s.holding(s.move)[1] and _becomes(s, way) == c.aim]
    total = s.points(s.move) + c.aim.meld.points
    return s.tricks and s.ready(c.aim) and c.number == total and all(s.short(s.aim(s.move), way) for way in lesser)


def _becomes(s, way):
    return aim_made(way.cards, s.holding(s.move)[1], RUBICON_TABLE)


def _keeps(s, c, short):
    return s.sets_back(c.rival, c.aim) and s.far(c.aim, s.move) == short


_SHARED = """TWO_BRISQUES CAPTURES BANKS DECLARE DECLARE_IF BLOCKS DENIES COSTS_A_CHANCE COSTS_A_MELD CAN_WAIT MUST_WAIT
SCORES BIGGEST_FIRST FOLLOWS HIDES FORCED MUST_WIN CHEAPEST_WIN CANNOT_WIN LOWEST UNBEATABLE FELLS DRAWS_TRUMP
FORCES_TRUMP FORCES_OUT GIVES_LEAD ONLY_ACE ONLY_TRUMP BREAKS SAVE_TRUMP DELAYS LETS_DECLARE GIVES_BRISQUE SPOILS
SCORES_LESS ALL_CLOSE ABOUT_AS_GOOD"""

RUBICON_CHECKS = {Fact[name]: CHECKS[Fact[name]] for name in _SHARED.split()} | {
    Fact.SHORT_OF_LINE: lambda s, c: 0 < c.number == 1000 - s.counted(s.seat),
    Fact.THEY_ARE_SHORT_OF_LINE: lambda s, c: 0 < c.number == 1000 - s.counted(1 - s.seat),
    Fact.UNDER_LINE: lambda s, c: 0 < c.number == 1000 - s.state.scores[s.seat],
    Fact.THEY_ARE_UNDER_LINE: lambda s, c: 0 < c.number == 1000 - s.state.scores[1 - s.seat],
    Fact.CROSSES_LINE: lambda s, c: (
        0 < 1000 - (s.counted(s.seat) if s.counting else s.state.scores[s.seat]) <= s.points(s.move)
    ),
    Fact.REPEATS: lambda s, c: s.surely_wins(s.card) and s.opens(c.aim) and s.ready(c.aim),
    Fact.REPEATS_IF: lambda s, c: not s.led and s.opens(c.aim) and s.ready(c.aim),
    Fact.OPENS: lambda s, c: s.tricks > 1 and s.opens(c.aim) and s.ready(c.aim),
    Fact.WOULD_MAKE_TRUMPS: lambda s, c: not s.trumps and s.ready(c.aim) and c.aim.suit == c.suit,
    Fact.BLOCKS_IF: lambda s, c: not s.led and s.threatened(c.aim),
    Fact.BLOCKS_READY: lambda s, c: s.surely_wins(s.card) and s.their_short(c.aim) == 0,
    Fact.BLOCKS_MENDING: lambda s, c: (
        s.surely_wins(s.card)
        and s.threatened(c.aim)
        and s.their_short(c.aim) == 1
        and any(card.marks == c.aim.meld.mark for card in s.state.broken[1 - s.seat])
    ),
    Fact.NOTHING_TO_DECLARE: lambda s, c: not s.wins(s.card) and all(s.short(aim) for aim in s.aims),
    Fact.NO_MELD: lambda s, c: not any(s.card.plain in _faces(aim, s.trumps) for aim in s.aims),
    Fact.FAR_FROM_MELDS: _is_spare,
    Fact.SPENT: lambda s, c: s.card.marks and _is_spare(s, c),
    Fact.SPARE_WINNER: lambda s, c: s.wins(s.card) and _is_spare(s, c),
    Fact.BREAKS_TO_MEND: lambda s, c: s.opens(c.aim) and s.short(c.aim, s.move) == 1 < s.tricks,
    Fact.SPARE_WAITS: lambda s, c: s.tricks > 1 and s.far(c.aim, s.move) == 0 < s.short(c.aim, s.move),
    Fact.TIES_UP: lambda s, c: s.wins(s.card) and any(map(s.ready, s.aims)) and not s.wins(c.rival.card),
    Fact.UNEXPLAINED: lambda s, c: c.number == round(s.rival.cost),
    Fact.BRISQUES_SELDOM: lambda s, c: s.card.is_brisque or s.led.is_brisque,
    Fact.BRISQUES_IDLE: _gap_is_wide,
    Fact.HOPES_FOR: lambda s, c: c.aim.meld in BEZIQUES and s.far(c.aim, s.move) == c.number < s.tricks,
    Fact.MAKES_TRUMPS: lambda s, c: s.makes(s.move, c.suit) and c.number == s.length(c.suit),
    Fact.MAKES_LONGEST_TRUMPS: lambda s, c: (
        s.makes(s.move, c.suit) and sorted(map(s.length, SUITS))[-2] < c.number == s.length(c.suit)
    ),
    Fact.MENDS: lambda s, c: s.move in s.ways(c.aim) and len(s.holding(s.move)[2]) < len(s.holding()[2]),
    Fact.ORDER: _is_order,
    Fact.STAKES: lambda s, c: (
        s.tricks and c.number == s.points(s.move) and any(not s.short(s.aim(s.move), way) for way in s.ways(c.aim))
    ),
    Fact.PLAYS_FOR_LAST: lambda s, c: s.state.phase == 2 and s.state.form.last_trick == 50,
    Fact.SETS_BACK: lambda s, c: _keeps(s, c, c.number),
    Fact.KEEP_FOR_BEZIQUE: lambda s, c: (
        s.counting
        and s.sets_back(c.rival, c.aim)
        and (c.number, c.total) == (s.view.unseen()[QUEEN_OF_SPADES], s.view.unseen()[JACK_OF_DIAMONDS])
    ),
    Fact.KEEP_MELD_CARD: lambda s, c: (
        s.tricks > 1 and any(c.rival.card.plain in _faces(aim, s.trumps) for aim in s.aims)
    ),
    Fact.KEEP_SPARE: lambda s, c: _keeps(s, c, 0),
    Fact.KEEP_TO_MEND: lambda s, c: _keeps(s, c, 1) and any(c.aim.meld.mark in card.marks for card in s.rest),
    Fact.KEEP_TO_DECLARE: lambda s, c: (
        s.tricks > 1
        and (c.rival.card.suit == s.trumps or c.rival.card.rank == "A")
        and s.short(c.aim, s.move) == c.number <= 1
    ),
    Fact.LEAVES_WHOLE: lambda s, c: any(s.opens(aim) and s.ready(aim) and s.short(aim, c.rival) for aim in s.aims),
    Fact.NO_CONTEST: lambda s, c: not s.led and any(each.suit == c.rival.card.suit for each in s.beaters(c.rival.card)),
    Fact.KEEP_FOR_LAST_TRICK: lambda s, c: beats(c.rival.card, s.card, s.trumps),
    Fact.RIVAL_MAKES_TRUMPS: lambda s, c: s.makes(c.rival, c.suit) and c.number == s.length(c.suit),
    Fact.KEEPS_THE_WIN: lambda s, c: s.worths(lambda best, other: best > 0 > other, s.move, c.rival),
    Fact.SAVES_RUBICON: lambda s, c: s.parts(c, lambda end, _: end.with_brisques[s.seat] >= 1000),
    Fact.RUBICONS_THEM: lambda s, c: s.parts(c, lambda end, _: end.with_brisques[1 - s.seat] < 1000),
    Fact.LOSES_LAST: lambda s, c: s.parts(c, lambda _, last: last == s.seat),
    Fact.LEAVES_LAST: lambda s, c: s.parts(c, lambda _, last: last != s.seat),
    Fact.TAKES_BRISQUES: _takes_brisques,
    Fact.WINS_MORE: lambda s, c: s.worths(lambda *both: both == (c.number, c.total), s.move, c.rival),
    Fact.LOSES_LESS: lambda s, c: s.worths(lambda *both: both == (-c.number, -c.total), s.move, c.rival),
    Fact.WINS_WORTH: lambda s, c: s.worths(lambda best: best == c.number, s.move),
    Fact.LOSES_WORTH: lambda s, c: s.worths(lambda best: best == -c.number, s.move),
    Fact.ALL_WIN: lambda s, c: s.worths(lambda *every: set(every) == {c.number}, *s.legal),
    Fact.ALL_LOSE: lambda s, c: s.worths(lambda *every: set(every) == {-c.number}, *s.legal),
    Fact.JUST_AS_GOOD: lambda s, c: s.worths(lambda best, other: best == other, s.move, c.rival),
    Fact.BRISQUES_DEAD: _brisques_are_dead,
    Fact.WORSE_FOR_MELDS: lambda s, c: s.rival.parts[0][0] == "my melds",
    Fact.WORSE_FOR_DEFENCE: lambda s, c: s.rival.parts[0][0] == "their melds",
    Fact.WORSE_FOR_SETTLEMENT: lambda s, c: s.state.phase == 2 or s.rival.parts[0][0] == "phase 2",
    Fact.BEWARE: lambda s, c: s.threatened(c.aim) and s.their_short(c.aim) == c.number <= 1,
}
