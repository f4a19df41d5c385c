if HAVE_CMOCKA
check_LTLIBRARIES += tests/search/libhelpers.la
tests_search_libhelpers_la_SOURCES = \
	tests/search/oracle.c tests/search/oracle.h \
	tests/search/random_map.c tests/search/random_map.h
search_test_libs = tests/search/libhelpers.la libcore.la $(CMOCKA_LIBS)

search_tests = \
	tests/search/test-property
check_PROGRAMS += $(search_tests)
TESTS += $(search_tests)

tests_search_test_property_SOURCES = tests/search/property.c
tests_search_test_property_LDADD = $(search_test_libs)
endif
