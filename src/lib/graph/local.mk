libcore_la_SOURCES += \
	src/lib/graph/arcs.c \
	src/lib/graph/engine.c \
	src/lib/graph/expand.c \
	src/lib/graph/graph.h \
	src/lib/graph/polygons.c \
	src/lib/graph/price.c \
	src/lib/graph/seeker.h \
	src/lib/graph/table.c \
	src/lib/graph/visit.c
