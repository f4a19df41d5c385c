#!/bin/sh
# Other programs read the results unchanged, and find replays them.
# shellcheck source=tests/batch/results.sh
. "$SOURCE_DIR/tests/batch/results.sh"

need_command python3
python3 "$SOURCE_DIR/tests/batch/consumers.py"

need_command sqlite3
same "$(sqlite3 :memory: '.import --csv results.csv results' \
    "SELECT count(*), count(DISTINCT label), min(label) FROM results" 2>&1)" \
    "$(printf '%s\n%s' "12|1|'=SUM(1,2) \"quoted\"" 'and ünï')"
