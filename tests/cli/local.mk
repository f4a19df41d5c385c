cli_tests = \
	tests/cli/completion.sh \
	tests/cli/examples.sh \
	tests/cli/find.sh \
	tests/cli/usage.sh
EXTRA_DIST += $(cli_tests) tests/cli/examples.py tests/cli/on_terminal.py

if PROGRAM
TESTS += $(cli_tests)
endif
