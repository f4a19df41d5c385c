if PROGRAM
noinst_LTLIBRARIES += libreport.la
libreport_la_SOURCES = \
	src/report/comparison.c src/report/comparison.h \
	src/report/escape.c src/report/escape.h \
	src/report/names.c src/report/names.h \
	src/report/picture.h \
	src/report/summary.c src/report/summary.h \
	src/report/table.c src/report/table.h \
	src/report/table_text.c \
	src/report/totals.h \
	src/report/trace.c
endif
