#!/bin/sh
# However a batch ends, its rows are whole and its exit status is honest.
# shellcheck source=tests/batch/results.sh
. "$SOURCE_DIR/tests/batch/results.sh"

need_command python3
python3 "$SOURCE_DIR/tests/batch/endings.py"
