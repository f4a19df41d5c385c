# shellcheck shell=sh
# Sourced instead of common.sh by the tests of Tiled levels.
# shellcheck source=tests/formats/common.sh
. "$SOURCE_DIR/tests/formats/common.sh"

# level BODY [ATTRIBUTES]: writes a.tmx, of 4x3 cells of 10x20 pixels.
level() {
    put a.tmx "<?xml version=\"1.0\"?>\n<map width=\"4\" height=\"3\" tilewidth=\"10\" \
tileheight=\"20\" ${2:-}>\n$1\n</map>\n"
}

# tiles NAME IDS [ATTRIBUTES]: prints a tile layer.
tiles() {
    printf '<layer name="%s" %s><data encoding="csv">%s</data></layer>' "$1" "${3:-}" "$2"
}

# property NAME VALUE
property() {
    printf '<properties><property name="%s" value="%s"/></properties>' "$1" "$2"
}

# objects OBJECTS: writes a.tmx with these in its layer of walls.
objects() {
    level "<objectgroup name=\"walls\">$1</objectgroup>"
}

# scene FILE ARGS...: prints its threats and cases, with slashes between them.
scene() {
    run 0 convert "$@" -
    grep -E '^(threat|case) ' out | paste -sd/ -
}
