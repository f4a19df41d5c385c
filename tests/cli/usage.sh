#!/bin/sh
# Help, the version, the lists, and what a mistyped command line is told.
# shellcheck source=tests/batch/results.sh
. "$SOURCE_DIR/tests/batch/results.sh"

run 0 --version
grep -Eqx 'tacpath [0-9]+\.[0-9]+\.[0-9]+' out || fail "version: $(cat out)"

run 0 --help
commands=$(sed -n 's/^  \([a-z][a-z]*\) .*/\1/p' out | xargs)
same "$commands" 'view find batch report generate convert list'
for command in $commands; do
    run 0 "$command" --help
    has out "Usage: tacpath $command "
    has out '  $ tacpath '
    same "$(grep -v '^  \$ ' out | awk 'length > 79')" ''
    mv out help
    run 0 help "$command"
    cmp out help || fail "'help $command' differs"
done

# Every spelling of an option, on either side of the operand.
for arguments in '-s greedy bar' 'bar -sgreedy' '--search=greedy bar' '--search greedy -- bar'; do
    # shellcheck disable=SC2086
    run 0 find --format CSV $arguments
    same "$(columns out search)" greedy:octile
done

while IFS='~' read -r arguments message; do
    # shellcheck disable=SC2086
    run 2 $arguments </dev/null
    has err "$message"
    has err 'tacpath: '
    same "$(cat out)" ''
done <<'END'
fnd bar~the commands are view, find, batch
fnd~the commands are view, find, batch
--tactical find bar~the command comes first
help fnd~the commands are view, find, batch
two-bar~two-bars
two-bars~tacpath find
view bar -s astar -s jps -s soaa -s greedy -s dijkstra~at most 4
find~find needs MAP
find bar swamp~'swamp' is one too many
find two-bar~two-bars
find bar --formt json~did you mean --format?
find bar --form json~has no option --form
find bar -x~see 'tacpath find --help'
find bar --format~--format needs a value: text|json|csv
find bar --format xml~--format takes text|json|csv, not 'xml'
find bar --nearest=yes~--nearest takes no value
find bar --from 1~--from
find bar -s astra~dijkstra
find bar -s astar:euclidd~landmarks
find bar -s astar -s jps~one search
find bar --image - --trace -~only one of
batch bar -o rows.json~results are CSV, not .json
list everything~algorithms|heuristics|keys|presets|maps
END

escape=$(printf '\033')
run 2 find "${escape}[2J" "--${escape}[2J"
lacks err "$escape"

run 0 list
for name in astar soaa-paper jps wall2 landmarks obstacle tactical-5; do
    grep -q "^  $name " out || fail "the list lacks $name"
done
run 0 list keys
same "$(awk '{ print $1 }' out | grep -cx -e bound -e count -e costs -e LAYER)" 4
run 0 list maps
same "$(awk '{ print $1 ".tac" }' out | sort)" "$(cd "$SOURCE_DIR/maps" && printf '%s\n' *.tac | sort)"

if [ -w /dev/full ]; then
    for arguments in --help list 'find bar'; do
        # shellcheck disable=SC2086
        "$TACPATH" $arguments >/dev/full 2>err || [ $? = 2 ] || fail "$arguments: wrong status"
        has err 'standard output: '
    done
fi
