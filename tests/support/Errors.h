#pragma once

#include "core/base/Error.h"

namespace sonograde::test {

/// The stable code of the Error that `action` throws, or "none".
template <typename Action>
std::string errorOf(Action action)
{
    try {
        action();
    } catch (const Error &error) {
        return std::string(error.reason().id());
    }
    return "none";
}

} // namespace sonograde::test
