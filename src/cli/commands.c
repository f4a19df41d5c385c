#include "cli/commands.h"

#include <stdio.h>
#include <string.h>

#include "base/array.h"

/* clang-format off */
static const cli_command *const commands[] = {
    &view_command,
    &find_command,
    &batch_command,
    &report_command,
    &generate_command,
    &convert_command,
    &list_command,
};
/* clang-format on */

const cli_command *cli_command_at(size_t index)
{
    return index < TP_COUNT(commands) ? commands[index] : NULL;
}

const cli_command *cli_command_named(const char *name)
{
    for (size_t i = 0; i < TP_COUNT(commands); i++) {
        if (strcmp(commands[i]->name, name) == 0)
            return commands[i];
    }
    return NULL;
}

cli_name_list cli_command_names(void)
{
    cli_name_list list = {""};
    for (size_t i = 0; i < TP_COUNT(commands); i++) {
        size_t used = strlen(list.text);
        snprintf(list.text + used, sizeof list.text - used, "%s%s", i ? ", " : "",
                 commands[i]->name);
    }
    return list;
}
