# shellcheck shell=sh
# Sourced by the tests that read results.
# shellcheck source=tests/support/common.sh
. "$SOURCE_DIR/tests/support/common.sh"

# columns FILE NAME...: those columns of every row, on one line. They must come before `note`.
columns() {
    file=$1
    shift
    awk -F, -v names="$*" '
        NR == 1 { for (i = 1; i <= NF; i++) place[$i] = i; count = split(names, name, " "); next }
        { for (i = 1; i <= count; i++) printf "%s%s", (i > 1 ? "," : NR > 2 ? " " : ""), $place[name[i]] }
    ' "$file"
}

# untimed FILE...: the rows, without their header, times and shard.
untimed() {
    for file; do
        sed 1d "$file" | cut -d, -f1-19,22- | sed 's/,[0-9]* of [0-9]*/,/'
    done
}

# rows FILE: how many there are.
rows() {
    echo $(($(wc -l <"$1") - 1))
}

# ford_map FILE: a Moving AI map with a walled-in cell at 5,0.
ford_map() {
    printf 'type octile\nheight 3\nwidth 6\nmap\n..@.@.\n..@.@@\n......\n' >"$1"
}

# ford_scenario FILE MAP ROW...: each row is "START_X START_Y GOAL_X GOAL_Y LENGTH".
ford_scenario() {
    file=$1 map=$2
    shift 2
    echo 'version 1' >"$file"
    for row; do
        echo "7 $map 6 3 $row" | tr ' ' '\t' >>"$file"
    done
}
