/* What the user does, in terms that owe nothing to curses. */
#ifndef TUI_INPUT_H
#define TUI_INPUT_H

#include "tacpath.h"

/* Other keys are their bytes. */
enum {
    INPUT_TAB = '\t',
    INPUT_ENTER = '\n',
    INPUT_REDRAW = 'L' - '@',
    INPUT_SAVE = 'S' - '@',
    INPUT_CLEAR_LINE = 'U' - '@',
    INPUT_ESCAPE = 27,
    INPUT_BACKSPACE = 127,
    INPUT_UP = 256,
    INPUT_DOWN,
    INPUT_LEFT,
    INPUT_RIGHT,
    INPUT_PAGE_UP,
    INPUT_PAGE_DOWN,
    INPUT_HOME,
    INPUT_END,
    INPUT_DELETE
};

typedef enum input_kind {
    INPUT_KEY,
    INPUT_PRESS,
    INPUT_DRAG,
    INPUT_RELEASE,
    INPUT_WHEEL,
    INPUT_DARK, /* these two are the terminal's word on its background */
    INPUT_LIGHT
} input_kind;

typedef struct input {
    input_kind kind;
    int key;             /* for the wheel, the arrow that points its way */
    tacpath_point place; /* of the mouse */
    bool right_button, control;
} input;

#endif
