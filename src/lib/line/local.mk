libcore_la_SOURCES += \
	src/lib/line/leg.c src/lib/line/leg.h \
	src/lib/line/line.c src/lib/line/line.h \
	src/lib/line/stops.h \
	src/lib/line/walk.c
