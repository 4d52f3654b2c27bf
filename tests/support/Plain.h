#pragma once

// The little that tests need where there is no Qt.

#include "tests/support/Errors.h"

#include <unistd.h>

#include <cmath>
#include <iostream>

#define EXPECT(condition) sonograde::test::check(condition, #condition, __LINE__)
#define TEST_CASE(function)                                                                        \
    sonograde::test::Case                                                                          \
    {                                                                                              \
        #function, function                                                                        \
    }

namespace sonograde::test {

inline void check(bool holds, const char *condition, int line)
{
    if (!holds)
        throw std::runtime_error("line " + std::to_string(line) + ": " + condition);
}

inline bool near(double actual, double expected, double tolerance)
{
    return std::abs(actual - expected) <= tolerance;
}

/// A folder that is emptied after each case.
inline std::filesystem::path scratch()
{
    return std::filesystem::temp_directory_path() / ("sonograde-test-" + std::to_string(getpid()));
}

struct Case
{
    const char *name;
    void (*run)();
};

inline int runCases(std::initializer_list<Case> cases)
{
    int failures = 0;
    for (const Case &each : cases) {
        std::error_code ignored;
        try {
            std::filesystem::create_directories(scratch());
            each.run();
            std::cout << "PASS   : " << each.name << '\n';
        } catch (const std::exception &error) {
            std::cout << "FAIL!  : " << each.name << ": " << error.what() << '\n';
            ++failures;
        }
        std::filesystem::remove_all(scratch(), ignored);
    }
    return failures == 0 ? 0 : 1;
}

} // namespace sonograde::test
