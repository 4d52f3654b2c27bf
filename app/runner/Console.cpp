#include "app/runner/Console.h"

#include <QRegularExpression>
#include <indicators/progress_bar.hpp>

#include <unistd.h>

#include <format>
#include <iostream>

using namespace std::chrono_literals;

namespace sonograde {

namespace {

std::string printable(const std::string &text)
{
    static const QRegularExpression control(R"(\p{Cc})");
    return QString::fromStdString(text).replace(control, "?").toStdString();
}

} // namespace

struct ProgressDisplay::State
{
    using Clock = std::chrono::steady_clock;

    void show(Stage now, double fraction)
    {
        if (Clock::now() - shown < (onTerminal ? 100ms : 15000ms))
            return;
        shown = Clock::now();
        if (!onTerminal) {
            std::cerr << std::format("{}: {:.0f}%\n", nameOf(now), 100 * fraction);
            return;
        }
        if (!bar || now != stage) {
            namespace option = indicators::option;
            wipe();
            stage = now;
            bar.emplace(option::BarWidth{30},
                        option::PrefixText{std::format("{:<14}", nameOf(now))},
                        option::ShowPercentage{true}, option::ShowRemainingTime{true},
                        option::MaxProgress{steps}, option::Stream{std::cerr});
        }
        // A full bar would end its line.
        bar->set_progress(
            std::clamp<std::size_t>(static_cast<std::size_t>(fraction * steps), 1, steps - 1));
    }

    void wipe()
    {
        if (bar)
            std::cerr << "\r\033[K" << std::flush;
        bar.reset();
    }

    static constexpr std::size_t steps = 1000;
    bool onTerminal = isatty(STDERR_FILENO) != 0;
    Clock::time_point shown = Clock::now();
    Stage stage = Stage::Reading;
    std::optional<indicators::ProgressBar> bar;
};

ProgressDisplay::ProgressDisplay()
    : m_state(std::make_unique<State>()),
      m_progress{[this](Stage stage, double fraction) { m_state->show(stage, fraction); }, {}}
{}

ProgressDisplay::~ProgressDisplay()
{
    clear();
}

void ProgressDisplay::clear()
{
    m_state->wipe();
}

void printLine(const std::string &line)
{
    std::cout << printable(line) << '\n';
}

void printMessage(const std::string &message)
{
    std::cerr << printable(message) << '\n';
}

void printColumns(const std::vector<std::vector<std::string>> &rows, int indent)
{
    std::vector<std::size_t> widths;
    for (const auto &row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column + 1 < row.size(); ++column)
            widths[column] =
                std::max<std::size_t>(widths[column], QString::fromStdString(row[column]).size());
    }
    for (const auto &row : rows) {
        std::string line(indent, ' ');
        for (std::size_t column = 0; column < row.size(); ++column)
            line += std::format("{:<{}}", row[column], widths[column] + 2);
        printLine(line.substr(0, line.find_last_not_of(' ') + 1));
    }
}

std::string threeDecimals(std::optional<double> value)
{
    return value ? std::format("{:.3f}", *value) : "-";
}

ExitStatus finish(bool json, Json result, const std::vector<Skipped> &skipped)
{
    for (const Skipped &file : skipped) {
        const std::string text = file.reason.text();
        const bool namesFile = text.find(file.file) != std::string::npos;
        printMessage((file.unreadable() ? "Skipped: " : "Not used: ")
                     + (namesFile ? text : file.file + ": " + text));
    }
    if (json) {
        result["skipped"] = toJson(skipped);
        std::cout << jsonText(result) << '\n';
    }
    if (!std::cout.flush())
        throw Error(Code::CannotWrite, "Standard output", "the disk is full or the pipe is closed");
    return std::ranges::any_of(skipped, &Skipped::unreadable) ? SomeUnreadable : Done;
}

} // namespace sonograde
