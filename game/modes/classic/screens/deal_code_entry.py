"""Typing or pasting a deal code, to play those deals."""

from collections.abc import Callable

from pygame import FRect

from game.language import Phrase, PhraseIn, tr
from game.rules.deal_code import code_within, read_deal_code
from game.rules.errors import Refused
from game.rules.rubber import Rubber
from game.rules.switches import TWO_PACK, Rules
from game.store.settings import Settings
from game.ui.audio import Audio
from game.ui.dialogs.code_entry import CodeEntry
from game.ui.dialogs.head_start import opponent_label
from game.ui.navigator import Navigator
from game.ui.phrases import terms
from game.ui.seating import SeatedPlayer, facing


class DealCodeEntry(CodeEntry):
    title = Phrase("Deal code")
    about = Phrase("Every finished game shows its code, which gives the same deals again. Such a game is not rated.")
    onward = PhraseIn("verb", "Deal")
    layout = CodeEntry.layout._replace(size=(980, 540), note=FRect(0, 136, 900, 94), keys=FRect(0, 234, 900, 96))

    def __init__(
        self, go: Navigator, audio: Audio, chosen: Settings, deal: Callable[[int, Rules | None], object]
    ) -> None:
        super().__init__(go, audio)
        self._chosen, self._deal = chosen, deal

    def _within(self, pasted: str) -> str | None:
        return code_within(pasted)

    def _terms(self) -> str:
        chosen, own = self._chosen, None
        try:
            own = read_deal_code(self.box.text)[1]
        except Refused:
            if chosen.form != TWO_PACK:
                return tr("The code itself says whether the game is Rubicon.")
        rules, rubber = own or chosen.two_pack_rules, Rubber("") if chosen.rubber else None
        said = terms(rules, chosen.start_under(rules), rubber, facing(SeatedPlayer(opponent_label(chosen)), chosen))
        if own:
            return " ".join((tr("This code has its own rules."), said))
        return said if chosen.form == TWO_PACK else " ".join((tr("This code is for the two-pack game."), said))

    def accept(self, text: str) -> None:
        seed, rules = read_deal_code(text)
        self._deal(seed, rules or self._chosen.two_pack_rules)  # every Rubicon game's code has its rules
