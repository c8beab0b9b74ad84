"""The rest of the guided hand: free play against the beginner, with a guide who follows the position."""

from dataclasses import dataclass, replace

from game.ai.levels import choose
from game.ai.scoring import points_of
from game.coach.exercise import Exercise, Wants
from game.coach.prospects import Outlook, Prospect
from game.coach.slips import slip
from game.coach.words import labels, listed, meld_name, opening_name, plural, spelt
from game.rules.cards import SUIT_NAMES, Cards, without
from game.rules.dealing import HAND_SIZE
from game.rules.events import Declared, Event, PhaseTwo
from game.rules.hand import State, apply
from game.rules.moves import Move
from game.rules.tally import tally
from game.rules.tricks import BRISQUE, LAST_TRICK, beats
from game.rules.view import View, view_of

THEIR_TURN = "Your opponent's turn."
_LOW_STOCK = 3  # tricks
_PHASE_TWO = (
    "The stock is gone, so phase 2 begins. Table cards return to the hands and melding is over. "
    f"For these last {spelt(HAND_SIZE)} tricks you must follow suit, win if you can, and trump when you cannot follow."
)


@dataclass(frozen=True, slots=True)
class FreePlay:
    title: str
    state: State
    announcing: bool = False  # phase 2, until the player has read its duties
    free: bool = True
    open_handed: bool = False

    @property
    def wants(self) -> Wants:
        if self.announcing:
            return "read"
        return "done" if self.state.turn is None else "reply" if self.state.turn else "move"

    @property
    def text(self) -> str:
        match self.wants:
            case "read":
                return _PHASE_TWO
            case "done":
                return _scoring(self.state)
            case "reply":
                return THEIR_TURN
        return _advice(view_of(self.state, 0))[0]

    @property
    def lit(self) -> Cards:
        return _advice(view_of(self.state, 0))[1] if self.wants == "move" else ()

    def objection(self, move: Move) -> str | None:
        return None

    def reply(self) -> Move:
        return choose("beginner", view_of(self.state, 1), 0)

    def after(self, move: Move | None) -> tuple[Exercise, tuple[Event, ...]]:
        state, events = apply(self.state, move) if move else (self.state, ())
        return replace(self, state=state, announcing=PhaseTwo() in events), events


def _advice(view: View) -> tuple[str, Cards]:
    """What to say at the player's turn, and the cards to point at."""
    if view.phase == 2:
        return _duties(view), ()
    if view.declaring:
        return _declaring(view), ()
    prospects = [each for each in Outlook(view).now.values() if each.possible]
    near = [each for each in prospects if not each.short or (each.short <= 2 and len(each.held) >= 3)]
    aim = max(near, key=lambda each: (not each.short, each.worth), default=None)
    kept = aim.held if aim else ()
    task = _task(view, without(view.cards, kept), ready=bool(aim and not aim.short))
    return " ".join(filter(None, (_news(view), _goal(aim) if aim else "", task))), kept


def _goal(prospect: Prospect) -> str:
    meld, value = meld_name(*prospect.aim), prospect.aim.meld.points
    if not prospect.short:
        return f"You hold {meld}, worth {value}."
    held = labels(prospect.held)
    return plural(
        prospect.short,
        f"Your {held} are one card short of {meld}, worth {value}.",
        f"Your {held} are {spelt(prospect.short)} cards short of {meld}, worth {value}.",
    )


def _task(view: View, spare: Cards, ready: bool) -> str:
    """What to do about this trick, with the cards that the meld in view can spare."""
    led = view.led
    if led is None:
        if ready:
            return "To declare it, win a trick with another card: aces and trumps do best."
        if any(card.rank in "987" and card.suit != view.trumps for card in spare):
            return "Lead a plain seven, eight or nine: no meld needs them."
        return "Lead the card you need least. Trumps and aces are worth saving."
    winners = [card for card in spare if beats(card, led, view.trumps)]
    if not winners:
        if spare == view.cards:
            return f"No card of yours beats the {led.label}: throw the one you need least."
        return f"No spare card of yours beats the {led.label}: throw the one you need least."
    if ready:
        return "Win this trick with another card, and you can declare it."
    if led.is_brisque:
        return f"The {led.label} is a brisque, worth {BRISQUE} if you win it."
    if any(card.rank == "T" and card.suit != view.trumps for card in winners):
        return f"Your ten beats the {led.label}, and would bank a brisque."
    return f"The {led.label} is worth nothing and you have nothing to declare, so you can let it go."


def _news(view: View) -> str:
    if view.tricks_to_meld == 1:
        return "The stock is nearly gone: this is the last trick to meld in."
    if view.tricks_to_meld <= _LOW_STOCK:
        return f"The stock is running out: only {spelt(view.tricks_to_meld)} tricks are left to meld in."
    last = view.history[-1] if view.history else None
    if isinstance(last, Declared) and last.seat != view.seat:
        return f"Your opponent declared {meld_name(last.meld)} for {last.meld.points}."
    return ""


def _declaring(view: View) -> str:
    moves = sorted(view.legal_moves(), key=lambda move: -points_of(move, view.trumps))
    if warning := slip(view, moves[0]):
        return f"You may declare one meld, and the order matters. {warning}"
    meld, value = opening_name(moves[0], view.trumps), points_of(moves[0], view.trumps)
    return f"You won the trick, so you may declare one meld. {meld} will score {value}: choose it from the buttons."


def _duties(view: View) -> str:
    if view.led is None:
        if len(view.cards) == 1:
            return f"Lead your last card. This trick is worth {LAST_TRICK} to its winner."
        return f"Your lead, and any card will do. Aces and tens won are worth {BRISQUE} each, and so is the last trick."
    card, suit = view.legal_moves()[0].card, SUIT_NAMES[view.led.suit]
    if card.suit == view.led.suit:
        if beats(card, view.led, view.trumps):
            return f"You hold {suit}, so you must follow suit. You can beat the {view.led.label}, so you must."
        return f"You hold {suit}, so you must follow suit. You cannot beat the {view.led.label}: play low."
    if card.suit == view.trumps:
        return f"You have no {suit}, so you must play a trump."
    if view.led.suit == view.trumps:
        return "You have no trumps, so any card will do. Keep your aces and tens if you can."
    return f"You have no {suit} and no trumps, so any card will do. Keep your aces and tens if you can."


def _scoring(state: State) -> str:
    mine, theirs = (tally(state.history, seat) for seat in (0, 1))
    if not mine.played_out:
        return f"That meld reached {state.rules.target}, which ends the game at once. Most games take several hands."
    count = len(mine.brisques)
    items = (
        f"{mine.meld_points} in melds",
        plural(count, f"{BRISQUE} for one brisque", f"{BRISQUE * count} for {spelt(count)} brisques"),
        f"{LAST_TRICK} for the last trick" if mine.last_trick else "nothing for the last trick",
    )
    return (
        f"You scored {listed(items)}: {mine.total} against your opponent's {theirs.total}. "
        f"In a game you deal again until one of you reaches {state.rules.target}. You are ready to play."
    )
