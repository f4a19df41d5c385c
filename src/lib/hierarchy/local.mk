libcore_la_SOURCES += \
	src/lib/hierarchy/changes.c \
	src/lib/hierarchy/cut.c \
	src/lib/hierarchy/hierarchy.h \
	src/lib/hierarchy/inspect.c \
	src/lib/hierarchy/kernels.h \
	src/lib/hierarchy/kernels_avx2.c \
	src/lib/hierarchy/kernels_avx512.c \
	src/lib/hierarchy/kernels_body.h \
	src/lib/hierarchy/kernels_portable.c \
	src/lib/hierarchy/query.c src/lib/hierarchy/query.h \
	src/lib/hierarchy/query_leaf.c \
	src/lib/hierarchy/shape.c \
	src/lib/hierarchy/solve.c \
	src/lib/hierarchy/table.c \
	src/lib/hierarchy/trace.c
