#!/bin/sh
# Every figure of the table, on rows few enough to work out on paper.
# shellcheck source=tests/support/common.sh
. "$SOURCE_DIR/tests/support/common.sh"

header=map,case,bucket,search,status,cost,best_cost,expanded,reopened,time_us,settings,label
cat >a.csv <<END
$header
maps/m10,1,10,astar:octile,found,10,10,100,0,8,,
maps/m10,1,10,quick,found,11,10,20,10,2,,
maps/m10,2,2,astar:octile,found,0,0,1,0,1,,
maps/m10,2,2,quick,found,0,0,1,0,1,,
maps/m9,1,2,astar:octile,no-path,,,199,0,21,,
maps/m9,1,2,quick,no-path,,,39,0,3,,
maps/m9,2,,astar:octile,invalid,,,,,,,
maps/m9,2,,quick,invalid,,,,,,,
END
run 0 report a.csv --format csv
same "$(cat err)" ""
same "$(cut -d, -f1-15 out)" "search,cases,found,invalid,mean_expanded,gain,mean_closed,closed_gain,\
mean_cost_ratio,worst_cost_ratio,mean_time_us,time_gain,mean_prepare_us,baseline,compared
astar:octile,4,2,1,100.000000,1.000000,100.000000,1.000000,\
1.000000,1.000000,10.000000,1.000000,,astar:octile,3
quick,4,2,1,20.000000,5.000000,16.666667,6.000000,\
1.050000,1.100000,2.000000,5.000000,,astar:octile,3"

LC_ALL=C run 0 report a.csv
has out "search       cases found expanded gain    95% CI closed gain  cost worst"
has out "quick            4     2       20 5.00 4.53-5.52   16.7 6.00 1.050 1.100"
has out "astar:octile  ###############################  ###############################"
has out "quick         ######                           ######"

run 0 report a.csv --format markdown --by map --columns found,expanded,cost,time
has out "| m9             | astar:octile |     0 |    199.0 |     - |   21.00 |"
run 0 report a.csv --format latex --columns cases,closed,closed_gain,worst
has out '\begin{tabular}{lrrrr}'
has out "quick        &     4 &   16.7 & 6.00 & 1.100 \\\\"

# Groups come in the order of their numbers.
run 0 report a.csv --format csv --by bucket
same "$(cut -d, -f1 out | uniq | tr '\n' ' ')" "bucket  2 10 "

run 0 report a.csv --format csv --baseline quick
has out "astar:octile,4,2,1,100.000000,0.200000,"
run 0 report a.csv --format csv --baseline AStar
has out "quick,4,2,1,20.000000,5.000000,"
run 2 report a.csv --baseline jps
has err "no row has the baseline 'jps'; the rows have astar:octile, quick"

# A search that lacks the hard cases gains nothing by that.
printf '%s\n' "$header" maps/m10,2,2,lazy,found,0,0,1,0,1,, >b.csv
run 0 report a.csv b.csv --format csv
has out "lazy,1,1,0,1.000000,1.000000,"
has err "warning: lazy lacks 3 of the 4 cases, such as that of a.csv:2"

# Of two rows for one case and search, the first counts.
printf '%s\n' "$header" maps/m10,1,10,quick,found,99,10,999,0,2,, >again.csv
run 0 report a.csv again.csv --format csv
has out "quick,4,2,1,20.000000,5.000000,"
has err "left out 1 duplicate row: again.csv:2 has the case, search and label of a.csv:3"

# A label's own baseline comes first, then another label's. Other settings make another case.
cat >sweep.csv <<END
$header
m,1,,astar:octile,found,1,1,60,0,1,,old
m,1,,quick,found,1,1,30,0,1,,old
m,1,,quick,found,1,1,10,0,1,,new
m,1,,astar:octile,found,1,1,40,0,1,,new
m,1,,quick,found,1,1,5,0,1,,solo
m,1,,astar:manhattan,found,1,1,90,0,1, --diagonals none,four
m,1,,quick,found,1,1,30,0,1, --diagonals none,four
END
run 0 report sweep.csv --format csv --by label
lacks err duplicate
same "$(grep quick out | cut -d, -f1,7,15 | tr '\n' ' ')" "four,3.000000,astar:manhattan \
new,4.000000,astar:octile old,2.000000,astar:octile solo,12.000000,astar:octile "
run 0 report sweep.csv --format csv --by label --baseline astar:octile
has out "four,quick,1,1,0,30.000000,,30.000000,,"

# A case that is missing under one label only.
{
    echo "$header"
    printf 'm,%s,,%s,found,1,1,1,0,1,,%s\n' 1 a x 2 a x 1 b x 2 b x 1 a y 2 a y 1 b y
} >labels.csv
run 0 report labels.csv
has err "b lacks 1 of the 2 cases with the label 'y'"

# Tables are built once for a map, so their time is a mean like any other, never a sum.
printf '%s\n' map,case,search,status,expanded,prepare_us \
    a.map,1,x,found,1,30 a.map,2,x,found,1,30 b.map,1,x,found,1,90 >tables.csv
run 0 report tables.csv --format csv --by map
same "$(cut -d, -f1,14 out | xargs)" 'map,mean_prepare_us a.map,30.000000 b.map,90.000000'

# A document names maps without the extension, unless that tells them apart.
run 0 report tables.csv --format markdown --by map
has out '| a              | x '
sed 's/b.map/a.tac/' tables.csv >twins.csv
run 0 report twins.csv --format markdown --by map
has out '| a.tac          | x '

# A route that is a little worse than the best never reads as the best.
printf '%s\n' "$header" m,1,,near,found,1000.02,1000,1,0,1,, >near.csv
run 0 report near.csv
has out " 1.00002 "
