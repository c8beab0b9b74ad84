"""The game record, version 1 (docs/formats.md): the autosave, the history and the file passed to a friend."""

import json
import re
from dataclasses import asdict, dataclass, field, replace
from itertools import accumulate
from typing import Any

from game.language import Phrase
from game.rules.cards import UNSEEN, Cards, read_cards, write_cards
from game.rules.errors import Refused, Unreadable, newer_version, quoted
from game.rules.events import Trick
from game.rules.game import Game, Hand
from game.rules.hand import wrong_size
from game.rules.json_text import find_json
from game.rules.moves import PASS, Move, read_move
from game.rules.names import Participant, tidy_name
from game.rules.rubber import Result, Rubber, read_rubber
from game.rules.settlement import Settlement
from game.rules.sheet import HandScore, hand_score
from game.rules.shuffle import SEEDS, first_dealer, shuffled
from game.rules.switches import Rules, read_rules, rules_data
from game.rules.tally import settlement

FORMAT = "bezique-game"
VERSION = 1
FREE_HINTS = 3  # a game against the computer counts as assisted if it had more hints than this

MoveNumber = tuple[int, int]  # a hand and a move in it, each counted from 1


@dataclass(frozen=True, slots=True)
class Notes:
    """What Bezique stores about a game beside its rules and moves. None of it changes what the moves mean."""

    id: str = ""  # names the game in the history
    level: str = ""
    seed: int | None = None
    date: str = ""  # when it began, ISO 8601
    hints: int = 0
    take_backs: int = 0
    resigned_by: int | None = None
    swapped: bool = False  # each seat got the cards that the seed deals to the other
    foreseen: bool = False  # the deals were chosen, replayed or read from a file, so they could have been known
    exported: bool = False  # it is foreseen only because it was exported unfinished
    imported: bool = False  # played elsewhere: shown in the history, but left out of this player's statistics
    played_on: bool = False  # it branched off from another game, and begins with that game's moves
    players: tuple[Participant, ...] = ()  # by seat, in a game between two people
    hints_agreed: bool = False  # whether those two people agreed to allow hints
    take_backs_agreed: bool = False
    hinted: tuple[MoveNumber, ...] = ()  # where a hint was shown. It cannot be unseen, so a take-back removes none
    warned: tuple[MoveNumber, ...] = ()  # where the tutor or a warning stopped a move, and another was made
    rubber: Rubber | None = None  # as it stood before this game
    seat: int | None = None  # this computer's, in a game between two computers

    @property
    def assisted(self) -> bool:
        return len(self.hinted) > FREE_HINTS and not self.players


@dataclass(frozen=True, slots=True)
class Record:
    """A game and the notes on it, as saved or shared."""

    game: Game
    notes: Notes = field(default_factory=Notes)

    @property
    def winner(self) -> int | None:
        winner = self.game.state.winner
        return 1 - self.notes.resigned_by if winner is None and self.notes.resigned_by is not None else winner

    @property
    def rules(self) -> Rules:
        return self.game.rules

    @property
    def start(self) -> tuple[int, int]:
        return self.game.start

    @property
    def scores(self) -> tuple[int, int]:
        return self.game.state.scores

    @property
    def settlement(self) -> Settlement | None:
        """Of a Rubicon game that was played to the end."""
        return settlement(self.game.state.history, self.game.state.form)

    @property
    def standing(self) -> Rubber | None:
        """The game's rubber, which includes this game's result once it is over."""
        rubber, winner = self.notes.rubber, self.winner
        return rubber.after(Result(winner, self.scores)) if rubber and winner is not None else rubber

    @property
    def hidden(self) -> bool:
        """Whether its last hand has cards that only a friend's computer can open."""
        return self.game.hands[-1].hidden

    @property
    def played_apart(self) -> bool:
        """Whether its players were at two computers. Protocol 1 wrote no seat, and gave the friend there no id."""
        notes = self.notes
        return notes.seat is not None or (not notes.played_on and sum(bool(each.id) for each in notes.players) == 1)

    def keeping(self, hands: int) -> "Record":
        """The same record with only its first hands."""
        return replace(self, game=replace(self.game, hands=self.game.hands[:hands]))

    @property
    def turn_due(self) -> MoveNumber:
        """The hand and the number of the next move."""
        return len(self.game.hands), len(self.game.hands[-1].moves) + 1

    def seat_of(self, player: str) -> int:
        """The seat of the player with this id. Without one, that of the computer that kept the game, or else 0."""
        players = self.notes.players
        return 1 if player and len(players) == 2 and players[1].id == player else self.notes.seat or 0

    def sheet(self) -> tuple[HandScore, ...]:
        return tuple(hand_score(hand.state) for hand in self.game.hands)


