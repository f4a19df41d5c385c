#!/bin/sh
# same_rows.sh TACPATH OTHER: a build for another processor gives the same scenes and results, and
# copes with files past 4 GiB.
set -eu
first=$(realpath "$1") second=$(realpath "$2")
# shellcheck source=tests/support/common.sh
. "$(dirname "$0")/../tests/support/common.sh"

# results TACPATH FOLDER
results() (
    TACPATH=$1
    mkdir "$2" && cd "$2" && mkdir maps
    for kind in maze rooms caves random battlefield; do
        run 0 generate $kind --size 64x64 --cases 20 -o maps/$kind.tac
    done
    for settings in '' '--tactical --threats 1/500' '--tactical --normalize --threats 9'; do
        # shellcheck disable=SC2086 # a list of words
        run 0 batch maps tactical-1 $settings --preset exact --preset obstacle \
            --preset tactical -s astar:bound=1.1 -s jps:bound=1.3 -s greedy \
            -s hierarchy -s theta -s navmesh -s waypoints -s bidirectional:smooth=on -s dstar-lite
        # All but the two times.
        cut -d, -f1-19,22- out >>rows.csv
    done
    run 0 batch heist breakout --preset walk -s timed:horizon=8 --random 5
    cut -d, -f1-19,22- out >>rows.csv
    rm out err
)

results "$first" first
results "$second" second
diff -r first second >differences || fail "$(head -n 20 differences)"
has second/rows.csv ',1.1,'

# Sparse, so it takes no room.
TACPATH=$second
truncate -s 5G huge.tac
run 2 find huge.tac
has err 'larger than the limit of 1 GiB'
