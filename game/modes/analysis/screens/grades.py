"""How the report and the table show a move and its grade."""

from game.coach.judge import grade
from game.coach.review import Decision
from game.coach.words import describe
from game.language import Phrase, PhraseIn, tr
from game.rules.cards import Card, Cards
from game.rules.moves import SEVEN, Move
from game.ui.kit import theme
from game.ui.phrases import signed

GRADES = {
    "best": PhraseIn("a move's grade", "Best"),
    "fine": PhraseIn("a move's grade", "Sound"),
    "inaccuracy": PhraseIn("a move's grade", "Inaccuracy"),
    "mistake": PhraseIn("a move's grade", "Mistake"),
    "blunder": PhraseIn("a move's grade", "Blunder"),
}
COLOURS = dict(zip(GRADES, ((255, 214, 92), theme.MINT, theme.MIST, (255, 176, 120), (255, 132, 140)), strict=True))


def cards_of(move: Move | None, trumps: str) -> Cards:
    return (Card("7", trumps),) if move == SEVEN else move.cards if move else ()


def described(decision: Decision, trumps: str) -> tuple[str, str]:
    """The move made and the best, told apart where both declare the same meld."""
    chosen, better = describe(decision.move, trumps), describe(decision.best, trumps)
    return chosen, tr("With other cards") if better == chosen and decision.best.kind == "meld" else better


def shown_cost(cost: float, stakes: int = 1) -> str:
    """The cost as a loss in whole points, never rounded up into the next grade."""
    return signed(-(round(cost) if grade(round(cost), 0, stakes) == grade(cost, 0, stakes) else int(cost)))


def regraded(decision: Decision) -> bool:
    return bool(decision.check and grade(decision.check.first_cost, 0, decision.stakes) != decision.grade)


def checked(decision: Decision) -> str:
    """What the play-outs found, with a margin of two standard errors."""
    if not (check := decision.check) or not check.worlds:
        return tr("Solved exactly") if check else ""
    words = Phrase("Play-outs: {found}") if check.gap > 2 * check.error else Phrase("Unconfirmed: {found} in play-outs")
    if regraded(decision):
        words = (
            Phrase("Raised by play-outs: {found}")
            if decision.cost > check.first_cost
            else Phrase("Cut by play-outs: {found}")
        )
        words = words if decision.is_fault else Phrase("Withdrawn: {found} in play-outs")
    found = f"{signed(-check.gap)} ± {max(1, round(2 * check.error))}"
    return words(found=found)
