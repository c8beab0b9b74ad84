"""Why two computers are not playing. screens/words.py has a sentence for each."""

from typing import Literal

from game.rules.errors import Refused

Trouble = Literal[
    "",
    # This computer cannot open the table.
    "port in use",
    "no such address",
    "cannot listen",
    "other window",
    "damaged seat",
    # The friend is not there yet, or any more.
    "unreachable",
    "no local network",
    "lost",
    "left",
    "too soon",
    "taken",
    "other game",
    "new table",
    "game unknown",
    # The servers.
    "servers down",
    "servers refuse",
    "code in use",
    "no such code",
    # The meeting fails.
    "pin needed",
    "wrong pin",
    "wrong code",
    "older version",
    "newer version",
    "not a table",
    "bad message",
    # The friend's computer has been caught out.
    "false card",
    "false shuffle",
    "false report",
    "broken rule",
    "rewound",
]


class Stopped(Refused):
    """The other computer cannot be played with, for a reason that the player is told."""

    def __init__(self, why: Trouble) -> None:
        super().__init__(why)
        self.why: Trouble = why
