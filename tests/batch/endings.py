"""Ends runs that are far too long to finish: by a signal, a closed pipe or a full disk."""

import csv
import os
import pty
import re
import resource
import signal
import subprocess
import time

from terminal import output

ENDLESS = [os.environ["TACPATH"], "batch", "tactical-1", "--random", "2000000000"]
ENDLESS += ["-s", "astar", "-s", "jps", "-j", "2", "--label", "two\nlines"]


def start(*arguments, prepare=lambda: None, **streams):
    def in_child():
        # A shell makes its background jobs ignore some of these.
        for number in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
            signal.signal(number, signal.SIG_DFL)
        prepare()

    streams.setdefault("stderr", subprocess.PIPE)
    return subprocess.Popen([*ENDLESS, *arguments], preexec_fn=in_child, **streams)


def check_whole(text, message):
    """Every case has both of its rows, in order, and the message says how many there are."""
    assert text.endswith("\n")
    rows = list(csv.DictReader(text.splitlines(keepends=True), strict=True))
    assert rows and len(rows) % 2 == 0 and all(row["version"] for row in rows)
    assert [int(row["case"]) for row in rows] == [i // 2 + 1 for i in range(len(rows))]
    assert re.search(rf"rows written: {len(rows)}\s", message.decode()), message


def read(path):
    with open(path, encoding="utf-8", newline="") as file:
        return file.read()


def test_signals():
    for number in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
        path = f"{number.name}.csv"
        run = start("-o", path)
        while not os.path.exists(path) or os.path.getsize(path) < 20000:
            assert run.poll() is None
            time.sleep(0.01)
        run.send_signal(number)
        message = run.communicate()[1]
        assert run.returncode == -number
        check_whole(read(path), message)


def test_interrupt_with_a_reader_that_has_stopped():
    run = start(stdout=subprocess.PIPE)
    head = run.stdout.read(5000)
    while run.poll() is None:
        time.sleep(0.3)
        run.send_signal(signal.SIGINT)
    assert run.returncode == -signal.SIGINT
    check_whole((head + run.stdout.read()).decode(), run.stderr.read())


def test_closed_pipe():
    run = start(stdout=subprocess.PIPE)
    run.stdout.readline()
    run.stdout.close()
    assert b"standard output: Broken pipe" in run.stderr.read()
    assert run.wait() == 2


def test_full_disk():
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (30001, 30001))

    with open("redirected.csv", "wb") as redirected:
        runs = {"named.csv": start("-o", "named.csv", prepare=limit)}
        runs["redirected.csv"] = start(stdout=redirected, prepare=limit)
    for path, run in runs.items():
        message = run.communicate()[1]
        assert run.returncode == 2 and b"File too large" in message, message
        check_whole(read(path), message)

    if os.path.exists("/dev/full"):
        run = start("-o", "/dev/full")
        assert b"/dev/full: No space left on device" in run.communicate()[1]
        assert run.returncode == 2


def watch(run, screen, pattern):
    """Returns what a run shows from now until the pattern has come."""
    shown = b""
    for data in output(run, screen):
        shown += data
        if re.search(pattern, shown):
            return shown
    raise AssertionError(shown)


def test_progress_on_a_terminal():
    screen, terminal = pty.openpty()
    run = start("-o", "watched.csv", stderr=terminal)
    shown = watch(run, screen, rb"\r +0% \[ +\] \d+ rows, about [\d:]+ left")
    run.terminate()
    shown += watch(run, screen, rb"rows written")
    run.wait()
    assert re.search(rb"left *\r +\r", shown), "the bar was not wiped"


signal.alarm(600)
test_signals()
test_interrupt_with_a_reader_that_has_stopped()
test_closed_pipe()
test_full_disk()
test_progress_on_a_terminal()
