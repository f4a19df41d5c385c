if PROGRAM
tui_libraries = libtui.la libbatch.la libgenerate.la libformats.la libbase.la libtacpath.la $(LIBM)
.PHONY: bench-simulator

if HAVE_VTERM
AM_CPPFLAGS += $(VTERM_CFLAGS)
check_LTLIBRARIES += tests/tui/libconsole.la
tests_tui_libconsole_la_SOURCES = tests/tui/console.c tests/tui/console.h
tests_tui_libconsole_la_LIBADD = $(VTERM_LIBS)

check_PROGRAMS += tests/tui/bench
tests_tui_bench_LDADD = tests/tui/libconsole.la $(tui_libraries)

# MAP is a large map with a scenario beside it. SIZE is columns and rows, as in SIZE='200 50'.
bench-simulator: tacpath$(EXEEXT) tests/tui/bench$(EXEEXT)
	@test -n '$(MAP)' || { echo 'usage: make bench-simulator MAP=FILE' >&2; exit 2; }
	@STATE=$$(mktemp -d) && trap 'rm -rf "$$STATE"' EXIT && \
		STATE=$$STATE TACPATH=./tacpath MAP='$(MAP)' tests/tui/bench $(SIZE)
endif
endif
