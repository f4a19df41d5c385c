EXTRA_DIST += tests/map/version-1-terrain.tac tests/map/version-1-tiles.tac tests/map/version-2.tac

EXTRA_DIST += tests/map/units.sh
if PROGRAM
TESTS += tests/map/units.sh
endif

if HAVE_CMOCKA
check_LTLIBRARIES += tests/map/libscenes.la
tests_map_libscenes_la_SOURCES = tests/map/scenes.c tests/map/scenes.h
map_test_libraries = tests/map/libscenes.la libcore.la $(CMOCKA_LIBS)
check_LTLIBRARIES += tests/map/libunits.la
tests_map_libunits_la_SOURCES = tests/map/unit_oracle.c tests/map/unit_oracle.h
unit_test_libraries = tests/map/libunits.la tests/search/libhelpers.la $(map_test_libraries)

map_tests = \
	tests/map/test-base \
	tests/map/test-edit \
	tests/map/test-memory \
	tests/map/test-moving-ai \
	tests/map/test-queue \
	tests/map/test-scene \
	tests/map/test-sight \
	tests/map/test-stale \
	tests/map/test-units
check_PROGRAMS += $(map_tests)
TESTS += $(map_tests)
tests_map_test_base_LDADD = $(map_test_libraries)
tests_map_test_edit_LDADD = $(map_test_libraries)
tests_map_test_memory_SOURCES = \
	tests/map/test-memory.c tests/support/allocator.c tests/support/allocator.h
tests_map_test_memory_LDADD = $(map_test_libraries)
tests_map_test_moving_ai_LDADD = $(map_test_libraries)
tests_map_test_scene_LDADD = $(map_test_libraries)
tests_map_test_sight_LDADD = $(map_test_libraries)
tests_map_test_queue_LDADD = $(unit_test_libraries)
tests_map_test_stale_LDADD = $(unit_test_libraries)
tests_map_test_units_LDADD = $(unit_test_libraries)
endif
