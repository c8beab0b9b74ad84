"""One connection through a magic-wormhole transit relay. All of it runs in a line's own thread.

Once the relay has joined two ends, each sends lines: "+" and a message, "." as it leaves, or an empty one to show that
it is still there.
"""

import asyncio
import io
import socket
import time
from collections import deque
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any, NamedTuple, NoReturn, TypeVar

from game.modes.friends.net.addresses import Address
from game.modes.friends.net.allowance import Allowance
from game.modes.friends.net.link import Arrival, Inbox
from game.modes.friends.net.targets import ByNumber, ByToken
from game.modes.friends.troubles import Stopped, Trouble

PATIENCE = 10.0  # seconds for the relay to take a call
RENEW = 45.0  # seconds after which a router may have forgotten a waiting connection
NOBODY = 5.0  # seconds that one who has looked up a number waits for its table
GREETING = 4.0  # seconds for the other end to show itself, once the relay has joined the two
FALSE_STARTS = 3  # in a row, before the relay is taken to be down
PING, SILENCE = 1.0, 8.0  # seconds
STRANGER_MESSAGES, STRANGER_BYTES, STRANGER_SECONDS = 4, 8 << 10, 15.0
GRACE = 2.0  # seconds for the table to trust an end that has finished its own handshake first, and gone on
LARGEST = 1 << 20  # bytes in a message
BURST, EACH_SECOND = 2000, 100  # lines
BYTES_BURST, BYTES_EACH_SECOND = 8 << 20, 512 << 10
BACKLOG, BYTES_BACKLOG = 2000, 16 << 20  # that the table has not taken, or the other end has not read
# The relay never joins two callers of one side.
_SIDES = {True: "a" * 16, False: "c" * 16}
_MESSAGE, _LEAVING, _ALIVE = b"+", b".", b""

T = TypeVar("T")


class _Stream(NamedTuple):
    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter


def run(inbox: Inbox, target: ByToken | ByNumber) -> None:
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(_run(inbox, target))


async def _run(inbox: Inbox, target: ByToken | ByNumber) -> None:
    loop, leaving = asyncio.get_running_loop(), asyncio.Event()
    loop.set_exception_handler(lambda loop, context: None)

    def stop() -> None:
        with suppress(RuntimeError):  # the loop has ended
            loop.call_soon_threadsafe(leaving.set)

    inbox.stop = stop
    if inbox.closed:
        return
    meeting = _Meeting(inbox, target)
    try:
        await _first(meeting.meet(), leaving.wait())
        if meeting.stream and not leaving.is_set():
            await _Link(inbox, meeting.stream, target.servers.relay.host, leaving).talk()
    except Stopped as stopped:
        inbox.arrive(Arrival("gone", why=stopped.why))
    finally:
        meeting.hang_up()


async def _first(*rivals: Coroutine[Any, Any, T]) -> T:
    """The result of whichever ends first, once the others have been cancelled and have tidied up."""
    tasks = [asyncio.create_task(rival) for rival in rivals]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
    return next(task for task in tasks if task in done).result()


class _Meeting:
    def __init__(self, inbox: Inbox, target: ByToken | ByNumber) -> None:
        self.stream: _Stream | None = None
        self._inbox, self._target = inbox, target
        self._announced = False

    async def meet(self) -> None:
        """Returns with the other end on the stream, or raises Stopped."""
        target = self._target
        if isinstance(target, ByToken):
            await self._wait(target.token)
            return
        from game.modes.friends.net import mailbox  # friends who have met do without WebSockets and TLS

        async with mailbox.claimed(target.servers.mailbox, target.number, target.answers) as claim:
            if target.answers:
                await _first(self._wait(claim.token), claim.until_spent())
            else:
                await self._wait(claim.token, expected=True)

    def hang_up(self) -> None:
        if self.stream:
            self.stream.writer.transport.abort()
            self.stream = None

    async def _wait(self, token: str, expected: bool = False) -> None:
        """The relay may join one end to the other's dead connection and drop its live one, so both call again."""
        false_starts = 0
        while false_starts < FALSE_STARTS:
            self.hang_up()
            await asyncio.sleep(0.1 * false_starts)
            self.stream = reader, writer = await _dial(self._target.servers.relay)
            side = _SIDES[self._target.answers]
            writer.write(f"please relay {token} for side {side}\n".encode())  # English only: the relay's protocol
            if not self._announced:
                self._announced = True
                self._inbox.arrive(Arrival("listening"))
            answer = await _read(reader, 3, NOBODY if expected else RENEW)
            if answer is None and expected:
                raise Stopped("no such code")
            if answer == b"ok\n":
                writer.write(_ALIVE + b"\n")
                if await _read(reader, 1, GREETING) == _ALIVE + b"\n":
                    return
            elif answer:
                raise Stopped("servers refuse")
            false_starts = 0 if answer is None else false_starts + 1
        raise Stopped("servers down")


