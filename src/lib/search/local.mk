libcore_la_SOURCES += \
	src/lib/search/arrive.h \
	src/lib/search/catalog.c src/lib/search/catalog.h \
	src/lib/search/distance.c \
	src/lib/search/guide.h \
	src/lib/search/inspect.c \
	src/lib/search/landmark_bound.c \
	src/lib/search/loop.c \
	src/lib/search/name.c src/lib/search/name.h \
	src/lib/search/plan.c \
	src/lib/search/query.c \
	src/lib/search/route.c \
	src/lib/search/rule_all.h \
	src/lib/search/rule_jumps.h \
	src/lib/search/rule_paper.c src/lib/search/rule_paper.h \
	src/lib/search/rule_pruned.h \
	src/lib/search/search.c src/lib/search/search.h \
	src/lib/search/wall.c \
	src/lib/search/weights.c src/lib/search/weights.h
