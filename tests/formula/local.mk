EXTRA_DIST += tests/formula/formula.sh
AM_TESTS_ENVIRONMENT += export WITH_MUPARSER='$(with_muparser)';

if PROGRAM
TESTS += tests/formula/formula.sh
endif
if HAVE_CMOCKA
check_PROGRAMS += tests/formula/test-own-heuristic
TESTS += tests/formula/test-own-heuristic
tests_formula_test_own_heuristic_LDADD = libcore.la $(CMOCKA_LIBS)
endif
