if PROGRAM
mapsdir = $(pkgdatadir)/maps
dist_maps_DATA = \
	maps/ambush.tac \
	maps/bar.tac \
	maps/borderland.tac \
	maps/breakout.tac \
	maps/caves.tac \
	maps/crossroads.tac \
	maps/dead-ends.tac \
	maps/edge-bar.tac \
	maps/fortress.tac \
	maps/harbour.tac \
	maps/heist.tac \
	maps/maze.tac \
	maps/rooms.tac \
	maps/sentry.tac \
	maps/soaa-paper-detour.tac \
	maps/swamp.tac \
	maps/tactical-1.tac \
	maps/tactical-2.tac \
	maps/tactical-3.tac \
	maps/tactical-4.tac \
	maps/tactical-5.tac \
	maps/two-bars.tac \
	maps/upward-swamp.tac \
	maps/village.tac \
	maps/wall2-detour.tac
endif
