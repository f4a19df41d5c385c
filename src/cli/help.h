/* --help. Bash completion reads it, so options and commands keep their indentation. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/command.h"

void help_program(void);
void help_command(const cli_command *command);
/* Prints `text` from `column`, wrapped to further lines that start at `indent`, and a newline. */
void help_wrap(const char *text, int column, int indent);

#endif
