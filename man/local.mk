dist_man_MANS = man/libtacpath.3 man/tacpath.5 man/tacpath.7
if PROGRAM
dist_man_MANS += man/tacpath.1 man/tacpath-batch.1 man/tacpath-convert.1 man/tacpath-find.1 \
	man/tacpath-generate.1 man/tacpath-report.1 man/tacpath-view.1
endif
