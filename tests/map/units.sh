#!/bin/sh
# Kinds of unit in find and batch.
# shellcheck source=tests/batch/results.sh
. "$SOURCE_DIR/tests/batch/results.sh"

cat >gate.tac <<'END'
tacpath 2
unit tank size 3
unit boat tile W 0
unit boat tile . wall
unit scout weight threat 0
threat 1,1 8 2
case 1,1 7,1
map
....#....
.........
....#....
....#....
.........
.........
.........
WWWWWWWWW
END

run 0 batch gate.tac -s astar:unit=scout -s jps:unit=TANK -s astar:unit=scout:threat=1 --check
same "$(columns out search)" \
    'astar:octile:unit=scout jps:octile:unit=tank astar:octile:unit=scout:threat=1'
same "$(columns out cost map_cost)" \
    '6.000000,6.000000 16.828427,16.828427 10.000000,6.000000'

run 2 find gate.tac -s astar:unit=ship
has err "no unit is called 'ship'; the map has tank, boat, scout"
run 2 find gate.tac -s astar:unit=tank --from 1,1 --to 5,1
has err 'the goal 5,1 has no room for a unit of size 3; --nearest'
run 2 find gate.tac -s astar:unit=boat --from 0,7 --to 5,1
has err "the goal 5,1 is on a tile that is a wall to the unit 'boat'; --nearest"
run 1 find gate.tac -s astar:unit=boat --from 0,7 --to 5,1 --nearest --format csv
has out 'the nearest reachable cell is 5,7'

# Random pairs suit every unit, in whatever order they are asked for.
run 0 batch gate.tac --random 30 -s astar -s astar:unit=tank --check
same "$(columns out status | tr ' ' '\n' | sort -u)" found
run 0 batch gate.tac --random 30 -s astar:unit=boat
same "$(columns out status start_y | tr ' ' '\n' | sort -u)" found,7
run 2 batch gate.tac --random 1 -s astar -s astar:unit=boat
has err 'for all of these units'

# A published length is that of a plain unit.
printf 'version 1\n0 gate.tac 9 8 1 1 7 1 6\n' >gate.scen
run 0 batch gate.scen --check -s astar:costs=off -s astar:unit=tank:costs=off
same "$(columns out cost published)" '6.000000,6.000000 12.828427,'
