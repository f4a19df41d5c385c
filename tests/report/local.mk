if PROGRAM
if HAVE_CMOCKA
check_PROGRAMS += tests/report/test-sorter
TESTS += tests/report/test-sorter
tests_report_test_sorter_LDADD = libreport.la libcore.la $(CMOCKA_LIBS)
endif
endif
