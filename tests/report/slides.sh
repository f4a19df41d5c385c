#!/bin/sh
# A search or a walk part way, a walk's waits and patrols, and the trace for Posthoc.
# shellcheck source=tests/support/common.sh
. "$SOURCE_DIR/tests/support/common.sh"

# The top rows of the latest drawing.
drawn() {
    sed "$1q" out | tr '\n' '|'
}

printf 'tacpath 1\ndiagonals none\ncase 0,0 4,0\nmap\n.....\n.....\n' >row.tac
run 0 find row.tac -s astar --step 3 --image part.svg
same "$(drawn 2)" 'S-@oG|ooo..|'
has out 'drawn after 3 expansions'
has out 'cost 4.000000'
has part.svg 'under way · 3 expanded'
has part.svg 'just expanded'
run 0 find row.tac -s astar --step 0
same "$(drawn 2)" 'S...G|.....|'
run 0 find row.tac -s astar --step 99 --image whole.svg
same "$(drawn 2)" 'S***G|.....|'
lacks out 'drawn after'
has whole.svg 'cost 4.00 in 4 steps · 5 expanded'
run 2 find row.tac --step -1

# Every search runs again from nothing, even one that would keep its work.
searches=$("$TACPATH" list algorithms | sed -n 's/^  \([a-z][^ ]*\) .*/\1/p')
[ -n "$searches" ] || fail "no search is listed"
for search in $searches; do
    run 0 find bar -s "$search" --step 2 --trace steps.csv --image step.svg
    has out "expanded $(($(wc -l <steps.csv) - 1)) "
    has step.svg 'under way · 2 expanded'
done

# The guard looks up the shaft on its way up, at ticks 2 and 3 of every 4, and down at the others.
cat >shaft.tac <<END
tacpath 2
diagonals none
threat 3,2 40 9 cone 10 patrol 3,4
case 0,0 5,0
map
......
###.##
###.##
###.##
###.##
END
run 0 find shaft.tac -s astar --walk --image seen.svg
same "$(drawn 5)" 'S**x*G|###.##|###!##|###~##|###~##|'
has seen.svg 'seen here'
has seen.svg 'stroke-dasharray'
run 0 find shaft.tac -s astar --walk --step 1 --image tick.svg
same "$(drawn 5)" 'S@...G|###.##|###~##|###!##|###~##|'
has tick.svg 'under way after 1 tick · cost 1.00 · danger 0.00 · threats at tick 1'
for walk in '' --walk; do
    run 0 find shaft.tac -s timed $walk --image waits.svg
    has out 'waits 1'
    has waits.svg 'ticks waited'
    lacks waits.svg 'seen here'
done
run 0 batch shaft.tac --preset walk -o walks.csv
run 0 report walks.csv --by settings --format csv --columns paid,waits,replans
has out '--walk",timed,6.000000,1.000000,0.000000'

printf 'tacpath 1\ncase 0,0 4,2\nmap\n.....\n####.\n####.\n' >bend.tac
run 0 find bend.tac -s theta --image line.svg
same "$(drawn 3)" 'S***+|####*|####G|'
grep 'stroke="#111111"' line.svg >line
has line 'd="M0 0l4 0l0 2"'
run 0 find row.tac -s navmesh --image mesh.svg
has mesh.svg '<path d="M0 0L'
lacks whole.svg '<path d="M0 0L'
run 0 batch --preset representations --check
has err navmesh:tactical2

for name in bars.json bars.txt; do
    run 2 find two-bars --trace $name
    has err '.csv or .trace.json'
done
need_command python3
run 0 find wall2-detour -s astar:wall1 --format json --trace grid.trace.json
mv out grid.json
run 0 find sentry -s timed --format json --trace timed.trace.json
mv out timed.json
run 0 find sentry -s timed --trace -
same "$(sed -n '$p' out | cut -d, -f6)" 48.000000
# The start is expanded again at a later tick, for more than it cost at first.
same "$(grep -c ',2,3,[0-9]*,[0-9]*,0.000000,' out)" 1
python3 - <<'END'
import json

for name in ["grid", "timed"]:
    result, trace = json.load(open(name + ".json")), json.load(open(name + ".trace.json"))
    assert trace["version"] == "1.4.0" and trace["views"]["main"][0]["$"] == "rect"
    events, latest = trace["events"], {}
    for event in events:
        assert event["id"] and event["id"] != event.get("pId"), event
        assert "pId" not in event or event["pId"] in latest, event
        latest[event["id"]] = event
    types = [event["type"] for event in events]
    assert types[:2] == ["source", "destination"] and types[-1] == "end", types
    assert types.count("expanding") == result["expanded"]
    route = [events[-1]]
    while "pId" in route[-1]:
        route.append(latest[route[-1]["pId"]])
    assert [[event["x"], event["y"]] for event in route[::-1]] == result["path"]
    assert route[0]["g"] == result["cost"]
END
