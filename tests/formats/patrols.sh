#!/bin/sh
# The options that set threats moving, and what other formats cannot keep of a scene that moves.
# shellcheck source=tests/formats/common.sh
. "$SOURCE_DIR/tests/formats/common.sh"

put beat.tac 'tacpath 2\nthreat 0,0 10 2 pause 1 patrol 3,0\nmap\n.....\n'
reads '11,6,1,1,1' beat.tac
reads '1,6,11,6,1' beat.tac --time 2
reads '1,1,11,6,1' beat.tac --time 2 --threat-cone 90
reads '1,6,11,1,1' beat.tac --time 5 --threat-cone 90
reads '1,6,11,6,1' beat.tac --time 999999999999994
put camera.tac 'tacpath 2\nthreat 1,0 10 2 cone 10 facing 90 turn 180\nmap\n...\n'
reads '6,11,1' camera.tac --time 1 --threat-cone 20

# threats FILE ARGS...: the scene's threats, with a slash between them.
threats() {
    run 0 convert "$@" -
    sed -n 's/^threat //p' out | paste -sd/ -
}

# A guard finds the corridor. Cameras, those who patrol already, and the walled-in are left alone.
put hall.tac 'tacpath 2\nthreat 0,0\nthreat 2,0 turn 5\nthreat 3,0 patrol 4,0\nthreat 0,2
map\n.........#.\n###########\n.##########\n'
others=$(threats hall.tac | cut -d/ -f2-)
same "$(threats hall.tac --patrols 5)" "0,0 40 8 patrol 5,0/$others"
same "$(threats hall.tac --patrols 1024)" "0,0 40 8 patrol 8,0/$others"

# Old results are replayed from their seed, so these beats must never change.
same "$(threats two-bars --threat 3,3 --threat 20,15 --patrols 9)" \
    '3,3 40 8 patrol 10,12/20,15 40 8 patrol 18,6'
same "$(threats two-bars --threat 3,3 --threat 20,15 --patrols 9 --seed 2)" \
    '3,3 40 8 patrol 12,0/20,15 40 8 patrol 11,15'

# With a range of 1 a threat covers only its own cell, and on a wall it would count for nothing.
run 0 generate random --size 40x40 -o rough.tac
run 0 convert rough.tac guarded.tac --threats 60 --patrols 6 --threat-range 1 --threat-strength 1
same "$(grep -c ' patrol ' guarded.tac)" 60
for tick in 1 2 3 4 5 6 7 8 9 10 11; do
    run 0 convert guarded.tac seen.csv --only threat --time $tick
    lacks err warning
    same "$(tr , '\n' <seen.csv | awk '{ sum += $1 } END { print sum }')" 60
done

# warns TEXT THREATS ARGS...
warns() {
    text=$1
    put walled.tac "tacpath 2\n$2\nmap\n..#..\n.#...\n.....\n"
    shift 2
    run 0 convert walled.tac - "$@"
    same "$(sed 's/.*walled.tac: warning: the patrol from //' err)" "$text"
}
warns '' 'threat 0,0 patrol 0,2 4,2 0,2'
warns '0,0 to 4,0 crosses the wall at 2,0' 'threat 0,0 patrol 4,0'
warns '2,2 to 0,0 crosses the wall at 1,1' 'threat 0,0 patrol 0,2 2,2'
warns '1,0 to 2,1 crosses the wall at 2,0' 'threat 1,0 patrol 2,1'
warns '' 'threat 1,0 patrol 2,1' --diagonals always
warns '' 'threat 0,0 patrol 4,0' --tile '#=3'
# The leg is clear on the way out, and its half rounds into the wall on the way back.
warns '2,2 to 0,1 crosses the wall at 1,1; 2 patrols cross walls in all' \
    'threat 0,1 patrol 2,2\nthreat 0,0 patrol 4,0'

run 0 convert two-bars - --patrols 4
has err '--patrols has no effect, as there are no threats'

put all.tac 'tacpath 2\nthreat 0,0 cone 90 patrol 2,0\nopaque W off\nedge 0,0 2,0\nmap\n...W\n'
run 0 convert all.tac copy.tac
same "$(cat err)" ''
run 0 convert all.tac later.tac --time 3
has err 'a scene cannot keep: the time'
cmp copy.tac later.tac || fail 'the time moved a home'
run 0 convert all.tac all.map --time 3
has err 'threats, patrols and cameras, the time, which tiles are opaque, edges'
run 0 convert all.tac all.csv --time 3
has err 'made of, patrols and cameras, which tiles are opaque, edges'

run 0 find sentry -s astar --format csv --time 7 --threat-cone 30 --patrols 3
has out ' --patrols 3 --seed 1 --threat-cone 30 --time 7'
