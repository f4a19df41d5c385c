ACLOCAL_AMFLAGS = -I build-aux/m4

AM_CPPFLAGS = $(SYSTEM_CPPFLAGS) -I$(srcdir)/src -I$(srcdir)/src/lib -I$(srcdir)/tests
AM_CFLAGS = $(TACPATH_CFLAGS)

# Each part adds to these in its own local.mk.
lib_LTLIBRARIES =
noinst_LTLIBRARIES =
check_LTLIBRARIES =
bin_PROGRAMS =
check_PROGRAMS =
EXTRA_PROGRAMS =
TESTS =
EXTRA_DIST = quickstart .clang-format .clang-tidy
CLEANFILES =

include src/base/local.mk
include src/lib/local.mk
include src/formula/local.mk
include src/formats/local.mk
include src/generate/local.mk
include src/batch/local.mk
include src/play/local.mk
include src/report/local.mk
include src/tui/local.mk
include src/cli/local.mk
include maps/local.mk
include man/local.mk
include docs/local.mk
include tests/local.mk

# Automake removes files only. These folders are ours alone; rmdir spares one that a user added to.
uninstall-hook:
	rmdir '$(DESTDIR)$(pkgdatadir)/maps' '$(DESTDIR)$(pkgdatadir)' \
		'$(DESTDIR)$(examplesdir)' '$(DESTDIR)$(docdir)' '$(DESTDIR)$(cmakedir)' \
		2>/dev/null || :
