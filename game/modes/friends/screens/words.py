"""What is said of a table between two computers."""

from urllib.parse import urlsplit

from game.language import Phrase, sentences, tr
from game.modes.friends.net.servers import PUBLIC
from game.modes.friends.net.targets import Servers
from game.modes.friends.store import Route
from game.modes.friends.table import Terms
from game.modes.friends.troubles import Trouble
from game.ui import phrases
from game.ui.seating import Seating

# With the look that goes with each.
SAYINGS = {
    "hello": (Phrase("Hello!"), "pleased"),
    "good luck": (Phrase("Good luck!"), "pleased"),
    "well played": (Phrase("Well played!"), "pleased"),
    "ouch": (Phrase("Ouch!"), "rueful"),
    "thanks": (Phrase("Thank you."), "pleased"),
    "one moment": (Phrase("One moment, please."), "rueful"),
    "your turn": (Phrase("Your turn, I think."), "calm"),
    "good game": (Phrase("Good game!"), "pleased"),
}
SAY = Phrase("Say")
DISTANCES = {False: Phrase("On this network"), True: Phrase("Far away")}  # by whether the friend is far away
STAY_KNOWN = Phrase("Cards seen before a take-back stay known.")
_CARRIED_ON = Phrase("Carried on with a fresh deal: you have {near}, and {name} has {far}.")
_AIDS = {
    (True, True): sentences(Phrase("Hints and take-backs are allowed."), STAY_KNOWN),
    (True, False): Phrase("Hints are allowed, but no take-backs."),
    (False, True): sentences(Phrase("Take-backs are allowed, but no hints."), STAY_KNOWN),
    (False, False): Phrase("No hints, and no take-backs."),
}
TROUBLES: dict[Trouble, Phrase] = {
    "": sentences(),
    "port in use": Phrase("Another program is using the table's port. It may be another Bezique."),
    "no such address": Phrase("This computer no longer has the address that the table was to be opened at."),
    "cannot listen": Phrase("This computer does not let Bezique open a table. Check its firewall."),
    "other window": Phrase("That game is being played in another window."),
    "damaged seat": Phrase("This computer's file for that table is damaged. You can carry the game on from Progress."),
    "unreachable": Phrase("No answer yet. Is the table open, on this network, and allowed by the firewall?"),
    "no local network": Phrase(
        "This computer cannot reach the local network. "
        "On a Mac, allow Bezique in System Settings, under Privacy & Security, Local Network."
    ),
    "lost": Phrase("The connection was lost. Calling again."),
    "left": Phrase("Your friend has closed the table. Calling again."),
    "too soon": Phrase("After a wrong PIN the table takes a moment to answer. Waiting for it."),
    "taken": Phrase("That table is kept for somebody else. Ask your friend to open a new one."),
    "other game": Phrase(
        "Your friend has come for a different game. One of you must open a table, and the other join it."
    ),
    "new table": Phrase("Your friend has opened a new table."),
    "game unknown": Phrase(
        "Your friend is waiting at a game that this computer has no seat in. Ask them to carry it on at a new table."
    ),
    "servers down": Phrase("The servers do not answer. Is this computer online? Nothing is lost, and it keeps trying."),
    "servers refuse": Phrase(
        "The servers have turned this computer away. Nothing is lost, and it tries again in a minute."
    ),
    "code in use": Phrase("Somebody else has that code, so another is being made."),
    "no such code": Phrase("No table has that code. Check it with your friend, whose screen may show a new one."),
    "pin needed": Phrase("That table asks for its PIN."),
    "wrong pin": Phrase("That is not the PIN. Check it with your friend, and try again."),
    "wrong code": Phrase("That is not the code. A code serves for one try, so ask your friend for the new one."),
    "older version": Phrase("Your friend has an older Bezique, and must upgrade it before you can play."),
    "newer version": Phrase("Your friend has a newer Bezique. You must upgrade yours before you can play."),
    "not a table": Phrase("Something answers there, but it is not a Bezique table."),
    "bad message": Phrase("The other computer sent something that makes no sense, so the table has been left."),
    "false card": Phrase("Your friend's computer has shown a card that it was not dealt."),
    "false shuffle": Phrase("Your friend's computer did not shuffle a true pack."),
    "false report": Phrase("Your friend's computer has not told the truth about carte blanche."),
    "broken rule": Phrase("Your friend's computer has made a move that the rules do not allow."),
    "rewound": Phrase("Your friend's computer tells the game differently from the moves that you have both signed."),
}
CAUGHT_OUT: tuple[Trouble, ...] = ("false card", "false shuffle", "false report", "broken rule", "rewound")
_FAR_AWAY: dict[Trouble, Phrase] = {"unreachable": Phrase("No answer yet from your friend's computer. Trying again.")}
_ABSENCES: dict[Trouble, Phrase] = {
    "left": Phrase("{name} has left the table. The game is kept, and goes on when they come back."),
    "other game": Phrase("{name} is at another game. This one is kept, and they can continue it from Progress."),
    "new table": Phrase("{name} has opened a new table. If you join it, this game is kept."),
    "game unknown": Phrase("{name}'s computer no longer has this game. You can carry it on at a new table."),
}
_WAITS = {
    "listen": Phrase("{name} is not connected. This computer is waiting for theirs, and the game is kept."),
    "call": Phrase("{name}'s computer does not answer. This one keeps calling, and the game is kept."),
    "relay": Phrase(
        "{name} is not connected. This computer is waiting for theirs on the internet, and the game is kept."
    ),
}
_SILENCES: tuple[Trouble, ...] = ("", "unreachable", "lost", "left")
_LONGEST_HOST = 32  # characters


