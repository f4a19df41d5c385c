AC_PREREQ([2.69])
AC_INIT([tacpath], [1.1.0])
AC_CONFIG_SRCDIR([src/lib/tacpath.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([build-aux/m4])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])

AC_CANONICAL_HOST
AC_PROG_CC
AM_PROG_AR
LT_INIT
LT_LIB_M
PKG_PROG_PKG_CONFIG
PKG_INSTALLDIR

AC_DEFUN([TACPATH_ADD_CFLAG], [
    AC_MSG_CHECKING([whether $CC takes $1])
    saved_CFLAGS=$CFLAGS
    CFLAGS="$CFLAGS -Werror $1"
    AC_COMPILE_IFELSE([AC_LANG_SOURCE([extern int unused;])],
        [AC_MSG_RESULT([yes]); TACPATH_CFLAGS="$TACPATH_CFLAGS $1"], [AC_MSG_RESULT([no])])
    CFLAGS=$saved_CFLAGS
])

dnl Fused multiply-adds would make costs, and so routes, differ from one processor to the next.
m4_foreach_w([flag], [-std=c11 -ffp-contract=off -fno-math-errno -fvisibility=hidden
    -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
    -Wcast-qual -Wwrite-strings -Wformat=2 -Wundef -Wvla], [TACPATH_ADD_CFLAG(flag)])

dnl The x87 unit of 32-bit x86 rounds late, to the same effect. SSE2 rounds as other processors do.
AC_MSG_CHECKING([whether $CC computes with the x87 unit])
AC_COMPILE_IFELSE([AC_LANG_SOURCE([[#if !defined __i386__ || defined __SSE2_MATH__
#error it does not
#endif
extern int unused;]])],
    [AC_MSG_RESULT([yes]); TACPATH_CFLAGS="$TACPATH_CFLAGS -msse2 -mfpmath=sse"],
    [AC_MSG_RESULT([no])])

dnl Under -std=c11, most systems declare POSIX only on request. macOS and the BSDs declare all that
dnl they have, and the request would hide SIGWINCH and more. These are flags, not lines of config.h,
dnl so that every file agrees on the size of off_t.
AS_CASE([$host_os],
    [darwin* | *bsd* | dragonfly*], [SYSTEM_CPPFLAGS=-DNCURSES_WIDECHAR=1],
    [SYSTEM_CPPFLAGS='-D_XOPEN_SOURCE=700 -D_FILE_OFFSET_BITS=64'])
AC_SUBST([SYSTEM_CPPFLAGS])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat warnings as errors])])
AS_IF([test "$enable_werror" = yes], [TACPATH_CFLAGS="$TACPATH_CFLAGS -Werror"])
AC_SUBST([TACPATH_CFLAGS])

AC_ARG_ENABLE([program],
    [AS_HELP_STRING([--disable-program], [build the library alone, without ncursesw or libcsv])],
    [], [enable_program=yes])

dnl TACPATH_OPTIONAL(PREFIX, option, module, purpose): used when found, required when asked for.
AC_DEFUN([TACPATH_OPTIONAL], [
    AC_ARG_WITH([$2], [AS_HELP_STRING([--without-$2], [do not $4])])
    AS_IF([test "$with_$2" != no], [PKG_CHECK_MODULES([$1], [$3],
        [with_$2=yes; AC_DEFINE([HAVE_$1], [1], [Define if $2 is used.])],
        [AS_IF([test "$with_$2" = yes], [AC_MSG_ERROR([$2 was not found])], [with_$2=no])])])
    AC_SUBST([with_$2])
])

AS_IF([test "$enable_program" = yes], [
    PKG_CHECK_MODULES([NCURSESW], [ncursesw])
    AC_CHECK_LIB([csv], [csv_parse], [AC_SUBST([LIBCSV_LIBS], [-lcsv])],
        [AC_MSG_ERROR([libcsv was not found: install it, or use --disable-program])])
    TACPATH_OPTIONAL([LIBPNG], [libpng], [libpng], [read PNG maps])
    TACPATH_OPTIONAL([LIBYAML], [libyaml], [yaml-0.1], [read ROS maps])
    TACPATH_OPTIONAL([JANSSON], [jansson], [jansson], [read JSON maps])
    TACPATH_OPTIONAL([EXPAT], [expat], [expat], [read TMX levels])
    TACPATH_OPTIONAL([ZLIB], [zlib], [zlib], [read levels compressed with zlib or gzip])
    TACPATH_OPTIONAL([ZSTD], [zstd], [libzstd], [read levels compressed with zstd])
    TACPATH_OPTIONAL([MUPARSER], [muparser], [muparser], [take formulas as heuristics])
    TACPATH_OPTIONAL([CGIF], [cgif], [cgif], [write GIF animations])
    PKG_CHECK_MODULES([VTERM], [vterm], [have_vterm=yes], [have_vterm=no])
])
PKG_CHECK_MODULES([CMOCKA], [cmocka], [have_cmocka=yes], [have_cmocka=no])

AM_CONDITIONAL([PROGRAM], [test "$enable_program" = yes])
AM_CONDITIONAL([HAVE_CMOCKA], [test "$have_cmocka" = yes])
AM_CONDITIONAL([HAVE_VTERM], [test "$have_vterm" = yes])

AC_CONFIG_FILES([Makefile tacpath.pc:src/lib/tacpath.pc.in
    tacpathConfig.cmake:src/lib/tacpathConfig.cmake.in
    tacpathConfigVersion.cmake:src/lib/tacpathConfigVersion.cmake.in])
AC_OUTPUT
