#include "core/base/Version.h"

namespace sonograde {

const char *version()
{
    return SONOGRADE_VERSION;
}

} // namespace sonograde