async def _dial(relay: Address) -> _Stream:
    try:
        async with asyncio.timeout(PATIENCE):
            reader, writer = await asyncio.open_connection(relay.host, relay.port, happy_eyeballs_delay=0.25)
    except (OSError, ValueError, OverflowError) as error:
        raise Stopped("servers down") from error
    with suppress(OSError):  # it has closed already, which reading will show
        writer.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return _Stream(reader, writer)


async def _read(reader: asyncio.StreamReader, count: int, seconds: float) -> bytes | None:
    """Empty if the connection ends first, and None if the time does."""
    try:
        async with asyncio.timeout(seconds):
            return await reader.readexactly(count)
    except TimeoutError:
        return None
    except (OSError, EOFError):
        return b""


class _Link:
    trusted = False

    def __init__(self, inbox: Inbox, stream: _Stream, peer: str, leaving: asyncio.Event) -> None:
        self.peer = peer
        self._inbox, self._leaving, self._loop = inbox, leaving, asyncio.get_running_loop()
        self._reader, self._writer = stream
        self._lines, self._bytes = Allowance(BURST, EACH_SECOND), Allowance(BYTES_BURST, BYTES_EACH_SECOND)
        self._count = 0
        self._untaken: deque[int] = deque()  # the sizes of the messages that are still in the inbox

    def send(self, text: str) -> None:
        with suppress(RuntimeError):  # the loop has ended
            self._loop.call_soon_threadsafe(self._write, _MESSAGE + text.encode())

    def close(self) -> None:
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._leaving.set)

    async def talk(self) -> None:
        self._inbox.arrive(Arrival("opened", self))
        why: Trouble = "left"
        try:
            await _first(self._listen(), self._keep_alive(), self._leaving.wait())
        except Stopped as stopped:
            why = stopped.why
        except OSError:  # as a silence is
            why = "lost"
        self._inbox.arrive(Arrival("gone", self, why=why))
        if self._leaving.is_set():
            await self._leave()

    def _write(self, line: bytes) -> None:
        if not (self._leaving.is_set() or self._writer.is_closing()):
            self._writer.write(line + b"\n")

    async def _leave(self) -> None:
        """The other end hangs up first, because closing a socket that has more to read can lose what it has sent."""
        self._writer.write(_LEAVING + b"\n")
        with suppress(OSError):
            async with asyncio.timeout(SILENCE):
                while await self._reader.read(1 << 16):
                    pass

    async def _keep_alive(self) -> NoReturn:
        deadline = time.monotonic() + STRANGER_SECONDS
        while self.trusted or time.monotonic() < deadline:
            if self._writer.transport.get_write_buffer_size() > BYTES_BACKLOG:
                raise Stopped("bad message")
            await asyncio.sleep(PING)
            self._write(_ALIVE)
        raise Stopped("lost")

    async def _listen(self) -> NoReturn:
        line = bytearray()
        while True:
            async with asyncio.timeout(SILENCE):
                received = await self._reader.read(1 << 16)
            if not received:
                raise Stopped("lost")
            if not (self._bytes.spend(len(received)) and self._lines.spend(received.count(b"\n"))):
                raise Stopped("bad message")
            for piece in io.BytesIO(received):
                line += piece
                await self._allow(line)
                if line.endswith(b"\n"):
                    self._take(line[:-1])
                    line.clear()

    async def _allow(self, line: bytearray) -> None:
        """The line may be unfinished."""
        size = len(line) - len(_MESSAGE) - line.endswith(b"\n")
        if size > LARGEST:
            raise Stopped("bad message")
        if size > STRANGER_BYTES or (line.startswith(_MESSAGE) and self._count >= STRANGER_MESSAGES):
            deadline = time.monotonic() + GRACE
            while not self.trusted:
                if time.monotonic() > deadline:
                    raise Stopped("bad message")
                await asyncio.sleep(0.01)

    def _take(self, line: bytearray) -> None:
        if line == _ALIVE:
            return
        if line == _LEAVING:
            raise Stopped("left")
        while len(self._untaken) > len(self._inbox.arrivals):
            self._untaken.popleft()
        self._untaken.append(len(line))
        if not line.startswith(_MESSAGE) or len(self._untaken) > BACKLOG or sum(self._untaken) > BYTES_BACKLOG:
            raise Stopped("bad message")
        try:
            text = line[len(_MESSAGE) :].decode()
        except UnicodeDecodeError as error:
            raise Stopped("bad message") from error
        self._count += 1
        self._inbox.arrive(Arrival("text", self, text))
