#!/bin/sh
# Names stay text in every form of the table and in the chart, and the chart is true to scale.
# shellcheck source=tests/support/common.sh
. "$SOURCE_DIR/tests/support/common.sh"
need_command python3

python3 - <<'END'
import csv

with open("odd.csv", "w", newline="", encoding="utf-8") as file:
    writer = csv.writer(file)
    writer.writerow(["map", "case", "search", "status", "expanded", "label"])
    for label in ["'=1+1", "<b>&\"a\"|*c*", "[x] 50% $a_b^c$ #{~}\\q--", "\x1b[2J\nnew", "é\ufffe"]:
        writer.writerow(["m", 1, "a<i>", "found", 5, label])
END
run 0 report odd.csv --by label
has out "label =1+1"
has out "label ?[2J?new"
run 0 report odd.csv --by label --format csv
has out "\"'=1+1\",a<i>,"
has out '"<b>&""a""|*c*",'
run 0 report odd.csv --by label --format markdown
has out '| \<b\>\&"a"\|\*c\* '
has out 'than a\<i\>.'
run 0 report odd.csv --by label --format latex --image odd.svg
# shellcheck disable=SC2016
has out '{[}x] 50\% \$a\_b\textasciicircum{}c\$ \#\{\textasciitilde{}\}\textbackslash{}q-{}- '
has out 'a\textless{}i\textgreater{}'

printf '%s\n' map,case,search,status,expanded,time_us,cost,best_cost \
    m,1,slow,found,800,40,10,10 m,1,fast,found,200,20,11,10 >two.csv
run 0 report two.csv --image -
mv out two.svg
# A key that follows the label makes one curve.
{
    echo map,case,search,status,expanded,label
    printf 'm,1,astar:bound=%s:hug=0,found,5,B=%s\n' 1 1.0 1.5 1.5 2 2
} >sweep.csv
run 0 report sweep.csv --by label --image sweep.svg
has out "A search with its own weights"
has sweep.svg '>astar:bound=label:hug=0<'
has sweep.svg '>B<'
lacks sweep.svg bound=2

# Figures that are all missing, all zero or far apart must still give a chart.
for figures in ',,,' 0,0,0,0 1e18,1e-9,1e18,1e-9; do
    for by in "" "--by map" "--by bucket"; do
        {
            echo map,bucket,case,search,status,expanded,time_us,cost,best_cost
            printf "m%s,%s,1,a,found,$figures\n" 1 1 2 2 3 3
            echo m4,4,1,b,invalid,,,,
            [ "$figures" = ,,, ] || echo m5,5,1,b,found,1,0,0,0
        } >edge.csv
        # shellcheck disable=SC2086
        run 0 report edge.csv $by --image -
        lacks out nan
        lacks out inf
    done
done

python3 - <<'END'
import xml.etree.ElementTree as tree

def parts(path, tag):
    return list(tree.parse(path).iter("{http://www.w3.org/2000/svg}" + tag))

texts = [part.text for part in parts("odd.svg", "text")]
assert {'<b>&"a"|*c*', "a<i>", "?[2J?new", "é?"} <= set(texts), texts

texts = [part.text for part in parts("two.svg", "text")]
assert texts.count("fast") == 2 and {"Mean expansions", "Mean time, µs", "800"} <= set(texts), texts
bars = [float(part.get("width")) for part in parts("two.svg", "rect")[1:]]
assert [round(bars[0] / bars[1], 1), round(bars[2] / bars[3], 1)] == [4, 2], bars
END
