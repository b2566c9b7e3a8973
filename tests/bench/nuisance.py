"""For `fan_out`: a client that never reads, and one that sends rubbish as fast as it can."""

import asyncio
import json
import sys
from contextlib import suppress
from random import Random

import aiohttp

from tests.net.players import hello, raw_socket

LONGEST_SECONDS = 120


async def never_read(link):
    async with raw_socket(link) as socket:
        await socket.send_json(hello())
        while True:
            await socket.send_json({"type": "ping"})
            await asyncio.sleep(1)


async def flood(link):
    rubbish = Random(0).randbytes(200)
    async with raw_socket(link) as socket:
        await socket.send_json(hello())
        while True:
            await socket.send_bytes(rubbish)
            await asyncio.sleep(0)


async def again_and_again(habit, link):
    while True:
        with suppress(OSError, aiohttp.ClientError):
            await habit(link)


async def main(link):
    print(json.dumps({"begun": True}), flush=True)
    with suppress(TimeoutError):
        async with asyncio.timeout(LONGEST_SECONDS):
            await asyncio.gather(again_and_again(never_read, link), again_and_again(flood, link))


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
