#!/bin/sh
# Results of version 1.0 open for good, also as spreadsheets save them. Bad files are refused.
# shellcheck source=tests/support/common.sh
. "$SOURCE_DIR/tests/support/common.sh"

for release in 1.0 1.1; do
    pinned=$SOURCE_DIR/tests/report/results-$release
    for by in map bucket label settings; do
        run 0 report "$pinned.csv" --format csv --by $by
        cat out
    done >whole
    # Columns may have been added since, but only at the end.
    awk 'NR == FNR { old[++lines] = $0; next }
         index($0 ",", old[FNR] ",") != 1 { print; wrong = 1 }
         END { exit wrong || FNR != lines }' "$pinned.expected" whole ||
        fail "the figures of release $release changed"
done

cp "$SOURCE_DIR/tests/report/results-1.0.csv" clean.csv
run 0 report clean.csv --format csv --by settings
mv out expected

reads_the_same() {
    run 0 report "$@" --format csv --by settings
    cmp -s out expected || fail "$* gave $(cat out)"
    lacks err duplicate
}

refused() {
    run 2 report bad.csv
    has err "tacpath: bad.csv$1"
    same "$(cat out)" ""
}

reads_the_same - <clean.csv
{ sed 1q clean.csv && sed -n '2,7p' clean.csv; } >1.csv
{ printf '\357\273\277' && sed '2,7d' clean.csv; } >2.csv
sed 1q clean.csv >idle.csv
reads_the_same 1.csv idle.csv 2.csv
cat 1.csv idle.csv 2.csv >joined.csv
reads_the_same joined.csv

: >bad.csv
refused ": not the results of \`tacpath batch\`"
cp "$SOURCE_DIR/maps/bar.tac" bad.csv
refused ": not the results"
cp idle.csv bad.csv
refused ": there are no rows"
sed '1s/expanded/visited/' clean.csv >bad.csv
refused ":1: the header has no column 'expanded'"
sed '1s/generated/expanded/' clean.csv >bad.csv
refused ":1: two columns are called 'expanded'"
sed '3s/found/fund/' clean.csv >bad.csv
refused ":3: status is 'fund'"
sed '3s/found//' clean.csv >bad.csv
refused ":3: the row has no status"
sed '3s/found,/found,,/' clean.csv >bad.csv
refused ":3: the header has 26 fields but this row has 27"
sed '3s/\(found,[0-9]*\).*/\1/;3q' clean.csv >bad.csv
refused ":3: the header has 26 fields but this row has 10: is it cut short?"
for number in '"1,234"' '"12,000"' 12.000 '"1,234,567"' '1 234'; do
    printf 'map,case,search,status,expanded\nm,1,a,found,%s\n' "$number" >bad.csv
    refused ":2: expanded is"
    has err "thousands separator"
done
for number in many 1.5 -3 1e300 '#REF!'; do
    printf 'map,case,search,status,expanded\nm,1,a,found,%s\n' "$number" >bad.csv
    refused ":2: expanded is '$number'"
done
printf 'map,case,search,status,expanded,cost,time_us\nm,1,a,found,1,2.5,"1,234"\n' >bad.csv
refused ":2: time_us is '1,234', which may have a thousands separator"
run 2 report clean.csv missing.csv
has err "tacpath: missing.csv: "
run 2 report --image 1.csv 2.csv
has 1.csv map,case
run 2 report clean.csv --image nowhere/chart.svg

need_command python3
python3 - <<'END'
import csv, re

header, *rows = csv.reader(open("clean.csv", newline=""))

def save(name, table, title="", encoding="utf-8", **dialect):
    with open(name, "w", newline="", encoding=encoding) as file:
        file.write(title)
        csv.writer(file, **dialect).writerows(table)

def cells(change):
    return [header] + [[change(cell) for cell in row] for row in rows]

european = cells(lambda cell: re.sub(r"^(\d+)\.(\d+)$", r"\1,\2", cell))
save("european.csv", european + [[""] * 26] * 2, 'My 5" run;;\r\n;;\r\n', "utf-8-sig", delimiter=";")
save("tabs.csv", [[name.upper().replace("_", " ") for name in header]] + rows, delimiter="\t")
save("moved.csv", [["", *reversed(row), "notes"] for row in [header] + rows])
save("sorted.csv", [header] + sorted(rows, key=lambda row: row[3] != rows[0][3]))
save("pandas.csv", cells(lambda cell: cell + ".0" if cell.isdigit() else cell))
save("r.csv", cells(lambda cell: cell or "NA"), quoting=csv.QUOTE_ALL)
END
for file in european tabs moved sorted pandas r; do
    reads_the_same $file.csv
done
