formats_scripts = \
	tests/formats/cases.sh \
	tests/formats/convert.sh \
	tests/formats/depth.sh \
	tests/formats/esri.sh \
	tests/formats/foreign.sh \
	tests/formats/grid.sh \
	tests/formats/json.sh \
	tests/formats/limits.sh \
	tests/formats/manual.sh \
	tests/formats/matrix.sh \
	tests/formats/npy.sh \
	tests/formats/numpy.sh \
	tests/formats/options.sh \
	tests/formats/patrols.sh \
	tests/formats/pgm.sh \
	tests/formats/pitfalls.sh \
	tests/formats/png.sh \
	tests/formats/public.sh \
	tests/formats/ros.sh \
	tests/formats/tiled.sh \
	tests/formats/tiled_faults.sh
EXTRA_DIST += $(formats_scripts) tests/formats/common.sh tests/formats/make_png.py \
	tests/formats/scaling.sh tests/formats/tiled_common.sh
AM_TESTS_ENVIRONMENT += \
	export WITH_EXPAT='$(with_expat)' WITH_ZLIB='$(with_zlib)' WITH_ZSTD='$(with_zstd)';

if PROGRAM
TESTS += $(formats_scripts)
if HAVE_CMOCKA
check_PROGRAMS += tests/formats/test-save
TESTS += tests/formats/test-save
tests_formats_test_save_LDADD = libformats.la libcore.la $(CMOCKA_LIBS)
endif
endif
