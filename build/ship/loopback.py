"""What the release check uses of the network, all of it on loopback. Standard library only."""

import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec

from build.ship.desktop import until
from build.ship.environment import ROOT, environment

LOOPBACK = "127.0.0.1"
PIN = "204816"
_GROUP = "224.0.0.251"  # of multicast DNS


def free_port() -> int:
    with socket.socket() as trial:
        trial.bind((LOOPBACK, 0))
        return int(trial.getsockname()[1])


@contextmanager
def other_end(role: str, port: int) -> Iterator[subprocess.Popen[bytes]]:
    python = sys.executable if all(map(find_spec, ("numpy", "websockets"))) else environment()
    with subprocess.Popen([python, "-m", "build.ship.other_end", role, str(port)], cwd=ROOT) as process:
        try:
            yield process
        finally:
            process.kill()


def await_announcement() -> None:
    """A game that cannot load zeroconf says nothing of it, and plays on."""
    with socket.socket(type=socket.SOCK_DGRAM) as ear:
        ear.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        ear.bind((_GROUP, 5353))
        membership = socket.inet_aton(_GROUP) + socket.inet_aton(LOOPBACK)
        ear.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP, membership)
        ear.settimeout(1)

        def heard() -> bool:
            try:
                return b"_bezique" in ear.recv(9000)
            except TimeoutError:
                return False

        until("the table to be announced", heard)
