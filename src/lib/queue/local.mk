libcore_la_SOURCES += \
	src/lib/queue/bits.h \
	src/lib/queue/heap.c src/lib/queue/heap.h \
	src/lib/queue/open_list.c src/lib/queue/open_list.h
