/* A bar on the last line of standard error, which must be a terminal. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct progress_bar {
    double began_us, drawn_us;
    int length; /* of what is on the screen */
} progress_bar;

progress_bar progress_begin(void);
/* Draws at most five times a second, and not at all for a short run. */
void progress_draw(progress_bar *bar, double fraction, uint64_t rows);
/* Makes way for a message. */
void progress_clear(progress_bar *bar);

#endif
