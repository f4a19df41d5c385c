EXTRA_DIST += tests/timed/walk.sh tests/timed/public.sh
if PROGRAM
TESTS += tests/timed/walk.sh tests/timed/public.sh
endif

if HAVE_CMOCKA
timed_tests = tests/timed/test-guards tests/timed/test-property tests/timed/test-timed
check_PROGRAMS += $(timed_tests)
TESTS += $(timed_tests)
tests_timed_test_guards_LDADD = $(search_test_libraries)
tests_timed_test_property_LDADD = $(search_test_libraries)
tests_timed_test_timed_SOURCES = tests/timed/test-timed.c tests/support/allocator.c
tests_timed_test_timed_LDADD = $(search_test_libraries)
endif
