report_scripts = \
	tests/report/animation.sh \
	tests/report/arrange.sh \
	tests/report/figures.sh \
	tests/report/files.sh \
	tests/report/intervals.sh \
	tests/report/latex.sh \
	tests/report/matching.sh \
	tests/report/output.sh \
	tests/report/picture.sh \
	tests/report/routes.sh \
	tests/report/shuffled.sh \
	tests/report/slides.sh
EXTRA_DIST += $(report_scripts) tests/report/results-1.0.csv tests/report/results-1.0.expected \
	tests/report/results-1.1.csv tests/report/results-1.1.expected

if PROGRAM
TESTS += $(report_scripts)
AM_TESTS_ENVIRONMENT += export WITH_CGIF='$(with_cgif)';
if HAVE_CMOCKA
check_PROGRAMS += tests/report/test-sorter
TESTS += tests/report/test-sorter
tests_report_test_sorter_LDADD = libreport.la libcore.la $(CMOCKA_LIBS)
endif
endif
