/*
 * A command of the program. Its one table of options drives parsing, --help and completion.
 * To add one, define a cli_command in a file of its own and list it in commands.c.
 */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum cli_exit {
    CLI_DONE = 0,
    CLI_NEGATIVE = 1, /* no path, or a failed check */
    CLI_FAILED = 2    /* bad usage, bad input or a failed write */
} cli_exit;

typedef struct cli_option {
    char letter;      /* as in -o; 0 for none */
    const char *name; /* as in --output */
    /*
     * NULL for a flag. Else the value as --help shows it. The parser checks a list of choices such
     * as "text|csv"; completion offers those, files for a value with FILE or MAP in it, and the
     * names of searches for SEARCH.
     */
    const char *value;
    const char *help; /* lower case, without a full stop; wrapped when printed */
} cli_option;

typedef struct cli_arguments cli_arguments;

typedef struct cli_command {
    const char *name;
    const char *summary;     /* for the list of commands: at most 66 characters, like `help` */
    const char *operands;    /* as in "IN OUT" or "FILE..."; a list of choices is checked */
    const char *description; /* a few sentences; wrapped when printed */
    size_t min_operands, max_operands;
    const cli_option *options; /* the functions below name an option by its index here */
    size_t option_count;
    bool takes_map_options;
    /* Shell commands, each ending in a newline. The tests run them in order in an empty folder. */
    const char *examples;
    /* Need not check standard output: main does, and reports a failed write. */
    cli_exit (*run)(const cli_arguments *arguments);
} cli_command;

struct map_options;

/* One option as it was given. A flag's value is "". */
typedef struct cli_given {
    size_t option;
    const char *value;
} cli_given;

struct cli_arguments {
    const cli_command *command;
    const char **operands;
    size_t operand_count;
    cli_given *given;
    size_t given_count;
    const struct map_options *map_options; /* NULL unless the command takes them */
};

/* The last value given for an option; NULL if it was not given. */
const char *cli_value(const cli_arguments *arguments, size_t option);
/* The values of a repeatable option, from 0; NULL past the last. */
const char *cli_nth_value(const cli_arguments *arguments, size_t option, size_t index);
/* The value's place among the option's choices; 0 if it was not given. */
size_t cli_choice(const cli_arguments *arguments, size_t option);
/* The first operand's place among the command's choices. */
size_t cli_operand_choice(const cli_arguments *arguments);
/* Leaves `value` alone if the option was not given. Reports a bad number, and returns false. */
bool cli_integer(const cli_arguments *arguments, size_t option, int64_t min, int64_t max,
                 int64_t *value);
/*
 * Reports an option that names a file with an extension other than these, such as ".svg or .gif",
 * and returns false. Otherwise `--image *.csv` would replace someone's data.
 */
bool cli_check_extension(const cli_arguments *arguments, size_t option, const char *extensions);

#endif
