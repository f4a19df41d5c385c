#!/bin/sh
# The manual's list of keys is the action table's. After a change, paste in what list-keys prints.
# shellcheck source=tests/support/common.sh
. "$SOURCE_DIR/tests/support/common.sh"

"$BUILD_DIR/tests/tui/list-keys" >table
has table 'one expansion forward'
sed -n '/^\.\\" The keys begin/,/^\.\\" The keys end/p' "$SOURCE_DIR/man/tacpath-view.1" |
    sed '1d; $d' >manual
diff manual table >&2 || fail "the manual's keys are not the program's"
