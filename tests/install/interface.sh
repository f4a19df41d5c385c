#!/bin/sh
# The header, the manual and the shared library agree with each other and with exports.txt.
# A name on that list is kept for good: add to it, but never take from it.
# shellcheck source=tests/support/installed.sh
. "$SOURCE_DIR/tests/support/installed.sh"
export LC_ALL=C

header=$(installed tacpath.h)
exports=$SOURCE_DIR/tests/install/exports.txt
sed -e 's/\\f[BIRP]//g' -e 's/\\-/-/g' "$(installed libtacpath.3)" >manual

# One a line, without white space.
prototypes() {
    tr -d ' \n' | tr ';' '\n'
}

sed -n '/^TACPATH_API/{:more
/;/!{N;bmore
}
s/^TACPATH_API//p;}' "$header" | prototypes | sort >declared
sed -n '/^\.EX/,/^\.EE/p' manual | grep -v '^\.' | prototypes >shown
while read -r prototype; do
    grep -qxF -- "$prototype" shown || fail "libtacpath(3) lacks $prototype"
done <declared

grep -oE '(tacpath|TACPATH)_[A-Za-z0-9_]+' "$header" | grep -vxE 'TACPATH_(API|H)' | sort -u >named
grep -oE '(tacpath|TACPATH)_[A-Za-z0-9_]+' manual | sort -u | diff named - ||
    fail 'the header (<) and libtacpath(3) (>) name different things'

sed 's/(.*//; s/.*tacpath_/tacpath_/' declared | sort | diff "$exports" - ||
    fail 'exports.txt (<) and the header (>) differ'

[ -e "$libdir/libtacpath.so.1" ] || skip 'no shared library'
nm -D --defined-only "$libdir/libtacpath.so.1" | awk '{ print $3 }' | sort | diff "$exports" - ||
    fail 'exports.txt (<) and the library (>) differ'
! nm -D --undefined-only "$libdir/libtacpath.so.1" |
    grep -E ' (exit|_exit|stdout|stderr|printf|puts|setlocale|getenv|rand)(@|$)' ||
    fail 'the library must not print, exit or use the state of its host'
