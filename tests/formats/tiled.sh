#!/bin/sh
# Levels from Tiled.
# shellcheck source=tests/formats/tiled_common.sh
. "$SOURCE_DIR/tests/formats/tiled_common.sh"

# Tiled 1.8.2 saved one level in each encoding. The infinite ones start at its cell -3,-3.
for file in "$SOURCE_DIR"/tests/fuzz/inputs/tm[xj]/camp-*; do
    case $WITH_EXPAT,$WITH_JANSSON,$WITH_ZLIB,$WITH_ZSTD,$file in
    no,*/tmx/camp-*) refused 'install it (libexpat1-dev' "$file" ;;
    *,no,*,*,*/tmj/camp-*) refused 'install it (libjansson-dev' "$file" ;;
    *,no,*,*/camp-zlib* | *,no,*,*/camp-gzip) refused 'install it (zlib1g-dev' "$file" ;;
    *,*,*,no,*/camp-zstd*) refused 'install it (libzstd-dev' "$file" ;;
    *)
        reads "1,1,#,1,1,1,1,1,1,1,1,1/1,1,#,1,1,1,#,#,1,1,1,1/1,1,1,1,1,1,1,1,1,1,1,1/\
1,1,1,1,1,1,1,1,1,1,#,1/1,1,1,1,2.5,2.5,1,1,1,1,#,1/1,1,1,1,1,1,1,#,1,1,1,1" \
            "$file" --weight threat=0
        case $file in *infinite) has err "cell 0,0 is Tiled's -3,-3" ;; *) quietly ;; esac
        same "$(scene - <"$file")" "threat 0,3 40 8 cone 90 pause 2 patrol 3,3 3,5 3,3/\
threat 9,0 40 3 cone 60 turn 15/case 0,0 11,5"
        ;;
    esac
done
[ "$WITH_EXPAT" = yes ] || exit 0

# Layers of walls
rocks=$(tiles rocks 1,0,0,0,0,0,0,0,0,0,0,0)
trees=$(tiles "Tom's trees" 0,0,0,0,0,7,0,0,0,0,0,0)
level "$rocks<group name=\"upper\">$trees<imagelayer name=\"sky\"/></group>"
refused "name a layer with --wall-layer" a.tmx
has err "its layers are 'rocks', 'upper', 'Tom's trees'"
refused "no layer is called 'rock'; its layers are 'rocks'" a.tmx --wall-layer rock
reads '#,1,1,1/1,1,1,1/1,1,1,1' a.tmx --wall-layer Rocks
reads '#,1,1,1/1,#,1,1/1,1,1,1' a.tmx --wall-layer rocks --wall-layer upper
run 0 find a.tmx --from 1,0 --to 3,2 --format csv --wall-layer rocks --wall-layer "Tom's trees"
has out " --wall-layer 'Tom'\\''s trees' --wall-layer rocks"
run 0 convert two-bars - --wall-layer rocks
has err '--wall-layer has no effect on a scene'
level "<group offsetx=\"12\">$(tiles Walls 1,0,0,1,0,0,0,0,0,0,0,0 'offsetx="4" offsety="31"')</group>"
reads '1,1,1,1/1,1,1,1/1,1,#,1' a.tmx
{ printf '\357\273\277\r\n' && sed 's/$/\r/' a.tmx; } >saved.txt
reads '1,1,1,1/1,1,1,1/1,1,#,1' saved.txt

# The top tile with a cost gives it, and a wall stays one. Tilesets are found from the level's folder.
mkdir -p art maps
put art/a.tsx "<tileset tilewidth=\"10\" tileheight=\"20\" objectalignment=\"center\">
<tile id=\"0\">$(property cost 9)</tile><tile id=\"1\">$(property Collides true)</tile>
<tile id=\"2\">$(property collides false)<objectgroup><object width=\"9\"/></objectgroup></tile>
</tileset>"
sets="<tileset firstgid=\"1\"><tile id=\"0\">$(property cost 0.5)</tile></tileset>
<tileset firstgid=\"16385\" source=\"../art/a.tsx\"/>"
level "$sets$(tiles low 16385,16385,16386,16387,1,0,0,0,0,0,0,0)$(tiles top 2,1,1,0,16385,0,0,0,0,0,0,0)"
mv a.tmx maps
reads '9,0.5,#,1/9,1,1,1/1,1,1,1' maps/a.tmx
run 2 batch maps/a.tmx --random 1 -o art/a.tsx
has err 'an input'

