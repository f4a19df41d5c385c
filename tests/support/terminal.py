"""Reads what a command writes to a pseudo-terminal."""

import os
import select


def output(run, screen):
    """Yields what reaches the screen, until the command has ended and nothing is left.

    The caller keeps the command's end of the terminal open: once that closes, Linux may report the
    end of the output before the last of it has arrived.
    """
    while True:
        ended = run.poll() is not None
        if select.select([screen], [], [], 0.02)[0]:
            yield os.read(screen, 65536)
        elif ended:
            return
