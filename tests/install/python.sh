#!/bin/sh
# The example in Python calls an installed copy.
# shellcheck source=tests/support/installed.sh
. "$SOURCE_DIR/tests/support/installed.sh"

need_command python3
case $CFLAGS in *-fsanitize=*) skip 'Python cannot load a library built with sanitizers' ;; esac
[ -e "$libdir/libtacpath.so.1" ] || skip 'no shared library'

python3 "$(installed route.py)" "$SOURCE_DIR/maps/two-bars.tac" >out
has out 'costs 25.313708'
! python3 "$(installed route.py)" missing.tac 2>err || fail 'a missing file went unnoticed'
has err 'cannot open'
