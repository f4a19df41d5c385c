#!/bin/sh
# The examples in C and C++ build against an installed copy, as their comments say, and run.
# shellcheck source=tests/support/installed.sh
. "$SOURCE_DIR/tests/support/installed.sh"

# example COMPILER FILE ARGS...
example() {
    compiler=$1 file=$2
    shift 2
    # shellcheck disable=SC2046,SC2086 # lists of words
    $compiler $CFLAGS -Wall -Wextra -pedantic -Werror "$(installed "$file")" -o example \
        $(pkg-config --cflags --libs tacpath)
    ./example "$@" >out
    cat out
}

example "$CC -std=c99" route.c
has out '0,1 '
has out '8,3 costs 14.828427'

example "$CC -std=c99" game.c
has out 'tank: 61 steps, 1 mended'
grep -q '^scout: [0-9]* steps' out || fail 'the scout did not arrive'

example "$CC -std=c99" heuristic.c "$SOURCE_DIR/maps/tactical-1.tac"
same "$(grep -c 'cost 297.338095, bound 1,' out)" 3
awk '{ print $NF }' out | sort -c -n -r -u || fail 'a better heuristic should expand fewer cells'

need_command "${CXX:=c++}"
example "$CXX -std=c++11" route.cpp
same "$(cat out)" '0,0 0,1 1,1 2,1 2,0 costs 4'
