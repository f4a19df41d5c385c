#!/bin/sh
# What the routes and walks were like, in the tables and in the chart of danger against length.
# shellcheck source=tests/support/common.sh
. "$SOURCE_DIR/tests/support/common.sh"

header=map,case,search,status,cost,best_cost,expanded,length,exposure,danger,map_cost,waits,replans
cat >routes.csv <<END
$header
m,1,astar:threat=0,found,10,10,5,10,4,90,100,0,0
m,2,astar:threat=0,found,20,20,5,20,2,30,50,0,0
m,3,astar:threat=0,no-path,,,5,,,,,,
m,1,astar:threat=1,found,30,30,5,20,1,10,30,0,0
m,2,astar:threat=1,found,40,40,5,30,1,10,40,0,0
m,1,astar:threat=9,found,40,40,5,40,0,0,40,0,0
m,1,lost,found,70,70,5,30,2,40,70,0,0
END
run 0 report routes.csv --format csv --columns mean_length,mean_exposure,mean_danger,mean_map_cost
has out astar:threat=0,15.000000,3.000000,60.000000,75.000000
for format in text markdown latex; do
    run 0 report routes.csv --format $format
    tr -d '|&' <out | tr -s ' ' >words
    has words 'length exposure danger map cost'
    has words ' 15 3 60 75'
    lacks words waits
done
# Figures that are the same for every search say nothing.
grep -e ^map -e threat=1 routes.csv | sed 'p;s/astar/jps/' >alike.csv
run 0 report alike.csv
lacks out danger

# A walk that got stuck is counted, but it paid for no whole route.
cat >walks.csv <<END
$header,settings
m,1,timed,found,12,12,5,10,0,0,12,2,0, --walk
m,2,timed,found,14,14,5,10,0,0,14,4,0, --walk
m,1,astar:replan=1,found,60,12,5,10,2,50,60,0,9, --walk
m,2,astar:replan=1,stuck,900,14,5,300,2,600,900,0,299, --walk
END
run 0 report walks.csv --format markdown
has out '| found | stuck |'
has out '| paid | exposure | danger | waits | replans |'
has out '|   13 |        0 |      0 |     3 |       0 |'
has out '|   60 |        2 |     50 |     0 |       9 |'

run 0 report routes.csv --image overview.svg
has overview.svg 'Mean danger'
run 0 report routes.csv --chart tradeoff --image tradeoff.svg
run 2 report routes.csv --chart tradeoff
has err 'needs --image'
cut -d, -f1-7 routes.csv >bare.csv
run 2 report bare.csv --chart tradeoff --image tradeoff.svg
has err 'no tradeoff'
run 0 report "$SOURCE_DIR/tests/report/results-1.0.csv" --by map --chart tradeoff --image -
has out 'Mean exposure'

# From the searches themselves: the shortest route runs into an ambush, and the chart says so.
run 0 batch ambush -s astar:threat=0 -s astar -o ambush.csv
run 0 report ambush.csv --format csv --columns length,danger --image ambush.svg
awk -F, 'NR == 2 { length0 = $2; danger0 = $3 } END { exit !($2 > length0 && $3 < danger0) }' out ||
    fail "the safe route should be longer and safer: $(cat out)"
has ambush.svg 'Mean danger'

# Beside rows without danger, the chart plots what all have, and a mean of part is not shown.
grep -v octile, ambush.csv | cut -d, -f1-26 >old.csv
grep -v threat=0 ambush.csv >new.csv
run 0 report old.csv new.csv --chart tradeoff --image -
has out 'Mean exposure'
run 0 batch swamp -s astar:threat=0 -o new.csv
run 0 report old.csv new.csv --format csv --columns danger,map_cost
same "$(sed 1d out)" astar:octile:threat=0,,

# Rows that answer different questions are not pooled in silence.
run 0 batch sentry -s astar -o frozen.csv
run 0 batch sentry -s astar --walk -o walked.csv
run 0 report frozen.csv walked.csv
has err 'walks are averaged with routes'
run 0 report frozen.csv walked.csv --by settings
same "$(cat err)" ''
run 0 batch sentry -s astar:threat=0 --walk -o careless.csv
run 0 report walked.csv careless.csv --columns paid
has out 'pays by those'
run 0 report walked.csv --columns paid
lacks out 'pays by those'
for weight in 0 1; do
    run 0 batch ambush -s astar --weight threat=$weight --label $weight -o weight$weight.csv
done
run 0 report weight0.csv weight1.csv
has out '--by label sets them apart'
run 0 report weight0.csv weight1.csv --by label
lacks out 'sets them apart'

need_command python3
python3 - <<'END'
import re
import xml.etree.ElementTree as tree

chart = tree.parse("tradeoff.svg")
marks = [tuple(map(float, re.findall(r"[\d.]+", path.get("transform"))[:2]))
         for path in chart.findall("{*}path[@transform]")][4:]  # after the legend's
rings = [(float(ring.get("cx")), float(ring.get("cy"))) for ring in chart.findall("{*}circle")]
assert len(marks) == 4 and rings == marks[:3], (marks, rings)
(x0, y0), (x1, y1), (x2, y2) = rings
assert round((x1 - x0) / (x2 - x0), 2) == 0.4 and round((y2 - y1) / (y2 - y0), 2) == 0.17, rings
END
