#!/bin/sh
# One route: its drawing, its figures and its files.
# shellcheck source=tests/batch/results.sh
. "$SOURCE_DIR/tests/batch/results.sh"

printf 'tacpath 1\ndiagonals none\ncase 0,0 4,0\nmap\n..#..\n#...#\n' >ford.tac
run 0 find ford.tac -s astar
same "$(sed 's/  time .*//' out)" 'S*#*G
#***#
S start  G goal  * route  # wall
astar:manhattan (optimal) from 0,0 to 4,0: found
cost 6.000000 (the best)
steps 6  length 6.000000  exposure 0
expanded 7  reopened 0  generated 7'

# The search is the option's, else the scene's, else the library's default, and lists every cell.
run 0 find bar
has out 'astar:euclid (optimal)'
run 0 find ford.tac --format json
has out '"search": "jps:manhattan"'
has out '"path": [[0, 0], [1, 0], [1, 1], [2, 1], [3, 1], [3, 0], [4, 0]]}'
has out '"published": null'

run 0 find wall2-detour -s astar:wall2
has out '(no bound)'
has out 'cost 18.656854 (8.2% above the best, 17.242641)'
run 0 find tactical-1 -s astar:bound=1.5
has out '(at most 1.5 times the best)'
has out ': costly  # wall  ! threat'
run 0 find - --from 1,1 --to 1,1 --format csv <ford.tac
same "$(columns out case status cost steps)" ',found,0.000000,0'

# A cell is costly against the map's mean, whether or not it was expanded.
printf 'S1191G118\n' >hills.txt
run 0 find hills.txt --from 4,0 --to 0,0 -s dijkstra
same "$(sed 1q out)" 'G***S---='
run 0 find hills.txt --to 1,0 -s astar
same "$(sed 1q out)" 'SG.:....:'

# Failure is never passed off as a route.
printf 'S..#../...#.G/...#..\n' | tr / '\n' >split.txt
run 1 find split.txt
has out ': no path'
lacks out cost
run 1 find split.txt --format json
has out '"status": "no-path", "cost": null'
has out '"path": []'
for goal in 5,1 3,1; do
    run 1 find split.txt --to $goal --nearest --format csv
    same "$(columns out goal_x goal_y status cost best_cost)" "$goal,partial,2.414214,2.414214"
    has out 'the nearest reachable cell is 2,1'
done
run 0 find split.txt --to 1,0 --nearest
has out ': found'
run 2 find split.txt --to 3,1
has err wall
has err --nearest
run 2 find split.txt --from 3,1 --nearest
has err wall
run 2 find split.txt --from 6,0
ford_map bare.map
run 2 find bare.map
has err '--from X,Y --to X,Y'

run 0 find two-bars -s astar:wall1 --format csv --image route.svg --trace trace.csv
same "$(rows trace.csv)" "$(columns out expanded)"
has route.svg '</svg>'
run 0 find two-bars -s astar:wall1 --trace -
cmp out trace.csv || fail "a trace on standard output is not alone there"
run 1 find split.txt --nearest --trace trace.csv --image route.svg
same "$(tail -n 1 trace.csv | cut -d, -f2,3)" 2,1
run 2 find bar --image no/such.svg
has err 'no/such.svg: '
run 2 find bar --image route.png
has err .svg
printf '1,2\n3,4\n' >costs.csv
run 2 find costs.csv --from 0,0 --to 1,1 --trace costs.csv
has costs.csv 3,4

# on_terminal COLUMNS ROWS ARGUMENT...
on_terminal() {
    python3 "$SOURCE_DIR/tests/cli/on_terminal.py" "$@" >out
}

need_command python3
run 0 generate caves --size 300x200 -o caves.tac
NO_COLOR=1 TERM=xterm on_terminal 80 24 "$TACPATH" find caves.tac
[ "$(wc -l <out)" -lt 24 ] || fail "the drawing is too tall"
same "$(awk 'length > 80' out)" ''
has out 'each mark is 6x12 cells'
has out '* route'
lacks out "$(printf '\033')"
NO_COLOR='' TERM=xterm on_terminal 80 24 "$TACPATH" find tactical-1
lacks out 'scaled down'
has out "$(printf '\033[')"
# In colour, a scaled map has two blocks to a character. The wall is white over the background.
printf '%s\n' 'S.#G' '....' '####' >tall.txt
NO_COLOR='' TERM=xterm LC_ALL=C.UTF-8 on_terminal 4 2 "$TACPATH" find tall.txt -s greedy
same "$(sed "2!d; s/$(printf '\033')//g" out)" '[37;49m▀▀▀▀[m'
on_terminal 1 1 "$TACPATH" find caves.tac
has out ': found'
