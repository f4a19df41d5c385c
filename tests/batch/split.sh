#!/bin/sh
# Threads and shards change nothing but the times.
# shellcheck source=tests/batch/results.sh
. "$SOURCE_DIR/tests/batch/results.sh"

mkdir maps
run 0 generate caves --size 48x48 --cases 300 -o maps/1.tac
run 0 generate battlefield --size 48x48 --cases 1 -o maps/2.tac
run 0 generate maze --size 33x33 --cases 97 -o maps/3.tac
run 0 generate rooms --size 40x40 --cases 200 -o rooms.tac
run 0 convert rooms.tac maps/4.map
run 0 convert rooms.tac maps/4.map.scen

# agree SHARDS ARGUMENT...
agree() {
    shards=$1
    shift
    run 0 batch "$@"
    untimed out >whole
    for threads in 2 7 auto; do
        run 0 batch -j $threads "$@"
        untimed out | cmp - whole || fail "-j $threads changed the rows of $*"
    done

    rm -f shard-*
    for shard in $(seq "$shards"); do
        run 0 batch --shard "$shard/$shards" -j 2 -o "shard-$shard" "$@"
        columns "shard-$shard" map | tr ' ' '\n' | uniq | awk 'END { print NR }' >>shard-maps
        rows "shard-$shard" >>shard-rows
    done
    sort whole >sorted
    untimed shard-[0-9]* | sort | cmp - sorted || fail "$shards shards of $* are not the whole"
}

# spread: how far apart the largest and the smallest shard are.
spread() {
    sort -n shard-rows | awk 'NR == 1 { least = $1 } END { print $1 - least }'
}

agree 5 maps -s jps -s astar:landmarks:count=4 -s greedy
same "$(spread)" 3
# Each cut adds one map at most.
[ "$(awk '{ sum += $1 } END { print sum }' shard-maps)" -le 8 ] || fail "maps: $(cat shard-maps)"

agree 3 maps --sample 10 -s astar
same "$(spread)" 1
agree 4 maps --random 9 -s soaa --threats 3
same "$(spread)" 0
agree 3 maps/3.tac -s astar
same "$(spread)" 1

# A shard with nothing to do still writes a header.
agree 4 bar swamp -s astar
same "$(sort shard-rows | tr -d '\n')" 0011

# Just one shard reports a bad file.
echo 'tacpath 1' >maps/25.tac
failures=0
for shard in 1 2 3; do
    "$TACPATH" batch maps -s jps --shard $shard/3 >out 2>err || failures=$((failures + 1))
done
same $failures 1
