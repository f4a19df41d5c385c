#!/bin/sh
# Nothing recurses as deep as the map, in a search or while tables are built.
# shellcheck source=tests/formats/common.sh
. "$SOURCE_DIR/tests/formats/common.sh"

awk 'BEGIN { printf "S"; for (x = 2; x < 65535; x++) printf "."; print "G" }' >row.txt
# One corridor, which turns at alternate ends of the rows.
awk 'BEGIN {
    for (x = 1; x < 2048; x++) { open = open "."; wall = wall "#" }
    for (y = 0; y < 2048; y++) print y % 2 == 0 ? open "." : y % 4 == 1 ? wall "." : "." wall
}' >winding.txt

# shellcheck disable=SC3045 # every shell that runs the tests has it
ulimit -s 1024
for search in astar:wall2 soaa-paper soaa jps astar:landmarks:count=1; do
    costs 65534 row.txt -s $search
done
for search in soaa jps:landmarks:count=1; do
    costs $((1024 * 2049 - 1)) winding.txt --from 0,0 --to 0,2047 -s $search
done
