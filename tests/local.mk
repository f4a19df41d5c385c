# Public maps that are not ours to ship. Tests that need them are skipped without them.
public_maps = $(abs_top_srcdir)/../shared/data

TEST_EXTENSIONS = .sh
SH_LOG_COMPILER = $(SHELL)
AM_TESTS_ENVIRONMENT = \
	TACPATH='$(abs_top_builddir)/tacpath'; \
	SOURCE_DIR='$(abs_top_srcdir)'; BUILD_DIR='$(abs_top_builddir)'; \
	TEST_DATA='$(public_maps)'; MAKE='$(MAKE)'; CC='$(CC)'; CFLAGS='$(CFLAGS)'; \
	WITH_LIBPNG='$(with_libpng)'; WITH_LIBYAML='$(with_libyaml)'; WITH_JANSSON='$(with_jansson)'; \
	export PYTHONPATH='$(abs_top_srcdir)/tests/support' PYTHONDONTWRITEBYTECODE=1; \
	export TACPATH SOURCE_DIR BUILD_DIR TEST_DATA WITH_LIBPNG WITH_LIBYAML WITH_JANSSON MAKE CC CFLAGS;
AM_CPPFLAGS += $(CMOCKA_CFLAGS)
EXTRA_DIST += tests/support/common.sh tests/support/installed.sh tests/support/terminal.py \
	tests/support/unit.h

include tests/map/local.mk
include tests/search/local.mk
include tests/hierarchy/local.mk
include tests/timed/local.mk
include tests/graph/local.mk
include tests/formats/local.mk
include tests/formula/local.mk
include tests/generate/local.mk
include tests/batch/local.mk
include tests/report/local.mk
include tests/tui/local.mk
include tests/cli/local.mk
include tests/install/local.mk
include tests/fuzz/local.mk
include tests/bench/local.mk
