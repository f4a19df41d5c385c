EXTRA_DIST += tests/search/papers.sh
if PROGRAM
TESTS += tests/search/papers.sh
endif

if HAVE_CMOCKA
check_LTLIBRARIES += tests/search/libhelpers.la
tests_search_libhelpers_la_SOURCES = \
	tests/search/oracle.c tests/search/oracle.h \
	tests/search/random_map.c tests/search/random_map.h \
	tests/search/rig.c tests/search/rig.h
search_test_libraries = tests/search/libhelpers.la tests/map/libscenes.la libcore.la $(CMOCKA_LIBS)

search_tests = \
	tests/search/test-budget \
	tests/search/test-inspect \
	tests/search/test-landmarks \
	tests/search/test-mixed \
	tests/search/test-names \
	tests/search/test-open-list \
	tests/search/test-property \
	tests/search/test-query \
	tests/search/test-questions \
	tests/search/test-reopen \
	tests/search/test-repair \
	tests/search/test-savings \
	tests/search/test-textbook \
	tests/search/test-threads
check_PROGRAMS += $(search_tests)
TESTS += $(search_tests)
tests_search_test_budget_LDADD = $(search_test_libraries)
tests_search_test_inspect_LDADD = $(search_test_libraries)
tests_search_test_landmarks_LDADD = $(search_test_libraries)
tests_search_test_mixed_LDADD = $(search_test_libraries)
tests_search_test_names_LDADD = $(search_test_libraries)
tests_search_test_open_list_LDADD = $(search_test_libraries)
tests_search_test_property_LDADD = $(search_test_libraries)
tests_search_test_query_LDADD = $(search_test_libraries)
tests_search_test_questions_LDADD = $(search_test_libraries)
tests_search_test_reopen_LDADD = $(search_test_libraries)
tests_search_test_repair_LDADD = $(search_test_libraries)
tests_search_test_savings_LDADD = $(search_test_libraries)
tests_search_test_textbook_SOURCES = \
	tests/search/test-textbook.c tests/support/allocator.c tests/support/allocator.h
tests_search_test_textbook_LDADD = $(search_test_libraries)
tests_search_test_threads_LDADD = $(search_test_libraries)
tests_search_test_threads_LDFLAGS = -pthread
endif
