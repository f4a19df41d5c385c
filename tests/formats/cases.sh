#!/bin/sh
# Cases, scenarios, and finding a map by its name.
# shellcheck source=tests/formats/common.sh
. "$SOURCE_DIR/tests/formats/common.sh"

# scenario FILE MAP WIDTH
scenario() {
    put "$1" "version 1\n3\t$2\t$3\t2\t0\t0\t2\t0\t4\n5\t$2\t$3\t2\t0\t1\t2\t1\t2\n"
}

mkdir -p set/maps
put set/maps/a.map 'type octile\nheight 2\nwidth 3\nmap\n.T.\n...\n'
scenario set/inside.scen maps/a.map 3
costs 4 set/inside.scen
same "$(column map) $(column case) $(column bucket)" 'set/maps/a.map 1 3'
has out set/inside.scen
[ -n "$(column published)" ] || fail "no published length"
costs 2 set/inside.scen --case 2
costs 3 set/inside.scen --case 2 --to 2,0
same "$(column case)$(column published)" ''
costs 2 set/inside.scen --tile T=0
same "$(column published)" ''
refused 'set/inside.scen: --case 3: the file has 2 cases' set/inside.scen --case 3

# As a spreadsheet in a European locale saves it
put set/sheet.scen 'version 1\t\t\r\n0\tmaps/a.map\t3\t2\t0\t0\t2\t0\t4,25\r\n\t\t\r\n'
costs 4 set/sheet.scen
same "$(column published)" 4.250000

scenario set/maps/base.scen 'C:\\work\\a.map' 3
costs 4 set/maps/base.scen
scenario lost.scen elsewhere/b.map 3
refused 'lost.scen:2: its map, elsewhere/b.map, is not beside it' lost.scen
costs 4 lost.scen --map set/maps/a.map
costs 4 - --map set/maps/a.map <lost.scen
costs 4 set/maps/a.map --scen lost.scen
refused 'a scenario, not a map' lost.scen --map lost.scen

scenario set/maps/a.map.scen renamed.map 3
costs 4 set/maps/a.map.scen
costs 2 set/maps/a.map --case 2
scenario set/maps/a.map.scen a.map 30
refused 'for a map of 30x2, but set/maps/a.map is 3x2' set/maps/a.map.scen
reads '1,#,1/1,1,1' set/maps/a.map
has err 'a.map.scen: not used'

printf '0\tother.map\t3\t2\t0\t0\t0\t1\t1\n' >>set/inside.scen
refused 'set/inside.scen:4: this row is for other.map' set/inside.scen

# A file comes before a bundled map of the same name; a folder does not.
costs 25.313708 two-bars
same "$(column map)" two-bars
costs 25.313708 two-bars.tac
mkdir bar
costs 22.142136 bar
put two-bars 'SG'
costs 1 two-bars
refused 'no such file or bundled map' two-bar
has err 'two-bars, '
