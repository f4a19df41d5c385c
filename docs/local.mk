examplesdir = $(docdir)/examples
dist_examples_DATA = \
	docs/examples/game.c \
	docs/examples/heuristic.c \
	docs/examples/route.c \
	docs/examples/route.cpp \
	docs/examples/route.py

# Pages and their pictures.
dist_doc_DATA = \
	README \
	docs/algorithms.md \
	docs/architecture.md \
	docs/building.md \
	docs/experiments.md \
	docs/papers.md \
	docs/performance.md \
	docs/teaching.md
