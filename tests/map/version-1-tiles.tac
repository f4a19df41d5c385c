tacpath 1
# Every feature of version 1 but the grid of terrain values. It must open for good: do not edit it.
#
title Ambush at the ford: 여울목
diagonals corner
tile . 5 open ground
tile G floor gate
tile W none
tile f 18 forest
tile r -0.5
tile ~ wall river
hug 9 6 0.5
weight threat 2
weight influence 0.25
normalize on
sight off
threat 6,0 25.5 4
threat 4,1
threat 0,2 10
case 0,0 8,2
case 8,0 0,0
search astar:tactical1:influence=0
map
G...~...S
..ff#.@OT
.rrrrrrr.
layer influence
0 0 0 0 0 0 0 0 0
0 1 2 3 4 3 2 1 0
0 0 -1.5 0.1 1e-3 0 0 0 0
