#!/bin/sh
# The simulator inside a real tmux: stepping, a smaller window, a paste, and the end of the session.
# shellcheck source=tests/support/common.sh
. "$SOURCE_DIR/tests/support/common.sh"
# shellcheck source=tests/tui/in_tmux.sh
. "$SOURCE_DIR/tests/tui/in_tmux.sh"

has_recovery_file() {
    set -- "$scratch"/tacpath/unsaved-*.tac
    [ -f "$1" ]
}

open_at 80 23 two-bars
in_tmux send-keys 2 5 n Right Down
await shows 'expanded 25'
await shows 'Cursor 2,10'
in_tmux resize-window -x 10 -y 3
await shows ' astar:euc'
in_tmux send-keys 3 e o o Enter
in_tmux resize-window -x 80 -y 23
await shows 'soaa:wall1 (h1)  optimal  expanded 43'
await shows 'cost 25.31 = best'
in_tmux set-buffer 'info was quoted' \; paste-buffer -p
await shows 'Pasted text is ignored'
in_tmux send-keys i Space
await shows '(unsaved)'
in_tmux kill-session
await has_recovery_file

game=$TEST_DATA/movingai/dao/brc202d.map
[ -f "$game" ] || exit 0
rm -r "$scratch/tacpath"
open_at 80 23 "$game"
in_tmux send-keys '[' 9 n e e o o
await shows 'soaa:euclid (h)  optimal  expanded 9'
in_tmux send-keys Enter
await shows 'cost 1005.74 = best'
