#!/bin/sh
# CMake finds the installed library, wherever it has been moved to, and links an example with it.
# shellcheck source=tests/support/installed.sh
. "$SOURCE_DIR/tests/support/installed.sh"

need_command cmake
unset LD_LIBRARY_PATH MAKEFLAGS
prefix=$(dirname "$(dirname "$(installed tacpath.h)")")
version=$(pkg-config --modversion tacpath)
mkdir game
cp "$(installed route.c)" game
cat >game/CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.13)
project(game C)
find_package(tacpath ${WANTED} REQUIRED)
find_package(tacpath REQUIRED)
add_executable(route route.c)
target_link_libraries(route tacpath::tacpath)
END

# configure VERSION
configure() {
    cmake -S game -B build -DCMAKE_PREFIX_PATH="$prefix" -DWANTED="$1" >out 2>&1
}

links() {
    { configure "$version;EXACT" && cmake --build build >out 2>&1; } || fail "$(cat out)"
    build/route >out
    has out '8,3 costs 14.828427'
}

links
configure 1.0 || fail "it does not serve for an earlier version: $(cat out)"
! configure 99 || fail 'it serves for a later version'
has out "version: $version"

if [ -e "$libdir/libtacpath.a" ]; then
    rm -f "$libdir"/libtacpath.so* "$libdir"/libtacpath*.dylib
    links
fi
