/*
 * Options may come anywhere, as -j 2, -j2, --label x or --label=x. Unlike getopt_long, this takes
 * no abbreviations, which a later option could make ambiguous under someone's script.
 */
#include "cli/parse.h"

#include <string.h>

#include "base/alloc.h"
#include "base/text.h"
#include "cli/message.h"

bool cli_option_at(const cli_command *command, size_t index, cli_option *option)
{
    if (index < command->option_count) {
        *option = command->options[index];
        return true;
    }
    const map_option_info *info =
        command->takes_map_options ? map_option_at(index - command->option_count) : NULL;
    if (info)
        *option = (cli_option){0, info->name, info->argument, info->help};
    return info != NULL;
}

bool cli_find_choice(const char *choices, const char *word, size_t *place)
{
    const char *choice = choices + (*choices == '[');
    for (size_t i = 0;; i++) {
        size_t length = strcspn(choice, "|]");
        if (tp_span_is((tp_span){choice, length}, word)) {
            *place = i;
            return true;
        }
        if (choice[length] != '|')
            return false;
        choice += length + 1;
    }
}

/* Lists such as "N|auto" or "C=VALUE|C=wall" have a placeholder, and are left to the command. */
static bool allows(const char *choices, const char *word)
{
    size_t place;
    bool is_list = strchr(choices, '|') && !strpbrk(choices, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    return !is_list || cli_find_choice(choices, word, &place);
}

/* Such as find's "--to cover". Any other value belongs to the map option of that name. */
static bool is_one_word(const cli_option *option)
{
    return option->value && !option->value[strspn(option->value, "abcdefghijklmnopqrstuvwxyz")];
}

/* `spelling` is "-j" or "--jobs". */
static bool find_option(const cli_command *command, tp_span spelling, size_t *index)
{
    cli_option option;
    for (*index = 0; cli_option_at(command, *index, &option); ++*index) {
        if (is_one_word(&option))
            continue;
        if (spelling.text[1] != '-'
                ? option.letter == spelling.text[1]
                : strlen(option.name) == spelling.length - 2 &&
                      !strncmp(option.name, spelling.text + 2, spelling.length - 2))
            return true;
    }
    return false;
}

/* The option whose name starts most like the mistyped one; NULL if none comes near. */
static const char *similar_option(const cli_command *command, const char *typed)
{
    const char *best = NULL;
    size_t best_length = 2;
    cli_option option;
    typed += strspn(typed, "-");
    for (size_t i = 0; cli_option_at(command, i, &option); i++) {
        size_t length = 0;
        while (option.name[length] && option.name[length] == tp_lower(typed[length]))
            length++;
        if (length > best_length) {
            best = option.name;
            best_length = length;
        }
    }
    return best;
}

static void report_unknown(const cli_command *command, const char *word, tp_span spelling)
{
    const char *similar = similar_option(command, word);
    if (similar)
        cli_fail("%s has no option %.*s; did you mean --%s?", command->name, TP_QUOTE(spelling),
                 similar);
    else
        cli_fail("%s has no option %.*s; see 'tacpath %s --help'", command->name,
                 TP_QUOTE(spelling), command->name);
}

static bool store_option(cli_arguments *arguments, map_options *map, size_t index,
                         const cli_option *option, const char *value)
{
    for (size_t i = 0; value && i < arguments->command->option_count; i++) {
        const cli_option *own = &arguments->command->options[i];
        if (is_one_word(own) && !strcmp(own->name, option->name) && !strcmp(own->value, value))
            index = i;
    }
    if (index >= arguments->command->option_count) {
        tacpath_error error;
        if (map_options_parse(map, option->name, value, &error) == TACPATH_OK)
            return true;
        cli_fail_in(NULL, &error);
        return false;
    }
    if (value && !allows(option->value, value)) {
        cli_fail("--%s takes %s, not '%s'", option->name, option->value, value);
        return false;
    }
    arguments->given[arguments->given_count++] = (cli_given){index, value ? value : ""};
    return true;
}

/* Takes the option at `words`. Returns how many words that was, or 0 after reporting a fault. */
static size_t take_option(cli_arguments *arguments, map_options *map, char *const *words)
{
    const char *word = words[0];
    bool is_long = word[1] == '-';
    tp_span spelling = {word, is_long ? strcspn(word, "=") : 2};
    size_t index;
    cli_option option;
    if (!find_option(arguments->command, spelling, &index) ||
        !cli_option_at(arguments->command, index, &option)) {
        report_unknown(arguments->command, word, is_long ? spelling : tp_span_of(word));
        return 0;
    }
    const char *attached = word[spelling.length] ? word + spelling.length + is_long : NULL;
    if (!option.value && attached) {
        cli_fail("--%s takes no value", option.name);
        return 0;
    }
    if (!option.value || attached)
        return store_option(arguments, map, index, &option, attached) ? 1 : 0;
    if (!words[1]) {
        cli_fail("--%s needs a value: %s", option.name, option.value);
        return 0;
    }
    return store_option(arguments, map, index, &option, words[1]) ? 2 : 0;
}

static bool check_operands(const cli_arguments *arguments)
{
    const cli_command *command = arguments->command;
    size_t count = arguments->operand_count;
    if (count < command->min_operands)
        cli_fail("%s needs %s; see 'tacpath %s --help'", command->name, command->operands,
                 command->name);
    else if (count > command->max_operands)
        cli_fail("%s takes %s, so '%s' is one too many", command->name, command->operands,
                 arguments->operands[command->max_operands]);
    else if (count > 0 && !allows(command->operands, arguments->operands[0]))
        cli_fail("%s takes %s, not '%s'", command->name, command->operands, arguments->operands[0]);
    else
        return true;
    return false;
}

parse_outcome cli_parse(const cli_command *command, char *const *words, cli_arguments *arguments,
                        map_options *map)
{
    size_t count = 0;
    while (words[count])
        count++;
    *arguments = (cli_arguments){
        .command = command,
        .operands = tp_allocate(count, sizeof *arguments->operands),
        .given = tp_allocate(count, sizeof *arguments->given),
        .map_options = command->takes_map_options ? map : NULL,
    };
    if (!arguments->operands || !arguments->given) {
        cli_fail("out of memory");
        return PARSE_FAILED;
    }
    bool options_ended = false;
    for (size_t i = 0, taken; i < count; i += taken) {
        const char *word = words[i];
        taken = 1;
        if (options_ended || word[0] != '-' || !word[1])
            arguments->operands[arguments->operand_count++] = word;
        else if (strcmp(word, "--") == 0)
            options_ended = true;
        else if (cli_asks_for_help(word))
            return PARSE_HELP;
        else
            taken = take_option(arguments, map, words + i);
        if (taken == 0)
            return PARSE_FAILED;
    }
    return check_operands(arguments) ? PARSE_RUN : PARSE_FAILED;
}

bool cli_asks_for_help(const char *word)
{
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

void cli_arguments_free(cli_arguments *arguments)
{
    tp_free((void *)arguments->operands);
    tp_free(arguments->given);
}
