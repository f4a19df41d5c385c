/* The counts that the two papers published, for the bundled scenes that stand for their maps. */
#ifndef REPORT_PAPERS_H
#define REPORT_PAPERS_H

/* The closed cells of that search on the scene's own case. NaN if no paper gives them. */
double paper_count(const char *scene, const char *search);

#endif
