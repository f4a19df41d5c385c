#!/bin/sh
# --walk, and the columns that tell how safe a route is.
# shellcheck source=tests/batch/results.sh
. "$SOURCE_DIR/tests/batch/results.sh"

# Frozen, timed is compared only with itself, and map_cost sets costs=off beside the others.
run 0 batch sentry -s astar -s astar:costs=off -s timed:horizon=8 --check
same "$(columns out cost best_cost danger map_cost)" \
    '215.000000,215.000000,180.000000,215.000000 35.000000,35.000000,180.000000,215.000000 115.000000,48.000000,80.000000,115.000000'

# Walking, the guard comes to meet the unit. Only timed keeps a bound.
run 0 batch sentry --walk --check -s astar:costs=off -s astar:replan=5 -s timed -s timed:bound=2:replan=9
same "$(columns out bound)" '  1 '
head -n 4 out >three
same "$(columns three cost best_cost danger map_cost steps waits replans)" \
    '35.000000,35.000000,80.000000,115.000000,35,0,0 115.000000,48.000000,80.000000,115.000000,35,0,6 48.000000,48.000000,5.000000,48.000000,43,4,0'
has three '" --walk"'

# Threads have worlds of their own, and a walk does not depend on those before it.
set -- heist --walk --random 30 -s jps:replan=1 -s timed:horizon=4 -s timed
run 0 batch "$@" --check
columns out cost best_cost danger expanded >one
run 0 batch "$@" -j 3 --repeat 2
same "$(columns out cost best_cost danger expanded)" "$(cat one)"

# This guard never leaves the corridor, so within any horizon it is cheapest to stay out of it.
printf 'tacpath 2\nthreat 20,0 900 9 patrol 21,0\ncase 0,0 39,0\nmap\n%040d\n' 0 | sed '$s/0/./g' >posted.tac
run 0 batch posted.tac --walk -s timed:horizon=1 -s timed:horizon=8 -s timed:horizon=32 -s timed:horizon=9:replan=1
same "$(columns out status)" 'found found found found'

# A camera watches each way round in turn, and the unit that plans each tick turns back for ever.
printf 'tacpath 2\ndiagonals none\nsight off\nthreat 6,2 400 3 cone 20 facing 180 turn 180\ncase 0,2 12,2\nmap\n' >dither.tac
printf '%s\n' ............. .###########. .###########. .###########. ............. >>dither.tac
run 1 find dither.tac --walk -s astar:replan=1 --format csv
same "$(columns out status steps)" 'stuck,420'
run 1 find dither.tac --walk -s astar:replan=1
has out ': stuck'
lacks out 'the best'

# The path is the one that was walked, with a cell for each tick.
run 0 find sentry --walk -s timed:horizon=8 --format json
has out '"steps": 63,'
same "$(grep -o '\[[0-9]*, [0-9]*\]' out | wc -l | tr -d ' ')" 64

# Normalised costs can be walked, but not foreseen.
run 0 batch sentry --walk --normalize -s astar -s timed
same "$(columns out status cost best_cost | cut -d' ' -f1)" 'found,37.000000,'
has out 'cannot be foreseen'
run 2 find sentry --normalize
has err 'turn it off'

run 0 find sentry -s astar:replan=1
has err 'replan= changes nothing without --walk'
run 2 find sentry -s astar:horizon=8
has err 'horizon= is for timed'
run 2 find sentry -s timed:horizon=8:bound=2
has err 'a horizon has no bound'

# A scene may be older than a key, and have a layer of that name.
printf 'tacpath 1\ncase 0,0 1,0\nmap\n..\nlayer replan\n0 4\n' >old.tac
run 0 batch old.tac -s astar:replan=0.5
same "$(columns out cost)" 3.000000

# The map's own weights may pass a limit that the search's keep.
printf 'tacpath 1\nthreat 1,0 2000000\ncase 0,0 1,0\nmap\n..\n' >dear.tac
for walk in --check --walk; do
    run 0 batch dear.tac "$walk" -s astar:costs=off
    same "$(columns out cost danger map_cost)" '1.000000,2000000.000000,'
done
