#!/bin/sh
# Usage: scaling.sh TACPATH [SIDE...]
# A benchmark, not a test: the time and memory that loading a map and pricing its cells take, for
# each format and size. Prints a Markdown table. Needs GNU time and, for PNG, GraphicsMagick.
set -eu
tacpath=$1
shift
[ $# -gt 0 ] || set -- 512 1620 5120
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# make_files SIDE: one battlefield in every format.
make_files() {
    stem=$scratch/$1
    "$tacpath" generate battlefield --size "$1x$1" --seed 1 --cases 1 -o "$stem.tac"
    "$tacpath" convert "$stem.tac" "$stem.map"
    "$tacpath" convert "$stem.tac" "$stem.csv"
    sed 1,4d "$stem.map" | tr OTWGS '###..' >"$stem.txt"
    { echo "P5 $1 $1 255" && tr -d '\n' <"$stem.txt" | LC_ALL=C tr '#@.' '\0\0\377'; } >"$stem.pgm"
    ! command -v gm >/dev/null || gm convert "$stem.pgm" "$stem.png"
}

# measure SIDE EXTENSION ARGS...: the best of three runs of a search that ends where it starts.
measure() {
    side=$1 file=$scratch/$1.$2
    shift 2
    cell=$(awk '$1 == "case" { print $2; exit }' "$scratch/$side.tac")
    : >"$scratch/runs"
    for _ in 1 2 3; do
        start=$(date +%s%N)
        env time -f %M -o "$scratch/peak" "$tacpath" find "$file" --from "$cell" --to "$cell" \
            -s astar --format csv "$@" >/dev/null
        echo "$(($(date +%s%N) - start)) $(cat "$scratch/peak")" >>"$scratch/runs"
    done
    sort -n "$scratch/runs" | awk -v cells=$((side * side)) 'NR == 1 {
        printf " %.0f ms, %.0f ns, %.0f B |", $1 / 1e6, $1 / cells, $2 * 1024 / cells }'
}

# row TITLE EXTENSION ARGS...
row() {
    printf '| %s |' "$1"
    shift
    for size in $sizes; do
        measure "$size" "$@"
    done
    echo
}

sizes=$*
heading='| In all; time a cell; peak memory a cell |' rule='|---|'
for size in $sizes; do
    make_files "$size" 2>"$scratch/log" || { cat "$scratch/log" >&2 && exit 1; }
    heading="$heading ${size}x$size |" rule="$rule---|"
done
printf '%s\n' "$heading" "$rule"
row 'Moving AI map' map
row 'The same with tactical costs' map --tactical --threats 1/2000 --threat-range 16
row 'Scene with terrain, hug and threats' tac
row 'Plain grid' txt
row 'Matrix of costs' csv
row PGM pgm
! command -v gm >/dev/null || row PNG png
