#!/bin/sh
# Usage: run.sh FUZZER INPUTS SECONDS [TARGET...]
# Fuzzes the targets in turn, all of them if none is named. Logs, the growing corpus and any input
# that fails go under fuzz/. Once a fault is fixed, add its input to INPUTS/TARGET.
set -eu
fuzzer=$1 inputs=$2 seconds=$3
shift 3
if [ $# = 0 ]; then
    for folder in "$inputs"/*/; do
        set -- "$@" "$(basename "$folder")"
    done
fi

status=0
for target; do
    mkdir -p "fuzz/$target"
    if FUZZ_TARGET=$target "$fuzzer" -max_total_time="$seconds" -max_len=4096 -timeout=120 \
        -use_value_profile=1 -artifact_prefix="fuzz/$target-" "fuzz/$target" "$inputs/$target" \
        >"fuzz/$target.log" 2>&1; then
        echo "$target: $(grep '^Done' "fuzz/$target.log")"
    else
        echo "$target: FAILED; see fuzz/$target.log"
        status=1
    fi
done
exit $status
