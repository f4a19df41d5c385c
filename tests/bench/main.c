/* The benchmark behind `make bench`. docs/performance.md has its method and figures. */
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "bench/bench.h"
#include "generate/generate.h"

enum { GENERATED_SIDE = 512 };

static const char usage[] = "tacpath-bench [-n CASES] [-r ROUNDS] [-o ONLY] [-w WARTHOG] "
                            "[-j WARTHOG-JPS] [-k KERNELS] [MAP|FOLDER]...";

/* nftw passes its callback no context. */
static struct settings settings = {.sample = 100, .rounds = 5};

static bool is_wanted(const char *part)
{
    return !settings.only || strcmp(settings.only, part) == 0;
}

static void measure(const char *title, const char *path)
{
    struct subject subject = subject_open(path, settings.sample);
    const tacpath_area area = tacpath_map_area(subject.plain);
    printf("%s: %dx%d, %zu cases\n", title, area.width, area.height, subject.case_count);
    if (subject.case_count > 0) {
        measure_searches(&settings, &subject);
        if (is_wanted("tables"))
            measure_tables(&settings, &subject);
        if (is_wanted("hierarchy"))
            measure_hierarchy(&settings, &subject);
        if (is_wanted("game"))
            measure_game_loop(&subject);
    }
    fflush(stdout);
    subject_close(&subject);
}

static int visit(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status;
    const char *extension = strrchr(path, '.');
    const bool is_map =
        extension && (strcmp(extension, ".map") == 0 || strcmp(extension, ".tac") == 0);
    if (type == FTW_F && (is_map || place->level == 0))
        measure(path, path);
    return 0;
}

static size_t parse_count(const char *text, size_t most)
{
    char *end = NULL;
    const size_t count = strtoul(text, &end, 10);
    if (*end || count < 1 || count > most)
        die(text, "not a count that can be used");
    return count;
}

int main(int argc, char **argv)
{
    for (int option = 0; (option = getopt(argc, argv, "n:r:o:w:j:k:")) != -1;) {
        if (option == 'n')
            settings.sample = parse_count(optarg, TACPATH_MAX_CASES);
        else if (option == 'r')
            settings.rounds = parse_count(optarg, MOST_ROUNDS);
        else if (option == 'o')
            settings.only = *optarg ? optarg : NULL;
        else if (option == 'w')
            settings.warthog = *optarg ? optarg : NULL;
        else if (option == 'j')
            settings.warthog_jps = *optarg ? optarg : NULL;
        else if (option == 'k')
            settings.kernels = kernels_named(optarg);
        else
            die("usage", usage);
    }

    /* First, while the process is still small. */
    if (is_wanted("sizes"))
        measure_sizes(&settings);
    if (is_wanted("growth"))
        measure_growth(&settings);
    if (settings.only && (is_wanted("sizes") || is_wanted("growth")))
        return 0;

    for (size_t i = 0; optind == argc && generate_kind_name(i); i++)
        measure(generate_kind_name(i),
                generate_scene(generate_kind_name(i), GENERATED_SIDE, settings.sample));
    for (int i = optind; i < argc; i++)
        if (nftw(argv[i], visit, 16, 0) != 0)
            die(argv[i], "cannot be read");
    summarise_searches(&settings);
    summarise_hierarchy(&settings);
    return 0;
}
