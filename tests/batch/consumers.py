"""Reads results with the csv module, and replays every row with `tacpath find`."""

import csv
import io
import json
import os
import shlex
import shutil
import subprocess

TACPATH = os.environ["TACPATH"]
SCENE = os.path.join(os.environ["SOURCE_DIR"], "maps", "tactical-1.tac")
# A replay knows nothing of where its case came from, and takes its own time.
NOT_REPLAYED = {"case", "bucket", "published", "source", "label", "time_us", "prepare_us"}


def tacpath(*arguments):
    return subprocess.run([TACPATH, *arguments], capture_output=True, check=False)


def read(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8"), newline=""), strict=True))


def batch(*arguments):
    done = tacpath("batch", *arguments)
    assert done.returncode == 0, done.stderr
    rows = read(done.stdout)
    assert rows and all(len(row) >= 30 and None not in row.values() for row in rows)
    return rows


def replay(row):
    arguments = ["find", row["map"], *shlex.split(row["settings"]), "-s", row["search"]]
    arguments += ["--from", f"{row['start_x']},{row['start_y']}"]
    arguments += ["--to", f"{row['goal_x']},{row['goal_y']}"]
    done = tacpath(*arguments, "--format", "csv")
    assert done.returncode == {"found": 0, "no-path": 1, "invalid": 2}[row["status"]], done.stderr
    (again,) = read(done.stdout)
    for column in row.keys() - NOT_REPLAYED:
        assert again[column] == row[column], (column, row, again)

    as_json = json.loads(tacpath(*arguments, "--format", "json").stdout)
    assert list(as_json) == [*row, "line", "path"]
    for column in row.keys() - NOT_REPLAYED:
        value = as_json[column]
        if value is None or isinstance(value, str):
            assert (value or "") == row[column].strip() and value != "", column
        else:
            assert value == float(row[column]), column
    assert len(as_json["path"]) == (int(row["steps"]) + 1 if row["steps"] else 0)


def write(name, text):
    with open(name, "w", encoding="utf-8") as file:
        file.write(text)


def test_text_stays_text():
    name = 'odd, "náme"\\\n.tac'
    label = '=SUM(1,2) "quoted"\nand ünï'
    shutil.copy(SCENE, name)
    assert tacpath("batch", name, "--random=3", "--label", label, "-oresults.csv").returncode == 0
    with open("results.csv", "rb") as file:
        rows = read(file.read())
    assert [(row["map"], row["label"]) for row in rows] == [(name, "'" + label)] * 12
    replay(rows[0])

    # A name that would be a formula or an option is still the map's path.
    for name in "=A1.tac", "-old.tac":
        shutil.copy(SCENE, name)
        (row,) = batch("-s", "astar", "--", name)
        assert row["map"] == row["source"] == "./" + name
        replay(row)

    # Neither control characters nor bytes that are not UTF-8 get into JSON as they are.
    shutil.copy(SCENE, b"\x1b[2J\xff.tac")
    done = tacpath("find", b"\x1b[2J\xff.tac", "--format", "json")
    assert json.loads(done.stdout.decode("ascii"))["map"] == "\x1b[2J\ufffd.tac"


def test_replays():
    write("my mud.csv", "0,1,2,3,0\n4,0,0,1,0\n0,7,0,0,0\n")
    write("matrix.csv", "0,0,1,0,1\n0,0,1,0,1\n0,0,1,0,0\n")
    write("ford.map", "type octile\nheight 3\nwidth 5\nmap\n..A..\n..@.#\n.....\n")
    write("ford.scen", "version 1\n0 ford.map 5 3 0 0 4 0 4\n0 ford.map 5 3 2 1 0 0 1\n")
    shaped = "--tactical --threats 1/300 --seed 9 --threat-range 12 --weight threat=0.3"
    runs = [
        [SCENE, "--random", "2", "--preset", "tactical", *shaped.split()],
        ["two-bars", "--preset", "obstacle", "--diagonals", "corner", "--threat", "5,5,20"],
        ["swamp", "-s", "jps:landmarks:count=3:bound=1.3", "--normalize", "--hug", "2,1"],
        ["ford.scen", "-s", "soaa:mud=2", "--tile", "A=0.5", "--tile", "#=1",
         "--layer=mud=my mud.csv"],
        ["matrix.csv", "--wall", "1", "--from", "0,0", "--to", "3,0", "-s", "astar"],
    ]
    rows = [row for arguments in runs for row in batch(*arguments)]
    assert {row["status"] for row in rows} == {"found", "no-path", "invalid"}
    for row in rows:
        replay(row)


test_text_stays_text()
test_replays()
