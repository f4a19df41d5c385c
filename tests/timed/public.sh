#!/bin/sh
# On a game map full of patrols, foreseeing them meets far less danger than planning again.
# shellcheck source=tests/batch/results.sh
. "$SOURCE_DIR/tests/batch/results.sh"

need_data
run 0 batch "$TEST_DATA/movingai/bg512/AR0011SR.map" --walk --check --sample 3 --tactical \
    --threats 1/2000 --threat-range 16 --threat-cone 120 --patrols 24 \
    -s astar:replan=16 -s timed -s timed:horizon=32
columns out danger | tr ' ' '\n' | awk '{ sum[NR % 3] += $1 }
    END { exit !(sum[1] > 2 * sum[0] && sum[0] > sum[2]) }' ||
    fail "too much danger: $(columns out danger)"
