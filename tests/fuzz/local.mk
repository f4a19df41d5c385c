EXTRA_DIST += tests/fuzz/inputs tests/fuzz/libfuzzer.c tests/fuzz/run.sh

if PROGRAM
fuzz_targets = \
	tests/fuzz/maps.c \
	tests/fuzz/tables.c \
	tests/fuzz/targets.c tests/fuzz/targets.h \
	tests/fuzz/words.c

check_PROGRAMS += tests/fuzz/test-replay
TESTS += tests/fuzz/test-replay
tests_fuzz_test_replay_SOURCES = tests/fuzz/replay.c $(fuzz_targets)
tests_fuzz_test_replay_LDADD = libreport.la libformats.la libcore.la

# make fuzz [FUZZ_SECONDS=60] [FUZZ_TARGETS='grid matrix'] needs clang and its libFuzzer.
FUZZ_CC = clang
FUZZ_SECONDS = 600
FUZZ_TARGETS =
fuzzer_sources = tests/fuzz/libfuzzer.c $(fuzz_targets) $(libbase_la_SOURCES) \
	$(libcore_la_SOURCES) $(libformats_la_SOURCES) $(nodist_libformats_la_SOURCES) \
	$(libformula_la_SOURCES) $(libreport_la_SOURCES)

tests/fuzz/fuzzer: $(fuzzer_sources)
	$(AM_V_CCLD)$(MKDIR_P) tests/fuzz && \
	$(FUZZ_CC) -g -O1 -std=c11 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
		-I. $(libformats_la_CPPFLAGS) $(MUPARSER_CFLAGS) $(CGIF_CFLAGS) \
		-o $@ $$(printf '%s\n' $^ | grep '\.c$$') \
		$(formats_libraries) $(MUPARSER_LIBS) $(CGIF_LIBS) -pthread
CLEANFILES += tests/fuzz/fuzzer

.PHONY: fuzz
fuzz: tests/fuzz/fuzzer
	$(SHELL) $(srcdir)/tests/fuzz/run.sh tests/fuzz/fuzzer $(srcdir)/tests/fuzz/inputs \
		$(FUZZ_SECONDS) $(FUZZ_TARGETS)
endif
