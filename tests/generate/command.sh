#!/bin/sh
# A seed gives the same scene on every platform, and in every version.
# shellcheck source=tests/support/common.sh
. "$SOURCE_DIR/tests/support/common.sh"

pinned() {
    run 0 generate "$1" --size "$2" --seed "$3" --cases 5
    same "$1 $2 $(grep -E '^(case |threat |[^ ]*$)' out | cksum)" "$1 $2 $4"
}

pinned maze 80x20 1 '1177720549 1703'
pinned maze 301x257 9223372036854775807 '2694583067 77713'
pinned rooms 80x20 1 '175819436 1705'
pinned rooms 301x257 9223372036854775807 '3569182331 77712'
pinned caves 80x20 1 '1881100338 1704'
pinned caves 301x257 9223372036854775807 '3930717131 77715'
pinned random 80x20 1 '362478651 1702'
pinned random 301x257 9223372036854775807 '2172840183 77715'
pinned battlefield 80x20 1 '1447950557 1758'
pinned battlefield 301x257 9223372036854775807 '3569896046 78711'

# Patrols are those of the map option, on the same ground.
run 0 generate battlefield --seed 5 -o still.tac
run 0 convert still.tac moving.tac --patrols 9 --seed 5
run 0 generate battlefield --seed 5 --patrols 9
has out ' patrol '
has out '# From: tacpath generate battlefield --size 80x20 --seed 5 --cases 1 --patrols 9'
same "$(grep -v '^# From' out)" "$(grep -v '^# From' moving.tac)"
run 2 generate maze --patrols 9
has err 'only a battlefield'

run 0 generate caves -o one.tac
same "$(cat out)" ""
run 0 generate caves --size 80X20 --seed 1 --cases 1
cmp out one.tac || fail "the defaults are not as documented"
run 0 generate caves --seed 2
[ "$(tail -n 20 out)" != "$(tail -n 20 one.tac)" ] || fail "the seed changes nothing"
run 0 generate caves --cases 0
lacks out "case "
same "$(tail -n 20 out)" "$(tail -n 20 one.tac)"

for size in 80 x20 80x 8x8x8 1.5x2; do
    run 2 generate maze --size $size -o one.tac
    has err "as in 256x128, not '$size'"
done
run 2 generate maze --size 0x5 -o one.tac
has err "--size: a map of 0x5 has no cells"
for size in 65536x1 99999999999x99999999999; do
    run 2 generate maze --size $size -o one.tac
    has err "limit of 65,535 cells a side"
done
run 2 generate maze --size 8193x8192 -o one.tac
has err "limit of 67,108,864 cells in all"
has one.tac "title Caves"
run 2 generate cave
has err battlefield
run 2 generate maze --cases 1000001
run 2 generate maze -o maze.map
has err "tacpath convert"
echo '<map width="1"></map>' >level.tmx
run 2 generate maze -o level.tmx
has level.tmx '<map '
run 2 generate maze -o nowhere/maze.tac
has err "tacpath: nowhere/maze.tac: "
