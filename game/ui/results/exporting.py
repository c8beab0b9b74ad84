"""Exporting a game: the record, and beside it a score to read."""

from collections.abc import Callable

from game.language import tr
from game.rules.errors import Refused
from game.rules.record import Record
from game.store.export import export, export_folder, export_score
from game.store.listing import listing_of
from game.store.saves import Saves
from game.store.score_text import score_text
from game.ui.dialogs.message import Message
from game.ui.navigator import Navigator
from game.ui.phrases import NOT_SHOWN, day, terms
from game.ui.seating import Seating
from game.ui.widgets.buttons import Button


def offer_export(
    go: Navigator, saves: Saves, record: Record, seating: Seating, on_unrated: Callable[[Record], object]
) -> None:
    """Exports a game. An unfinished one is confirmed first, becomes unrated, and is passed to `on_unrated`."""

    def write() -> None:
        try:
            latest = record
            if record.winner is None:
                on_unrated(latest := saves.unrate(record))
            path = export(latest, export_folder(saves.folder.path))
            agreed = terms(latest.rules, latest.start, latest.standing, seating.by_name())
            heading = f"{day(listing_of(latest).began)}. {agreed}"
            score = export_score(score_text(latest, [each.name for each in seating.sitters], heading), path)
        except Refused as refusal:
            go.show(Message(go, tr("Not exported"), str(refusal)))
            return
        files = (
            tr("The score, to read or print:\n{file}", file=score.name),
            tr("The game, to open here or send to a friend:\n{file}", file=path.name),
            tr("Both are in {folder}", folder=path.parent),
        )
        go.show(Message(go, tr("Exported"), "\n\n".join(files)))

    if record.hidden:
        go.show(Message(go, tr("Not yet"), NOT_SHOWN))
        return
    if record.winner is not None:
        write()
        return
    text = tr("The files show every card, so this game will no longer count for your rating.")
    if record.notes.players:
        text = tr("The files show every card: both hands, and all that are still to come.")
    go.show(Message(go, tr("Export it unfinished?"), text, [Button("export", tr("Export"), write, "Y")], tr("Back")))
