#!/bin/sh
# The recipes for GNU parallel, run from the text of the manual.
# shellcheck source=tests/batch/results.sh
. "$SOURCE_DIR/tests/batch/results.sh"

need_command parallel
need_command python3
PATH=$BUILD_DIR:$PATH
HOME=$scratch
export HOME

# recipe DOCUMENT TEXT: runs the one example that contains TEXT.
recipe() {
    python3 "$SOURCE_DIR/tests/cli/examples.py" --print "$SOURCE_DIR/$1" "$2" >recipe.sh ||
        fail "$1 has no single example with '$2'"
    sh recipe.sh >out 2>err
}

for manual in docs/experiments.md man/tacpath-batch.1; do
    mkdir "$scratch/${manual%/*}"
    cd "$scratch/${manual%/*}"
    recipe $manual 'mkdir -p maps'
    recipe $manual 'tacpath generate {}'

    # A folder in the way makes one shard fail. The same command then runs that one alone.
    mkdir shards/3.csv
    ! recipe $manual '--resume-failed' || fail "parallel did not notice the failed shard"
    rmdir shards/3.csv
    recipe $manual '--resume-failed' || fail "resuming failed: $(cat err)"
    same "$(sed 1d shards.log | cut -f 1 | sort | tr -d '\n')" 123345678

    run 0 batch maps
    [ "$(rows out)" -gt 1000 ] || fail "the whole run has only $(rows out) rows"
    untimed out | sort >whole
    untimed shards/*.csv | sort | cmp - whole || fail "the shards are not the whole run"
    recipe $manual 'tacpath report shards/'
    has out astar:landmarks
    same "$(cat err)" ''

    recipe $manual 'mkdir -p sweep'
    recipe $manual '--label'
    run 0 batch maps/battlefield.tac -s astar -s jps:bound=1.2 --weight threat=4 --label threat=4
    untimed out >whole
    untimed sweep/4.csv | cmp - whole || fail "the sweep's rows are not those of a plain run"
    recipe $manual '--by label'
    has out threat=0.5
    has out threat=4
done
