if HAVE_CMOCKA
hierarchy_tests = \
	tests/hierarchy/test-cuts \
	tests/hierarchy/test-limits \
	tests/hierarchy/test-routes
check_PROGRAMS += $(hierarchy_tests)
TESTS += $(hierarchy_tests)
tests_hierarchy_test_cuts_LDADD = $(search_test_libraries)
tests_hierarchy_test_limits_SOURCES = \
	tests/hierarchy/test-limits.c tests/support/allocator.c tests/support/allocator.h
tests_hierarchy_test_limits_LDADD = $(search_test_libraries)
tests_hierarchy_test_routes_LDADD = $(search_test_libraries)
endif
