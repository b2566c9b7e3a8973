"""Running other programs from the set-up script."""

import signal
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]


class SetupError(Exception):
    """Its message says what is wrong and what to do."""


def tell(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def succeeds(*command: str | Path) -> bool:
    """Runs a step of the set-up. Standard input and output are left for Turncoat itself."""
    try:
        return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0
    except OSError:
        return False


def hand_over(*command: str | Path, folder: Path | None = None) -> int:
    """Runs a program to its end, leaving Ctrl+C and requests to stop for it to answer."""
    with subprocess.Popen(command, cwd=folder) as program:
        on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
        on_stop = signal.signal(signal.SIGTERM, lambda *_: program.terminate())
        status = program.wait()
    signal.signal(signal.SIGINT, on_interrupt)
    signal.signal(signal.SIGTERM, on_stop)
    return status if status >= 0 else 128 - status
