#!/bin/sh
# The examples and options of the README, the manuals and --help are the program's.
# shellcheck source=tests/batch/results.sh
. "$SOURCE_DIR/tests/batch/results.sh"

need_command python3
PATH=$BUILD_DIR:$PATH
HOME=$scratch
export HOME
python3 "$SOURCE_DIR/tests/cli/examples.py" "$SOURCE_DIR"/README* "$SOURCE_DIR"/docs/*.md \
    "$SOURCE_DIR"/man/tacpath*.[157]
