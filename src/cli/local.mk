if PROGRAM
bin_PROGRAMS += tacpath
tacpath_SOURCES = \
	src/cli/advice.c src/cli/advice.h \
	src/cli/batch.c \
	src/cli/batch_inputs.c src/cli/batch_inputs.h \
	src/cli/batch_run.c src/cli/batch_run.h \
	src/cli/command.c src/cli/command.h \
	src/cli/commands.c src/cli/commands.h \
	src/cli/convert.c \
	src/cli/find.c \
	src/cli/find_answers.c src/cli/find_answers.h \
	src/cli/find_drawing.c src/cli/find_drawing.h \
	src/cli/find_figures.c src/cli/find_figures.h \
	src/cli/find_request.c src/cli/find_request.h \
	src/cli/find_route.c src/cli/find_route.h \
	src/cli/generate.c \
	src/cli/help.c src/cli/help.h \
	src/cli/inputs.c src/cli/inputs.h \
	src/cli/list.c \
	src/cli/main.c \
	src/cli/message.c src/cli/message.h \
	src/cli/parse.c src/cli/parse.h \
	src/cli/progress.c src/cli/progress.h \
	src/cli/report.c \
	src/cli/tally.c src/cli/tally.h \
	src/cli/terminal.c src/cli/terminal.h \
	src/cli/view.c \
	src/cli/walk_option.c src/cli/walk_option.h \
	src/cli/write.c src/cli/write.h

# Each part comes before those that it uses.
tacpath_LDADD = libtui.la libbatch.la libreport.la libgenerate.la libformats.la libbase.la \
	libtacpath.la $(LIBM)

completiondir = $(datadir)/bash-completion/completions
dist_completion_DATA = src/cli/completion/tacpath
endif
