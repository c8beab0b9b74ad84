"""Typing or pasting a deal code, to play those deals."""

from collections.abc import Callable
from contextlib import suppress

from game.rules.deal_code import code_within, read_deal_code
from game.rules.errors import Refused
from game.rules.rubber import Rubber
from game.rules.switches import Rules
from game.store.settings import Settings
from game.ui.audio import Audio
from game.ui.dialogs.code_entry import CodeEntry
from game.ui.dialogs.head_start import opponent_label
from game.ui.navigator import Navigator
from game.ui.phrases import terms
from game.ui.seating import SeatedPlayer, facing


class DealCodeEntry(CodeEntry):
    title = "Deal code"
    about = "Every finished game shows its code, which gives the same deals again. Such a game is not rated."
    onward = "Deal"

    def __init__(
        self, go: Navigator, audio: Audio, chosen: Settings, deal: Callable[[int, Rules | None], object]
    ) -> None:
        super().__init__(go, audio)
        self._chosen, self._deal = chosen, deal

    def _within(self, pasted: str) -> str | None:
        return code_within(pasted)

    def _terms(self) -> str:
        chosen, own = self._chosen, None
        with suppress(Refused):
            own = read_deal_code(self.box.text)[1]
        rules, rubber = own or chosen.rules, Rubber("") if chosen.rubber else None
        said = terms(rules, chosen.start_under(rules), rubber, facing(SeatedPlayer(opponent_label(chosen)), chosen))
        return f"This code has its own rules. {said}" if own else said

    def accept(self, text: str) -> None:
        self._deal(*read_deal_code(text))
