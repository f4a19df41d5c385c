tacpath 1
# From: tacpath generate battlefield --size 80x20 --seed 6 --cases 3
title A village beyond a guarded bridge
tile # wall building
tile . 5 ground
tile = 1 road
tile @ wall rock
tile W wall water
tile c 9 crops
tile f 18 forest
tile m 26 marsh
tile ~ 12 ford
hug 2 1
threat 50,10 60 13
threat 28,10 40 9
threat 62,19 40 9
case 2,10 77,10
case 44,2 41,1
case 68,10 50,16
search astar:tactical1
map
.......fffffff@@@@@mmWWWmm@@f.....................=........ff..........mmm...f@@
.......fffffff@@@@@mmWWWmm@@f.....................=.........f..........mm.....@@
........ffffff@@@@@.mWWWm.@@f.....................=...........................@@
...fff.fffffff@@@@@.m~~~m.fff...............#####==...........................f@
.fffff.fffffffffff@.m~~~~m.fff..............#...#=.######...ccccc.............ff
fffff............ff@.mWWWm.fff.@@ff.........#...#=.#....#...ccccc.............ff
ffff..............f@..WWWW..ff@@@fffff......###.#==#....#...ccccc.............ff
ffff...............@@..WWW...f@@ffffff............=####.#.....................ff
fff................@@..WWWW..ffff@@@ff............=...........................ff
fff.............@..@@@..WWW..ffff@@@@f............=...........................ff
=====..........=================================================================
fff.============........WWWW..ffffffff....####.#..=.............................
.........................WWW..ffffffff....#....#..=...........ccccc.............
..............fff.......mWWWm.fffffff.....#....#..=#.####.....ccccc.............
......fff.....f.........mWWWm.fmmff.......######..=#....#.....ccccc.......m.....
......fffff.............mWWWm.mmmm................=#....#.....ccccc......mmm....
........fffff..mmm......mWWWm.mmmmm...@...........=######.............f...m....f
.........ffff.mmmm......mWWWWm.mmmm...@@..........=...................ff.......f
.........ffff............mWWWm.mmmm....@..........=...................fff.......
f........................mWWWm.fff......@.........=............fffff.ffffff.....
