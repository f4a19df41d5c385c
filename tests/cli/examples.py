"""Keeps the documents in step with the program.

examples.py DOCUMENT...            runs their examples and those of --help, and compares options
examples.py --print DOCUMENT TEXT  prints the one example that contains TEXT

An example is a line that starts with "$ ": indented or fenced in Markdown, between .EX and .EE in
a manual. It goes on after a final backslash. The lines below it, up to a blank one, are output that
it must give, in that order and with times left aside; "..." stands for more. A document's examples
run in order in a folder of their own, where `movingai` leads to the public maps.
"""

import os
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field

# Building and installing have tests of their own, and other machines are out of reach.
NOT_RUN = re.compile(
    r"^(sudo|apt|git|cd|man|autoreconf|make|cc|c\+\+|\./\S+|ssh|sbatch)(-get)?(\s|$)|--sshlogin"
)
OPTIONAL_TOOLS = re.compile(r"\b(parallel|sqlite3|rsvg-convert|tmux)\s")
OPTIONAL_LIBRARIES = {"--heuristic": "muparser", ".gif": "cgif"}
OTHERS_OPTIONS = re.compile(
    r"--(joblog|resume-failed|sshlogin|workdir|basefile|return|cleanup|array|wrap|csv"
    r"|prefix|(dis|en)able-.*|with(out)?-.*|cflags|libs|static)"
)
ON_TERMINAL = [sys.executable, os.path.join(os.path.dirname(__file__), "on_terminal.py")]
ROFF_ESCAPES = {r"\-": "-", r"\e": "\\", r"\&": "", r"\(aq": "'", r"\(dq": '"', r"\(ti": "~"}


@dataclass
class Example:
    command: str
    output: list = field(default_factory=list)


def read(path):
    """A document's text, with the common escapes of roff undone."""
    with open(path, encoding="utf-8") as file:
        text = file.read()
    if not re.search(r"\.\d$", path):
        return text
    text = re.sub(r"\\f[BIRP]", "", text)
    text = re.sub("|".join(map(re.escape, ROFF_ESCAPES)), lambda m: ROFF_ESCAPES[m[0]], text)
    return re.sub(r"(?m)^\.E[XE]$", "", text)


def examples_in(text):
    examples = []
    current = None
    for line in map(str.strip, text.splitlines()):
        if current and current.command.endswith("\\"):
            current.command += "\n" + line
        elif line.startswith("$ "):
            current = Example(line[2:])
            examples.append(current)
        elif not line or line.startswith("```"):
            current = None
        elif current:
            current.output.append(line)
    return examples


def comparable(lines):
    """Lines as words, less what changes from run to run or with the terminal."""
    in_table = False
    for line in lines:
        line = re.sub(r"[\d.]+ [uµm]s\b", "", line)
        if in_table and re.match(r"\s*\|?\s*\S+[ |]+\d", line):
            line = re.sub(r"[\d.,]+[\s|#█-▏]*$", "", line)
        elif re.search(r"\btime\b[^\d]*$", line) and "search" in line.lower():
            in_table = True
            line = line[: line.index("time")]
        yield " ".join(line.split())


def missing_output(example, shown):
    remaining = comparable(shown.splitlines())
    for line in comparable(example.output):
        if line != "..." and line not in remaining:
            return line
    return None


def reason_to_skip(command, folder):
    if NOT_RUN.search(command):
        return "not run here"
    if "movingai/" in command and not os.path.exists(os.path.join(folder, "movingai")):
        return "needs the public maps"
    for word, library in OPTIONAL_LIBRARIES.items():
        if word in command and os.environ.get(f"WITH_{library.upper()}") == "no":
            return f"needs {library}"
    for tool in OPTIONAL_TOOLS.findall(command):
        if not any(os.path.exists(os.path.join(path, tool)) for path in os.get_exec_path()):
            return f"needs {tool}"
    return None


