libcore_la_SOURCES += \
	src/lib/field/blocks.h \
	src/lib/field/calm.c \
	src/lib/field/field.c src/lib/field/field.h \
	src/lib/field/job.c src/lib/field/job.h \
	src/lib/field/jumps.c src/lib/field/jumps.h \
	src/lib/field/landmarks.c src/lib/field/landmarks.h \
	src/lib/field/layers.c src/lib/field/layers.h \
	src/lib/field/moves.c src/lib/field/moves.h \
	src/lib/field/nearest.c \
	src/lib/field/pockets.c src/lib/field/pockets.h \
	src/lib/field/prepare.c \
	src/lib/field/prices.c src/lib/field/prices.h \
	src/lib/field/ranges.c src/lib/field/ranges.h \
	src/lib/field/rays.c src/lib/field/rays.h \
	src/lib/field/read.c \
	src/lib/field/region_table.c \
	src/lib/field/regions.c src/lib/field/regions.h \
	src/lib/field/route_check.c \
	src/lib/field/route_sum.c \
	src/lib/field/sweep.c src/lib/field/sweep.h \
	src/lib/field/tables.c src/lib/field/tables.h \
	src/lib/field/threats.c src/lib/field/threats.h \
	src/lib/field/units.h \
	src/lib/field/walls.c src/lib/field/walls.h
