EXTRA_DIST += tests/tui/in_tmux.sh tests/tui/lessons.sh tests/tui/manual.sh tests/tui/tmux.sh

if PROGRAM
tui_libraries = libtui.la libbatch.la libreport.la libgenerate.la libformats.la libbase.la libtacpath.la $(LIBM)
.PHONY: bench-simulator

check_PROGRAMS += tests/tui/list-keys
tests_tui_list_keys_LDADD = $(tui_libraries)
TESTS += tests/tui/lessons.sh tests/tui/manual.sh tests/tui/tmux.sh

if HAVE_CMOCKA
check_PROGRAMS += tests/tui/test-mirror
TESTS += tests/tui/test-mirror
tests_tui_test_mirror_LDADD = $(tui_libraries) $(CMOCKA_LIBS)
endif

if HAVE_VTERM
AM_CPPFLAGS += $(VTERM_CFLAGS)
check_LTLIBRARIES += tests/tui/libconsole.la
tests_tui_libconsole_la_SOURCES = tests/tui/console.c tests/tui/console.h
tests_tui_libconsole_la_LIBADD = $(VTERM_LIBS)

if HAVE_CMOCKA
check_LTLIBRARIES += tests/tui/libdriver.la
tests_tui_libdriver_la_SOURCES = tests/tui/driver.c tests/tui/driver.h
screen_test_libraries = tests/tui/libdriver.la tests/tui/libconsole.la $(tui_libraries) \
	$(CMOCKA_LIBS)

screen_tests = \
	tests/tui/test-choosing \
	tests/tui/test-editor \
	tests/tui/test-guards \
	tests/tui/test-input \
	tests/tui/test-kinds \
	tests/tui/test-looking \
	tests/tui/test-play \
	tests/tui/test-questions \
	tests/tui/test-random \
	tests/tui/test-safety \
	tests/tui/test-saving \
	tests/tui/test-stepping \
	tests/tui/test-terminal \
	tests/tui/test-units
check_PROGRAMS += $(screen_tests)
TESTS += $(screen_tests)
tests_tui_test_choosing_LDADD = $(screen_test_libraries)
tests_tui_test_editor_LDADD = $(screen_test_libraries)
tests_tui_test_guards_LDADD = $(screen_test_libraries)
tests_tui_test_input_LDADD = $(screen_test_libraries)
tests_tui_test_kinds_LDADD = $(screen_test_libraries)
tests_tui_test_looking_LDADD = $(screen_test_libraries)
tests_tui_test_play_LDADD = $(screen_test_libraries)
tests_tui_test_questions_LDADD = $(screen_test_libraries)
tests_tui_test_random_LDADD = $(screen_test_libraries)
tests_tui_test_safety_LDADD = $(screen_test_libraries)
tests_tui_test_saving_LDADD = $(screen_test_libraries)
tests_tui_test_stepping_LDADD = $(screen_test_libraries)
tests_tui_test_terminal_LDADD = $(screen_test_libraries)
tests_tui_test_units_LDADD = $(screen_test_libraries)
endif

check_PROGRAMS += tests/tui/bench
tests_tui_bench_LDADD = tests/tui/libconsole.la $(tui_libraries)

# MAP is a large map with a scenario beside it. SIZE is columns and rows, as in SIZE='200 50'.
bench-simulator: tacpath$(EXEEXT) tests/tui/bench$(EXEEXT)
	@test -n '$(MAP)' || { echo 'usage: make bench-simulator MAP=FILE' >&2; exit 2; }
	@STATE=$$(mktemp -d) && trap 'rm -rf "$$STATE"' EXIT && \
		STATE=$$STATE TACPATH=./tacpath MAP='$(MAP)' tests/tui/bench $(SIZE)
endif
endif
