#include "cli/inputs.h"

#include <pthread.h>
#include <unistd.h>

#include "batch/file_set.h"
#include "cli/message.h"
#include "formats/format.h"
#include "formats/input.h"

/* A batch's threads open files too. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static file_set inputs;
static bool incomplete; /* memory ran out, so any file may be an input */

static bool find_regular(const char *path, int standard_stream, struct stat *file)
{
    const int failed = is_standard_stream(path) ? fstat(standard_stream, file) : stat(path, file);
    return !failed && S_ISREG(file->st_mode);
}

static void add(const struct stat *file)
{
    pthread_mutex_lock(&lock);
    incomplete |= !file_set_add(&inputs, file);
    pthread_mutex_unlock(&lock);
}

static void add_opened(int descriptor)
{
    struct stat file;
    if (fstat(descriptor, &file) == 0)
        add(&file);
}

void inputs_watch(void)
{
    input_watch(add_opened);
}

void inputs_add(const char *path)
{
    struct stat file;
    if (find_regular(path, STDIN_FILENO, &file))
        add(&file);
}

bool inputs_include(const char *output)
{
    struct stat file;
    if (!find_regular(output, STDOUT_FILENO, &file))
        return false;
    pthread_mutex_lock(&lock);
    const bool included = incomplete || file_set_has(&inputs, &file);
    pthread_mutex_unlock(&lock);
    return included;
}

bool output_is_file(const char *output, const char *path)
{
    struct stat one, other;
    return find_regular(output, STDOUT_FILENO, &one) && find_regular(path, STDIN_FILENO, &other) &&
           one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}

bool inputs_check_output(const char *output)
{
    if (!inputs_include(output))
        return true;
    cli_fail("the output %s is also an input", is_standard_stream(output) ? "file" : output);
    return false;
}

bool output_is_other_work(const char *output)
{
    struct stat file;
    return format_knows_extension(output) && find_regular(output, STDOUT_FILENO, &file) &&
           file.st_size > 0;
}
