#!/bin/sh
# The options that shape a map, and replaying a result from its settings.
# shellcheck source=tests/formats/common.sh
. "$SOURCE_DIR/tests/formats/common.sh"

put s.tac 'tacpath 1\ntile f 2\nthreat 0,0 10 2\nmap\n.f..#\n'
reads '11,8,1,1,#' s.tac
reads '11,10,1,1,#' s.tac --tile f=4
reads '11,#,1,1,1.5' s.tac --tile f=wall --tile '#=0.5'
reads '1,3,3,8,#' s.tac --hug 7,2 --weight threat=0
reads '6,6,12,15,#' s.tac --tactical --threat-strength 0
reads '6,3,6,7,#' s.tac --tactical --hug 1 --threat-strength 0
reads '11,8,1,7,#' s.tac --threat 3,0,6,1
reads '5,6,3,2,#' s.tac --threat-strength 4 --threat-range 4
reads '15,3,1,15,#' s.tac --threat 3,0 --threat-strength 14 --threat-range 1
reads '2,2.5,1,1,#' s.tac --normalize
grid '.#.'
reads '41,#,1' grid.txt --threat 0,0
reads '41,#,31' grid.txt --threat 0,0 --sight off

for bad in 'from 1' 'to 1,2,3' 'case 0' 'diagonals some' 'tile f' 'tile f=-1' 'hug 1,,2' \
    'threat 1' 'threat 1,0,-1' 'threat 1,0,1,1025' 'threats 1/0' 'threats 65536' 'seed x' \
    'threat-range 0' 'layer danger' 'weight hug=-1' 'sight dim' 'wall ab' 'input-format gif' \
    'skip -1' 'threat-cone 0' 'threat-cone 361' 'patrols 1025' 'time -1' 'time 1.5' \
    'time 1000000000000001' 'size 0' 'size 65' 'size 3x3'; do
    refused "--${bad%% *}" s.tac "--${bad%% *}=${bad#* }"
    has err "${bad#* }"
done
refused 'limit of 64' s.tac --hug "$(seq -s, 65)"
refused 's.tac: --threat: ' s.tac --threat 5,0
refused 'terrain, hug, threat' s.tac --weight thraet=2
refused 'only 4 walkable cells' s.tac --threats 5
run 0 convert s.tac - --wall 1
has err '--wall has no effect on a scene'

put units.tac 'tacpath 2\nunit boat tile W floor\nclosed 3,0\ncase 0,0 2,1\nmap\n....\n....\nWW..\n'
reads '1,1,#,#/#,#,1,#/#,#,#,#' units.tac --size 2
has err 'kinds of unit, what lies under closed cells'
costs 3 units.tac --size 2 --to 1,0 --tile .=2
has out ' --size 2 '
costs 6 units.tac --size 2 -s astar:unit=boat --from 0,2 --to 1,2 --tactical --hug 0
run 0 convert units.tac units.scen --size 2
has units.scen 2.41421356
run 0 convert s.tac - --size 1
has out 'tacpath 1'

# Old results are replayed from their seed, so these cells must never change.
scattered() {
    run 0 convert grid.txt - "$@"
    sed -n 's/^threat \([0-9,]*\).*/\1/p' out | paste -sd' ' -
}
grid '......../.######./........'
same "$(scattered --threats 3)" '5,0 6,0 0,2'
same "$(scattered --threats 1/6 --seed 1 --from 0,0 --to 1,0)" '5,0 6,0 0,2'
same "$(scattered --threats 3 --seed 2)" '0,0 5,0 7,1'
same "$(scattered --threats 18 | tr ' ' '\n' | sort -u | grep -cv '^[1-6],1$')" 18

need_command python3
put "it's a layer.csv" '1,2,3,4,5,6,7,8\n0,0,0,0,0,0,0,0\n8,7,6,5,4,3,2,1\n'
settings() {
    run 0 find grid.txt --from 0,0 --to 7,2 --format csv "$@"
    python3 -c 'import csv; print(next(csv.DictReader(open("out")))["settings"])'
}
first=$(settings --threats 1/5 --seed 9 --tile '#=30.0' --tile '*=1' --weight mud=.5 --tactical \
    --layer "Mud=it's a layer.csv" --diagonals corner --normalize --threat 1,0 --sight off)
cost=$(column cost)
same "$first" " --diagonals corner --tactical --tile '#=30' --tile '*=1' --threat 1,0,40,8 \
--threats 1/5 --seed 9 --sight off --layer 'mud=it'\\''s a layer.csv' --weight mud=0.5 --normalize"
same "$(eval "settings $first")" "$first"
same "$(column cost)" "$cost"
same "$(settings --seed 4)" ''
