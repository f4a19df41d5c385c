cli_tests = \
	tests/cli/advice.sh \
	tests/cli/completion.sh \
	tests/cli/examples.sh \
	tests/cli/find.sh \
	tests/cli/overwrite.sh \
	tests/cli/questions.sh \
	tests/cli/terminal.sh \
	tests/cli/usage.sh
EXTRA_DIST += $(cli_tests) tests/cli/examples.py tests/cli/long_work.py tests/cli/on_terminal.py

if PROGRAM
TESTS += $(cli_tests)
endif
