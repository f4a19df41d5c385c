#!/bin/sh
# The bundled scenes are installed, have routes, and are what they say they are.
# shellcheck source=tests/support/common.sh
. "$SOURCE_DIR/tests/support/common.sh"

for scene in "$SOURCE_DIR"/maps/*.tac; do
    has "$SOURCE_DIR/maps/local.mk" "maps/${scene##*/}"
    run 0 batch "$scene" -s astar
    has out ,found,
    lacks out ,no-path,
    lacks out ,invalid,
    awk 'grid && (++rows > 20 || length > 80) { large = 1 } /^map$/ { grid = 1 }
        END { exit large && rows < 256 }' "$scene" || fail "$scene neither fits 80x20 nor is large"

    recipe=$(sed -n 's/^# From: tacpath //p' "$scene")
    [ -n "$recipe" ] || continue
    # shellcheck disable=SC2086
    run 0 $recipe
    same "$(grep -Ev '^(title|search) ' out | cksum)" "$(grep -Ev '^(title|search) ' "$scene" | cksum)"
done

# The route takes the way that the title promises.
run 0 find ambush --format json
tr -d ' ' <out | grep -Eq '\[20,[34]\]' || fail "the route misses the ford"
run 0 find ambush -s astar:threat=0 --format json
tr -d ' ' <out | grep -Fq '[20,12]' || fail "with no threats, the route misses the bridge"
run 0 find fortress --format json
tr -d ' ' <out | grep -Fq '[45,16]' || fail "the route misses the postern"
run 0 find breakout
grep -Eq 'exposure 0 +waits [1-9]' out || fail "the breakout does not wait, or is seen"
run 0 find breakout --walk -s astar:replan=1
grep -Eq 'exposure [1-9]' out || fail "the breakout needs no foresight"

run 0 find crossroads --format csv
has out ',found,67.071068,'

# takes SEARCH CELL: on the harbour, that search's route goes through the cell.
takes() {
    run 0 find harbour -s "$1" --format json
    tr -d ' ' <out | grep -Fq "[$2]" || fail "$1 misses $2"
}
takes astar 27,8
takes astar:unit=tank 27,2
takes astar:unit=boat 27,11
