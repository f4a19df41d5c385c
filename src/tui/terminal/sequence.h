/* Control sequences that curses leaves to us: mouse reports, answers, and keys it does not know. */
#ifndef TUI_SEQUENCE_H
#define TUI_SEQUENCE_H

#include "tui/app/input.h"

typedef enum sequence_kind { SEQUENCE_IGNORED, SEQUENCE_INPUT, SEQUENCE_ANSWER } sequence_kind;

/* Reads all that follows "Esc [", so that none of it is taken for keys. No byte is -1. */
sequence_kind sequence_read(int (*next_byte)(void), input *event);
/* Likewise for what follows "Esc ] 1": the colour of the background. */
sequence_kind sequence_read_colour(int (*next_byte)(void), input *event);

#endif
