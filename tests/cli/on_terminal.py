"""on_terminal.py COLUMNS ROWS COMMAND...: runs a command on a terminal, and prints what it wrote.

A command that takes over the screen is sent a q.
"""

import fcntl
import os
import pty
import signal
import struct
import subprocess
import sys
import termios

from terminal import output

ALTERNATE_SCREEN = b"\x1b[?1049h"


def main(columns, rows, *command):
    signal.alarm(600)
    screen, terminal = pty.openpty()
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", int(rows), int(columns), 0, 0))
    run = subprocess.Popen(
        command,
        stdin=terminal,
        stdout=terminal,
        stderr=terminal,
        start_new_session=True,
        preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
    )
    shown = b""
    told_to_quit = False
    for data in output(run, screen):
        shown += data
        # Keys that are typed before the first frame may be thrown away.
        if not told_to_quit and len(shown.partition(ALTERNATE_SCREEN)[2]) > 200:
            os.write(screen, b"q")
            told_to_quit = True
    sys.stdout.buffer.write(shown.replace(b"\r\n", b"\n"))
    return run.returncode


sys.exit(main(*sys.argv[1:]))
