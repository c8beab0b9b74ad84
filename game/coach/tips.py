"""A tip for each rule, for the first time that it comes up in real play.

The names are stored, so none may change its meaning. A tip uses only what is in view and the player's own brisques.
"""

from collections.abc import Collection, Iterator
from itertools import chain

from game.coach.callout import Callout
from game.coach.words import card_label
from game.language import Phrase
from game.rules.cards import SUIT_NAMES, Card
from game.rules.melds import trumps_made
from game.rules.moves import SEVEN_POINTS, scores_when_played
from game.rules.settlement import RUBICON_LINE
from game.rules.tricks import BRISQUE, LAST_TRICK, beats
from game.rules.view import View

Tip = tuple[str, Callout]  # its name, and what it says
_NEAR_THE_END = 100  # points short of the target
_LINE_IN_SIGHT = 20  # tricks left to meld in
_TWO_PACK_ONLY = "brisque", "last trick"


def tip(view: View, brisques: int, seen: Collection[str]) -> Tip | None:
    """The first unseen tip for the player's turn. Where several rules come up at once, the rarest goes first."""
    view = view.uncounted()
    if view.form.settled:
        tips = _rubicon(view, brisques)
    else:
        tips = (
            _declaring(view) if view.declaring else _phase_two(view) if view.phase == 2 else _phase_one(view, brisques)
        )
    return next((each for each in tips if each[0] not in seen), None)


def _rubicon(view: View, brisques: int) -> Iterator[Tip]:
    """What differs in Rubicon, and then those tips of the two-pack game that hold there too."""
    if view.declaring:
        if not view.trumps and any(
            trumps_made(move.cards, "", view.melds_of(view.seat)) for move in view.legal_moves()
        ):
            yield "makes trumps", Callout(Phrase("The first marriage or sequence makes its suit trumps."), "offer")
        shared = _declaring(view)
    elif view.phase == 2:
        if len(view.cards) == 1:
            text = Phrase("The last trick is worth {points}. Then the game is settled.", points=view.form.last_trick)
            yield "settlement", Callout(text, "trick")
        shared = _phase_two(view)
    else:
        yield from _rubicon_phase_one(view, brisques)
        shared = chain(_answering(view, view.led) if view.led else (), _drawing(view))
    yield from (each for each in shared if each[0] not in _TWO_PACK_ONLY and (view.trumps or each[0] != "answer"))


def _rubicon_phase_one(view: View, brisques: int) -> Iterator[Tip]:
    if view.tricks_to_meld == 1:
        yield "last rubicon meld", Callout(Phrase("This is the last trick to meld in."), "stock")
    if view.broken[view.seat]:
        text = Phrase("You have broken a meld. Replace the card, and it can score again.")
        yield "mending", Callout(text, "cards", view.table(view.seat))
    if view.led and not view.trumps:
        yield "no trumps", Callout(Phrase("Until trumps are made, only a higher card of the suit led wins."), "trick")
    if view.tricks_to_meld <= _LINE_IN_SIGHT and view.scores[view.seat] < RUBICON_LINE:
        text = Phrase(
            "A loser with under {line}, even with brisques, is rubiconed and loses far more.", line=RUBICON_LINE
        )
        yield "line", Callout(text, "score")
    if brisques:
        text = Phrase("In Rubicon, brisques count only in a close game, or to reach {line}.", line=RUBICON_LINE)
        yield "idle brisques", Callout(text, "score")


def _declaring(view: View) -> Iterator[Tip]:
    moves = view.legal_moves()
    yield "declare", Callout(Phrase("Only a trick's winner may declare, and only one meld each time."), "offer")
    if any(move.kind == "seven" for move in moves):
        text = Phrase("The seven of trumps scores {points}, in place of a meld on this trick.", points=SEVEN_POINTS)
        yield "seven", Callout(text, "offer")
    if any(move.cards and all(card.marks for card in move.cards) for move in moves):
        yield (
            "table meld",
            Callout(Phrase("In this game, cards on the table can meld with none from your hand."), "offer"),
        )
    if any(card.marks for move in moves for card in move.cards):
        yield "reuse", Callout(Phrase("A melded card can score again, in a meld of a different kind."), "offer")


