noinst_LTLIBRARIES += libbase.la
libbase_la_SOURCES = \
	src/base/alloc.c src/base/alloc.h \
	src/base/array.c src/base/array.h \
	src/base/error.h \
	src/base/number.h \
	src/base/random.h
