libcore_la_SOURCES += \
	src/lib/dispatch/detour.c \
	src/lib/dispatch/queue.c src/lib/dispatch/queue.h \
	src/lib/dispatch/run.c
