tacpath 2
title Every line of version 2
tile f 3 forest
opaque W off
opaque f on
closed 1,3 2,3
threat 3,2 40 4 cone 90 facing 90
threat 5,0 12.5 6 cone 60 facing -45 turn 20
threat 0,0 40 8 pause 1 patrol 4,1 4,3
unit tank size 3
unit tank weight threat 0.5
unit boat size 1
unit boat tile . wall
unit boat tile W 0
edge 0,0 6,0
edge 6,0 6,4
case 0,4 6,4
search timed:horizon=8
map
.......
..f....
..f.W..
....W.#
.......
