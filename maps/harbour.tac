tacpath 2
# Try: tacpath harbour -s astar:unit=tank -s astar:unit=boat
title Harbour: a footbridge, a bridge for the tank, and the bay for the boat
tile = 0 bridge
tile q 0 slipway
tile @ wall rock
tile W wall water
opaque W off
unit tank size 3
unit boat tile W 0
unit boat tile . wall
case 4,9 51,9
search astar
map
.........................WWWWWW.........................
.........................======...........#####.........
.........................======...........#####.........
.........................======...........#####.........
..................####...WWWWWW...........#####.........
..........#####...####...WWWWWW....####.................
..........#####...####...WWWWWW....####.................
..........#####..........WWWWWW....####.................
..qqqqq..................======..................qqqqq..
..qqqqq...#####..........WWWWWW...........####...qqqqq..
..qqqqq...#####..........WWWWWW...........####...qqqqq..
WWqqqqqWWWWWWWWW@@WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWqqqqqWW
WWWWWWWWWWWWWWWW@@WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
WWWWWWWWWWWWWWWW@@WWWWWWWWWWWWWWWWWWW@@@WWWWWWWWWWWWWWWW
WWWWWWWWWWWWWWWW@@WWWWWWWWWWWWWWWWWW@@@@@WWWWWWWWWWWWWWW
WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW@@@@@WWWWWWWWWWWWWWW
WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW@@@WWWWWWWWWWWWWWWW
WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
