EXTRA_DIST += tests/graph/columns.sh
if PROGRAM
TESTS += tests/graph/columns.sh
endif

if HAVE_CMOCKA
check_LTLIBRARIES += tests/graph/libruler.la
tests_graph_libruler_la_SOURCES = tests/graph/ruler.c tests/graph/ruler.h
graph_test_libraries = tests/graph/libruler.la $(search_test_libraries)

graph_tests = tests/graph/test-examples tests/graph/test-graphs tests/graph/test-lines
check_PROGRAMS += $(graph_tests)
TESTS += $(graph_tests)
tests_graph_test_examples_LDADD = $(graph_test_libraries)
tests_graph_test_graphs_LDADD = $(graph_test_libraries)
tests_graph_test_lines_LDADD = $(graph_test_libraries)
endif
