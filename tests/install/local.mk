install_tests = \
	tests/install/cmake.sh \
	tests/install/examples.sh \
	tests/install/interface.sh \
	tests/install/python.sh \
	tests/install/release.sh \
	tests/install/uninstall.sh
TESTS += $(install_tests)
EXTRA_DIST += $(install_tests) tests/install/exports.txt \
	tests/install/1.0/expected tests/install/1.0/program.c tests/install/1.0/tacpath.h