def _phase_one(view: View, brisques: int) -> Iterator[Tip]:
    if view.tricks_to_meld == 1:
        text = Phrase("This is the last trick to meld in. Its loser draws the turned-up card.")
        yield "last meld", Callout(text, "turn-up")
    if any(scores_when_played(card, view.rules, view.turn_up) for card in view.cards):
        text = Phrase(
            "In this game the seven of trumps scores {points} if played while the stock lasts.", points=SEVEN_POINTS
        )
        yield "played seven", Callout(text, "stock")
    if view.on_first_trick and view.turn_up and view.turn_up.rank == "7":
        text = Phrase("A seven was turned up, which gives the dealer {points} points.", points=SEVEN_POINTS)
        yield "turned seven", Callout(text, "score" if view.dealer == view.seat else "their score")
    text = Phrase("This card makes {suit} trumps, which beat all other suits.", suit=SUIT_NAMES[view.trumps])
    yield "trumps", Callout(text, "turn-up")
    if view.led:
        yield from _answering(view, view.led)
    if view.ends_at_once and view.scores[view.seat] >= view.rules.target - _NEAR_THE_END > 0:
        if view.rules.as_taken:
            text = Phrase("A meld or a brisque that takes you to {target} wins at once.", target=view.rules.target)
            yield "finish as taken", Callout(text, "score")
        else:
            text = Phrase(
                "A meld that takes you to {target} wins at once. Brisques must wait.", target=view.rules.target
            )
            yield "finish", Callout(text, "score")
    if brisques and view.rules.as_taken:
        yield "as taken", Callout(Phrase("In this game each ace and ten scores as soon as you win it."), "score")
    elif brisques:
        yield "coins", Callout(Phrase("Your brisques wait here. They are added only when the hand ends."), "score")
    yield from _drawing(view)


def _drawing(view: View) -> Iterator[Tip]:
    if melded := view.table(view.seat):
        text = Phrase("Melded cards are still yours. Play them like any others: their points are safe.")
        yield "table", Callout(text, "cards", melded)
    if not view.on_first_trick:
        yield (
            "stock",
            Callout(Phrase("After every trick you each draw from the stock. Melding ends when it is gone."), "stock"),
        )


def _answering(view: View, led: Card) -> Iterator[Tip]:
    faces = [card.plain for card in view.cards]
    if led.plain in faces:
        yield (
            "twins",
            Callout(
                Phrase("Of two equal cards the one led wins, so your {label} would lose.", label=card_label(led)),
                "trick",
            ),
        )
    if {led.rank, *(card.rank for card in faces if card.suit == led.suit)} >= {"K", "T"} and led.rank in "KT":
        yield "ten", Callout(Phrase("Mind the order: the ten beats the king, and only the ace is higher."), "trick")
    if led.is_brisque:
        text = Phrase("Aces and tens are brisques. Each scores {points} for whoever wins its trick.", points=BRISQUE)
        yield "brisque", Callout(text, "trick")
    yield "answer", Callout(Phrase("To win a trick, play higher in the suit led, or play a trump."), "trick")


def _phase_two(view: View) -> Iterator[Tip]:
    if len(view.cards) == 1:
        text = Phrase("The last trick is worth {points}. Then the brisques are counted.")
        if view.rules.as_taken:
            text = Phrase("The last trick is worth {points}. It ends the hand.")
        yield "last trick", Callout(text.filled(points=LAST_TRICK), "trick")
    allowed = {move.card for move in view.legal_moves()}
    if not (led := view.led) or allowed == set(view.cards):
        return
    card = min(allowed)
    if card.suit != led.suit:
        yield (
            "must trump",
            Callout(Phrase("With the stock gone and none of the suit led, you must play a trump."), "trick"),
        )
        return
    if beats(card, led, view.trumps):
        yield "must win", Callout(Phrase("With the stock gone, you must beat the card led if you can."), "trick")
    yield (
        "must follow",
        Callout(Phrase("With the stock gone, you must follow suit: play the suit that was led."), "trick"),
    )
