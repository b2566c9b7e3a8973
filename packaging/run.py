"""Opens, tests, checks or builds Turncoat from a checkout, with nothing but Python installed.

This file keeps to syntax that any Python reads, so that one too old is told so.
"""

import sys

OLDEST = (3, 11)

if __name__ == "__main__":
    if sys.version_info < OLDEST:
        sys.exit(
            "Turncoat needs Python 3.11 or newer, and this is "
            + sys.version.split()[0]
            + ". Install a newer one, from your system's packages or python.org,"
            + " and run this command with it."
        )
    from prepare.commands import main

    sys.exit(main(sys.argv[1:]))
