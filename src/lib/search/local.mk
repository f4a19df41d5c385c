libcore_la_SOURCES += \
	src/lib/search/catalog.c src/lib/search/catalog.h \
	src/lib/search/distance.c \
	src/lib/search/engine.h \
	src/lib/search/heuristic.h \
	src/lib/search/inspect.c \
	src/lib/search/keys.c \
	src/lib/search/landmark_bound.c \
	src/lib/search/name.c src/lib/search/name.h \
	src/lib/search/own_heuristic.c \
	src/lib/search/plan.c \
	src/lib/search/query.c \
	src/lib/search/questions.c \
	src/lib/search/route.c \
	src/lib/search/search.c src/lib/search/search.h \
	src/lib/search/ties.h \
	src/lib/search/wall.c \
	src/lib/search/weights.c src/lib/search/weights.h \
	src/lib/search/grid/arrive.h \
	src/lib/search/grid/goals.c \
	src/lib/search/grid/grid.c src/lib/search/grid/grid.h \
	src/lib/search/grid/inspect.c \
	src/lib/search/grid/loop.c \
	src/lib/search/grid/reopen.c \
	src/lib/search/grid/rule_all.h \
	src/lib/search/grid/rule_jumps.h \
	src/lib/search/grid/rule_paper.c src/lib/search/grid/rule_paper.h \
	src/lib/search/grid/rule_pruned.h \
	src/lib/search/grid/ties.c \
	src/lib/search/grid/trace.c \
	src/lib/search/textbook/bidirectional.c \
	src/lib/search/textbook/dstar_lite.c \
	src/lib/search/textbook/ida.c \
	src/lib/search/textbook/tree.c src/lib/search/textbook/tree.h
