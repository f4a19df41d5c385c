if PROGRAM
libbatch_la_SOURCES += src/play/walk.c src/play/walk.h
endif
