/* Prints the action table for tacpath-view(1), and fails if a key is bound twice in one set. */
#include <stdio.h>

#include "tui/actions/actions.h"

static void print_roff(tp_span text)
{
    for (size_t index = 0; index < text.length; index++) {
        if (text.text[index] == '\'')
            fputs("\\(aq", stdout);
        else
            printf("%s%c", text.text[index] == '-' ? "\\" : "", text.text[index]);
    }
}

static bool is_reachable(const action *each, tp_span name)
{
    int variant;
    for (unsigned bit = 1; bit <= each->key_sets; bit *= 2)
        if (each->key_sets & bit &&
            action_for_key(action_key_named(name), (key_set)bit, &variant) != each)
            return false;
    return true;
}

int main(void)
{
    const action *each;
    for (size_t index = 0; (each = action_at(index)); index++) {
        fputs(each->keys ? ".TP 10\n" : ".SS Keys: ", stdout);
        tp_span rest = tp_span_of(each->keys ? each->keys : "");
        for (tp_span name; (name = tp_next_word(&rest)).length > 0;) {
            if (!is_reachable(each, name)) {
                fprintf(stderr, "%.*s is bound twice\n", TP_QUOTE(name));
                return 1;
            }
            fputs("\\fB", stdout);
            print_roff(name);
            fputs(rest.length > 0 ? "\\fP " : "\\fP\n", stdout);
        }
        putchar(each->keys ? *each->help : tp_lower(*each->help));
        print_roff(tp_span_of(each->help + 1));
        putchar('\n');
    }
    return 0;
}
