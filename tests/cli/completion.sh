#!/bin/sh
# Bash completion offers what the program takes.
# shellcheck source=tests/batch/results.sh
. "$SOURCE_DIR/tests/batch/results.sh"

need_command bash
PATH=$BUILD_DIR:$PATH
touch 'two words.tac'

# offers LINE: the completions for its last word, which Bash also starts after ':' and '='.
offers() {
    bash -c '
        . "$SOURCE_DIR/src/cli/completion/tacpath"
        COMP_LINE=$1 COMP_POINT=${#1}
        _tacpath tacpath "${1##*[ :=]}"
        IFS=,
        echo "${COMPREPLY[*]}"
    ' bash "$1"
}

same "$(offers 'tacpath f')" find,fortress
same "$(offers 'tacpath help ba')" batch
same "$(offers 'tacpath --ver')" --version
same "$(offers 'tacpath two')" 'two-bars,two words.tac'
same "$(offers 'tacpath two-bars --as')" --ascii
same "$(offers 'tacpath find bar --format ')" text,json,csv
same "$(offers 'tacpath find bar --diagonals=c')" clear,corner
same "$(offers 'tacpath find bar --nearest --trace two')" 'two words.tac'
same "$(offers 'tacpath find --nearest swa')" swamp
same "$(offers 'tacpath find bar --from ')" ''
same "$(offers 'tacpath batch -s so')" soaa-paper,soaa
same "$(offers 'tacpath batch --search astar:wa')" wall1,wall2
same "$(offers 'tacpath batch -s astar:wall1:b')" bound=
same "$(offers 'tacpath batch --preset ')" exact,obstacle,tactical,walk,representations
same "$(offers 'tacpath batch -j ')" auto
same "$(offers 'tacpath batch -o two')" 'two words.tac'
same "$(offers 'tacpath generate ma')" maze
same "$(offers 'tacpath report two')" 'two words.tac'
same "$(offers 'tacpath list ')" algorithms,heuristics,keys,presets,maps

for command in view find batch report generate convert list; do
    run 0 $command --help
    same "$(offers "tacpath $command --")" "$(grep -Eo '^ {2,6}(-., )?--[a-z-]+' out |
        sed 's/.* //' | paste -sd, -)"
done
