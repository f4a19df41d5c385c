/* Every command of the program. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/command.h"

extern const cli_command view_command, find_command, batch_command, report_command;
extern const cli_command generate_command, convert_command, list_command;

/* In the order of --help; NULL past the last. */
const cli_command *cli_command_at(size_t index);
/* NULL if there is none. */
const cli_command *cli_command_named(const char *name);

typedef struct cli_name_list {
    char text[128];
} cli_name_list;

/* "view, find, ...", for a message. */
cli_name_list cli_command_names(void);

#endif
