"""A game written out trick by trick, for a card player to read or print. No program reads it back."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from game.language import Phrase, tr, trc
from game.rules.cards import RANKS, SUIT_NAMES, SUITS, Card
from game.rules.events import CarteBlanche, Declared, Drew, Event, PhaseTwo, Played, Seven, Trick, TrumpsMade
from game.rules.game import Hand
from game.rules.hand import State, apply
from game.rules.moves import SEVEN_POINTS
from game.rules.record import Record
from game.rules.settlement import GAME_BONUS, LEAST_STAKE, RUBICON_BONUS, RUBICON_LINE, Settlement
from game.rules.tally import tally

WIDTH = 80
_MARGIN, _COLUMN, _CARD = 7, 32, 5
_KEY = Phrase("A card marked * was played from the table. Each player draws after the trick\nand any declaration.")
_TAKINGS = {1: Phrase("Brisque"), 2: Phrase("Two brisques")}
_LAST_TAKINGS = {
    0: Phrase("Last trick"),
    1: Phrase("Last trick and a brisque"),
    2: Phrase("Last trick and two brisques"),
}
_SEVENS = {
    "turned up": Phrase("Seven turned up"),  # English only: the key is a code
    "exchanged": Phrase("Seven exchanged for {label}"),
    "shown": Phrase("Seven shown"),
    "played": Phrase("Seven played"),
}


def score_text(record: Record, names: Sequence[str], heading: str) -> str:
    """The whole score as text. The `names` are by seat, and `heading` gives the date and the rules."""
    lines = [
        tr("BEZIQUE: {name} against {other_name}", name=names[0], other_name=names[1]),
        heading,
        _result(record, names),
        "",
        _KEY(),
    ]
    if any(record.game.start):
        lines += [
            "",
            tr("The game began at {first} to {second}.", first=record.game.start[0], second=record.game.start[1]),
        ]
    for number, hand in enumerate(record.game.hands, 1):
        lines += ["", *_opening(number, hand.opening, names), *_play(hand), *_totals(hand.state)]
    if record.settlement:
        lines += ["", *_settled(record.settlement, names)]
    return "\n".join(lines) + "\n"


def _result(record: Record, names: Sequence[str]) -> str:
    scores = ", ".join(f"{name} {score}" for name, score in zip(names, record.scores, strict=True))
    if record.winner is None:
        return tr("Unfinished: {scores}.", scores=scores)
    if record.game.state.winner is None:
        return tr("{scores}. Winner, by resignation: {name}.", scores=scores, name=names[record.winner])
    return tr("{scores}. Winner: {name}.", scores=scores, name=names[record.winner])


def _opening(number: int, state: State, names: Sequence[str]) -> Iterator[str]:
    yield "=" * WIDTH
    if turn_up := state.turn_up:
        yield tr(
            "HAND {n}. Trumps: {suit} ({label}). Dealer: {name}.",
            n=number,
            suit=SUIT_NAMES[state.trumps],
            label=turn_up.label,
            name=names[state.dealer],
        )
    else:
        yield tr("The first marriage makes trumps. Dealer: {name}.", name=names[state.dealer])
    yield ""
    yield _line("", names, tr("Score"))
    yield _line(trc("a score sheet's margin, of six letters", "Dealt"), [_held(cards) for cards in state.cards])
    yield "-" * WIDTH
    for event in state.history:
        if isinstance(event, Seven | CarteBlanche):
            yield _scoring(event, _scores_after(event, state))


def _play(hand: Hand) -> Iterator[str]:
    """The lines of the play. A trick's line names the cards drawn after it, so it is written at the next lead."""
    cells, below, tricks = ["", ""], list[str](), 0

    def trick_lines() -> list[str]:
        return [_line(f"{tricks:5}", cells), *below] if any(cells) else []

    for before, move in hand.steps():
        state, events = apply(before, move)
        if move.kind == "play" and before.led is None:
            yield from trick_lines()
            cells, below, tricks = ["", ""], [], tricks + 1
        for event in events:
            _add_event(event, state, before.led is None, cells, below)
    yield from trick_lines()


def _add_event(event: Event, state: State, leading: bool, cells: list[str], below: list[str]) -> None:
    """Adds to the trick's two `cells`, or to the lines `below` it."""
    led, won = trc("beside a card on a score sheet", "led"), trc("beside a card on a score sheet", "won")
    match event:
        case Played(seat, card):
            cells[seat] = (card.label + "*" * bool(card.marks)).ljust(_CARD) + (led * leading).ljust(len(led) + 2)
        case Trick(winner=winner):
            cells[winner] += won
            below += _taken(event, state)
        case Drew(seat, Card() as card):
            cells[seat] = cells[seat].ljust(_CARD + len(led + won) + 4) + tr("drew {label}", label=card.label)
        case Seven(how="played"):
            below.append(_scoring(event, _before_its_trick(state)))
        case Declared() | Seven() | CarteBlanche():
            below.append(_scoring(event, _scores_after(event, state)))
        case TrumpsMade(seat, suit):
            below.append(
                _line("", [tr("Trumps: {suit}", suit=SUIT_NAMES[suit]) if each == seat else "" for each in (0, 1)])
            )
        case PhaseTwo():
            below += ["", tr("The stock is gone: follow suit, and win the trick if you can.")]
            below += [
                _line(trc("a score sheet's margin, of six letters", "Held"), [_held(cards) for cards in state.cards]),
                "",
            ]


