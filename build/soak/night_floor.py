"""Plays a first night's lesson and first floor in a real window, and photographs them to out/night-floor."""

import time
from itertools import count

from build.balance.players import play_table, player_move
from build.ship.desktop import until
from build.ship.playthrough import require
from build.soak.watched import PAUSE, WatchedGame, parser_for, watched_game
from game.modes.night.document import read_night, write_night
from game.modes.night.lesson import lesson_trick
from game.modes.night.night import Night, Setup, new_night
from game.modes.night.schedule import TABLES_A_FLOOR
from game.modes.night.screens.shop.shelves import item_name
from game.modes.night.store import CURRENT
from game.modes.night.table import TableMove
from game.modes.night.unlocks import career_of
from game.rules.moves import play

_BETWEEN_PICTURES = 6  # turns


class Guest:
    def __init__(self, game: WatchedGame) -> None:
        self._game = game
        self._turns = 0

    def climb(self) -> Night:
        game = self._game
        (game.home / CURRENT).write_bytes(write_night(_lucky_night()))  # the entrance looks for it afresh
        game.go_through("night")
        until("the entrance", lambda: game.offers("continue"))
        self._photograph("entrance", after=4)
        game.work("continue")
        while True:
            game.await_turn()
            if game.offers("step out"):
                self._photograph("lift", after=4)
                return self._night()
            if game.offers("sit down"):
                self._shop()
            elif game.offers("again"):
                self._photograph("second-chance")
                game.work("again")
            elif game.seen()["cards"]:
                self._take_turn()

    def _shop(self) -> None:
        night = self._night()
        require(night.number < TABLES_A_FLOOR, "the lift was not shown")
        self._photograph("shop")
        if (place := _affordable_charm(night)) is not None:
            self._game.work(item_name(place))
            self._photograph("shop-bought")
        self._game.work("sit down")

    def _take_turn(self) -> None:
        game, night = self._game, self._night()
        table = night.table
        assert table
        if self._turns % _BETWEEN_PICTURES == 0:
            self._photograph("table", after=0)
        self._turns += 1
        taught = night.stage == "lesson" and not table.state.declaring
        for name in self._controls_for(move := play(lesson_trick(table).mine) if taught else player_move(table)):
            time.sleep(PAUSE)
            game.work(name)
        until(f"the move {move}", lambda: self._night() != night, 10)
        if self._night().stage != night.stage:
            self._photograph("table-over")

    def _controls_for(self, move: TableMove) -> list[str]:
        seen = self._game.seen()
        if move.kind == "leave":
            return ["leave"]
        if move.kind not in ("play", "change"):  # only the best way of making each meld has a plate
            plates = (name for name in seen["spots"] if name.startswith("offer meld"))
            alike = (name for name in plates if len(name.split()) == len(f"offer {move}".split()))
            return [f"offer {move}" if self._game.offers(f"offer {move}") else next(alike)]
        names = []
        for card in move.cards:
            place = seen["cards"].index(str(card))
            seen["cards"][place] = ""
            names.append(f"card {place}")
        return [*names, "change"] if move.kind == "change" else names

    def _night(self) -> Night:
        file = self._game.home / CURRENT
        require(file.exists(), "the night was lost on its first floor")
        return read_night(file.read_bytes())

    def _photograph(self, name: str, after: float = 1.5) -> None:
        self._game.photograph(f"{self._turns:03}-{name}", after)


def _affordable_charm(night: Night) -> int | None:
    charms = (place for place, item in enumerate(night.shop.items) if item.kind == "charm")
    return next((place for place in charms if not night.shop.fault(place, night.kit)), None)


def _lucky_night() -> Night:
    """A first night whose first floor this way of playing clears."""
    for seed in count(1):
        first = new_night(Setup(seed, 1, "house", career_of(()).pool), lesson=True)
        night = first.skip_lesson()
        while night.stage == "shop" and night.number < TABLES_A_FLOOR:
            place = _affordable_charm(night)
            night, _ = play_table((night if place is None else night.buy(place)).sit_down())
        if night.number == TABLES_A_FLOOR:
            break
    return first


def main() -> None:
    options = parser_for(__doc__).parse_args()
    with watched_game(options, "night-floor") as game:
        night = Guest(game).climb()
    print(f"By {options.way}: {len(night.results)} tables, and a score of {night.score}.")


if __name__ == "__main__":
    main()
