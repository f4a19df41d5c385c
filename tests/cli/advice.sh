#!/bin/sh
# The notes on requests that are valid, but may not do what the user expects.
# shellcheck source=tests/support/common.sh
. "$SOURCE_DIR/tests/support/common.sh"

quiet() {
    run 0 "$@"
    same "$(cat err)" ''
}

run 0 find sentry -s astar --time 3
has err 'priced as at tick 3, unless you give --walk'
run 0 batch bar sentry heist -s timed -s astar
same "$(grep -c 'the threats move' err)" 1
quiet find sentry -s astar --walk
quiet find sentry -s timed
quiet find ambush -s astar

[ "$WITH_MUPARSER" = yes ] || exit 0
run 0 find bar --heuristic mine=0
has err '-s astar:mine uses it'
run 0 batch bar --heuristic mine=0 -s astar
has err '-s astar:mine uses it'
quiet find bar --heuristic mine=0 --heuristic other=1 -s astar:Other
