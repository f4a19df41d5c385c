#!/bin/sh
# What find can be asked besides the route between two cells.
# shellcheck source=tests/batch/results.sh
. "$SOURCE_DIR/tests/batch/results.sh"

# The marsh makes the goal that is fewer steps away the dearer one. 6,2 is walled in.
cat >yard.tac <<'END'
tacpath 1
diagonals none
tile m 9
map
.m.....
.#.#.##
...#.#.
END

run 0 find yard.tac --from 2,0 --to-any 0,0 --to-any 6,2 --to-any 4,2 --format csv
same "$(columns out goal_x goal_y status cost)" 4,2,found,4.000000
run 0 find yard.tac --from 2,0 --to-any 0,0 --to-any 4,2 -s astar:terrain=0
has out 'from 2,0 to 0,0: found'
run 1 find yard.tac --from 2,0 --to-any 6,2 --format csv
same "$(columns out status cost)" no-path,
has err 'no path leads from 2,0 to any of the goals'
run 2 find yard.tac --from 2,0 --to-any 0,0 --to-any 1,1
has err 'the goal 1,1 is on a wall'
lacks err --from-nearest
run 2 find yard.tac --from 2,0 --to-any 0,0 --to 4,2
has err 'leave out --to'
run 2 find yard.tac --to-any 0,0
has err 'add --from'
run 2 find yard.tac --from 2,0 --to-any 0.5,1
has err "not '0.5,1'"

# The threat sees along the top row and down its own column.
run 0 find yard.tac --threat 4,0 --from 4,0 --to cover --format json
has out '"path": [[4, 0], [3, 0], [2, 0], [2, 1]'
run 0 find yard.tac --from 4,0 --to=cover --format csv
same "$(columns out goal_x goal_y steps)" 4,0,0
run 1 find yard.tac --threat 6,2 --from 6,2 --to cover
has err 'a cell that no threat sees'
run 2 batch yard.tac --from 4,0 --to cover
has err X,Y

# Costs count from the start: leaving the marsh is cheap, and entering it dear.
run 0 find yard.tac --from 1,0 --within 2 --format csv
same "$(cat out)" 'x,y,cost,parent_x,parent_y
0,0,1.000000,1,0
1,0,0.000000,1,0
2,0,1.000000,1,0
3,0,2.000000,2,0
0,1,2.000000,0,0
2,1,2.000000,2,0'
run 0 find yard.tac --from 2,0 --within 2
same "$(sed 3q out)" '.:S--..
.#-#.##
..-#.#.'
has out '5 cells are within 2 of 2,0'
run 0 find yard.tac --from 2,0 --within 2 --to 2,2 --format json
has out '{"x": 2, "y": 2, "cost": 2.000000, "parent_x": 2, "parent_y": 1}'
has out '"path": [[2, 0], [2, 1], [2, 2]]}'
run 1 find yard.tac --from 2,0 --within 2 --to 1,0
has out '1,0 is not one of them'
# A cost as it was printed, although it was rounded down.
run 0 find two-bars --from 0,0 --to 1,1 --within 1.414213562
run 0 find two-bars --from 0,0 --to 2,2 --within 2.828427
run 1 find two-bars --from 0,0 --to 2,2 --within 2.828426
run 2 find yard.tac --from 2,0 --within -1
has err 'from 0 up'
run 2 find yard.tac --from 2,0 --within 2 --image within.svg
has err '--image'
run 2 find yard.tac --from 2,0 --within 2 --sees
has err 'one at a time'

run 0 find yard.tac --from 0,0 --to 6,0 --sees
same "$(cat out)" '0,0 sees 6,0'
run 1 find yard.tac --from 0,2 --to 4,2 --sees --format json
same "$(cat out)" '{"sees": false}'
run 2 find yard.tac --from 0,2 --to 7,2 --sees
has err 'off the 7x3 map'

run 0 find yard.tac --route '0,0 1,0 2,0' --weight terrain=2
same "$(cat out)" 'the route is legal
steps 2  cost 20.000000
before weights:  terrain 9.000000  hug 0.000000  threat 0.000000'
run 1 find yard.tac --route '[[0, 0], [1, 0], [1, 1]]' --format csv
same "$(cat out)" 'legal,legal_cells,cost,layer_terrain,layer_hug,layer_threat
false,2,10.000000,9.000000,0.000000,0.000000'
run 1 find yard.tac --route '0,0 0,1 1,2'
has out 'blocked at 1,2: no legal step leads there from 0,1'
run 1 find yard.tac --route -1,0
has out 'blocked at -1,0, where the unit cannot stand'
for route in '' '0,0 1' '0,0,5 1,0,5' '0 0 1 0'; do
    run 2 find yard.tac --route "$route"
    has err 'takes cells as X,Y'
done
# A route that find gave costs the same when it is given back, also among guards that move.
run 0 find sentry -s timed --format json
route=$(sed 's/.*"path": \(\[[][0-9, ]*\]\).*/\1/' out)
run 0 find sentry --walk --route "$route" --format json
has out '"legal": true'
has out '"cost": 48.000000'
run 0 find sentry --route "$route" --format json
lacks out '"cost": 48.000000'

for question in --to=0,0 --to=cover --to-any=0,0 --within=3; do
    run 2 find yard.tac --from 3,2 "$question"
    has err 'the start 3,2 is on a wall; --from-nearest'
done
run 0 find yard.tac --from 3,2 --to 0,0 --from-nearest --format csv
same "$(columns out start_x start_y cost)" 2,2,4.000000
has err 'starting at 2,2'

run 1 find yard.tac --from 0,0 --to 6,2 -s astar:regions=on --format csv
same "$(columns out search status expanded)" astar:manhattan:regions=on,no-path,0