def run(example, folder):
    """Returns what is wrong, if anything."""
    environment = dict(os.environ, TERM="xterm-256color", NO_COLOR="1", LC_ALL="C.UTF-8")
    done = subprocess.run(
        [*ON_TERMINAL, "80", "40", "bash", "-o", "pipefail", "-c", example.command],
        cwd=folder,
        env=environment,
        stdout=subprocess.PIPE,
        check=False,
    )
    shown = done.stdout.decode(errors="replace")
    # An example may fail only if it shows that it does.
    if done.returncode != 0 and not example.output:
        return f"exit status {done.returncode}\n{shown[-2000:]}"
    missing = missing_output(example, shown)
    return missing and f"exit status {done.returncode}, did not print: {missing}\n{shown[-4000:]}"


def check_examples(name, text):
    faults = []
    lost_files = set()
    with tempfile.TemporaryDirectory() as folder:
        os.symlink(os.path.join(os.environ["TEST_DATA"], "movingai"), f"{folder}/movingai")
        for example in examples_in(text):
            reason = reason_to_skip(example.command, folder)
            if not reason and any(file in example.command for file in lost_files):
                reason = "needs the files of an example that was skipped"
            print(f"{name}: {f'SKIP ({reason}): ' if reason else ''}{example.command}", flush=True)
            if reason and reason.startswith("needs"):
                lost_files.update(re.findall(r"(?:-o|>) ([\w.-]+/?)", example.command))
            if not reason and (fault := run(example, folder)):
                faults.append(f"{name}: $ {example.command}\n{fault}")
    return faults


def options_in(text):
    return set(re.findall(r"(?<![\w-])--[a-z][a-z-]*[a-z]", text))


def check_options(helps, documents):
    known = options_in(" ".join(helps.values()))
    faults = [
        f"{name} speaks of {option}, which no command has"
        for name, text in documents.items()
        for option in options_in(text) - known
        if not OTHERS_OPTIONS.fullmatch(option)
    ]
    # Each option has an entry, in its command's manual or in the main one.
    for command, text in helps.items():
        manual = documents.get(f"tacpath-{command}.1", "") + documents["tacpath.1"]
        entries = options_in(" ".join(re.findall(r"(?m)^\.TP.*\n(.*)", manual)))
        offered = options_in(" ".join(re.findall(r"(?m)^ {2,6}-.*?--?[a-z-]+", text)))
        faults += [f"the manual lacks {option} of {command}" for option in offered - entries]
    return faults


def check_names(manual):
    names = re.findall(r"(?m)^  (\S+)", tacpath("list").partition("Bundled")[0])
    entries = " ".join(re.findall(r"(?m)^\.TP.*\n(.*)", manual)).replace("=", " ").split()
    header = tacpath("find", "bar", "--format", "csv").splitlines()[0]
    names += header.split(",")
    return [f"the manual has no entry for {name}" for name in names if name not in entries]


def tacpath(*arguments):
    return subprocess.check_output(["tacpath", *arguments], text=True)


def main(arguments):
    if arguments[0] == "--print":
        found = [e for e in examples_in(read(arguments[1])) if arguments[2] in e.command]
        (example,) = [e for e in found if not NOT_RUN.search(e.command)]
        print(example.command)
        return 0

    helps = {"--help": tacpath("--help")}
    for command in re.findall(r"(?m)^  ([a-z]+) ", helps["--help"]):
        helps[command] = tacpath(command, "--help")
    documents = {os.path.basename(p): read(p) for p in arguments if os.path.isfile(p)}
    faults = check_options(helps, documents) + check_names(
        documents["tacpath.7"] + documents["tacpath-batch.1"]
    )
    for name, text in (helps | documents).items():
        faults += check_examples(name, text)
    for fault in faults:
        print("FAIL:", fault)
    return 1 if faults else 0


sys.exit(main(sys.argv[1:]))
