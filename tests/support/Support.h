#pragma once

#include "core/base/File.h"
#include "core/base/Json.h"
#include "tests/support/Errors.h"

#include <QTemporaryDir>
#include <QTest>

/// Skips a test where the public data is absent, unless SONOGRADE_REQUIRE_DATA says it must be
/// there.
#define NEEDS_REAL_DATA()                                                                          \
    do {                                                                                           \
        if (!std::filesystem::exists(sonograde::test::realData())) {                               \
            QVERIFY2(!qEnvironmentVariableIsSet("SONOGRADE_REQUIRE_DATA"),                         \
                     "../shared/data is required");                                                \
            QSKIP("needs the public ultrasound data in ../shared/data");                           \
        }                                                                                          \
    } while (false)

#define COMPARE_NEAR(actual, expected, tolerance)                                                  \
    QCOMPARE_LE(std::abs((actual) - (expected)), tolerance)

namespace fs = std::filesystem;

namespace sonograde::test {

fs::path sourceFolder();
fs::path realData(const fs::path &part = {});

class Scratch
{
public:
    fs::path path() const { return m_folder.path().toStdString(); }
    fs::path operator/(const fs::path &name) const { return path() / name; }
    fs::path write(const fs::path &name, std::string_view bytes) const;

private:
    QTemporaryDir m_folder;
};

struct Run
{
    int status = 0;
    std::string out;
    std::string err;

    Json json() const { return Json::parse(out); }
};

/// Runs one of the built programs to its end.
Run run(const std::vector<std::string> &arguments, const std::string &program = "sonograde");

} // namespace sonograde::test
