#!/bin/sh
# cross.sh ZIG TARGET HOST: in an empty folder, compiles every source file of the library and the
# program for another system, against that system's C headers, which zig carries. Nothing is linked.
set -eu
zig=$1 target=$2 host=$3
root=$(cd "$(dirname "$0")/.." && pwd)

# These libraries' headers are the same everywhere. They are set apart from this system's own.
mkdir -p include
for package in libncurses-dev libcsv-dev libpng-dev libyaml-dev libjansson-dev libexpat1-dev \
    zlib1g-dev libzstd-dev libmuparser-dev libcgif-dev; do
    dpkg -L "$package:$(dpkg --print-architecture)" | grep '^/usr/include/[^/]*\.h$' |
        xargs -I {} ln -sf {} include
done

# Unlike plain clang, zig bars 512-bit vectors even in a function that asks for them.
case $target in x86_64-*) target="$target -mevex512" ;; esac

"$root/configure" -q --host="$host" --enable-werror --disable-shared \
    --disable-dependency-tracking CC="$zig cc -target $target" AR="$zig ar" RANLIB=: \
    CFLAGS='-O0 -g0 -Wno-enum-float-conversion' CPPFLAGS="-isystem $PWD/include" \
    PKG_CONFIG=pkg-config NCURSESW_CFLAGS=' ' NCURSESW_LIBS=' ' ac_cv_lib_csv_csv_parse=yes
make -s -k -j "$(nproc)" tacpath CCLD=:
