#!/bin/sh
# A LaTeX table compiles with pdflatex, or its first line names the engines that it needs.
# shellcheck source=tests/support/common.sh
. "$SOURCE_DIR/tests/support/common.sh"

# table LABEL...
table() {
    echo map,case,search,status,expanded,label >runs.csv
    printf 'm,1,astar,found,5,"%s"\n' "$@" >>runs.csv
    run 0 report runs.csv --by label --format latex
}

table 'ε=0.1'
# shellcheck disable=SC2016
has out '$\varepsilon$=0.1'
same "$(sed 1q out)" '% Needs \usepackage{booktabs}.'
for label in 森 карта 'zając'; do
    table "$label"
    sed 1q out >first
    has first 'lualatex or xelatex'
    has out "$label"
done

# A table for each character of these ranges for which no other engine is asked.
need_command python3
need_command pdflatex
python3 - >table.tex <<'END'
import os
import subprocess

for code in [*range(0x21, 0x180), *range(0x391, 0x3f6), *range(0x2010, 0x2030), 0x2192,
             *range(0x2080, 0x208a), *range(0x2212, 0x2266)]:
    label = chr(code).replace('"', '""')
    table = subprocess.run(
        [os.environ["TACPATH"], "report", "-", "--by", "label", "--format", "latex"],
        input=f'map,case,search,status,expanded,label\nm,1,astar,found,5,"x{label}x"\n'.encode(),
        stdout=subprocess.PIPE, check=True).stdout
    if b"lualatex" not in table.partition(b"\n")[0]:
        os.write(1, table + b"\n")
END
run 0 batch --preset obstacle --random 3 -o runs.csv
run 0 report runs.csv --by map --format latex
cat out >>table.tex
run 0 report runs.csv --pivot gain --rename 'astar:wall1=A* (h₁)' --format latex
cat out >>table.tex
has table.tex 'Omega'
has table.tex 'é'
printf '%s\n' '\documentclass{article}\usepackage{booktabs}' \
    '\begin{document}\input{table}\end{document}' >paper.tex
TEXMFVAR=$scratch pdflatex -interaction=nonstopmode -halt-on-error paper.tex >log ||
    fail "$(tail -n 20 log)"
