"""The coach's side of the analysis table: why the chosen move is or is not the one, and every move in order."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.ai.evaluate import HORIZON
from game.coach.claims import order_for
from game.coach.judge import Judgement
from game.coach.review import Decision
from game.coach.stakes import stakes_of
from game.coach.words import describe, move_name
from game.language import Phrase, sentences, tr, trn
from game.modes.analysis.screens.grades import COLOURS, checked, shown_cost
from game.modes.analysis.study import Merit, Study
from game.rules.moves import PASS, Move
from game.rules.tally import settlement
from game.ui.kit import plates, theme
from game.ui.kit.actions import Act
from game.ui.kit.canvas import CENTRE, RIGHT, TOP, Canvas
from game.ui.kit.controls import Control
from game.ui.seating import Seating
from game.ui.widgets.buttons import Button, button
from game.ui.widgets.frames import progress_bar
from game.ui.widgets.place import stand
from game.usage import percent

_WAS = {
    "best": Phrase("{move!c} was best"),
    "fine": Phrase("{move!c} was sound"),
    "inaccuracy": Phrase("{move!c} was an inaccuracy"),
    "mistake": Phrase("{move!c} was a mistake"),
    "blunder": Phrase("{move!c} was a blunder"),
}
_SOUND = "best", "fine"
_ROW = 33
_CHOSEN = plates.BUTTON._replace(edge=theme.CREAM, edge_width=2)


class Advice:
    def __init__(self, study: Study, seating: Seating) -> None:
        self._study, self._seating, self._expanded = study, seating, False

    def draw(self, canvas: Canvas, box: FRect, moves: Sequence[Move], pick: Callable[[Move], object]) -> None:
        study, width = self._study, box.w - 32
        (heading, text, more), merit = self._words(), study.merits.get(study.chosen) if study.chosen else None
        text = f"{text}\n{more}" if self._expanded and more else text
        head = max(34, canvas.measure(heading, theme.LABEL, width - 116)[1] + 4)
        tall = canvas.measure(text, theme.BODY, width, box.h - head - 22)[1]
        paper = FRect(box.x, box.y, box.w, max(134, head + tall + 22))
        ink = theme.RUBY if merit and merit.grade not in _SOUND else theme.TEAL
        canvas.plate(paper, plates.PAPER._replace(edge=ink, edge_width=2.4))
        canvas.text(heading, FRect(box.x + 16, box.y + 8, width - 116, head), theme.LABEL, ink)
        canvas.text(text, FRect(box.x + 16, box.y + head + 10, width, tall + 2), theme.BODY, theme.INK, down=TOP)
        if more:
            toggle = partial(setattr, self, "_expanded", not self._expanded)
            spec = Button("more", tr("Less") if self._expanded else tr("More"), toggle, "W", repeats=True, pad=Act.MORE)
            button(canvas, FRect(box.right - 122, box.y + 8, 112, 34), spec, theme.SMALL_BOLD)
        tray = FRect(box.x, paper.bottom + 8, box.w, box.bottom - paper.bottom - 8)
        if tray.h > 110:
            canvas.plate(tray, plates.TRAY)
            if study.merits or (moves and study.opponent and study.at.state.declaring):
                self._draw_moves(canvas, tray.inflate(-24, -8), moves, pick)
            elif study.opponent:
                stand(canvas, study.opponent.level, "calm", (tray.centerx, tray.bottom - 2), 320)

    def _words(self) -> tuple[str, str, str]:
        """A heading, the reason, and the rest of the reason. The coach speaks to the mover, so theirs is quoted."""
        study, seating, state, move = self._study, self._seating, self._study.at.state, self._study.chosen
        if settled := settlement(state.history, state.form):
            words = (
                Phrase("You win a game worth {n}.")
                if settled.winner == study.seat
                else Phrase("You lose a game worth {n}.")
            )
            return tr("The end of the game"), words(n=settled.worth), ""
        if state.turn is None:
            lead = state.scores[study.seat] - state.scores[1 - study.seat]
            standing = (
                Phrase("You are {n} ahead.")
                if lead > 0
                else Phrase("You are {n} behind.")
                if lead
                else Phrase("The scores are level.")
            )
            won = (
                ""
                if state.winner is None
                else seating.says(state.winner, Phrase("You win the game."), Phrase("{name} wins the game."))
            )
            return tr("The end of the hand"), won or standing(n=abs(lead)), ""
        if study.opponent:
            return tr("Playing it out"), "" if state.turn else tr("It is your move."), ""
        if not (move and (merits := study.merits)):
            return "", tr("The coach failed on this position.") if study.failed else tr("Thinking…"), ""
        answer, decision = study.answer, study.decision_at(study.at) if move == study.made else None
        question = Phrase("Why not declare nothing?") if move == PASS else Phrase("Why not {move}?")
        if move == study.made:
            question = _WAS[merits[move].grade]
        elif move == (answer.judgement.best if answer else study.moves[0]):
            question = Phrase("The coach's choice")
        heading = question(move=move_name(move, state.trumps))

        def quoted(advice: Phrase | str) -> str:
            return str(advice) if state.turn == study.seat else tr("Advice to them: “{advice}”", advice=advice)

        if not answer:
            waiting = tr("The coach failed on this position.") if study.failed else tr("Thinking…")
            return heading, quoted(decision.why) if decision and decision.why else waiting, ""
        if len(merits) == 1:
            return tr("There is no other move"), quoted(order_for(study.view(study.at), move)), ""
        hint, correction = answer.reasons[move], self._correction(answer.judgement, move, decision)
        # The list has the chances, and once the move has been played out it has better figures too.
        played_out = correction or merits[move].error or (decision and decision.check and decision.check.worlds)
        more = sentences(*hint.untold, None if played_out else hint.breakdown)()
        more = tr("“{words}”", words=more) if more and state.turn != study.seat else more
        return heading, f"{quoted(hint.why)} {correction}".strip(), more

    def _correction(self, judgement: Judgement, move: Move, decision: Decision | None) -> str:
        """A reason is the coach's first thought. This says where the list has since come to differ from it."""
        study, merits = self._study, self._study.merits
        first, name = study.moves[0], partial(move_name, trumps=study.at.state.trumps)
        if merits[judgement.best].grade not in _SOUND:
            return tr("But {move} did better in the play-outs.", move=name(first))
        if move in judgement.worse and merits[move].grade in _SOUND:
            if merits[move].error or move == first or (decision and decision.check):
                return tr("The play-outs do not bear that out.")
            return tr("But {move} won the game.", move=name(move)) if decision and not decision.cost else ""
        if move not in judgement.worse and merits[move].grade not in _SOUND:
            return tr("But {move} did worse in the play-outs.", move=name(move))
        return tr("The play-outs put {move} a shade ahead.", move=name(first)) if first != judgement.best else ""

    def _draw_moves(self, canvas: Canvas, box: FRect, moves: Sequence[Move], pick: Callable[[Move], object]) -> None:
        study, merits, look = self._study, self._study.merits, self._study.looks.get(self._study.at)
        head, foot = FRect(box.x + 4, box.y, box.w - 8, 30), FRect(box.x + 4, box.bottom - 30, box.w - 8, 30)
        decision = study.decision_at(study.at)
        remark = checked(decision) if decision and decision.move == study.chosen else ""
        if merits:
            basis = tr("On what you know") if study.at.state.turn == study.seat else tr("On what they know")
            canvas.text(basis, head, theme.SMALL, theme.PALE_GOLD)
            for words, cell in zip((tr("Points"), tr("To win"))[: 1 + study.for_a_game], _cells(head), strict=False):
                canvas.text(words, cell, theme.SMALL, theme.PALE_GOLD, RIGHT)
            remark = tr("T turns up their other cards.") if len(moves) < len(merits) else remark
        if look and merits:
            remark = trn("Played out in {n} deal", "Played out in {n} deals", look.worlds)
            if study.at.state.form.settled and study.at.state.phase == 1:
                remark = (
                    trn("{n} deal", "{n} deals", look.worlds)
                    if look.running
                    else tr("Played up to {tricks} tricks on, in {n} deals", tricks=HORIZON, n=look.worlds)
                )
            if look.running:
                progress_bar(canvas, FRect(foot.right - 180, foot.centery - 4, 180, 8), look.progress)
        canvas.text(remark, foot, theme.SMALL, theme.MIST)
        height = _ROW + 24 * any(move.kind == "meld" for move in moves)
        fit = max(1, int((box.h - 30 - 30 * bool(remark)) // height))
        first = max(0, min(len(moves) - fit, moves.index(study.chosen) - fit // 2)) if study.chosen in moves else 0
        for place, move in enumerate(moves[first : first + fit]):
            row = FRect(box.x, head.bottom + place * height, box.w, height)
            name = canvas.add(Control(f"move {move}", row, partial(pick, move), focusable=False, repeats=True)).name
            if move == study.chosen or canvas.controls.hot == name:
                canvas.plate(row, _CHOSEN if move == study.chosen else plates.WELL)
            self._draw_move(canvas, FRect(head.x, row.y, head.w, _ROW), move, merits)
        if len(moves) > fit:
            share = fit * height / len(moves)
            canvas.fill(FRect(box.right + 4, head.bottom + first * share, 4, fit * share), theme.PALE_GOLD)

    def _draw_move(self, canvas: Canvas, box: FRect, move: Move, merits: dict[Move, Merit]) -> None:
        study, words, (points, chance) = self._study, box.move(32, 0), _cells(box)
        canvas.text(describe(move, study.at.state.trumps), words, theme.SMALL_BOLD)
        if move.kind == "meld":
            new, old = (" ".join(c.label for c in move.cards if bool(c.marks) == down) for down in (False, True))
            made_of = tr("{new}, with {old} on the table", new=new, old=old) if old and new else new + old
            canvas.text(made_of, words.move(0, 24), theme.SMALL, theme.MIST)
        if not (merit := merits.get(move)):
            return
        draw_rank(canvas, (box.x + 13, box.centery), merits, move)
        cost = shown_cost(merit.cost, stakes_of(study.at.state.form)) + f" ± {max(1, round(2 * merit.error))}" * bool(
            merit.error
        )
        look = study.looks.get(study.at)
        colour = theme.MIST if look and look.findings and move not in look.findings else COLOURS[merit.grade]
        canvas.text(cost, points, theme.SMALL_BOLD, colour, RIGHT)
        canvas.text(percent(merit.chance, 1) * study.for_a_game, chance, theme.SMALL_BOLD, colour, RIGHT)


def draw_rank(canvas: Canvas, centre: theme.Point, merits: dict[Move, Merit], move: Move) -> None:
    """Draws a move's place in the order of merit, on a disc of its grade's colour."""
    box, costs = FRect(centre[0] - 14, centre[1] - 14, 28, 28), [each.cost for each in merits.values()]
    fill = plates.hex_of(COLOURS[merits[move].grade])
    canvas.shape(box, f'<circle cx="14" cy="14" r="12.500" fill="{fill}" stroke="#0b131d" stroke-width="2"/>')
    canvas.text(str(costs.index(merits[move].cost) + 1), box, theme.EMBLEM, theme.INK, CENTRE)


def _cells(row: FRect) -> tuple[FRect, FRect]:
    return FRect(row.right - 200, row.y, 120, row.h), FRect(row.right - 76, row.y, 76, row.h)
