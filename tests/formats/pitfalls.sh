#!/bin/sh
# Faults that users of other pathfinders have reported, each with the right answer.
# shellcheck source=tests/formats/common.sh
. "$SOURCE_DIR/tests/formats/common.sh"

searches='astar dijkstra astar:euclid astar:tactical1 astar:wall1 astar:landmarks soaa jps'
# everyone COST FILE ARGS...: each search that promises the best route finds it.
everyone() {
    for search in $searches; do
        costs "$@" -s "$search"
    done
}

# A heuristic scaled by the local cost, not the cheapest
grid 'S3.....G/.######./........'
everyone 9 grid.txt --diagonals none

# A wrong octile formula
grid 'S....##/..#..../......./#.#...G'
everyone 7.242641 grid.txt

# route: the cells in the JSON that find wrote.
route() {
    tr -d ' \n' <out | sed 's/.*"path":\[\[//; s/\]\].*//; s/\],\[/ /g'
}

# A diagonal priced as a straight step
grid '......./......./S.....G/.......'
everyone 6 grid.txt
for search in $searches; do
    run 0 find grid.txt --format json -s "$search"
    same "$(route)" '0,2 1,2 2,2 3,2 4,2 5,2 6,2'
done

# The corner rule not obeyed
grid 'S.#./.#../#.../...G'
for search in $searches; do
    for rule in none clear corner; do
        run 1 find grid.txt --diagonals $rule -s "$search"
    done
done
everyone 4.828427 grid.txt --diagonals always
grid 'S#G/.../...'
everyone 4 grid.txt
everyone 2.828427 grid.txt --diagonals corner

# A jump search that lists only its jump points
grid 'S...../....../....#./.....G'
everyone 6.242641 grid.txt
run 0 find grid.txt --format json -s jps
same "$(route | tr ' ' '\n' | awk -F, '
    NR > 1 && ($1 - x) ^ 2 <= 1 && ($2 - y) ^ 2 <= 1 { steps++ } { x = $1; y = $2 }
    END { print NR, steps }')" '6 5'

# State left from the last search
put twice.tac 'tacpath 1\ndiagonals none\ncase 0,0 4,2\ncase 0,0 4,2\nmap\n...#.\n.#...\n...#.\n'
for search in $searches; do
    run 0 batch twice.tac -s "$search"
    same "$(sed 1d out | cut -d, -f10 | paste -sd' ' -)" '6.000000 6.000000'
done

# A start equal to the goal that looks like failure
for search in $searches greedy soaa-paper; do
    costs 0 grid.txt --from 1,1 --to 1,1 -s "$search"
    same "$(column status)" found
    run 0 find grid.txt --from 1,1 --to 1,1 --format json -s "$search"
    same "$(route)" 1,1
done

# A failure that returns a partial route as an answer
grid 'S..#../...#.G/...#..'
for search in $searches; do
    run 1 find grid.txt --format csv -s "$search"
    same "$(column status)$(column cost)" no-path
    "$TACPATH" find grid.txt --nearest --format json -s "$search" >out || [ $? = 1 ]
    has out '"partial"'
    has out 2.414214
    same "$(route | sed 's/.* //')" 2,1
done

# Sums that overflow
put dear.csv '1,1000000000,1000000000,1000000000,1000000000,1000000000\n'
run 2 find dear.csv --from 0,0 --to 5,0
has err '1,000,000'
awk 'BEGIN { for (i = 0; i < 1001; i++) printf "1000000,"; print 1 }' >long.csv
for search in $searches; do
    run 2 find long.csv --from 1001,0 --to 0,0 -s "$search"
    has err limit
done

# ROS's unknown cells read as free
put ros.pgm 'P2 5 3 255\n254 254 205 254 254\n254 254 205 254 254\n254 254 254 254 254\n'
everyone 8 ros.pgm --from 0,0 --to 4,0 --diagonals none
if [ "$WITH_LIBYAML" = yes ]; then
    put ros.yaml 'image: ros.pgm\noccupied_thresh: 0.65\nfree_thresh: 0.196\n'
    everyone 8 ros.yaml --from 0,0 --to 4,0 --diagonals none
    lacks err 205
    put ros.yaml 'image: ros.pgm\noccupied_thresh: 0.65\nfree_thresh: 0.25\n'
    everyone 4 ros.yaml --from 0,0 --to 4,0 --diagonals none
    has err 205
fi

# Terrain maps that do not load
put terrain.map 'type octile\nheight 2\nwidth 5\nmap\nAABAA\nAAAAA\n'
run 2 find terrain.map --from 0,0 --to 4,0
has err "'A'"
has err --tile
everyone 4.828427 terrain.map --from 0,0 --to 4,0 --tile A=0 --tile B=4