def _taken(trick: Trick, state: State) -> list[str]:
    """The line for any points that a trick scored as it was won."""
    if not trick.points:
        return []
    words = (_LAST_TAKINGS if state.played_out else _TAKINGS)[len(trick.brisques)]
    return [_points(trick.winner, f"{words} {trick.points}", state.scores)]


def _before_its_trick(state: State) -> tuple[int, int]:
    """The scores just after a seven was played, before any points for the trick that it ended."""
    last = state.history[-1]
    first, second = (
        score - (last.points if isinstance(last, Trick) and last.winner == seat else 0)
        for seat, score in enumerate(state.scores)
    )
    return first, second


def _scores_after(event: Event, state: State) -> tuple[int, int]:
    """The state's scores, less any carte blanche that the same move brought after this event."""
    scores = list(state.scores)
    for later in reversed(state.history):
        if later is event or not isinstance(later, CarteBlanche):
            break
        scores[later.seat] -= later.points
    return scores[0], scores[1]


def _scoring(event: Declared | Seven | CarteBlanche, scores: tuple[int, int]) -> str:
    if isinstance(event, Declared):
        words = f"{event.meld.title} {_held(event.cards)} {event.meld.points}"
    elif isinstance(event, CarteBlanche):
        words = f"{tr('Carte blanche')} {event.points}"
    else:
        words = f"{_SEVENS[event.how](label=event.gained and event.gained.label)} {SEVEN_POINTS}"
    return _points(event.seat, words, scores)


def _points(scorer: int, words: str, scores: tuple[int, int]) -> str:
    return _line("", [words if seat == scorer else "" for seat in (0, 1)], "{}-{}".format(*scores))


def _totals(state: State) -> Iterator[str]:
    made = [tally(state.history, seat, state.form) for seat in (0, 1)]
    yield "-" * WIDTH
    items = {tr("Melds"): [each.meld_points for each in made]}
    if any(each.sevens for each in made):
        items[tr("Sevens")] = [SEVEN_POINTS * each.sevens for each in made]
    if any(each.carte_blanche for each in made):
        items[tr("Carte blanche")] = [each.carte_blanche for each in made]
    if made[0].brisques_count or state.rules.as_taken:
        items[tr("Brisques")] = [each.brisque_points for each in made]
    if state.played_out:
        items[tr("Last trick")] = [each.last_trick for each in made]
    if not state.form.settled:
        items[tr("This hand")] = [each.total for each in made]
    items[trc("a score sheet's total", "The game")], width = list(state.scores), max(12, *map(len, items))
    for label, points in items.items():
        yield _line("", [f"{label:{width}}{each:5}" for each in points])
    if not (state.played_out or state.rules.as_taken):
        yield tr("The hand was not played out, so its brisques are not counted.")


def _settled(settled: Settlement, names: Sequence[str]) -> Iterator[str]:
    (won, lost), winner, loser = settled.hundreds, names[settled.winner], names[1 - settled.winner]
    if not settled.brisques_count:
        first, second = settled.with_brisques
        yield tr(
            "The brisques are not added. With them the scores would be {first} and {second}.",
            first=first,
            second=second,
        )
    if settled.with_brisques[0] == settled.with_brisques[1]:
        yield tr("The scores are level with brisques, so the last trick decides.")
    if settled.rubiconed:
        yield tr("{name} is under {n} even with brisques, and is rubiconed.", name=loser, n=RUBICON_LINE)
        yield tr(
            "In whole hundreds: {won} + {lost}, and {bonus} for the rubicon.",
            won=won,
            lost=max(lost, LEAST_STAKE),
            bonus=RUBICON_BONUS,
        )
    else:
        yield tr(
            "In whole hundreds: a margin of {margin}, and {bonus} for the game.",
            margin=max(won - lost, LEAST_STAKE),
            bonus=GAME_BONUS,
        )
    yield tr("The game is worth {n} to {name}.", n=settled.worth, name=winner)


def _held(cards: Iterable[Card]) -> str:
    ordered = sorted(cards, key=lambda card: (SUITS.index(card.suit), RANKS.index(card.rank)))
    return " ".join(card.label for card in ordered)


def _line(margin: str, cells: Sequence[str], score: str = "") -> str:
    """A cell that is too long for its column runs on below. The score stands on the last line."""
    wrapped = (
        textwrap.wrap(cell, _COLUMN - 1, subsequent_indent="  ") if len(cell) >= _COLUMN else [cell] for cell in cells
    )
    lines = [
        f"{'' if n else margin:{_MARGIN}}{left:{_COLUMN}}{right:{_COLUMN}}"
        for n, (left, right) in enumerate(zip_longest(*wrapped, fillvalue=""))
    ]
    lines[-1] += f"{score:>9}"
    return "\n".join(line.rstrip() for line in lines)
