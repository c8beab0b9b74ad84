"""Plays a whole game in a real window, by mouse or by keys alone, and photographs it to out/whole-game."""

import time

from build.ship.desktop import until
from build.ship.playthrough import require
from build.soak.watched import PAUSE, WatchedGame, parser_for, watched_game
from game.ai.levels import choose
from game.rules.form import FORMS
from game.rules.moves import Move
from game.rules.record import Record, read_record
from game.rules.view import view_of

_BETWEEN_PICTURES = 7  # turns; every other picture has a hint


class Player:
    def __init__(self, game: WatchedGame) -> None:
        self._game = game
        self._turns = self._pages = 0

    def play(self) -> Record:
        game = self._game
        game.go_through("new game", "deal")
        until("the deal", lambda: game.seen()["cards"])
        while True:
            if game.await_turn()["cards"]:
                self._take_turn()
                continue
            self._pages += 1
            game.photograph(f"{self._turns:03}-page-{self._pages}", after=2)
            if game.offers("export"):
                return self._record()
            game.work("next hand" if game.offers("next hand") else "continue")

    def _take_turn(self) -> None:
        game, before = self._game, self._record().game
        made, move = len(before.hands[-1].moves), choose("club", view_of(before.state, 0), 0)
        picture = f"{self._turns:03}-table"
        if self._turns % (2 * _BETWEEN_PICTURES) == _BETWEEN_PICTURES:
            game.work("hint")
            until("the hint", lambda: game.offers("why"))
        if self._turns % _BETWEEN_PICTURES == 0:
            game.photograph(picture, after=PAUSE)
        self._turns += 1

        def since() -> tuple[Move, ...]:
            return self._record().game.hands[len(before.hands) - 1].moves[made:]

        self._make(move)
        until(f"the move {move}", lambda: since() or game.offers("anyway"), 10)
        if not since():
            game.photograph(f"{picture}-warning", after=PAUSE)
            game.work("anyway")
        require(until(f"the move {move}", since, 10)[0] == move, f"another move was made than {move}")

    def _record(self) -> Record:
        files = (*self._game.home.glob("game.json"), *self._game.home.glob("history/*.json"))
        return read_record(files[0].read_bytes())

    def _make(self, move: Move) -> None:
        if move.kind == "play":
            self._game.work(f"card {self._game.seen()['cards'].index(str(move.card))}")
            return
        name, ranks = f"offer {move}", sorted(card.rank for card in move.cards)
        for _ in range(200):
            spots = self._game.seen()["spots"]
            if name in spots:
                self._game.work(name)
                return
            # A plate of the same meld is followed by its button for other cards.
            pairs = zip(spots, list(spots)[1:], strict=False)
            ways = (way for plate, way in pairs if way.startswith("other way") and _is_like(plate, move, ranks))
            self._game.work(next(ways, "other cards"))
            time.sleep(PAUSE)
        require(False, f"{move} is out of reach")


def _is_like(plate: str, move: Move, ranks: list[str]) -> bool:
    """Whether the plate offers the same meld, perhaps with other cards."""
    cards = plate.split()[2:]
    same_suits = len(set(ranks)) == 1 or {card[1] for card in cards} == {card.suit for card in move.cards}
    return sorted(card[0] for card in cards) == ranks and same_suits


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--form", default="rubicon", choices=FORMS)
    parser.add_argument("--target", default=500, type=int, help="for the two-pack game")
    options = parser.parse_args()
    with watched_game(options, "whole-game", form=options.form, target=options.target, level="club") as game:
        record = Player(game).play()
    moves = sum(len(hand.moves) for hand in record.game.hands)
    print(f"By {options.way}: {moves} moves, and {record.settlement or record.game.state.scores}.")


if __name__ == "__main__":
    main()
