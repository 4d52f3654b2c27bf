#pragma once

// A reason in a form that outlasts the catalogue's order, and can be put into any language later.

#include "core/base/Json.h"

namespace sonograde {

Json storedReason(const Reason &reason);
/// One whose code this release does not have becomes Unexpected, with its sentence.
Reason reasonFrom(const Json &stored);

} // namespace sonograde
