#!/bin/sh
# A user's own results meet ours, and what is missing or named otherwise is pointed out.
# shellcheck source=tests/support/common.sh
. "$SOURCE_DIR/tests/support/common.sh"

run 0 batch rooms --random 12 --tactical -s astar -s astar:costs=off -o ours.csv
# mine MAP CASE_OFFSET: twice the expansions, at a tenth more cost.
mine() {
    echo map,case,search,status,expanded,cost
    awk -F, -v map="$1" -v offset="$2" '$4 == "astar:octile" {
        printf "%s,%d,mine,found,%d,%.6f\n", map, $2 + offset, 2 * $17, 1.1 * $10 }' ours.csv
}
mine rooms 0 >mine.csv
for files in 'ours.csv mine.csv' 'mine.csv ours.csv' '- ours.csv'; do
    # shellcheck disable=SC2086 # a list of words
    run 0 report $files --baseline astar --format csv --columns compared,gain,cost,worst <mine.csv
    same "$(cat err)" ''
    has out mine,12,0.500000,1.100000,1.100000
done

mine maps/rooms.tac 0 >other.csv
run 0 report ours.csv other.csv
has err "the cases of mine and astar:octile differ in the column map: 'maps/rooms.tac' at \
other.csv:2, but 'rooms' at ours.csv:2"
mine rooms -1 >other.csv
run 0 report ours.csv other.csv
has err "the column case: '0' at other.csv:2, but '1' at ours.csv:2"
sed '1s/$/,settings/;2,$s/$/,/' mine.csv >other.csv
run 0 report ours.csv other.csv
has err "the column settings: '' at other.csv:2, but '--tactical"
# Fewer cases are no sign of other names.
sed 2d mine.csv >other.csv
run 0 report ours.csv other.csv
has err 'mine lacks 1 of the 12 cases'
lacks err differ

run 0 batch rooms --random 12 -s astar -o plain.csv
run 2 report ours.csv plain.csv mine.csv
has err 'mine.csv needs the column settings, to tell the case of ours.csv:'

# Each shard has whole maps, so only its number shows that one is missing.
for shard in 1 2 3 4; do
    run 0 batch bar swamp two-bars rooms --random 5 -s jps --label x --shard $shard/4 -o $shard.csv
done
run 0 report 4.csv 3.csv 2.csv 1.csv
same "$(cat err)" ''
run 0 report 1.csv 2.csv 3.csv
same "$(cat err)" "tacpath: warning: there are no rows from shard 4 of 4 with the label 'x'"
run 0 report 2.csv 4.csv
has err 'no rows from shards 1, 3 of 4'
sed 3q 3.csv >short.csv
run 0 report 1.csv 2.csv short.csv 4.csv
has err "shard 3 of 4 with the label 'x' has 2 cases, and another 5"
run 0 batch bar swamp -s jps --shard 4/4 -o 4.csv
run 0 report 4.csv
has err 'fewer cases than shards'

# One's own results may give no path any cost, and cannot beat the best in silence.
run 0 batch bar swamp -s astar -o ours.csv
printf '%s\n' map,case,search,status,expanded,cost bar,1,mine,found,9,20 swamp,1,mine,no-path,9,inf \
    >mine.csv
run 0 report ours.csv mine.csv
has out 'A cost below 1'
sed 's/,20$/,22.14/; s/inf/-1/' mine.csv >rounded.csv
run 0 report ours.csv rounded.csv
lacks out 'A cost below 1'
