"""The analysis table's place in the menus, and the opening of a review."""

from game.language import tr
from game.modes.analysis.review import Review
from game.modes.analysis.screens.report import ReviewReport
from game.modes.analysis.screens.table.setting_up import SettingUp
from game.rules.record import Record
from game.ui.mode import MenuEntry, Mode


class AnalysisMode(Mode):
    def entries(self) -> list[MenuEntry]:
        about = tr("Ask the coach about any cards")
        return [MenuEntry("board", tr("Set up a position"), about, "B", "monocle", self._show_board)]

    def review(self, record: Record, hand: int | None, ended: bool) -> bool:
        self._review_from(record.seat_of(self.context.files.profile.id), record, hand, ended)
        return True

    def _review_from(self, seat: int, record: Record, hand: int | None, ended: bool) -> None:
        context, go, seating = self.context, self.context.go, self.context.seating(record, seat)

        def change_seat() -> None:
            go.back()
            self._review_from(seating.far, record, hand, ended)

        counting = context.services.preferences.now.count_played
        review = Review(record, seating.near, context.worker, counting, hand, ended)
        other_seat = change_seat if record.notes.players else None
        go.show(ReviewReport(context, review, seating, other_seat))

    def _show_board(self) -> None:
        self.context.go.show(SettingUp(self.context))
