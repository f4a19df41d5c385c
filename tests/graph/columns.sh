#!/bin/sh
# A search's line in find's figures, its JSON and the columns.
# shellcheck source=tests/batch/results.sh
. "$SOURCE_DIR/tests/batch/results.sh"

# One leg of 3 by 4, over cells that cost 2.
printf 'tacpath 1\ntile . 1\ncase 0,0 4,3\nmap\n.....\n.....\n.....\n.....\n' >open.tac

run 0 batch open.tac -s astar -s astar:smooth=on -s theta -s navmesh -s waypoints:side=2
line=2,5.000000,10.000000
same "$(columns out corners line_length line_cost)" ",, $line $line $line $line"

run 0 batch open.tac -s theta --walk
same "$(columns out status corners line_length line_cost)" found,,,

run 0 find open.tac -s theta
has out 'corners 2  line length 5.000000  line cost 10.000000'
run 0 find open.tac -s theta --format json
has out '"line": [[0, 0], [4, 3]]'
run 0 find open.tac -s astar --format json
has out '"line_cost": null'
has out '"line": []'

# The one edge is of no use to these endpoints.
printf 'tacpath 2\nedge 0,0 0,1\ncase 0,0 2,0\nmap\n.#.\n.#.\n...\n' >bend.tac
run 0 batch bend.tac -s waypoints -s navmesh
same "$(columns out cost note)" '6.000000,fell back 6.000000,'
