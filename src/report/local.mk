if PROGRAM
noinst_LTLIBRARIES += libreport.la
libreport_la_CPPFLAGS = $(AM_CPPFLAGS) $(CGIF_CFLAGS)
libreport_la_LIBADD = $(CGIF_LIBS)
libreport_la_SOURCES = \
	src/report/arrange.c src/report/arrange.h \
	src/report/audit.c src/report/audit.h \
	src/report/axis.c src/report/axis.h \
	src/report/canvas.c src/report/canvas.h \
	src/report/case_key.c src/report/case_key.h \
	src/report/chart.c \
	src/report/chart_cost.c \
	src/report/chart_parts.c src/report/chart_parts.h \
	src/report/chart_tradeoff.c \
	src/report/colours.c src/report/colours.h \
	src/report/columns.c src/report/columns.h \
	src/report/comparison.c src/report/comparison.h \
	src/report/escape.c src/report/escape.h \
	src/report/figures.c src/report/figures.h \
	src/report/gather.c src/report/gather.h \
	src/report/gif.c \
	src/report/gif_frame.c src/report/gif_frame.h \
	src/report/latex.c src/report/latex.h \
	src/report/moment.c src/report/moment.h \
	src/report/names.c src/report/names.h \
	src/report/overall.c src/report/overall.h \
	src/report/papers.c src/report/papers.h \
	src/report/picture.c src/report/picture.h \
	src/report/picture_map.c src/report/picture_map.h \
	src/report/posthoc.c \
	src/report/raster.c src/report/raster.h \
	src/report/results.c src/report/results.h \
	src/report/search_text.c src/report/search_text.h \
	src/report/shards.c src/report/shards.h \
	src/report/sorter.c src/report/sorter.h \
	src/report/statistics.c src/report/statistics.h \
	src/report/summary.c src/report/summary.h \
	src/report/summary_row.c src/report/summary_row.h \
	src/report/svg.c src/report/svg.h \
	src/report/table.c src/report/table.h \
	src/report/table_csv.c \
	src/report/table_markup.c \
	src/report/table_notes.c \
	src/report/table_text.c \
	src/report/totals.h \
	src/report/trace.c src/report/trace.h
endif
