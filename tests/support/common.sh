# shellcheck shell=sh
# Sourced by every command test, which then runs in an empty folder of its own.
set -eu

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    printf 'FAIL: %s\n' "$*" >&2
    exit 1
}

skip() {
    printf 'SKIP: %s\n' "$*" >&2
    exit 77
}

need_data() {
    [ -d "$TEST_DATA" ] || skip "no public maps in $TEST_DATA"
}

need_command() {
    command -v "$1" >/dev/null || skip "$1 is not installed"
}

# run STATUS ARGS...: runs tacpath into the files out and err, and checks its exit status.
run() {
    wanted=$1
    shift
    status=0
    "$TACPATH" "$@" >out 2>err || status=$?
    [ "$status" = "$wanted" ] || fail "tacpath $* gave status $status, not $wanted: $(cat err)"
}

# has FILE TEXT
has() {
    grep -qF -- "$2" "$1" || fail "$1 lacks '$2': $(head -c 2000 "$1")"
}

# lacks FILE TEXT
lacks() {
    ! grep -qF -- "$2" "$1" || fail "$1 has '$2': $(head -c 2000 "$1")"
}

# same ACTUAL EXPECTED
same() {
    [ "$1" = "$2" ] || fail "got '$1', not '$2'"
}
