dist_man_MANS = man/libtacpath.3
if PROGRAM
dist_man_MANS += man/tacpath.1
endif
