"""Reasons that lie in what a card scores at once: a seven as it is played, and brisques as they are taken."""

from collections.abc import Iterator

from game.ai.phase_two import finish_in_sight
from game.ai.scoring import concedes, ends_by_trick, for_playing, for_winning, to_target
from game.coach.claims import Claim, Fact
from game.coach.judge import Judgement
from game.coach.wins import beaters, clinches, left_after_trick
from game.rules.cards import Card, Cards
from game.rules.moves import Move
from game.rules.tricks import BRISQUE, beats
from game.rules.view import View


def deciding(view: View, best: Move, rival: Move | None) -> Claim | None:
    """Where this very trick wins or loses the game, nothing else is worth saying."""
    if clinches(view, best):
        if for_playing(best.card, view) >= to_target(view, view.seat):
            return Claim(Fact.WINS_BY_SEVEN)
        if left_after_trick(view, best.card) <= 0:
            return Claim(Fact.WINS_BY_TRICK if view.led else Fact.WINS_BY_LEAD)
        return Claim(Fact.WINS_GAME_NEXT)
    if all(concedes(move, view) for move in view.legal_moves()):
        return Claim(Fact.GAME_LOST)
    if rival and concedes(rival, view) and not concedes(best, view):
        return Claim(Fact.WOULD_LOSE_GAME, rival.card)
    return None


def seven_played(view: View, card: Card) -> Iterator[Claim]:
    if for_playing(card, view):
        yield Claim(Fact.SEVEN_SCORES if view.tricks_to_meld > 1 else Fact.SEVEN_NOW_OR_NEVER)


def seven_kept(view: View, kept: Card) -> Iterator[Claim]:
    if for_playing(kept, view) and view.tricks_to_meld > view.cards.count(kept):
        yield Claim(Fact.SEVEN_LATER)


def near_the_target(view: View, card: Card, kept: Card) -> Iterator[Claim]:
    """In phase 1, for a card that does not make sure of the game."""
    if ends_by_trick(view) and not view.led:
        if card.is_brisque and left_after_trick(view, card) <= 0:
            yield Claim(Fact.WOULD_WIN_BY_TRICK)
        fatal = kept.is_brisque and not card.is_brisque and to_target(view, 1 - view.seat) <= BRISQUE
        if fatal and beaters(view, kept):
            yield Claim(Fact.RISKS_GAME, kept)
    to_go, made = to_target(view, view.seat), _made(view, card)
    if made > _made(view, kept) and to_go > 0:
        yield Claim(Fact.SCORES_NEARER, number=to_go - made) if made < to_go else Claim(Fact.REACHES_TARGET)


def the_race(view: View, judgement: Judgement, rivals: Cards) -> Claim | None:
    """In phase 2 with both hands known. None where the hand would be played out after the best card and its rival."""
    if not finish_in_sight(view):
        return None
    chances = {move.card: each.chance for move, each in judgement.appraisals.moves.items()}
    best, target = chances[judgement.best.card], view.rules.target
    rival = next((card for card in rivals if chances[card] < best), None)
    if rival is None:
        return Claim(Fact.RACE_WON_ANYHOW if best else Fact.RACE_LOST, number=target) if best in (0, 1) else None
    if best == 1:
        return Claim(Fact.RACE_SURE if chances[rival] else Fact.RACE_WON, number=target, rival=rival)
    return None if chances[rival] else Claim(Fact.RACE_HELD, number=target, rival=rival)


def _made(view: View, card: Card) -> int:
    """For certain, and at once."""
    return for_playing(card, view) + for_winning(card, view) * bool(view.led and beats(card, view.led, view.trumps))
