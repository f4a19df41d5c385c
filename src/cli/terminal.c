#include "cli/terminal.h"

#include <langinfo.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

static bool wants_colour(void)
{
    const char *type = getenv("TERM");
    const char *no_colour = getenv("NO_COLOR");
    if (!type || !*type || (no_colour && *no_colour))
        return false;
    return strcmp(type, "dumb") != 0 && strncmp(type, "vt", 2) != 0;
}

terminal terminal_of(FILE *stream)
{
    terminal found = {.utf8 = strcmp(nl_langinfo(CODESET), "UTF-8") == 0};
    if (!isatty(fileno(stream)))
        return found;
    struct winsize size = {0};
    bool sized = ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 && size.ws_col && size.ws_row;
    found.present = true;
    found.columns = sized ? size.ws_col : 80;
    found.rows = sized ? size.ws_row : 24;
    found.colour = wants_colour();
    return found;
}
