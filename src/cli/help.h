/* --help. Bash completion reads it, so options and commands keep their indentation. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/command.h"

void help_program(void);
void help_command(const cli_command *command);
/* Prints `text` and a newline. It starts at `column`, as do the lines that it wraps to. */
void help_wrap(const char *text, int column, int width);

#endif
