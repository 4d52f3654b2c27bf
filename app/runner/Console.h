#pragma once

// Results go to standard output; progress and messages to standard error.

#include "core/base/Json.h"
#include "core/base/Progress.h"
#include "core/imaging/Study.h"

namespace sonograde {

enum ExitStatus : std::uint8_t { Done = 0, Failed = 1, WrongUsage = 2, SomeUnreadable = 3 };

/// A bar for each stage on a terminal. Elsewhere, a line now and then for work that takes a while.
class ProgressDisplay
{
public:
    ProgressDisplay();
    ~ProgressDisplay();

    const Progress &progress() const { return m_progress; }
    /// Wipes the bar, so that something else can be printed.
    void clear();

private:
    struct State;
    std::unique_ptr<State> m_state;
    Progress m_progress;
};

/// These three replace control characters, so that a name cannot drive the terminal.
void printLine(const std::string &line = {});
void printMessage(const std::string &message);
/// Columns as wide as their widest cell.
void printColumns(const std::vector<std::vector<std::string>> &rows, int indent = 2);
std::string threeDecimals(std::optional<double> value);

/// Prints `result` with the skipped files if `json` is set, and names the skipped files on standard
/// error in any case.
ExitStatus finish(bool json, Json result, const std::vector<Skipped> &skipped);

} // namespace sonograde
