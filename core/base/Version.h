#pragma once

namespace sonograde {

const char *version();

} // namespace sonograde
