#!/bin/sh
# What the columns of a batch hold.
# shellcheck source=tests/batch/results.sh
. "$SOURCE_DIR/tests/batch/results.sh"

run 0 batch bar
same "$(head -n 1 out)" 'map,case,bucket,search,start_x,start_y,goal_x,goal_y,status,cost,best_cost,published,bound,steps,length,exposure,expanded,reopened,generated,time_us,prepare_us,note,source,settings,label,version,danger,map_cost,waits,replans,corners,line_length,line_cost,shard'
same "$(columns out search)" 'astar:octile soaa:octile jps:octile astar:landmarks'
same "$(columns out cost best_cost bound | tr ' ' '\n' | sort -u)" '22.142136,22.142136,1'
has err 'astar:landmarks'

# Searches keep their order, and run once however they are spelt.
run 0 batch bar -s greedy --preset exact -s astar:octile -s JPS
same "$(columns out search)" 'greedy:octile astar:octile soaa:octile jps:octile astar:landmarks'

# The best cost is there even if no optimal search was asked for.
run 0 batch wall2-detour -s astar:wall2
same "$(columns out cost best_cost bound)" '18.656854,17.242641,'

# A bound is rounded up, never down.
run 0 batch bar -s astar:bound=1.1 -s astar:bound=1.0000001 -s astar:manhattan
same "$(columns out bound)" '1.1 1.000001 1.414214'

# A search with weights of its own has a best cost under those weights.
printf 'tacpath 1\ntile f 9\ncase 0,0 2,0\ndiagonals none\nmap\n.f.\n...\n' >forest.tac
run 0 batch forest.tac -s greedy -s greedy:costs=off -s greedy:terrain=0.1 -s astar
same "$(columns out cost best_cost length)" \
    '11.000000,4.000000,2.000000 2.000000,2.000000,2.000000 2.900000,2.900000,2.000000 4.000000,4.000000,4.000000'

# A search's rows do not depend on its company, though they share tables.
run 0 batch tactical-1 --random 20 -s astar:landmarks:count=2
untimed out >alone
run 0 batch tactical-1 --random 20 -s jps:landmarks -s astar:landmarks:count=2 -s soaa:landmarks:count=5
untimed out | grep count=2 | cmp - alone || fail "the landmarks of one search reached another"

# A search is charged for its tables even if another built them, and for none that it does not use.
run 0 batch tactical-1 -s jps -s astar:landmarks -s soaa -s soaa:landmarks -s astar
columns out prepare_us | awk '{ exit !($1 > 0 && $2 > 0 && $3 > 0 && $4 > $2 && $5 == 0) }' ||
    fail "prepare_us: $(columns out prepare_us)"

# A bad endpoint is a row like any other.
ford_map ford.map
ford_scenario ford.map.scen ford.map '0 0 3 0 6.41421' '2 0 0 0 1' '0 0 5 0 0' '1 1 1 1 0'
run 0 batch ford.map.scen -s jps
same "$(columns out case bucket status cost published steps)" \
    '1,7,found,6.414214,6.414210,6 2,7,invalid,,1.000000, 3,7,no-path,,0.000000, 4,7,found,0.000000,0.000000,0'
grep invalid out | grep -q wall || fail "the invalid row does not say why"
has err 'invalid cases: 1 of 4'
run 0 batch ford.map --from 0,0 --to 9,9 -s astar
same "$(columns out case status)" ',invalid'

# A published length applies only without costs, under the benchmark's own rule.
run 0 batch ford.map.scen --case 1 -s astar --diagonals corner
same "$(columns out published)" ''
run 0 batch ford.map.scen --case 1 --hug 1 -s astar -s astar:costs=off
same "$(columns out published)" ' 6.414210'

run 0 batch ford.map.scen -s astar
untimed out >once
run 0 batch ford.map.scen -s astar --repeat 3
untimed out | cmp - once || fail "--repeat changed the rows"
