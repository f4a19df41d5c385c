#!/bin/sh
# The presets give the tables of both papers.
# shellcheck source=tests/batch/results.sh
. "$SOURCE_DIR/tests/batch/results.sh"

# near SCENE BEST_COST COUNT...: the closed cells of each search are within 10% or 3 of its count.
near() {
    scene=$1 best=$2
    shift 2
    awk -F, -v scene="$scene" -v best="$best" -v counts="$*" '
        BEGIN { wanted = split(counts, count, " ") }
        $1 != scene || ++seen > wanted || count[seen] == "-" { next }
        {
            gap = $17 - $18 - count[seen]
            gap = gap < 0 ? -gap : gap
            if ($11 != best || (gap > 3 && gap > count[seen] / 10)) { print; wrong = 1 }
        }
        END { exit wrong || seen < wanted }
    ' out || fail "$scene is not near $best and $*"
}

run 0 batch --check --preset obstacle bar edge-bar swamp two-bars upward-swamp
near bar 22.142136 127 68 - 110 45 -
near edge-bar 20.970563 112 35 - - 26 -
near swamp 23.313708 131 82 - - 47 -
near two-bars 25.313708 235 165 117 - 134 82
near upward-swamp 22.071068 124 83 70 - 59 44

run 0 batch --check --preset tactical tactical-1 tactical-2 tactical-3 tactical-4 tactical-5
near tactical-1 297.338095 769 378 60
near tactical-2 240.124892 690 435 51
near tactical-3 378.367532 1248 678 53
near tactical-4 203.764502 484 234 20
near tactical-5 402.948268 1193 645 214
grep -v -e euclid -e tactical1 out >inflated
same "$(columns inflated cost)" '370.580736 311.095454 439.183766 215.776695 459.007143'
