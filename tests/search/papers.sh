#!/bin/sh
# The counts in docs/papers.md are the program's.
# shellcheck source=tests/support/common.sh
. "$SOURCE_DIR/tests/support/common.sh"

# in_table SCENE SEARCH_OPTIONS...
in_table() {
    run 0 batch "$@"
    same "$(grep "^    $1 " "$SOURCE_DIR/docs/papers.md" | grep -o '/[0-9]*' | tr -d '\n')" \
        "$(awk -F, 'NR > 1 { printf "/%d", $17 - $18 }' out)"
}

for scene in bar edge-bar swamp two-bars upward-swamp; do
    in_table $scene --preset obstacle -s soaa:wall1
done
for number in 1 2 3 4 5; do
    in_table tactical-$number -s astar:euclid -s astar:tactical1 -s astar:tactical2 \
        -s astar:landmarks
done
