/* What the terminal behind a stream can show. */
#ifndef CLI_TERMINAL_H
#define CLI_TERMINAL_H

#include <stdbool.h>
#include <stdio.h>

typedef struct terminal {
    bool present;      /* false for a file or a pipe */
    int columns, rows; /* 0 without a terminal */
    bool colour, utf8;
} terminal;

terminal terminal_of(FILE *stream);

#endif
