#!/bin/sh
# The README's counts beside the papers' are the program's.
# shellcheck source=tests/support/common.sh
. "$SOURCE_DIR/tests/support/common.sh"

# in_readme SCENE SEARCH_OPTIONS...
in_readme() {
    run 0 batch "$@"
    same "$(grep "^    $1 " "$SOURCE_DIR/README" | grep -o '/[0-9]*' | tr -d '\n')" \
        "$(awk -F, 'NR > 1 { printf "/%d", $17 - $18 }' out)"
}

for scene in bar edge-bar swamp two-bars upward-swamp; do
    in_readme $scene --preset obstacle -s soaa:wall1
done
for number in 1 2 3 4 5; do
    in_readme tactical-$number -s astar:euclid -s astar:tactical1 -s astar:tactical2 \
        -s astar:landmarks
done
