if PROGRAM
noinst_LTLIBRARIES += libformats.la
libformats_la_SOURCES = \
	src/formats/apply_options.c \
	src/formats/bundled.c \
	src/formats/cases.c \
	src/formats/cases.h \
	src/formats/cell.c \
	src/formats/cell.h \
	src/formats/csv.c \
	src/formats/csv.h \
	src/formats/csv_text.c \
	src/formats/detect.c \
	src/formats/esri.c \
	src/formats/esri_header.c \
	src/formats/esri_header.h \
	src/formats/export.c \
	src/formats/export.h \
	src/formats/format.c \
	src/formats/format.h \
	src/formats/format_table.h \
	src/formats/grid.c \
	src/formats/grid_ambiguity.c \
	src/formats/grid_ambiguity.h \
	src/formats/grid_legend.c \
	src/formats/grid_legend.h \
	src/formats/image.c \
	src/formats/image.h \
	src/formats/input.c \
	src/formats/input.h \
	src/formats/json.c \
	src/formats/load.c \
	src/formats/load.h \
	src/formats/loader.c \
	src/formats/loader.h \
	src/formats/matrix.c \
	src/formats/matrix.h \
	src/formats/matrix_costs.c \
	src/formats/matrix_counters.c \
	src/formats/matrix_layer.c \
	src/formats/matrix_margins.c \
	src/formats/matrix_preamble.c \
	src/formats/matrix_preamble.h \
	src/formats/npy.c \
	src/formats/occupancy.c \
	src/formats/occupancy.h \
	src/formats/option_values.c \
	src/formats/option_values.h \
	src/formats/options.c \
	src/formats/options.h \
	src/formats/path.c \
	src/formats/path.h \
	src/formats/patrols.c \
	src/formats/patrols.h \
	src/formats/pgm.c \
	src/formats/picture_map.c \
	src/formats/png.c \
	src/formats/read.c \
	src/formats/ros.c \
	src/formats/ros.h \
	src/formats/save.c \
	src/formats/save.h \
	src/formats/scan.c \
	src/formats/scan.h \
	src/formats/scenario.c \
	src/formats/scenario.h \
	src/formats/settings.c \
	src/formats/signatures.c \
	src/formats/signatures.h \
	src/formats/store.h \
	src/formats/text.c \
	src/formats/text.h \
	src/formats/tiled/decode.c \
	src/formats/tiled/files.c \
	src/formats/tiled/ground.c \
	src/formats/tiled/ground.h \
	src/formats/tiled/level.c \
	src/formats/tiled/markers.c \
	src/formats/tiled/objects.c \
	src/formats/tiled/objects.h \
	src/formats/tiled/tiles.c \
	src/formats/tiled/tiles.h \
	src/formats/tiled/tree.c \
	src/formats/tiled/tree.h \
	src/formats/tiled/tree_json.c \
	src/formats/tiled/tree_xml.c
nodist_libformats_la_SOURCES = src/formats/installed_maps.c
libformats_la_CPPFLAGS = $(AM_CPPFLAGS) $(LIBPNG_CFLAGS) $(LIBYAML_CFLAGS) $(JANSSON_CFLAGS) \
	$(EXPAT_CFLAGS) $(ZLIB_CFLAGS) $(ZSTD_CFLAGS)
formats_libraries = $(LIBCSV_LIBS) $(LIBPNG_LIBS) $(LIBYAML_LIBS) $(JANSSON_LIBS) \
	$(EXPAT_LIBS) $(ZLIB_LIBS) $(ZSTD_LIBS) $(LIBM)
libformats_la_LIBADD = libformula.la $(formats_libraries)

# Where bundled.c looks: a link for programs in the build tree, and else the installed folder.
src/formats/installed_maps.c: Makefile
	$(AM_V_GEN)$(MKDIR_P) src/formats && rm -f .bundled-maps && \
	$(LN_S) '$(srcdir)/maps' .bundled-maps && \
	echo 'const char installed_maps[] = "$(pkgdatadir)/maps/";' >$@
CLEANFILES += src/formats/installed_maps.c .bundled-maps
endif
