"""One guest's queue of messages, so that a guest who does not read holds up nobody."""

import asyncio
from contextlib import suppress

from aiohttp import WSMsgType, web

from net.limits import LONGEST_BACKLOG
from net.messages import HostMessage, encode
from net.move.messages import Sealed

_PARTING_SECONDS = 1


class Outbox:
    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self._socket = socket
        self._transport = transport
        self._queue: asyncio.Queue[tuple[bytes, int, bool]] = asyncio.Queue()
        self._backlog = 0
        self._writer = asyncio.create_task(self._write())

    @property
    def is_empty(self) -> bool:
        return not self._backlog and not self._transport.get_write_buffer_size()

    def put(self, message: HostMessage) -> None:
        if self._backlog > LONGEST_BACKLOG:
            self.abort()  # the guest gets a whole view again when it comes back
        if self._writer.done() or self._writer.cancelling():
            return
        data = encode(message)
        # A holder's catch-up comes once, and is as long as the journal.
        weight = 1 if isinstance(message, Sealed) and message.more else len(data)
        self._backlog += weight
        self._queue.put_nowait((data, weight, isinstance(message, Sealed)))

    def abort(self) -> None:
        """Only this frees a write to a guest who has stopped reading."""
        self._writer.cancel()
        self._transport.abort()

    async def close(self, code: int) -> None:
        """Sends what is queued, if the guest takes it promptly."""
        try:
            with suppress(OSError):
                async with asyncio.timeout(_PARTING_SECONDS):
                    if not self._writer.done():
                        await self._queue.join()
                    await self._socket.close(code=code)
        finally:
            self.abort()

    async def _write(self) -> None:
        while True:
            data, weight, is_sealed = await self._queue.get()
            with suppress(OSError):  # the reader hears of a lost connection, and ends it
                await self._socket.send_frame(data, WSMsgType.TEXT)
            self._backlog -= weight
            self._queue.task_done()
            if is_sealed:
                await asyncio.sleep(0)  # every holder gets the entry before anybody gets its view
