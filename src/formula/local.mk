if PROGRAM
noinst_LTLIBRARIES += libformula.la
libformula_la_SOURCES = \
	src/formula/evaluator.c src/formula/evaluator.h \
	src/formula/formula.c src/formula/formula.h \
	src/formula/formula_set.c src/formula/formula_set.h
libformula_la_CPPFLAGS = $(AM_CPPFLAGS) $(MUPARSER_CFLAGS)
libformula_la_LIBADD = $(MUPARSER_LIBS) $(LIBM)
libformula_la_LDFLAGS = -pthread
endif
