#!/bin/sh
# A heuristic of one's own, as a formula.
# shellcheck source=tests/formats/common.sh
. "$SOURCE_DIR/tests/formats/common.sh"

if [ "$WITH_MUPARSER" != yes ]; then
    run 2 find two-bars --heuristic mine=dx
    has err 'install it (libmuparser-dev'
    exit 0
fi

# estimate VALUE FORMULA [KEYS]: at the start 1,2, which costs 5. The goal is 6,0.
put a.tac 'tacpath 1\ntile . 1\ntile f 4\ncase 1,2 6,0\nmap\n.......\n.......\n.f.....\n'
estimate() {
    run 0 find a.tac --heuristic "Mine = $2" -s "astar:mine${3:-}" --trace -
    same "$2 $(column h)" "$2 $(LC_ALL=C printf '%.6f' "$1")"
}
estimate 1260 '1000*x + 100*y + 10*gx + gy'
estimate 52 '10*dx + dy'
estimate 25 '10*c + cost'
estimate 39 '10*c + cost' :terrain=2
estimate 10 'MAX (dx, dy) * C'
estimate 5.5 'floor(sqrt(dx^2 + dy^2)) + .5'
estimate 7 'dx >= dy && dy != 0 && x == 1 ? 7 : 8'
same "$(cat err)" ''

# It claims no bound, and the row shows what it missed and how to run it again.
run 0 find tactical-1 --heuristic 'mine=99*(dx+dy)' -s astar:mine --format csv
same "$(column search),$(column bound),$(column best_cost)" 'astar:mine,,297.338095'
[ "$(column cost)" != 297.338095 ] || fail 'a wild estimate found the best route'
has out " --heuristic 'mine=99*(dx+dy)'"

# No formula hides a route.
for pair in '1/(x-1)^2~infinity at 1,2' '0/0~no number at 1,2' 'x-2~-1 at 1,2 for the goal 6,0'; do
    estimate 0 "${pair%~*}"
    has err "warning: the heuristic mine gives ${pair#*~}"
done
estimate 4000000000 1e300

# Threads share formulas, and one that is admissible finds the best cost with every algorithm.
rows() {
    run 0 batch ambush village --random 60 --heuristic 'far=max(dx,dy)*c' --heuristic none=0 \
        -s astar:far -s astar:none -s jps:far -s soaa:far:threat=0 -j "$1"
    awk -F, 'NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i; next }
        { print $at["search"], $at["expanded"], $at["cost"] == $at["best_cost"] }' out
}
rows 1 >alone
rows 4 | cmp - alone || fail 'threads change the rows'
same "$(grep -c ' 1$' alone)" 480
run 0 find sentry --walk --heuristic mine=dx -s astar:mine:replan=1

# bad DEFINITION MESSAGE
bad() {
    run 2 find a.tac --heuristic "$1"
    has err "$2"
}
bad 'mine=dx+foo*2' 'dx+[here]foo*2: unknown name; there are x, y'
bad 'mine=x=9' 'x[here]=9: a formula cannot set a value'
bad 'mine=1,5*dx' '1[here],5*dx: commas are for'
bad 'mine=abs((1,5))' 'abs((1[here],5)): commas are for'
bad 'mine=dx**2' 'dx[here]**2: a power is written with ^'
bad 'mine=2 dx' '2 [here]dx: an operator such as * is missing'
bad 'mine=max(dx,dy' 'max(dx,dy[here]: a ) is missing'
bad 'mine=dx)' 'dx[here]): this cannot come here'
bad 'mine=dx+' 'dx+[here]: a value is missing'
bad 'mine=sqrt(dx,dy)+1' 'sqrt(dx,dy[here])+1: the function is given too many values'
bad 'mine=dx>1?2' 'a ? needs its :'
bad 'mine=dx²' 'dx[here]²: this character means nothing'
bad 'dx+dy' 'expected NAME=FORMULA'
bad 'max(dx,dy)==1' 'cannot name a heuristic'
bad 'euclid=dx' 'a built-in heuristic is called euclid'
bad "mine=$(seq -s+ 100)" 'limit of 200 characters'

# A bad name is refused before any output is touched.
for pair in 'astar:mien~landmarks, mine' 'dijkstra:mine~takes no heuristic' \
    'astar:mine:bound=2~has no bound'; do
    run 2 batch a.tac --heuristic mine=dx -s "${pair%~*}" -o never.csv
    has err "${pair#*~}"
    [ ! -e never.csv ] || fail 'the output was made'
done
