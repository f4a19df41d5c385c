generate_scripts = tests/generate/bundled.sh tests/generate/command.sh
EXTRA_DIST += $(generate_scripts)

if PROGRAM
TESTS += $(generate_scripts)
if HAVE_CMOCKA
check_PROGRAMS += tests/generate/test-generate
TESTS += tests/generate/test-generate
tests_generate_test_generate_LDADD = libgenerate.la libcore.la $(CMOCKA_LIBS)
endif
endif
