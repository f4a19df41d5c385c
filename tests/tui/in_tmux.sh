# shellcheck shell=sh disable=SC2154
# Sourced after common.sh by the tests that run the simulator in a tmux of their own.
need_command tmux

in_tmux() {
    tmux -u -S "$scratch/tmux" -f /dev/null "$@"
}
trap 'in_tmux kill-server 2>/dev/null || :; rm -rf "$scratch"' EXIT

# await COMMAND...
await() {
    for _ in $(seq 600); do
        if "$@"; then return; fi
        sleep 0.1
    done
    fail "waited in vain for $*: $(cat screen)"
}

shows() {
    in_tmux capture-pane -p >screen && grep -qF -- "$1" screen
}

# open_at COLUMNS ROWS ARGUMENTS...
open_at() {
    columns=$1 rows=$2
    shift 2
    in_tmux new-session -d -x "$columns" -y "$rows" env LC_ALL=C.UTF-8 \
        XDG_STATE_HOME="$scratch" TMPDIR="$scratch" "$TACPATH" "$@"
    await shows 'n step'
}

in_tmux start-server \; set -s exit-empty off
