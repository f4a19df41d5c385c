# Tests link libcore.la, to reach the library's insides and to replace its allocator.
noinst_LTLIBRARIES += libcore.la
libcore_la_SOURCES = src/lib/version.c
libcore_la_LIBADD = libbase.la $(LIBM)
include src/lib/map/local.mk
include src/lib/queue/local.mk
include src/lib/dispatch/local.mk
include src/lib/field/local.mk
include src/lib/search/local.mk
include src/lib/hierarchy/local.mk
include src/lib/line/local.mk
include src/lib/graph/local.mk
include src/lib/timed/local.mk

lib_LTLIBRARIES += libtacpath.la
libtacpath_la_SOURCES =
libtacpath_la_LIBADD = libcore.la
libtacpath_la_LDFLAGS = -version-info 2:0:1 -no-undefined -export-symbols-regex '^tacpath_'
include_HEADERS = src/lib/tacpath.h
pkgconfig_DATA = tacpath.pc
cmakedir = $(libdir)/cmake/tacpath
cmake_DATA = tacpathConfig.cmake tacpathConfigVersion.cmake
