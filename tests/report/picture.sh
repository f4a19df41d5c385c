#!/bin/sh
# The picture and the trace of find agree with the map, the route and each other.
# shellcheck source=tests/support/common.sh
. "$SOURCE_DIR/tests/support/common.sh"
need_command python3

sed 's/^title .*/title <Bars> \& "quotes"/' "$SOURCE_DIR/maps/two-bars.tac" >bars.tac
run 0 find bars.tac -s astar:euclid --format json --image bars.svg --trace bars.csv
mv out bars.json
run 0 find wall2-detour -s astar:wall1 --format json --trace reopened.csv
mv out reopened.json

printf 'tacpath 1\ncase 0,0 4,0\nmap\n..#..\n..#..\n' >split.tac
run 1 find split.tac -s astar --image none.svg --trace none.csv
has none.svg "no path"
same "$(sed 1d none.csv | wc -l | tr -d ' ')" 4
run 1 find split.tac -s astar --nearest --image partial.svg
has partial.svg "a partial route, cost 1.00 in 1 step "
run 0 find split.tac --from 1,1 --to 1,1 --image still.svg
has still.svg "cost 0.00 in 0 steps"
run 0 find tactical-1 --image threats.svg
has threats.svg "red under threat"

# The busiest kinds of map.
for kind in random maze; do
    run 0 generate $kind --size 1024x1024 -o big.tac
    run 0 find big.tac -s astar --format csv --image $kind.svg
    [ "$(wc -c <$kind.svg)" -lt 1500000 ] || fail "the picture of $kind is too large"
done
run 0 generate caves --size 9000x5 -o long.tac
run 0 find long.tac -s astar --format csv --image long.svg

python3 - <<'END'
import csv, glob, json, math, re
import xml.etree.ElementTree as tree

pictures = {name: tree.parse(name) for name in glob.glob("*.svg")}
assert pictures["bars.svg"].findtext("{*}title") == '<Bars> & "quotes"'

def points(colour):
    """Follows the path of that colour, and yields each stroke's two ends."""
    (path,) = pictures["bars.svg"].findall(f".//{{*}}g/{{*}}path[@stroke='{colour}']")
    pen = (0, 0)
    for command, text in re.findall(r"([Mmhl])([^Mmhl]*)", path.get("d")):
        x, y, *_ = [*map(float, text.split()), 0]
        last, pen = pen, (x, y) if command == "M" else (pen[0] + x, pen[1] + y)
        if command in "hl":
            yield last, pen

def cells(colour):
    return {(x, int(a[1])) for a, b in points(colour) for x in range(int(a[0]), math.ceil(b[0]))}

for name in ["reopened", "bars"]:
    result = json.load(open(name + ".json"))
    trace = list(csv.DictReader(open(name + ".csv")))
    assert list(trace[0]) == "step x y parent_x parent_y g h f".split()
    assert [int(row["step"]) for row in trace] == list(range(1, result["expanded"] + 1))
    parent = {(int(row["x"]), int(row["y"])): (int(row["parent_x"]), int(row["parent_y"]))
              for row in trace}
    route = [tuple(cell) for cell in result["path"]]
    assert len(parent) == result["expanded"] - result["reopened"]
    assert [parent[cell] for cell in route] == route[:1] + route[:-1]
    assert float(trace[-1]["g"]) == result["cost"]
    assert all(abs(float(row["g"]) + float(row["h"]) - float(row["f"])) < 2e-6 for row in trace)

grid = open("bars.tac").read().split("\nmap\n")[1].split()
walls = {(x, y) for y, row in enumerate(grid) for x, tile in enumerate(row) if tile == "#"}
assert cells("#33373d") == walls
assert cells("#1f78c8") == set(parent)
drawn = route[:1]
for a, b in points("#5b1fa8"):
    steps = int(max(abs(b[0] - a[0]), abs(b[1] - a[1])))
    drawn += [tuple(p + (q - p) * (i + 1) / steps for p, q in zip(a, b)) for i in range(steps)]
assert drawn == route
END
