#!/bin/sh
# --check on a sample of the Moving AI benchmarks.
# shellcheck source=tests/batch/results.sh
. "$SOURCE_DIR/tests/batch/results.sh"

need_data
for folder in "$TEST_DATA"/movingai/*/; do
    case $folder in
    */wc3/ | */quirks/) ;;
    *) set -- "$@" "$folder" ;;
    esac
done
scenarios=$(find "$@" -name '*.scen' | wc -l)

run 0 batch --check --sample 20 -j 2 -s astar -s soaa -s jps -s astar:landmarks \
    -s hierarchy "$@"
same "$(rows out)" $((scenarios * 20 * 5))
lacks out ,invalid,
has err "check passed; cases: $((scenarios * 20)), with a published length: $((scenarios * 20))"

# Some of these cases lie in water, which is a wall here, and others disagree with their lengths.
run 1 batch --check -s jps "$TEST_DATA/movingai/wc3"
has out ,invalid,
has out ,found,
has err 'but the published length is'
has err 'check failed for'

run 2 batch "$TEST_DATA/movingai/quirks/AR0011SR.map.scen"
has err 512
