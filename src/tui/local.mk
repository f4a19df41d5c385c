if PROGRAM
noinst_LTLIBRARIES += libtui.la
# The flags of ncursesw may ask for an older POSIX than ours.
libtui_la_CPPFLAGS = $(NCURSESW_CFLAGS) -U_XOPEN_SOURCE $(AM_CPPFLAGS)
libtui_la_LIBADD = $(NCURSESW_LIBS)
libtui_la_SOURCES = \
	src/tui/actions/actions.c src/tui/actions/actions.h \
	src/tui/actions/choose.c \
	src/tui/actions/export.c src/tui/actions/export.h \
	src/tui/actions/files.c \
	src/tui/actions/handlers.h \
	src/tui/actions/list.c \
	src/tui/actions/mouse.c \
	src/tui/actions/navigate.c \
	src/tui/actions/panes.c \
	src/tui/actions/picture.c \
	src/tui/actions/play.c \
	src/tui/actions/recover.c \
	src/tui/actions/safety.c \
	src/tui/actions/threats.c \
	src/tui/actions/tools.c src/tui/actions/tools.h \
	src/tui/actions/waypoints.c \
	src/tui/app/app.c src/tui/app/app.h \
	src/tui/app/autosave.c \
	src/tui/app/caption.c src/tui/app/caption.h \
	src/tui/app/dialog.c \
	src/tui/app/editor.h \
	src/tui/app/formulas.c \
	src/tui/app/layout.c src/tui/app/layout.h \
	src/tui/app/page.h \
	src/tui/app/ui_event.h \
	src/tui/app/view.h \
	src/tui/document/document.c src/tui/document/document.h \
	src/tui/document/history.c src/tui/document/history.h \
	src/tui/document/paint.c src/tui/document/paint.h \
	src/tui/document/recovery.c src/tui/document/recovery.h \
	src/tui/document/setting_text.h \
	src/tui/document/units.c src/tui/document/units.h \
	src/tui/draw/board.c \
	src/tui/draw/cell.c \
	src/tui/draw/dialog.c \
	src/tui/draw/draw.c src/tui/draw/draw.h \
	src/tui/draw/footer.c \
	src/tui/draw/frame.c src/tui/draw/frame.h \
	src/tui/draw/legend.c \
	src/tui/draw/list.c \
	src/tui/draw/marks.c src/tui/draw/marks.h \
	src/tui/draw/outcome.c \
	src/tui/draw/palette.c src/tui/draw/palette.h \
	src/tui/draw/panel.c \
	src/tui/draw/safety.c \
	src/tui/draw/step.c \
	src/tui/draw/structure.c \
	src/tui/draw/viewport.c src/tui/draw/viewport.h \
	src/tui/draw/walk.c \
	src/tui/geometry.h \
	src/tui/pages/editor.c \
	src/tui/pages/help.c \
	src/tui/pages/maps.c \
	src/tui/pages/picker.c \
	src/tui/pages/play.c \
	src/tui/pages/questions/answer.c \
	src/tui/pages/questions/formula.c \
	src/tui/pages/questions/heuristic.c \
	src/tui/pages/questions/list.c \
	src/tui/pages/questions/nearest.c \
	src/tui/pages/questions/question.h \
	src/tui/pages/questions/route.c \
	src/tui/pages/questions/sight.c \
	src/tui/pages/questions/within.c \
	src/tui/pages/settings.c \
	src/tui/pages/table.c \
	src/tui/pages/threat.c \
	src/tui/pages/watch.c \
	src/tui/request.h \
	src/tui/search/choice.c src/tui/search/choice.h \
	src/tui/search/drop.c src/tui/search/drop.h \
	src/tui/search/kept_route.c src/tui/search/kept_route.h \
	src/tui/search/mirror.c src/tui/search/mirror.h \
	src/tui/search/pace.c src/tui/search/pace.h \
	src/tui/search/pane.c src/tui/search/pane.h \
	src/tui/search/pane_hidden.c \
	src/tui/search/pane_kind.c \
	src/tui/search/play.c src/tui/search/play.h \
	src/tui/search/race.c src/tui/search/race.h \
	src/tui/search/search_comparison.c src/tui/search/search_comparison.h \
	src/tui/search/sliced_search.c src/tui/search/sliced_search.h \
	src/tui/terminal/decoder.c src/tui/terminal/decoder.h \
	src/tui/terminal/keys.c src/tui/terminal/keys.h \
	src/tui/terminal/reports.c src/tui/terminal/reports.h \
	src/tui/terminal/signals.c src/tui/terminal/signals.h \
	src/tui/terminal/terminal.c src/tui/terminal/terminal.h \
	src/tui/tui.c src/tui/tui.h
endif
