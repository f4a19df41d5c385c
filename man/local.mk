dist_man_MANS = man/libtacpath.3
