#!/bin/sh
# More rows than fit in memory, shuffled over files, with gaps and duplicates, against plain sums.
# shellcheck source=tests/support/common.sh
. "$SOURCE_DIR/tests/support/common.sh"
need_command python3

python3 - <<'END'
import csv, random

random.seed(1)
rows = {(f"m{case % 5}", case, search): random.randrange(1, 10000)
        for case in range(15000) for search in "abc" if random.random() < 0.9}
keys = list(rows)
random.shuffle(keys)
for part in range(4):
    with open(f"{part}.csv", "w") as file:
        writer = csv.writer(file)
        writer.writerow(["map", "case", "search", "status", "expanded"])
        if part < 3:
            writer.writerows([*key, "found", rows[key]] for key in keys[part::3])
        else:
            writer.writerows([*key, "found", 1] for key in keys[:77])

with open("table", "w") as file:
    for name, search in sorted({(key[0], key[2]) for key in rows}):
        own = [key for key in rows if key[0] == name and key[2] == search]
        both = [key for key in own if (name, key[1], "b") in rows]
        gain = sum(rows[name, key[1], "b"] for key in both) / sum(rows[key] for key in both)
        mean = sum(rows[key] for key in own) / len(own)
        print(f"{name},{search},{len(own)},{mean:.6f},{gain:.6f},{len(both)}", file=file)
cases = len({key[1] for key in rows})
with open("lack", "w") as file:
    print(f"c lacks {cases - sum(key[2] == 'c' for key in rows)} of the {cases} cases", file=file)
END

mkdir room
TMPDIR=room run 0 report 0.csv 1.csv 2.csv 3.csv --by map --baseline b --format csv
same "$(sed 1d out | cut -d, -f1-3,6,7,16 | LC_ALL=C sort)" "$(cat table)"
has err "left out 77 duplicate rows: 3.csv:2 has the case, search and label of 0.csv:2"
has err "$(cat lack)"
same "$(ls room)" ""

TMPDIR=nowhere run 2 report 0.csv 1.csv
has err "tacpath: cannot sort the rows in nowhere: "
