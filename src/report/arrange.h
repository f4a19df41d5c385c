/* What a user can change in a table. Each text is an option's value, and must outlive the table. */
#ifndef REPORT_ARRANGE_H
#define REPORT_ARRANGE_H

#include "report/comparison.h"

/* Such as "expanded,gain,time". A figure goes by its heading or by its name in CSV. */
tacpath_status arrange_columns(comparison *figures, const char *list, tacpath_error *error);
/* Sets the groups against the searches, for one figure. */
tacpath_status arrange_pivot(comparison *figures, const char *name, tacpath_error *error);
/* "OLD=NEW", for a search, a group or a heading. Either side may hold a '=' too. */
tacpath_status arrange_rename(comparison *figures, const char *text, tacpath_error *error);

#endif
