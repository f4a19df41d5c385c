/* libFuzzer's way in. FUZZ_TARGET, in the environment, names the target. */
#include "fuzz/targets.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static fuzz_target *target;
    if (!target) {
        const char *name = getenv("FUZZ_TARGET");
        target = name ? fuzz_target_named(name) : NULL;
        REQUIRE(target != NULL);
    }
    target((tp_span){(const char *)data, size});
    return 0;
}
