"""A table's address, PIN and code, as people write them, and this computer's own addresses."""

import re
import socket
import sys
import unicodedata
from contextlib import suppress
from ipaddress import IPv4Interface, IPv6Address, ip_address, ip_network
from typing import Any, NamedTuple

from game.language import Phrase
from game.rules.errors import Unreadable, quoted

PORT = 24064  # of a table whose address names none
PIN_DIGITS = 6
CODE_DIGITS = 9
MOST_ADDRESSES = 8  # of one table
LONGEST = 260  # characters: a host name, and its port
_NO_ADDRESS = Phrase(
    "{text} is not an address, such as 192.168.1.20, 192.168.1.20:{port} or a computer's name.", port=PORT
)
_LABEL = r"(?!-)[\w-]{1,63}(?<!-)"
_DOTTED = r"\d+ ?[.,] ?\d+ ?[.,] ?\d+ ?[.,] ?\d+"
_PORT = r"(?:(?: ?[:;] ?|,? port:? ?| )(?P<port>\d+))?"
_FORMS = (
    rf"(?P<host>{_DOTTED}){_PORT}",
    rf"\[(?P<host>[^\]]+)\]{_PORT}",
    r"(?P<host>[\da-f]*:[\da-f]*:[\da-f:.]*(?:%[\w.-]+)?)(?:,? port:? ?(?P<port>\d+))?",
    rf"(?P<host>{_LABEL}(?:\.{_LABEL})*)\.?{_PORT}",
)
_IN_A_MESSAGE = r"(?<![\w.])(?:\d+(?:\.\d+){3}|\[[\da-f:]+\])(?:(?::|,? port )\d+)?(?!\w|\.\d|:\S)"
_THREES = r"(?<![0-9])(?<![0-9\]][.:])[0-9]{3}(?:[ -]?[0-9]{3})+(?![0-9]|\.[0-9])"
_FAR_AWAY = ("203.0.113.1", 9)  # kept for documentation, so only the default route leads there
_GET_FLAGS = {"linux": 0x8913, "darwin": 0xC0206911}  # SIOCGIFFLAGS
_WORKING = 0x1 | 0x40  # IFF_UP and IFF_RUNNING
# Where a home's router most often puts a computer comes first. Containers and virtual machines favour the last.
_HOMES = tuple(map(ip_network, ("192.168.0.0/16", "10.0.0.0/8", "100.64.0.0/10", "172.16.0.0/12")))


class Address(NamedTuple):
    host: str  # empty, for a table that listens on all of this computer's
    port: int = PORT

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @property
    def short(self) -> str:
        """The least that must be typed."""
        return self.host if self.port == PORT else str(self)

    @property
    def everywhere(self) -> bool:
        return self.host in ("", "0.0.0.0", "::")


def read_address(text: str) -> Address:
    """Forgives spaces, quotes, a scheme, commas for dots, other scripts' digits, and a message around the numbers."""
    plain = re.sub(r"^[a-z]+://|/+$", "", _plain(text).lower().strip(" \"'`<>()“”‘’«».,"))
    if not plain:
        needed = Phrase("An address is needed, such as 192.168.1.20, 192.168.1.20:{port} or a computer's name.")
        raise Unreadable(needed.filled(port=PORT))
    found = next(filter(None, (re.fullmatch(form, plain) for form in _FORMS)), None)
    if not found and (within := re.search(_IN_A_MESSAGE, plain)) and within[0] != plain:
        return read_address(within[0])
    if not found or len(plain) > LONGEST:
        raise Unreadable(_NO_ADDRESS.filled(text=quoted(text.strip())))
    port = int(found["port"] or PORT)
    if not 0 < port < 2**16:
        raise Unreadable(Phrase("The port, after the colon, must be from 1 to 65535, not {port}.", port=quoted(port)))
    return Address(_host(found["host"]), port)


def read_addresses(text: str) -> tuple[Address, ...]:
    """All those in a pasted message, or the one that was typed."""
    written, addresses = re.findall(_IN_A_MESSAGE, _plain(text).lower()), []
    for each in written if len(written) > 1 else ():
        with suppress(Unreadable):
            addresses.append(read_address(each))
    return tuple(dict.fromkeys(addresses))[:MOST_ADDRESSES] or (read_address(text),)


