/* Time per query and per expansion, and the ratios between searches, from interleaved passes. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "bench/bench.h"

enum who {
    ASTAR,
    SOAA,
    JPS,
    COSTLY,
    COSTLY_JPS,
    EUCLID,
    LANDMARKS,
    PEER_ASTAR,
    PEER_JPS,
    PEER_COSTLY,
    EVERYONE
};
enum measure { TIME, TIME_PER_EXPANSION, EXPANSIONS };

static const struct contender {
    const char *title, *search;
    bool tactical;
} contenders[EVERYONE] = {
    [ASTAR] = {"astar", "astar", false},
    [SOAA] = {"soaa", "soaa", false},
    [JPS] = {"jps", "jps", false},
    [COSTLY] = {"tactical astar", "astar", true},
    [COSTLY_JPS] = {"tactical jps", "jps", true},
    [EUCLID] = {"tactical astar:euclid", "astar:euclid", true},
    [LANDMARKS] = {"tactical astar:landmarks", "astar:landmarks", true},
    [PEER_ASTAR] = {"warthog astar", "astar", false},
    [PEER_JPS] = {"warthog jps2+", "jps2+", false},
    [PEER_COSTLY] = {"warthog astar_wgm", "astar_wgm", true},
};

static const struct comparison {
    enum who ours, against;
    enum measure measure;
} comparisons[] = {
    {ASTAR, PEER_ASTAR, TIME},
    {JPS, PEER_JPS, TIME},
    {SOAA, ASTAR, TIME},
    {JPS, ASTAR, TIME},
    {COSTLY_JPS, COSTLY, TIME},
    {COSTLY, PEER_COSTLY, TIME_PER_EXPANSION},
    {LANDMARKS, COSTLY, TIME},
    {SOAA, ASTAR, EXPANSIONS},
    {LANDMARKS, EUCLID, EXPANSIONS},
};

static double log_sums[TP_COUNT(comparisons)][MOST_ROUNDS];
static size_t maps_measured;

static const char *program_of(const struct settings *settings, enum who who)
{
    return who == PEER_JPS ? settings->warthog_jps : settings->warthog;
}

static bool takes_part(const struct settings *settings, enum who who)
{
    return (who < PEER_ASTAR || program_of(settings, who)) &&
           (!settings->only || strstr(contenders[who].title, settings->only));
}

static bool is_compared(const struct settings *settings, const struct comparison *comparison)
{
    return takes_part(settings, comparison->ours) && takes_part(settings, comparison->against);
}

static double amount(struct pass pass, enum measure measure)
{
    if (measure == EXPANSIONS)
        return pass.expanded;
    return measure == TIME ? pass.seconds : pass.seconds / pass.expanded;
}

static void print_ratios(const struct comparison *comparison, const double *ratios, size_t rounds)
{
    static const char *const words[] = {"faster", "faster per expansion", "fewer expansions"};
    const struct spread spread = spread_of(ratios, rounds);
    printf("  %-25s %6.2f (%.2f to %.2f) times %s than %s\n", contenders[comparison->ours].title,
           spread.median, spread.least, spread.most, words[comparison->measure],
           contenders[comparison->against].title);
}

static void print_times(enum who who, const struct pass *passes, size_t rounds, size_t cases)
{
    double seconds[MOST_ROUNDS];
    for (size_t round = 0; round < rounds; round++)
        seconds[round] = passes[round].seconds;
    const double median = spread_of(seconds, rounds).median;
    printf("  %-25s %9.1f us a query %9.1f expansions %7.1f ns each\n", contenders[who].title,
           median * 1e6 / (double)cases, passes[0].expanded / (double)cases,
           median * 1e9 / passes[0].expanded);
}

static void run_rounds(const struct settings *settings, const struct subject *subject,
                       struct pass passes[EVERYONE][MOST_ROUNDS])
{
    struct runner runners[PEER_ASTAR] = {0};
    for (enum who who = 0; who < PEER_ASTAR; who++)
        if (takes_part(settings, who))
            runners[who] = runner_new(contenders[who].tactical ? subject->tactical : subject->plain,
                                      contenders[who].search);
    if (settings->warthog || settings->warthog_jps)
        peer_write_files(subject);

    for (size_t round = 0; round < settings->rounds; round++)
        for (enum who who = 0; who < EVERYONE; who++) {
            if (!takes_part(settings, who))
                continue;
            if (who >= PEER_ASTAR) {
                passes[who][round] =
                    peer_pass(program_of(settings, who), contenders[who].search, subject);
            } else {
                runner_pass(runners[who], subject);
                passes[who][round] = runner_pass(runners[who], subject);
            }
        }
    for (enum who who = 0; who < PEER_ASTAR; who++)
        runner_free(runners[who]);
}

void measure_searches(const struct settings *settings, const struct subject *subject)
{
    struct pass passes[EVERYONE][MOST_ROUNDS] = {0};
    run_rounds(settings, subject, passes);
    for (enum who who = 0; who < EVERYONE; who++)
        if (takes_part(settings, who))
            print_times(who, passes[who], settings->rounds, subject->case_count);

    for (size_t i = 0; i < TP_COUNT(comparisons); i++) {
        const struct comparison *comparison = &comparisons[i];
        if (!is_compared(settings, comparison))
            continue;
        /* A time means nothing for a wrong answer. astar_wgm is given rounded costs. */
        const double cost = passes[comparison->ours][0].cost;
        if (comparison->against != PEER_COSTLY &&
            fabs(passes[comparison->against][0].cost - cost) > cost * 1e-5)
            die(contenders[comparison->against].title, "its routes' costs differ from ours");
        double ratios[MOST_ROUNDS];
        for (size_t round = 0; round < settings->rounds; round++) {
            ratios[round] = amount(passes[comparison->against][round], comparison->measure) /
                            amount(passes[comparison->ours][round], comparison->measure);
            log_sums[i][round] += log(ratios[round]);
        }
        print_ratios(comparison, ratios, settings->rounds);
    }
    maps_measured++;
}

void summarise_searches(const struct settings *settings)
{
    printf("Geometric means over %zu maps: the median round (least to most)\n", maps_measured);
    for (size_t i = 0; i < TP_COUNT(comparisons); i++) {
        double means[MOST_ROUNDS];
        for (size_t round = 0; round < settings->rounds; round++)
            means[round] = exp(log_sums[i][round] / (double)maps_measured);
        if (is_compared(settings, &comparisons[i]))
            print_ratios(&comparisons[i], means, settings->rounds);
    }
}
