if PROGRAM
noinst_LTLIBRARIES += libtui.la
# The flags of ncursesw may ask for an older POSIX than ours.
libtui_la_CPPFLAGS = $(NCURSESW_CFLAGS) -U_XOPEN_SOURCE $(AM_CPPFLAGS)
libtui_la_LIBADD = $(NCURSESW_LIBS)
libtui_la_SOURCES = \
	src/tui/actions.c src/tui/actions.h \
	src/tui/app.c src/tui/app.h \
	src/tui/browse.c \
	src/tui/canvas.c src/tui/canvas.h \
	src/tui/caption.c src/tui/caption.h \
	src/tui/choice.c src/tui/choice.h \
	src/tui/dialog.c \
	src/tui/document.c src/tui/document.h \
	src/tui/draw.c src/tui/draw.h \
	src/tui/draw_board.c \
	src/tui/draw_cell.c \
	src/tui/draw_footer.c \
	src/tui/draw_help.c \
	src/tui/draw_legend.c \
	src/tui/draw_page.c \
	src/tui/draw_panel.c \
	src/tui/draw_step.c \
	src/tui/draw_table.c \
	src/tui/edit.c \
	src/tui/files.c \
	src/tui/geometry.h \
	src/tui/handlers.h \
	src/tui/history.c src/tui/history.h \
	src/tui/input.h \
	src/tui/job.c src/tui/job.h \
	src/tui/layout.c src/tui/layout.h \
	src/tui/lineup.c src/tui/lineup.h \
	src/tui/marks.c src/tui/marks.h \
	src/tui/mirror.c src/tui/mirror.h \
	src/tui/mouse.c \
	src/tui/navigate.c \
	src/tui/pages.c \
	src/tui/paint.c src/tui/paint.h \
	src/tui/palette.c src/tui/palette.h \
	src/tui/pane.c src/tui/pane.h \
	src/tui/race.c src/tui/race.h \
	src/tui/recovery.c src/tui/recovery.h \
	src/tui/sequence.c src/tui/sequence.h \
	src/tui/settings.c \
	src/tui/signals.c src/tui/signals.h \
	src/tui/spare.c \
	src/tui/survey.c src/tui/survey.h \
	src/tui/terminal.c src/tui/terminal.h \
	src/tui/tui.c src/tui/tui.h \
	src/tui/view.h \
	src/tui/watch.c
endif
