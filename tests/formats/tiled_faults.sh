#!/bin/sh
# A Tiled level that cannot be read is told why and where.
# shellcheck source=tests/formats/tiled_common.sh
. "$SOURCE_DIR/tests/formats/tiled_common.sh"

[ "$WITH_EXPAT" = yes ] || exit 0 # tiled.sh checks what is said then

# faulty MESSAGE BODY [ATTRIBUTES]
faulty() {
    level "$2" "${3:-}"
    refused "$1" a.tmx
}

# encoded ATTRIBUTES TEXT
encoded() {
    printf '<layer name="walls"><data %s>%s</data></layer>' "$1" "$2"
}

for orientation in isometric staggered hexagonal; do
    faulty "a.tmx:2: this level is $orientation" '' "orientation=\"$orientation\""
done
faulty 'it has no layers' ''
faulty 'a.tmx:4: not sound XML: mismatched tag' '<group>'
faulty "a.tmx:3: layer 'walls': its data is not the 12 tiles" "$(tiles walls 1,2,3)"
faulty 'not the 12 tiles' "$(tiles walls "$(seq -s, 13)")"
faulty "'4294967296' is not a tile's id" "$(tiles walls 4294967296)"
faulty "'' is not a tile's id" "$(tiles walls 1,,2,3,4,5,6,7,8,9,10,11,12)"
faulty "offsetx is '1,5', but must be a number" "$(tiles walls "$(seq -s, 12)" 'offsetx="1,5"')"
faulty "its encoding is 'hex'" "$(encoded 'encoding="hex"' 00)"
faulty "its compression is 'xz'" "$(encoded 'encoding="base64" compression="xz"' AAAA)"
faulty 'not base64' "$(encoded 'encoding="base64"' 'AA-A')"
faulty 'not the 12 tiles' "$(encoded 'encoding="base64"' AAAA)"

# The compressed layers of this level have 72 tiles.
for packing in "gzip $WITH_ZLIB" "zstd $WITH_ZSTD"; do
    [ "${packing#* }" = yes ] || continue
    for width in 11 13; do
        sed "s/width=\"12\"/width=\"$width\"/" \
            "$SOURCE_DIR/tests/fuzz/inputs/tmx/camp-${packing% *}" >a.tmx
        refused "not the $((width * 6)) tiles" a.tmx
    done
done

one_tile=$(tiles ground 1,0,0,0,0,0,0,0,0,0,0,0)
outside="<tileset firstgid=\"1\" source=\"a.tsx\"/>$one_tile"
faulty 'a.tmx:3: a.tsx: cannot open: No such file' "$outside"
refused "give the level's own path" - <a.tmx
put a.tsx "<tileset>\n<tile id=\"0\">$(property cost 0)</tile></tileset>"
refused 'a.tsx:2: tile 0: its cost is 0, past the limits' a.tmx
put a.tsx "<tileset><tile id=\"0\">$(property collides maybe)</tile></tileset>"
refused "tile 0: collides is 'maybe', but must be true or false" a.tmx
cp a.tmx a.tsx
refused 'a.tsx: this is not a Tiled tileset' a.tmx
rm a.tsx && mkfifo a.tsx
refused 'a.tsx is not a regular file' a.tmx

objects '<object id="7" class="start" x="40"/>'
refused 'a.tmx:3: object 7: it marks the cell 4,0, which is off the map of 4x3' a.tmx
objects "<object id=\"7\" class=\"threat\">$(property range 2.5)</object>"
refused "object 7: range is '2.5', but must be a whole number" a.tmx
objects "<object id=\"7\" class=\"threat\">$(property cone 4294967386)</object>"
refused 'object 7: ' a.tmx
objects '<object id="7"><polygon points="0,0 1;2"/></object>'
refused "object 7: '1;2' is not a point" a.tmx

# Limits
put a.tmx '<?xml version="1.0"?><!DOCTYPE map [<!ENTITY e "x">]><map width="&e;"></map>'
refused 'its DOCTYPE has declarations' a.tmx
put a.tmx '<map width="70000" height="1" tilewidth="1" tileheight="1"></map>'
refused 'limit of 65,535 cells a side' a.tmx
faulty 'limit of 65,535 cells a side' \
    '<objectgroup name="walls"><object width="1e9" height="9"/></objectgroup>' 'infinite="1"'
faulty 'limit of 67,108,864 cells' '<layer width="60000" height="60000"/>'
faulty 'nested deeper than the limit of 64' "$(printf '<group>%.0s' $(seq 64))"

[ "$WITH_JANSSON" = yes ] || exit 0
put a.tmj '{"infinite":false,\n"layers":[{"data":[1, 2'
refused 'a.tmj:2: not sound JSON' a.tmj
put a.tmj "{\"infinite\":false,$(printf '"layers":[{"type":"group",%.0s' $(seq 64))\"id\":1\
$(printf '}]%.0s' $(seq 64))}"
refused 'nested deeper than the limit of 64' a.tmj
put a.tmj '{"infinite":false,"layers":[],"tilesets":[{"tileproperties":{"0":{"collides":true}}}]}'
refused 'before version 1.2: save it again' a.tmj