# A template gives what its instance does not, and its tile is from its own tileset.
put art/guard.tx "<template><object type=\"threat\">$(property cone 45)
<polygon points=\"0,0 20,0 22,3 20,40\"/></object></template>"
put art/rock.tx '<template><tileset firstgid="1" source="a.tsx"/><object gid="2"/></template>'
level "$sets<objectgroup><object template=\"../art/guard.tx\" x=\"5\" y=\"10\">$(property range 2)</object>
<object template=\"../art/guard.tx\" class=\"bird\"/><object template=\"../art/rock.tx\" x=\"35\" y=\"30\"/>
<object x=\"0\" y=\"40\" width=\"10\" height=\"20\">$(property cost 7)</object></objectgroup>"
mv a.tmx maps
same "$(scene maps/a.tmx)" 'threat 0,0 40 2 cone 45 patrol 2,0 2,2'
reads '1,1,1,1/1,1,1,#/1,1,1,1' maps/a.tmx --weight threat=0

# shape COSTS OBJECT: a shape makes a wall of each cell that it overlaps.
shape() {
    objects "<object $2</object>"
    reads "$1" a.tmx
}
shape '1,1,1,1/1,#,#,1/1,1,1,1' 'x="10" y="20" width="20" height="20">'
shape '1,#,#,1/1,#,#,1/1,1,1,1' 'x="19.5" y="19" width="1" height="2">'
shape '1,1,#,1/1,1,#,1/1,1,1,1' 'x="20" y="0" height="40">'
shape '#,#,#,#/#,#,#,#/1,1,1,1' 'x="-1e9" y="-1e9" width="2e9" height="1000000040">'
shape '1,1,1,1/1,1,1,1/1,1,1,1' 'x="40" y="0" width="20" height="20">'
shape '#,#,1,1/1,1,1,1/1,1,1,1' 'x="20" y="20" width="20" height="20" rotation="180">'
shape '#,#,#,1/#,#,1,1/#,1,1,1' '><polygon points="0,0 30,0 0,60"/>'
shape '#,#,#,#/#,1,1,#/#,1,1,#' '><polygon points="0,0 40,0 40,60 30,60 30,20 10,20 10,60 0,60"/>'
shape '#,#,#,1/1,1,#,1/1,1,#,1' 'x="5" y="10"><polyline points="0,0 20,0 20,40"/>'
shape '#,#,#,#/#,#,#,#/#,#,#,1' 'x="-40" y="-60" width="80" height="120"><ellipse/>'
shape '1,1,1,1/1,1,1,1/1,#,1,1' 'x="10" y="40"><point/>'
shape '1,1,1,1/1,1,1,1/1,1,1,1' 'width="40" height="20"><text>Keep out</text>'

# Cases
objects '<object class="Start" x="5" y="5"/>'
costs 3 a.tmx --to 3,0
objects '<object class="start"/><object class="goal" x="30"/><object class="goal" y="40"/>'
same "$(scene a.tmx)" 'case 0,0 3,0/case 0,0 0,2'
objects '<object class="goal" x="30"/><object class="goal" y="40"/>'
same "$(scene a.tmx)" ''
has err 'its 2 goals make no case, as it has no start'

# An infinite level is as large as its tiles, walls and markers.
level '<layer name="empty"><data encoding="csv"/></layer><objectgroup name="collision">
<object x="100" y="-20" width="10" height="20"/><object class="goal" x="125" y="5"/></objectgroup>' \
    'infinite="1"'
reads '#,1,1/1,1,1' a.tmx
has err "cell 0,0 is Tiled's 10,-1"

# Release 1.0 passed over the levels in a folder, whose exports may lie beside them.
cp "$SOURCE_DIR/maps/bar.tac" maps
run 0 batch maps
has err 'passed over 1 file'
has err 'run only if they are named'

[ "$WITH_JANSSON" = yes ] || exit 0
put set.json '{"tiles":[{"id":0,"properties":[{"name":"collides","type":"bool","value":true}]}]}'
put start.tj '{"object":{"point":true,"type":"start"},"type":"template"}'
level "<tileset firstgid=\"1\" source=\"set.json\"/>$rocks
<objectgroup><object template=\"start.tj\" x=\"30\"/></objectgroup>"
same "$(scene a.tmx --to 1,1)" 'case 3,0 1,1'
put level.json '{"height":1,"layers":[{"data":[1,2,0],"type":"tilelayer"}],"width":3,
"tileheight":8,"tilewidth":8,"tilesets":[{"firstgid":1,"source":"art\\/a.tsx"}]}'
reads '9,#,1' level.json
