/* What a command can ask about its arguments. */
#include "cli/command.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "base/number.h"
#include "base/text.h"
#include "cli/message.h"
#include "cli/parse.h"

const char *cli_value(const cli_arguments *arguments, size_t option)
{
    for (size_t i = arguments->given_count; i-- > 0;) {
        if (arguments->given[i].option == option)
            return arguments->given[i].value;
    }
    return NULL;
}

const char *cli_nth_value(const cli_arguments *arguments, size_t option, size_t index)
{
    for (size_t i = 0; i < arguments->given_count; i++) {
        if (arguments->given[i].option == option && index-- == 0)
            return arguments->given[i].value;
    }
    return NULL;
}

size_t cli_choice(const cli_arguments *arguments, size_t option)
{
    const char *value = cli_value(arguments, option);
    size_t place = 0;
    if (value)
        cli_find_choice(arguments->command->options[option].value, value, &place);
    return place;
}

size_t cli_operand_choice(const cli_arguments *arguments)
{
    size_t place = 0;
    if (arguments->operand_count > 0)
        cli_find_choice(arguments->command->operands, arguments->operands[0], &place);
    return place;
}

bool cli_integer(const cli_arguments *arguments, size_t option, int64_t min, int64_t max,
                 int64_t *value)
{
    const char *text = cli_value(arguments, option);
    if (!text)
        return true;
    int64_t number;
    if (!tp_parse_integer(text, strlen(text), &number) || number < min || number > max) {
        cli_fail("--%s takes a whole number from %" PRId64 " to %" PRId64 ", not '%s'",
                 arguments->command->options[option].name, min, max, text);
        return false;
    }
    *value = number;
    return true;
}

bool cli_check_extension(const cli_arguments *arguments, size_t option, const char *extensions)
{
    const char *path = cli_value(arguments, option);
    const char *dot = path ? strrchr(path, '.') : NULL;
    if (!dot || strchr(dot, '/'))
        return true;
    for (tp_span rest = tp_span_of(extensions); rest.length > 0;) {
        const tp_span word = tp_next_word(&rest);
        if (*word.text == '.' && word.length <= strlen(path) &&
            strncasecmp(path + strlen(path) - word.length, word.text, word.length) == 0)
            return true;
    }
    cli_fail("--%s writes a %s file, so it will not write to %s",
             arguments->command->options[option].name, extensions, path);
    return false;
}
