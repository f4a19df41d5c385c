#include <errno.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/alloc.h"
#include "cli/commands.h"
#include "cli/help.h"
#include "cli/inputs.h"
#include "cli/message.h"
#include "cli/parse.h"
#include "formats/load.h"
#include "formats/text.h"

static cli_exit run_command(const cli_command *command, char *const *words)
{
    map_options map = {0};
    cli_arguments arguments;
    cli_exit status = CLI_FAILED;
    switch (cli_parse(command, words, &arguments, &map)) {
    case PARSE_RUN:
        status = command->run(&arguments);
        break;
    case PARSE_HELP:
        help_command(command);
        status = CLI_DONE;
        break;
    case PARSE_FAILED:
        break;
    }
    tacpath_error fault;
    for (size_t i = 0; i < map.formulas.count; i++) {
        if (formula_had_fault(map.formulas.items[i], &fault))
            cli_note("warning: %s", fault.message);
    }
    cli_arguments_free(&arguments);
    map_options_free(&map);
    return status;
}

static cli_exit run_help(const char *topic)
{
    const cli_command *command = topic ? cli_command_named(topic) : NULL;
    if (topic && !command)
        return cli_fail("no command '%s'; the commands are %s", topic, cli_command_names().text);
    if (command)
        help_command(command);
    else
        help_program();
    return CLI_DONE;
}

/* A word that could only have been meant as a command or as a bundled map's name. */
static bool is_bare_name(const char *word)
{
    return *word != '-' && !strpbrk(word, "./") && access(word, F_OK) != 0;
}

static bool check_map_name(const char *word)
{
    text_list names = {0};
    text_builder listed = {0};
    bool known = false;
    list_bundled_maps(&names, NULL);
    for (size_t i = 0; i < names.count; i++) {
        known |= strcmp(names.items[i], word) == 0;
        text_append(&listed, "%s%s", i ? ", " : "", names.items[i]);
    }
    if (!known) {
        cli_fail("no command, file or bundled map '%s'; the commands are %s", word,
                 cli_command_names().text);
        cli_note("the bundled maps are %s", listed.text ? listed.text : "missing");
    }
    tp_free(listed.text);
    text_list_free(&names);
    return known;
}

/* Without a command the words are view's, unless they look like a slip. */
static cli_exit run_default(char *const *words)
{
    if (words[0] && is_bare_name(words[0]) && !check_map_name(words[0]))
        return CLI_FAILED;
    for (char *const *word = words; *word; word++) {
        if (cli_command_named(*word) && is_bare_name(*word))
            return cli_fail("the command comes first, as in 'tacpath %s %s ...'", *word, words[0]);
    }
    return run_command(&view_command, words);
}

static cli_exit run(char *const *words)
{
    const char *first = words[0] ? words[0] : "";
    if (cli_asks_for_help(first) || strcmp(first, "help") == 0)
        return run_help(words[1]);
    if (strcmp(first, "--version") == 0) {
        printf("tacpath %s\n", tacpath_version());
        return CLI_DONE;
    }
    const cli_command *command = cli_command_named(first);
    return command ? run_command(command, words + 1) : run_default(words);
}

int main(int argc, char **argv)
{
    /* Only the character set: numbers keep their decimal point. */
    setlocale(LC_CTYPE, "");
    /* A file that reaches `ulimit -f` is then a failed write like any other. */
    signal(SIGXFSZ, SIG_IGN);

    inputs_watch();
    set_program_path(argv[0]);
    cli_exit status = run(argv + (argc > 0));
    errno = 0;
    if ((fflush(stdout) != 0 || ferror(stdout)) && status != CLI_FAILED)
        status = cli_fail("standard output: %s", errno ? strerror(errno) : "a write failed");
    return (int)status;
}
