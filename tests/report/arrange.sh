#!/bin/sh
# Chosen columns, maps against searches, other names, and the papers' counts.
# shellcheck source=tests/support/common.sh
. "$SOURCE_DIR/tests/support/common.sh"

cat >a.csv <<END
map,case,search,status,expanded,time_us
maps/one.map,1,astar:octile,found,80,20
maps/one.map,1,astar:octile:bound=2,found,40,10
maps/two.map,1,astar:octile,found,800,20
maps/two.map,1,astar:octile:bound=2,found,100,10
maps/two.map,1,jps:octile,found,8,10
END
run 0 report a.csv --format csv --by map --columns 'Map, search,time,mean_expanded' --columns gain
same "$(sed -n '1p;3p' out | xargs)" \
    'map,search,mean_time_us,mean_expanded,gain maps/one.map,astar:octile:bound=2,10.000000,40.000000,2.000000'
run 2 report a.csv --columns gain,speed
has err "no figure is called 'speed'"
run 2 report a.csv --columns gain --pivot gain

run 0 report a.csv --pivot gain --format latex --rename 'astar=A*' --rename one=Arena \
    --rename 'astar:bound=2=A* (ε=1, h₁)' --rename map=Map
sed '/^%/d' out | tr -s ' ' >table.tex
cat >expected <<'END'
\begin{tabular}{lrrr}
\toprule
Map & A{*} & A{*} ($\varepsilon$=1, h$_1$) & jps:octile \\
\midrule
Arena & 1.00 & 2.00 & - \\
two & 1.00 & 8.00 & 100.00 \\
\midrule
geometric mean & 1.00 & 4.00 & - \\
\bottomrule
\end{tabular}
END
diff table.tex expected || fail "the pivot changed"

# New names hold everywhere, and two can change places.
run 0 report a.csv --rename astar=jps:octile --rename jps=Plain --rename time=Zeit --image a.svg
has out 'fewer expansions than jps:octile'
has out 'Zeit '
has a.svg '>Plain<'
lacks a.svg '>astar:octile<'
run 0 report a.csv --rename 'jps==SUM(A1)' --format csv
has out "'=SUM(A1)"
run 0 report a.csv --rename jps=森 --pivot gain --format latex
has out lualatex
for bad in soaa=x jps =x; do
    run 2 report a.csv --rename $bad
    has err OLD=NEW
done

# No line is wider than a terminal, however many columns there are.
LC_ALL=C run 0 report a.csv --columns "$(seq 30 | sed 's/.*/expanded/' | paste -s -d, -)"
same "$(grep -o expanded out | wc -l | tr -d ' ') $(awk 'length > 79' out)" '30 '

# A chart of too many groups is refused, and the table still comes.
seq 61 | sed 's/.*/m&,1,a,found,5/;1i\
map,case,search,status,expanded' >many.csv
run 2 report many.csv --by map --image many.svg
has err 'at most 60 groups, and there are 61'
has out 'map m61'
[ ! -e many.svg ] || fail "a chart was left"

run 0 batch --preset obstacle -o obstacle.csv
has err 'map upward-swamp'
tr -s ' ' <err >words
has words 'astar:wall2 119 116 '
run 0 batch --preset tactical
mv out tactical.csv
run 0 report tactical.csv --format csv --columns paper
# The averages that the tactical paper gives.
same "$(cut -d, -f2 out | xargs)" 'paper_closed 844.800000 538.600000 78.600000'
for change in '--hug 3' '--random 1' '--to 3,3'; do
    # shellcheck disable=SC2086 # a list of words
    run 0 batch bar -s astar:euclid $change
    lacks err paper
done
run 2 batch --preset exact
has err 'needs FILE'
