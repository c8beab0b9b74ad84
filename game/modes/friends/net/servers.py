"""The servers through which two computers meet across the internet, and reading the names of others."""

from contextlib import suppress
from urllib.parse import urlsplit

from game.language import Phrase
from game.modes.friends.net.addresses import Address, read_address
from game.modes.friends.net.targets import Servers
from game.rules.errors import Unreadable, quoted

RELAY_PORT = 4001
# The defaults of magic-wormhole itself.
PUBLIC = Servers("wss://relay.magic-wormhole.io/v1", Address("transit.magic-wormhole.io", RELAY_PORT))


def read_servers(mailbox: str, relay: str) -> Servers:
    return Servers(_read_mailbox(mailbox.strip()), _read_relay(relay.strip()))


def _read_mailbox(text: str) -> str:
    with suppress(ValueError):
        url = urlsplit(text)
        if url.scheme in ("ws", "wss") and text.isascii() and _is_one_word(text) and not url.fragment:
            _address(url.netloc, 80)
            return url._replace(path="/v1" if url.path in ("", "/") else url.path).geturl()
    needed = Phrase("The address of a mailbox server is needed, such as {example} or {other}.")
    wrong = Phrase("{text} is not the address of a mailbox server, such as {example} or {other}.")
    raise _unreadable(text, needed, wrong, "wss://example.org/v1", "ws://example.org:4000/v1")


def _read_relay(text: str) -> Address:
    with suppress(ValueError):
        return _address(text.lower().removeprefix("tcp:").removeprefix("//"), RELAY_PORT)
    needed = Phrase("The address of a relay is needed, such as {example} or {other}.")
    wrong = Phrase("{text} is not the address of a relay, such as {example} or {other}.")
    raise _unreadable(text, needed, wrong, "example.org", f"example.org:{RELAY_PORT}")


def _address(text: str, usual_port: int) -> Address:
    """Raises ValueError unless the text is a host, with or without a port, and nothing more."""
    parts = urlsplit("//" + text)
    if parts.netloc != text or "@" in text or not _is_one_word(text) or parts.port == 0:
        raise ValueError(text)
    return Address(read_address(parts.hostname or "").host, parts.port or usual_port)


def _is_one_word(text: str) -> bool:
    return text.isprintable() and " " not in text


def _unreadable(text: str, needed: Phrase, wrong: Phrase, example: str, other: str) -> Unreadable:
    return Unreadable((wrong if text else needed).filled(text=quoted(text), example=example, other=other))
