#!/bin/sh
# Other people's files, where they are at hand.
# shellcheck source=tests/formats/common.sh
. "$SOURCE_DIR/tests/formats/common.sh"

need_data
cd "$TEST_DATA"
find . -type f ! -name '.*' ! -name '*.md' ! -name SOURCES.tsv | sort >"$scratch/files"
cd "$scratch"

count=0
while read -r name; do
    file=$TEST_DATA/$name
    count=$((count + 1))
    case $WITH_LIBPNG,$WITH_LIBYAML,$name in
    *,no,*.yaml) refused 'without libyaml' "$file" ;;
    no,*.png | no,*/ros_png/*) refused 'without libpng' "$file" ;;
    */tiled/*) ;; # below
    */quirks/*.scen)
        refused 'a map of 512x512' "$file"
        has err 216x224
        ;;
    */map_FloorBlocks.csv)
        refused '--floor -1' "$file"
        run 0 convert "$file" made.tac --floor -1
        ;;
    */flixel_* | */python_pathfinding.csv)
        refused '--wall 0 or --wall 1' "$file"
        run 0 convert "$file" made.tac --wall 0
        ;;
    *) run 0 convert "$file" made.tac ;;
    esac
done <files
[ "$count" -gt 50 ] || fail "only $count files"

run 0 convert "$TEST_DATA/cost_csv/volcano.csv" volcano.csv
has err 'skipped the text above line 2'
sed 1d "$TEST_DATA/cost_csv/volcano.csv" | tr -d '\r' | cmp - volcano.csv

# Each raster, cell for cell, against awk's reading of it.
for raster in "$TEST_DATA"/esri/*.asc; do
    reads "$(tr -d '\r' <"$raster" | LC_ALL=C awk '
        /^[A-Za-z]/ { header[tolower($1)] = $2 + 0; next }
        { for (i = 1; i <= NF; i++) {
            printf "%s", count == 0 ? "" : count % header["ncols"] ? "," : "/"
            printf "%s", $i == header["nodata_value"] || $i <= 0 ? "#" : $i
            count++
        } }')" "$raster"
done

if [ "$WITH_LIBYAML" = yes ]; then
    run 0 convert "$TEST_DATA/ros_pgm/depot.pgm" made.tac
    has err '205 free'
    run 0 convert "$TEST_DATA/ros_pgm/depot_speed.yaml" made.tac
    grep -qx terrain made.tac || fail "a map in scale mode has no terrain"
fi

[ "$WITH_EXPAT$WITH_JANSSON$WITH_ZLIB$WITH_ZSTD" = yesyesyesyes ] || exit 0
levels=$TEST_DATA/tiled
walls=$(sed -n '/<data/,/<.data/ { /</d; s/,\r*$//; s/[1-9][0-9]*/#/g; s/0/1/g; p; }' \
    "$levels/tiled_csv.tmx" | tr -d '\r' | paste -sd/ -)
for encoding in csv base64 base64_gzip base64_zlib; do
    reads "$walls" "$levels/tiled_$encoding.tmx" --wall-layer 'Tile Layer 1'
done
for name in map.tmx map.json; do
    for level in all_layer_types b64_zstd; do
        refused "its layers are 'Tile Layer 1', 'Group 1', 'Object Layer 1'" "$levels/$level/$name"
        reads "1,1,1,1,1,1,1,1/1,#,#,#,1,1,1,1/1,#,#,#,1,1,1,1/1,1,1,1,1,1,1,1/1,1,1,1,1,1,1,1/\
1,1,1,1,1,1,1,1" "$levels/$level/$name" --wall-layer 'Group 1'
    done
    run 0 convert "$levels/infinite_map/$name" - --wall-layer 'Tile Layer 1'
    same "$(grep -c '^########$' out)" 6
    refused 'this level is hexagonal' "$levels/hexagonal/$name"
done
reads '#,#/#,#' "$levels/tiled_flipped.tmx" --wall-layer 'Tile Layer 1'
