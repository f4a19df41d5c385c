"""on_terminal.py COLUMNS ROWS COMMAND...: runs a command on a terminal, and prints what it wrote.

A command that takes over the screen is sent a q.
"""

import fcntl
import os
import pty
import signal
import struct
import sys
import termios

ALTERNATE_SCREEN = b"\x1b[?1049h"


def main(columns, rows, *command):
    child, screen = pty.fork()
    if child == 0:
        fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("4H", int(rows), int(columns), 0, 0))
        os.execvp(command[0], command)
    signal.alarm(600)
    shown = b""
    told_to_quit = False
    try:
        while data := os.read(screen, 65536):
            shown += data
            # Keys that are typed before the first frame may be thrown away.
            if not told_to_quit and len(shown.partition(ALTERNATE_SCREEN)[2]) > 200:
                os.write(screen, b"q")
                told_to_quit = True
    except OSError:
        pass  # Linux says so when the terminal closes.
    sys.stdout.buffer.write(shown.replace(b"\r\n", b"\n"))
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


sys.exit(main(*sys.argv[1:]))
