#!/bin/sh
# A file in a format that is not read is told so, by name.
# shellcheck source=tests/formats/common.sh
. "$SOURCE_DIR/tests/formats/common.sh"

# named NAME FILE: no option turns it into a map or a layer, and none is advised.
named() {
    for options in '' '--skip 1,1' '--wall 1'; do
        # shellcheck disable=SC2086 # several words
        refused "this is $1, which tacpath does not read" "$2" $options
        lacks err --skip
    done
    refused "this is $1, but a layer is a matrix" two-bars --layer "danger=$2"
}

# foreign NAME EXTENSION TEXT: either the extension or the text is enough.
foreign() {
    put "a.$2" 'something else\n'
    named "$1" "a.$2"
    put a.csv "$3"
    named "$1" a.csv
}

foreign 'a Tiled tileset' tsx '<?xml version="1.0"?>\n<tileset name="a" tilecount="2"/>\n'
foreign 'a Tiled tileset' tsj '{ "columns":1,\n "tilecount":2}'
foreign 'an LDtk project' ldtk '{\n\t"__header__": {\n\t\t"fileType": "LDtk Project JSON"}}'
foreign GeoJSON geojson '{"type": "Point", "coordinates": [1, 2]}'
foreign 'a GraphML graph' graphml '<graphml>\n<graph><node id="a"/></graph>\n</graphml>'
foreign 'a DIMACS graph' gr 'c three nodes\np sp 3 3\na 1 2 4\na 2 3 5\na 1 3 20\n'
foreign 'a Graphviz graph' dot 'digraph g {\n1 -> 2\n}\n'
foreign 'a navigation mesh' mesh 'mesh\n2\n4 1\n0 0 2 -1 0\n4 0 2 -1 0\n4 3 2 -1 0\n0 3 2 -1 0\n'
foreign 'a Wavefront OBJ model' obj '# Blender\no Plane\nv 0 0 0\nv 1 0 0\nv 0 1.5 0\nf 1 2 3\n'
foreign 'an STL model' stl 'solid a\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\n'
put a.asc 'north: 1\nsouth: 0\neast: 3\nwest: 0\nrows: 1\ncols: 3\nnull: 255\n2 255 2\n'
named 'a GRASS raster with null cells' a.asc
put a.mtx '%%MatrixMarket matrix coordinate real general\n3 3 1\n1 2 5\n'
named 'a sparse Matrix Market file' a.mtx
foreign 'an SVG drawing' svg '<svg width="3"></svg>'
foreign 'a PBM picture' pbm 'P4\n8 2\n\0377\0'
foreign 'a PBM picture' PBM 'P1\n3 2\n010\n000\n'
foreign 'a PPM picture' ppm 'P6 1 1 255\nabc'
foreign 'a BMP picture' bmp 'BMF\0\0\0'
foreign 'a GIF picture' gif 'GIF89a\01\0'
foreign 'a JPEG picture' jpg '\0377\0330\0377\0340'
foreign 'a TIFF picture' tif 'II*\0\010\0'
foreign 'a ZIP archive' zip 'PK\03\04'
foreign 'a gzip file' gz '\037\0213\010'
foreign XML xml '<?xml version="1.0"?>\n<level/>'
for text in '{"grid": [[1,2],[3,4]]}' '[1, 2, 3, 4]' '["#.#", "..."]' '[{"x": 1}]'; do
    foreign 'JSON other than an array of rows' json "$text"
done
put a.bin '\0177ELF\02\0\0'
named 'an unknown kind of binary file' a.bin

# A title or a row that only resembles a signature
for title in 'BMX track' 'GIF89 survey' 'mesh' 'p values of 2024' '[draft]' '<costs>' 'nrows,2'; do
    put m.txt "$title\n2,3,4\n4,5,6\n"
    reads '2,3,4/4,5,6' m.txt
done
grid '[[..]]/{....}'
reads '#,#,1,1,#,#/#,1,1,1,1,#' grid.txt --wall '[,],{,}'

# An extension does not hide a plain grid or matrix.
put maze.gr '.#\r\n..\r\n'
reads '1,#/1,1' maze.gr
put maze.gr 'my maze\n.#\n'
reads '1,#' maze.gr --skip 1
for title in '{"size": 3}' '[0,1),[1,2),[2,3)'; do
    put m.csv "$title\n2,3,4\n4,5,6\n"
    reads '2,3,4/4,5,6' m.csv
done
put costs.json '2 3\n\n4 5\n'
reads '2,3/4,5' costs.json

# The user has the last word.
put m.obj '2,3\n4,5\n'
reads '2,3/4,5' m.obj --input-format csv
put a.pbm 'P1\n3 2\n010\n000\n'
reads '1,#,1/1,1,1' a.pbm --skip 2 --wall 1
