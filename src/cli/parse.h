/* From the words of a command line to a command's arguments. */
#ifndef CLI_PARSE_H
#define CLI_PARSE_H

#include "cli/command.h"
#include "formats/options.h"

typedef enum parse_outcome {
    PARSE_RUN,
    PARSE_HELP,  /* --help was among the options */
    PARSE_FAILED /* and has been reported */
} parse_outcome;

/*
 * `words` ends with NULL and must outlive `arguments`. `map` starts zeroed and takes the map
 * options. Free both whatever the outcome.
 */
parse_outcome cli_parse(const cli_command *command, char *const *words, cli_arguments *arguments,
                        map_options *map);
void cli_arguments_free(cli_arguments *arguments);
bool cli_asks_for_help(const char *word);

/* A command's own options, then the map options if it takes them. False past the last. */
bool cli_option_at(const cli_command *command, size_t index, cli_option *option);
/* Looks `word` up in a list such as "text|csv" or "[text|csv]", in either letter case. */
bool cli_find_choice(const char *choices, const char *word, size_t *place);

#endif
