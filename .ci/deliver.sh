#!/bin/sh
# deliver.sh TARBALL GIT_URL: each installs to a prefix, works there with its source gone, and
# uninstalls without a trace.
set -eu
tarball=$(realpath "$1") url=$2
# shellcheck source=tests/support/common.sh
. "$(dirname "$0")/../tests/support/common.sh"

in_tmux() {
    tmux -S "$scratch/tmux" -f /dev/null "$@"
}

wait_for_screen() {
    for _ in $(seq 300); do
        in_tmux capture-pane -p >screen
        if grep -qF -- "$1" screen; then return; fi
        sleep 0.1
    done
    in_tmux kill-server
    has screen "$1"
}

# deliver FOLDER
deliver() {
    prefix=$scratch/$1-prefix
    TACPATH=$prefix/bin/tacpath
    (cd "$1" && ./configure -q --prefix="$prefix" --disable-static CFLAGS=-O0 &&
        make -s -j "$(nproc)" install)
    mv "$1" gone

    run 0 batch --check --preset obstacle two-bars
    has out 25.313708
    in_tmux new-session -d -x 80 -y 24 env HOME="$scratch" "$TACPATH" two-bars
    wait_for_screen expanded
    in_tmux send-keys Enter
    wait_for_screen 25.31
    in_tmux kill-server

    mv gone "$1"
    make -s -C "$1" uninstall
    same "$(find "$prefix" ! -type d -o -name '*tacpath*')" ''
}

mkdir tarball
tar -xzf "$tarball" -C tarball --strip-components=1
git clone -q "$url" clone

# The tarball holds every file of the project but git's own and these checks.
git -C clone ls-files | grep -v -e '^\.git' -e '^\.ci/' | while read -r file; do
    [ -e "tarball/$file" ] || fail "the tarball lacks $file"
done

deliver tarball
autoreconf -i clone
deliver clone
