#pragma once

// Other people's programs, which tests check against.

#include "tests/support/Support.h"

#include <QProcess>
#include <dcmtk/dcmdata/dcdeftag.h>

/// Skips a test where the program is absent, unless SONOGRADE_REQUIRE_DATA says it must be there.
#define NEEDS_TOOL(name)                                                                           \
    do {                                                                                           \
        if (sonograde::test::findTool(name).isEmpty()) {                                           \
            QVERIFY2(!qEnvironmentVariableIsSet("SONOGRADE_REQUIRE_DATA"), name " is required");   \
            QSKIP("needs " name);                                                                  \
        }                                                                                          \
    } while (false)

namespace sonograde::test {

/// Among those that `./run test` unpacks, in the toolchain, or on the path. Empty if it is absent.
QString findTool(const QString &name);
/// Sets the program, its arguments and what it needs to find its libraries.
void prepareTool(QProcess &process, const QString &name, const std::vector<std::string> &arguments);
Run runTool(const QString &name, const std::vector<std::string> &arguments);

/// The errors that dciodvfy finds, a line each.
QString dicomErrors(const fs::path &file);
/// As Poppler reads it, with every run of white space as one space.
QString pdfText(const fs::path &file);
/// Every file at or under `folder`, hidden ones too, in order.
std::vector<fs::path> filesUnder(const fs::path &folder, const std::string &ending = {});

/// As DCMTK reads it. With `anywhere`, the first at any depth.
std::string tagOf(const fs::path &file, const DcmTagKey &tag, bool anywhere = false);

} // namespace sonograde::test
