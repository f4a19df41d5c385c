#include "config.h"
#include "tacpath.h"

const char *tacpath_version(void)
{
    return PACKAGE_VERSION;
}
