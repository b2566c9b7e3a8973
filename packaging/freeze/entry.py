"""Where the packaged program starts."""

import os
import sys

from ui.cli.main import main


def give_children_the_system_libraries() -> None:
    """A browser or speech server that we start must not load the libraries that we carry."""
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # but a copy of ourselves must


if __name__ == "__main__":
    if sys.platform == "linux":
        give_children_the_system_libraries()
    if len(sys.argv) > 2:  # not the window, so it may start worker processes, or be one
        __import__("pyi_rth_multiprocessing")
    sys.exit(main())
