libcore_la_SOURCES += src/lib/map/map.h src/lib/map/sight.h