def trouble(why: Trouble, route: Route) -> str:
    return (TROUBLES | _FAR_AWAY if route.kind == "relay" else TROUBLES)[why]()


def unless_silence(why: Trouble) -> str:
    """For an end that waits, to which it is no trouble that nobody is there."""
    return "" if why in _SILENCES else TROUBLES[why]()


def absence(why: Trouble, route: Route, name: str) -> str:
    if why in _ABSENCES:
        return _ABSENCES[why](name=name)
    return unless_silence(why) or _WAITS[route.kind](name=name)


def whose_servers(servers: Servers) -> str:
    mailbox, relay = (brief(host or "") for host in (urlsplit(servers.mailbox).hostname, servers.relay.host))
    if servers == PUBLIC:
        whose = tr(
            "This uses the public servers of the magic-wormhole project, which its author runs for free and with no "
            "promise."
        )
    elif mailbox == relay:
        whose = tr("This uses the servers that you have chosen, both at {mailbox}.", mailbox=mailbox)
    else:
        whose = tr("This uses the servers that you have chosen, {mailbox} and {relay}.", mailbox=mailbox, relay=relay)
    return " ".join((whose, tr("They see your internet address, but not your name or cards.")))


def brief(address: str, longest: int = _LONGEST_HOST) -> str:
    return address if len(address) <= longest else f"{address[: longest - 1]}…"


def rules_of(terms: Terms, seating: Seating) -> str:
    game = terms.game
    rules = phrases.terms(game.rules, (0, 0) if terms.carried_on else game.start, game.notes.rubber, seating)
    return f"{_carried_on(terms, seating)} {rules}" if terms.carried_on else rules


def agreed(terms: Terms, seating: Seating) -> str:
    return f"{rules_of(terms, seating)}\n{_aids(terms)}"


def agreed_in_brief(terms: Terms, seating: Seating) -> str:
    """For a reminder, which counts the house rules and does not list them."""
    game = terms.game
    start = _carried_on(terms, seating) if terms.carried_on else phrases.head_start(game.start, seating)
    rubber = tr("Best of three.") if game.notes.rubber else ""
    return " ".join(filter(None, (f"{phrases.describe_rules(game.rules, brief=True)}.", rubber, start, _aids(terms))))


def _aids(terms: Terms) -> str:
    return _AIDS[terms.game.notes.hints_agreed, terms.game.notes.take_backs_agreed]()


def _carried_on(terms: Terms, seating: Seating) -> str:
    if terms.game.rules.played_as.settled:
        return tr("The game begins again, with a fresh deal.")
    near, far = ((terms.game.scores if terms.game.game.hands else terms.game.start)[seat] for seat in seating.seats)
    return _CARRIED_ON(near=near, far=far, name=seating.opponent.name)
