#!/bin/sh
# No command's output replaces an input that it cannot stand in for.
# shellcheck disable=SC2094 # reading and writing one file is the point
# shellcheck source=tests/batch/results.sh
. "$SOURCE_DIR/tests/batch/results.sh"

# spared FILE ARGS...: the command is refused, and the file is as it was.
spared() {
    file=$1
    shift
    cp "$file" before
    run 2 "$@"
    has err 'an input'
    cmp before "$file" || fail "tacpath $* changed $file"
}

# appending FILE ARGS...: likewise, with standard output added to the file.
appending() {
    file=$1
    shift
    cp "$file" before
    ! "$TACPATH" "$@" >>"$file" 2>err || fail "tacpath $* wrote to $file"
    has err 'also an input'
    cmp before "$file" || fail "tacpath $* changed $file"
}

mkdir maps
cp "$SOURCE_DIR/maps/bar.tac" maps/a.tac
printf '5,2,7\n3,4,9\n' | tee c.csv layer.csv >maps/c.csv
printf 'version 1\n0\tc.csv\t3\t2\t0\t0\t2\t1\t0\n' | tee c.scen >broken.scen
echo rubbish >>broken.scen
ln -s maps/c.csv soft.csv
ln maps/c.csv hard.csv
ends='--from 0,0 --to 2,1'

for output in maps/c.csv soft.csv hard.csv; do
    spared maps/c.csv batch maps --random 2 -o $output
    spared maps/c.csv batch maps --random 2 -o $output --shard 1/2 -j 2
done
printf 'ncols 2\nnrows 1\n2 3\n' >maps/r.asc
spared maps/r.asc batch maps --random 2 -o maps/r.asc
# Nor a level or the like that the run does not read, as when -o has swallowed its name.
for work in level.tmx level.tmj tiles.tsx heights.npy sketch.gif; do
    echo '<map orientation="orthogonal">' >$work
    spared $work batch -o $work bar
    run 2 generate maze -o $work
    cmp before $work || fail "generate changed $work"
done
# What a command wrote under such a name, it may write again.
for _ in 1 2; do
    run 0 batch bar -o rows.asc
    run 0 generate maze -o scene.json
done
appending maps/c.csv batch maps --random 2
spared c.csv batch bar c.scen -o c.csv
spared c.csv batch bar broken.scen -o c.csv
spared c.csv batch bar - --random 1 -o c.csv <c.csv
# shellcheck disable=SC2002 # these must be pipes
{
    cat c.scen | spared c.csv batch - -o c.csv
    cat c.scen | spared c.csv batch bar - -o c.csv
    echo precious >other.csv
    cat maps/a.tac | run 0 batch - -o other.csv
}
spared other.csv batch bar other.csv -o other.csv

# shellcheck disable=SC2086 # several words
{
    spared c.csv find c.scen --trace c.csv
    spared c.csv find - $ends --trace c.csv <c.csv
    spared layer.csv find c.csv $ends --layer mud=layer.csv --trace layer.csv
    ln -s c.scen link.svg
    spared c.scen find c.csv --scen c.scen --image link.svg
    appending c.csv find c.csv $ends
}

run 0 batch bar -o runs.csv
ln runs.csv runs.svg
spared runs.csv report runs.csv --image runs.svg
spared runs.csv report - --image runs.svg <runs.csv
appending runs.csv report runs.csv

# A map's companions: the scenario beside it, and the picture of a ROS description.
ford_map ford.map
ford_scenario ford.map.scen ford.map '0 0 3 0 6.41421' '0 0 1 0 1'
ln -s ford.map.scen beside.csv
spared ford.map.scen batch bar ford.map -o beside.csv
if [ "$WITH_LIBYAML" = yes ]; then
    echo 'P2 3 2 255 255 255 255 255 255 255' >room.pgm
    printf '%s\n' 'image: room.pgm' 'resolution: 1' 'origin: [0, 0, 0]' 'negate: 0' \
        'occupied_thresh: 0.65' 'free_thresh: 0.2' >room.yaml
    ln -s room.pgm picture.csv
    printf 'version 1\n0\troom.yaml\t3\t2\t0\t0\t2\t1\t0\n' >room.scen
    spared room.pgm batch bar room.scen -o picture.csv
    spared room.pgm convert room.yaml picture.csv
fi

# Converting in place is refused if anything of the file would go.
spared c.csv convert c.csv c.csv --only threat
spared c.csv convert - c.csv --only threat <c.csv
spared c.csv convert c.csv c.csv --weight terrain=0
spared c.csv convert c.csv c.csv --floor 5
spared layer.csv convert c.csv layer.csv --layer mud=layer.csv
printf 'east,middle,west\n5,2,7\n3,4,9\n' >headed.csv
spared headed.csv convert headed.csv headed.csv
cp maps/a.tac scene.map
spared scene.map convert scene.map scene.map
spared ford.map convert ford.map.scen ford.map --tile @=1
spared ford.map.scen convert ford.map ford.map.scen --case 2
spared ford.map.scen convert ford.map ford.map.scen --tile @=1
spared c.scen convert c.scen c.scen
appending maps/a.tac convert maps/a.tac -

run 0 generate rooms --cases 5 -o m.tac
spared m.tac convert m.tac m.tac --from 1,1
has err 'drop the other 4'
spared m.tac convert m.tac m.tac --case 2
run 0 convert m.tac m.scen --case 2
has err 'drop the other 4'
spared m.tac convert m.tac m.tac --scen m.scen
has err 'take the place of its own 5'
# The same scenario again loses nothing.
run 0 convert m.tac again.tac --scen m.scen
run 0 convert again.tac again.tac --scen m.scen
# Unless the case that is kept is not the scene's own.
run 0 convert m.tac all.scen
run 0 convert m.tac first.tac --case 1
spared first.tac convert first.tac first.tac --scen all.scen --case 2
run 0 convert first.tac first.tac --scen all.scen --case 1

# And allowed if nothing would.
run 0 convert m.tac m.tac --hug 3
has m.tac 'hug 3'
same "$(grep -c '^case' m.tac)" 5
run 0 convert maps/a.tac maps/a.tac --from 1,1
has maps/a.tac 'case 1,1 '
run 0 convert c.csv c.csv
same "$(paste -sd/ c.csv)" 5,2,7/3,4,9
run 0 convert ford.map ford.map
run 0 convert ford.map ford.map.scen
same "$(rows ford.map.scen)" 2

# The layer is a pipe, so the scene can be edited after convert has read it.
printf 'tacpath 1\ntitle one\nmap\n...\n...\n' >race.tac
mkfifo slow
{
    exec 3>slow
    printf 'tacpath 1\ntitle two\nmap\n...\n...\n' >race.tac
    cat layer.csv >&3
} &
run 2 convert race.tac race.tac --layer mud=slow
wait
has err 'race.tac: the file has changed'
has race.tac 'title two'
