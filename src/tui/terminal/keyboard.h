/*
 * Keys, mouse reports and the terminal's answers. Curses is no use for these: it merges and drops
 * mouse reports that arrive together, as they do over SSH, and can hold back keys behind an answer.
 */
#ifndef TUI_KEYBOARD_H
#define TUI_KEYBOARD_H

#include "tui/app/input.h"

typedef struct keyboard {
    int descriptor;
    int held[2], held_count; /* bytes that followed an Esc but began no sequence; the next last */
} keyboard;

typedef enum reading { READ_NOTHING, READ_IGNORED, READ_INPUT, READ_ANSWER } reading;

/* Reads one key or one whole sequence, so that no part of a sequence is taken for keys. */
reading keyboard_read(keyboard *self, input *event);

#endif
