tacpath 1
title A fortress: by the gate, or round the moat to the postern
tile . 2 ground
tile = 1 road
tile f 5 forest
tile ~ 9 ford
tile W wall water
hug 1
threat 26,8 60 10
threat 26,11 60 10
threat 36,9 60 9
threat 45,7 40 7
threat 59,5 40 8
case 1,9 55,8
case 1,9 36,4
search astar:tactical1
map
fffffffffffffffff....................................................fff
ffffffffffffffffff......WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW..fff
fffffffffffffffffff.....WW.####.............................####.WW..fff
ffffffffffffffffff......WW.#####################################.WW.ffff
fffffffffffffffff.......WW.####...#........#................####.WW.ffff
....fffffffff...........WW..#.....#........#..................#..WW.ffff
..............####......WW..#.....####..####...###########....#..WW.ffff
..............####......WW.####................#....#....#....#..WW.ffff
........................WW.####................#....#....#....#..WW.ffff
================================================....#....#....#..WW.ffff
================================================....#....#....#..WWfffff
........................WW.####................#.........#....#..WW.ffff
.................###....WW.####................#.........#....#..WW.ffff
.................###....WW..#.....#####...##...########.##....#..WW.ffff
........................WW..#.....#####...##..................#..WW.ffff
........................WW.####...#####.....................####.WW.ffff
........fffffffff.......WW.##################.##################.WW.ffff
...fffffffffffffffffff..WW.####.............................####.WW.ffff
.fffffffffffffffffffffffWWWWWWWWWWWWWWWWWWWWWWWWW~~WWWWWWWWWWWWWWWW..fff
fffffffffffffffffffffffff............................................fff