def read_pin(text: str) -> str:
    if not (digits := _digits(text, PIN_DIGITS)):
        raise Unreadable(Phrase("A PIN has six digits, such as 204816, not {text}.", text=quoted(text)))
    return digits


def read_code(text: str) -> str:
    if not (digits := _digits(text, CODE_DIGITS)):
        raise Unreadable(Phrase("A code has nine digits, such as 482 204 816, not {text}.", text=quoted(text)))
    return digits


def pin_within(text: str) -> str:
    """From a pasted message, which may hold addresses too. Empty if there is none."""
    return _digits_within(text, PIN_DIGITS)


def code_within(text: str) -> str:
    return _digits_within(text, CODE_DIGITS)


def own_addresses() -> list[IPv4Interface]:
    """Those that another computer could reach: the default route's, and then the likeliest. Too slow for a frame."""
    import ifaddr

    listed = ((adapter.name, ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4)
    own = {IPv4Interface((ip.ip, ip.network_prefix)) for name, ip in listed if _is_up(name, str(ip.ip))}
    outward = [each for each in own if not each.is_loopback]
    # A self-assigned address means that no router answered. It still serves two computers on one cable.
    usable = [each for each in outward if not each.is_link_local] or outward
    routed = _routed_from()
    return sorted(usable, key=lambda each: (str(each.ip) != routed, [each.ip not in home for home in _HOMES], each))


def is_own(family: int, place: tuple[Any, ...]) -> bool:
    """Whether a socket's address is on this computer."""
    with suppress(OSError), socket.socket(family, socket.SOCK_DGRAM) as trial:
        trial.bind((place[0], 0, *place[2:]))
        return True
    return False


def _routed_from() -> str:
    """The address on the default route, if there is one. Connecting a UDP socket sends nothing."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(_FAR_AWAY)
        return str(probe.getsockname()[0])
    return ""


def _is_up(adapter: str, host: str) -> bool:
    """True unless it is known to be down or unplugged."""
    if sys.platform == "win32":  # which lets nothing bind to an unplugged adapter's address
        return is_own(socket.AF_INET, (host, 0))
    import fcntl

    with suppress(OSError, KeyError), socket.socket(type=socket.SOCK_DGRAM) as any_socket:
        reply = fcntl.ioctl(any_socket, _GET_FLAGS[sys.platform], adapter.encode().ljust(40, b"\0"))
        return int.from_bytes(reply[16:18], sys.byteorder) & _WORKING == _WORKING
    return True


def _digits(text: str, count: int) -> str:
    digits = re.sub(r"[ .-]", "", _plain(text))
    return digits if re.fullmatch(rf"[0-9]{{{count}}}", digits) else ""


def _digits_within(text: str, count: int) -> str:
    """Only a whole run of digits counts, so that no part of a code is taken for a PIN."""
    return next(filter(None, (_digits(run, count) for run in re.findall(_THREES, _plain(text)))), "")


def _plain(text: str) -> str:
    text = unicodedata.normalize("NFKC", text[:2000]).replace("。", ".")
    seen = (str(unicodedata.decimal(c, c)) for c in text if c.isprintable() or c.isspace())
    return " ".join("".join(seen).split())


def _host(text: str) -> str:
    if ":" in text:
        with suppress(ValueError):
            return str(IPv6Address(text))
    elif re.fullmatch(_DOTTED, text):
        with suppress(ValueError):  # read in tens: the system would take 010 for 8
            return str(ip_address(".".join(str(int(part)) for part in re.findall(r"\d+", text))))
        raise Unreadable(
            Phrase("{text} is not an address: each of its four numbers must be from 0 to 255.", text=quoted(text))
        )
    elif re.fullmatch(r"[\d.]+", text):
        raise Unreadable(
            Phrase("{text} is not a whole address, which has four numbers, such as 192.168.1.20.", text=quoted(text))
        )
    elif re.fullmatch(rf"{_LABEL}(\.{_LABEL})*", text):
        with suppress(UnicodeError):
            return text.encode("idna").decode()
    raise Unreadable(_NO_ADDRESS.filled(text=quoted(text)))
