# shellcheck shell=sh
# Sourced instead of common.sh by tests of an installed copy, which it stages under $stage.
# shellcheck source=tests/support/common.sh
. "$SOURCE_DIR/tests/support/common.sh"

stage=$scratch/stage

staged_make() {
    MAKEFLAGS='' "$MAKE" -C "$BUILD_DIR" "$1" DESTDIR="$stage" >make.log 2>&1 ||
        fail "make $1: $(cat make.log)"
}

# installed NAME: the path of an installed file.
installed() {
    find "$stage" -name "$1" | grep . || fail "$1 was not installed"
}

staged_make install
libdir=$(dirname "$(installed libtacpath.la)")
export LD_LIBRARY_PATH="$libdir" PKG_CONFIG_SYSROOT_DIR="$stage"
export PKG_CONFIG_ALLOW_SYSTEM_CFLAGS=1 PKG_CONFIG_ALLOW_SYSTEM_LIBS=1
PKG_CONFIG_LIBDIR=$(dirname "$(installed tacpath.pc)")
export PKG_CONFIG_LIBDIR