def read_record(raw: bytes) -> Record:
    return record_from(find_json(raw))


def write_record(record: Record, **more: str) -> bytes:
    return (json.dumps(record_data(record) | more) + "\n").encode()


def record_data(record: Record) -> dict[str, Any]:
    game, blank = record.game, asdict(Notes())
    notes = {key: value for key, value in asdict(record.notes).items() if value != blank[key]}
    if record.notes.resigned_by == 0:
        notes["resigned"] = True  # the first release reads only this key
    if record.notes.players:
        notes["players"] = [player._asdict() for player in record.notes.players]
    else:
        notes.pop("resigned_by", None)
    hands = [_hand_data(hand, record.notes.seat) for hand in game.hands]
    head = {"format": FORMAT, "version": VERSION, "rules": rules_data(game.rules), "start": list(game.start)}
    return {**head, **notes, "hands": hands}


def _hand_data(hand: Hand, seat: int | None) -> dict[str, Any]:
    """A hidden hand leaves out the passes of the other seat, since each would tell of a meld that it declined."""
    moves = moves_seen(hand, seat) if hand.hidden else hand.moves
    return {"dealer": hand.state.dealer, "pack": write_cards(hand.pack), "moves": [str(move) for move in moves]}


def moves_seen(hand: Hand, seat: int | None) -> tuple[Move, ...]:
    """Without the other seat's passes. A pass is always by the winner of the last trick."""
    winners = [event.winner for event in hand.state.history if isinstance(event, Trick)]
    cards = accumulate(move.kind == "play" for move in hand.moves)
    steps = zip(hand.moves, cards, strict=True)
    return tuple(move for move, played in steps if move != PASS or winners[played // 2 - 1] == seat)


def record_from(data: object, may_be_undealt: bool = False) -> Record:
    keys = _read_object(data, Phrase("a record must be a JSON object, not {value}"))
    kind = keys.get("format")
    if not isinstance(kind, str) or kind.strip().lower() != FORMAT:
        raise Unreadable(Phrase('it is not a Bezique record: its "format" is not "{format}"', format=FORMAT))
    version = _required(keys, "version")
    if type(version) is not int or version < 1:
        raise Unreadable(Phrase("the version must be {known}, not {value}", known=VERSION, value=quoted(version)))
    if version > VERSION:
        raise newer_version(version, VERSION)
    rules = read_rules(keys.get("rules", {}))
    game = Game(rules, _read_start(keys.get("start", [0, 0]), rules))
    hands = _required(keys, "hands")
    if not isinstance(hands, list) or not (hands or may_be_undealt):
        raise Unreadable(Phrase("hands must be a list of at least one hand"))
    notes = _read_notes(keys)
    for hand in hands:
        game = _with_hand(game, hand, notes.seat)
    # A seed that did not deal these hands would show a false fingerprint and deal code.
    return Record(game, notes if _dealt_by_seed(game, notes) else replace(notes, seed=None, swapped=False))


def _dealt_by_seed(game: Game, notes: Notes) -> bool:
    return (
        notes.seed is not None
        and bool(game.hands)
        and game.hands[0].state.dealer == first_dealer(notes.seed) ^ notes.swapped
        and all(
            hand.pack == shuffled(notes.seed, number, game.rules.played_as.pack)
            for number, hand in enumerate(game.hands, 1)
        )
    )


def _read_object(data: object, refusal: Phrase) -> dict[str, Any]:
    """The object's entries, each also under its key in lower case."""
    if not isinstance(data, dict):
        raise Unreadable(refusal.filled(value=quoted(data)))
    return {**{key.strip().lower(): value for key, value in data.items()}, **data}


def _required(keys: dict[str, Any], name: str) -> Any:
    if name not in keys:
        raise Unreadable(Phrase('it has no "{key}"', key=name))
    return keys[name]


def _read_start(start: Any, rules: Rules) -> tuple[int, int]:
    if rules.played_as.settled and (start != [0, 0] or any(type(score) is not int for score in start)):
        raise Unreadable(Phrase("a game of Rubicon Bezique is one hand, so start must be [0, 0]"))
    match start:
        case [int(first), int(second)] if all(type(n) is int and 0 <= n < rules.target for n in (first, second)):
            return first, second
    raise Unreadable(Phrase("start must be two whole scores, from 0 and below the target of {n}", n=rules.target))


def _with_hand(game: Game, data: object, seat: int | None) -> Game:
    """Only a game that has a `seat`, being between two computers, may have cards that are not shown."""
    hand, number, text, size = len(game.hands) + 1, 0, None, len(game.rules.played_as.pack)
    try:
        keys = _read_object(data, Phrase("a hand must be a JSON object, not {value}"))
        dealer, pack, moves = (_required(keys, name) for name in ("dealer", "pack", "moves"))
        if type(dealer) is not int or dealer not in (0, 1):
            raise Unreadable(Phrase("the dealer must be 0 or 1, not {value}", value=quoted(dealer)))
        if not isinstance(pack, str):
            raise Unreadable(Phrase("the pack must be a text of {n} cards, not {value}", n=size, value=quoted(pack)))
        if not isinstance(moves, list):
            raise Unreadable(Phrase("moves must be a list, not {value}", value=quoted(moves)))
        if (count := len(pack.split())) > size:  # checked first, so that a huge pack is never parsed
            raise Unreadable(wrong_size(count, size))
        game = game.dealt(read_cards(pack) if seat is None else _read_hidden(pack), dealer)
        hidden = game.hands[-1].hidden
        for text in moves:
            number += 1
            if not isinstance(text, str):
                raise Unreadable(Phrase("a move must be text"))
            move = read_move(text)
            if hidden and move.kind == "play" and game.state.declaring and game.state.turn != seat:
                game, _ = game.after(PASS)
            game, _ = game.after(move)
    except Refused as refusal:
        placed = Phrase("hand {hand}: {why}")
        if number:
            placed = Phrase("hand {hand}, move {n} ({text}): {why}", n=number, text=quoted(text))
        raise type(refusal)(placed.filled(hand=hand, why=refusal.phrase)) from None
    return game


def _read_hidden(pack: str) -> Cards:
    return tuple(card for word in pack.split() for card in ((UNSEEN,) if word == str(UNSEEN) else read_cards(word)))


def _read_notes(keys: dict[str, Any]) -> Notes:
    """Ignores a value of the wrong type or size, since another program may use these keys in its own way."""
    notes: dict[str, Any] = {}
    for name, blank in asdict(Notes()).items():
        value: Any = keys.get(name)
        if type(value) is not (int if blank is None else type(blank)):
            continue
        if isinstance(value, str):
            value = value.strip().upper() if name == "date" else value.strip().lower()
            if len(value) > 64 or not (value.isascii() and value.isprintable()):
                continue
        elif not 0 <= value < (SEEDS if name == "seed" else 1_000_000):
            continue
        notes[name] = value
    notes["players"] = _read_players(keys.get("players"))
    notes["rubber"] = read_rubber(keys.get("rubber"))
    notes["hinted"], notes["warned"] = _read_turns(keys.get("hinted")), _read_turns(keys.get("warned"))
    if not (notes["players"] and notes.get("resigned_by") in (0, 1)):
        notes["resigned_by"] = 0 if keys.get("resigned") is True else None
    if not (notes["players"] and notes.get("seat") in (0, 1)):
        notes["seat"] = None
    return Notes(**notes)


def _read_turns(data: object) -> tuple[MoveNumber, ...]:
    pairs = (each for each in data if isinstance(each, list) and len(each) == 2) if isinstance(data, list) else ()
    return tuple(dict.fromkeys((a, b) for a, b in pairs if all(type(n) is int and 0 < n < 10_000 for n in (a, b))))


def _read_players(data: Any) -> tuple[Participant, ...]:
    match data:
        case [{"name": str()}, {"name": str()}]:
            return tuple(
                Participant(tidy_name(each["name"]) or "?", _read_id(each.get("portrait")), _read_id(each.get("id")))
                for each in data
            )
    return ()


def _read_id(value: object) -> str:
    return value.lower() if isinstance(value, str) and re.fullmatch(r"[\w-]{1,64}", value, re.ASCII) else ""
