libcore_la_SOURCES += \
	src/lib/timed/states.c src/lib/timed/states.h \
	src/lib/timed/timed.c src/lib/timed/timed.h \
	src/lib/timed/timetable.c src/lib/timed/timetable.h \
	src/lib/timed/trace.c
