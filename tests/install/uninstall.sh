#!/bin/sh
# Uninstalling leaves nothing but the folders that packages share.
# shellcheck source=tests/support/installed.sh
. "$SOURCE_DIR/tests/support/installed.sh"

installed tacpath.h
staged_make uninstall
same "$(find "$stage" ! -type d -o -path '*/share/*tacpath' -o -path '*/cmake/*')" ''
