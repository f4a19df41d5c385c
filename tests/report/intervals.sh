#!/bin/sh
# Intervals, geometric means and the queries that repay a search's tables.
# shellcheck source=tests/support/common.sh
. "$SOURCE_DIR/tests/support/common.sh"

# pairs CASES LABEL: the times are the expansions, the other way round.
pairs() {
    awk -v cases="$1" -v label="$2" 'BEGIN {
        print "map,case,search,status,expanded,time_us,label"
        for (i = 1; i <= cases; i++) {
            x = 100 + i * 37 % 91
            y = 10 + i * i % 23
            printf "m,%d,a,found,%d,%d,%s\nm,%d,b,found,%d,%d,%s\n", i, x, y, label, i, y, x, label
        }
    }'
}

# From R 4.2: sum(x) / sum(y) * exp(t.test(x / mean(x) - y / mean(y))$conf.int).
for known in '1,12.454545,,' 2,12.440000,12.278419,12.603707 7,8.542373,5.986931,12.188572 \
    21,7.641221,6.528045,8.944219 22,7.893564,6.688136,9.316252 400,8.048709,7.765108,8.342668; do
    pairs "${known%%,*}" one >one.csv
    run 0 report one.csv --format csv --columns cases,gain,gain_low,gain_high
    same "$(sed -n '$p' out)" "b,$known"
    run 0 report one.csv --format csv --baseline b \
        --columns cases,time_gain,time_gain_low,time_gain_high
    same "$(sed -n 2p out)" "a,$known"
done

# The same cases under a second label are no new evidence.
pairs 7 one >one.csv
pairs 7 two >two.csv
run 0 report one.csv two.csv --format csv --columns cases,gain_low,gain_high
has out b,14,5.986931,12.188572
run 0 report one.csv --format markdown
has out '| 8.54 | 5.99-12.19 |'
run 0 report one.csv --format latex --image bars.svg
has out '& 8.54 & 5.99--12.19 &'

cat >maps.csv <<END
map,case,search,status,expanded,time_us,prepare_us
small,1,a,found,2,10,5
small,1,b,found,1,4,105
large,1,a,found,4000,10,0
large,1,b,found,1000,10,50
vast,1,a,found,800,10,0
vast,1,b,found,100,1,0
vast,1,c,found,1,1,0
END
# In R, exp(t.test(log(c(2, 4, 8)))$conf.int) is 0.714924 to 22.379993.
run 0 report maps.csv --pivot gain_low --format csv
has out 'geometric mean,1.000000,0.714924,'
run 0 report maps.csv --by map --columns cases,gain,gain_low,gain_high --format markdown
has out '|                | b      |     3 |   4.00 | 0.71-22.38 |'
# A search that missed a map has no mean to set beside the others.
has out '|                | c      |     1 |      - |          - |'
run 0 report maps.csv --by map --format csv --columns geomean_gain,break_even
same "$(grep ,b, out | xargs)" 'large,b,4.000000, small,b,4.000000,17 vast,b,4.000000,'
lacks out geometric
run 0 report maps.csv --by map
has out 'break even'
has out never

need_command python3
python3 - <<'END'
import re
import xml.etree.ElementTree as tree

chart = tree.parse("bars.svg")
bar = chart.findall("{*}rect")[6]
left, width, middle = float(bar.get("x")), float(bar.get("width")), float(bar.get("y")) + 7
lines = [re.fullmatch(r"M(\S+) (\S+)L(\S+) (\S+)", path.get("d"))
         for path in chart.findall("{*}path")]
lines = [[float(number) for number in line.groups()] for line in lines if line]
ends = [(x - left) / width * 8.542373 for start, a, x, b in lines
        if abs(start - left - width) < 0.2 and a == b == middle]
assert [round(end, 1) for end in ends] == [6.0, 12.2], ends
END
