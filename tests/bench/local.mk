if PROGRAM
check_PROGRAMS += tests/bench/tacpath-bench
tests_bench_tacpath_bench_SOURCES = \
	tests/bench/bench.h \
	tests/bench/hierarchy.c \
	tests/bench/game_loop.c \
	tests/bench/main.c \
	tests/bench/peer.c \
	tests/bench/searches.c \
	tests/bench/sizes.c \
	tests/bench/subject.c \
	tests/bench/support.c \
	tests/bench/tables.c
tests_bench_tacpath_bench_LDADD = libgenerate.la libformats.la libcore.la $(LIBM)

.PHONY: bench
bench: tests/bench/tacpath-bench$(EXEEXT)
	@tests/bench/tacpath-bench -w '$(WARTHOG)' -j '$(WARTHOG_JPS)' $(BENCH_FLAGS) $(MAPS)
endif
