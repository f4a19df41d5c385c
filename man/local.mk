dist_man_MANS = man/libtacpath.3 man/tacpath.5
if PROGRAM
dist_man_MANS += man/tacpath.1
endif
