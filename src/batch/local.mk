if PROGRAM
noinst_LTLIBRARIES += libbatch.la
libbatch_la_SOURCES = \
	src/batch/columns.c \
	src/batch/preset.c src/batch/preset.h \
	src/batch/row.c src/batch/row.h
endif
