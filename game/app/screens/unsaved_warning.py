"""The question before quitting, when the disk has refused something."""

from collections.abc import Sequence
from pathlib import Path

from game.language import Phrase, tr
from game.store.household import Profile
from game.ui.dialogs.message import Message
from game.ui.kit.actions import Act
from game.ui.kit.controls import Action
from game.ui.navigator import Navigator
from game.ui.widgets.buttons import Button
from game.usage import listed

_WHOSE = Phrase("The latest play or settings of {names} could not be saved, and will be lost if you quit now.")
_YOURS = Phrase("Your latest play or settings could not be saved, and will be lost if you quit now.")
_REMEDY = Phrase("The disk may be full, or the folder locked. Free some space, and try again.\nThe folder is {folder}")


def ask_before_losing(go: Navigator, unsaved: Sequence[Profile], folder: Path, quit_anyway: Action) -> Message:
    named = len(unsaved) > 1 or unsaved[0].settings.now.name
    loss = _WHOSE(names=listed([profile.name for profile in unsaved])) if named else _YOURS()
    choices = [
        Button("quit anyway", tr("Quit without saving"), quit_anyway, "Y"),
        Button("try again", tr("Try again"), go.quit, Act.CONFIRM, primary=True),
    ]
    return Message(go, tr("Not saved"), f"{loss}\n{_REMEDY(folder=folder)}", choices, tr("Play on"))
