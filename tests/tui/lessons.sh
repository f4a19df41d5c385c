#!/bin/sh
# Gives the lessons of docs/teaching.md in tmux. After each row's keys, its bold text must be on show.
# shellcheck source=tests/support/common.sh
. "$SOURCE_DIR/tests/support/common.sh"
# shellcheck source=tests/tui/in_tmux.sh
. "$SOURCE_DIR/tests/tui/in_tmux.sh"

# A line for each thing to do: "open ARGUMENTS", "press KEYS" or "see TEXT".
awk -F '|' '
    /needs a program built with muparser/ { print "needs" }
    sub(/^    \$ tacpath /, "") { print "open", $0 }
    /^\| `/ {
        count = split($2, keys, "`")
        for (i = 2; i < count; i += 2) print "press", keys[i]
        gsub(/\\\*/, "", $3)
        count = split($3, texts, /\*\*/)
        for (i = 2; i < count; i += 2) print "see", texts[i]
    }' "$SOURCE_DIR/docs/teaching.md" >steps
same "$(grep -c '^open' steps)" 5

press() {
    case $1 in
    Esc) in_tmux send-keys Escape ;;
    Enter | Tab) in_tmux send-keys "$1" ;;
    *) in_tmux send-keys -l "$1" ;;
    esac
}

# give_lessons COLUMNS ROWS
give_lessons() {
    lessons_to_skip=0
    while read -r verb text; do
        if [ "$verb" = needs ]; then
            [ "$WITH_MUPARSER" != no ] || lessons_to_skip=2
        elif [ "$verb" = open ] && [ "$lessons_to_skip" -gt 0 ]; then
            lessons_to_skip=$((lessons_to_skip - 1))
        fi
        [ "$lessons_to_skip" = 0 ] || continue
        case $verb in
        open)
            in_tmux kill-session 2>/dev/null || :
            # shellcheck disable=SC2086 # The arguments are plain words.
            open_at "$1" "$2" $text
            ;;
        press) press "$text" ;;
        see) await shows "$text" ;;
        esac
    done <steps
}

give_lessons 80 24
give_lessons 200 50
