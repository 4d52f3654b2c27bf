#include "core/exchange/ProofSheets.h"

#include "core/imaging/Writing.h"

#include <opencv2/imgproc.hpp>

#include <format>
#include <utility>

namespace sonograde {
namespace {

constexpr int width = 1920;
constexpr int rows = 3;
constexpr int gap = 6;
constexpr int captionHeight = 24;

cv::Size cellOf(cv::Size tile)
{
    return tile + cv::Size(gap, captionHeight + gap);
}

} // namespace

ProofSheets::ProofSheets(std::filesystem::path stem, int columns)
    : m_stem(std::move(stem)), m_columns(columns), m_tile(width / columns, width * 3 / 4 / columns)
{}

void ProofSheets::add(const Proof &proof, const std::string &name, int frames)
{
    for (const ProofView &view : proof.views) {
        const std::array remarks{std::string(),
                                 std::format("  frame {} of {}; frames with text: {}",
                                             view.frame + 1, frames, proof.letteredFrames.size()),
                                 std::format("  brightest of {} frames", frames),
                                 std::format("  darkest of {} frames", frames)};
        add(view.picture, name + remarks.at(static_cast<std::size_t>(view.kind)));
    }
}

void ProofSheets::add(const cv::Mat &picture, const std::string &caption)
{
    const cv::Size cell = cellOf(m_tile);
    if (m_count == 0)
        m_sheet = cv::Mat(rows * cell.height + gap, m_columns * cell.width + gap, CV_8UC3,
                          cv::Scalar::all(48));
    const double scale =
        std::min(1.0 * m_tile.width / picture.cols, 1.0 * m_tile.height / picture.rows);
    cv::Mat small;
    cv::resize(
        picture, small,
        {std::max(1, cvFloor(picture.cols * scale)), std::max(1, cvFloor(picture.rows * scale))}, 0,
        0, cv::INTER_AREA);
    if (small.channels() == 1)
        cv::cvtColor(small, small, cv::COLOR_GRAY2BGR);
    const cv::Point corner(gap + m_count % m_columns * cell.width,
                           gap + m_count / m_columns * cell.height);
    small.copyTo(m_sheet(cv::Rect(corner, small.size())));
    cv::putText(m_sheet, caption, corner + cv::Point(0, m_tile.height + captionHeight - gap),
                cv::FONT_HERSHEY_SIMPLEX, 0.55, cv::Scalar::all(235), 1, cv::LINE_AA);
    if (++m_count == rows * m_columns)
        write();
}

void ProofSheets::write()
{
    const int used = (std::exchange(m_count, 0) + m_columns - 1) / m_columns;
    m_names.emplace_back(std::format("{}-{:03}.png", m_stem.string(), m_names.size() + 1));
    writeResultPng(m_names.back(), m_sheet.rowRange(0, used * cellOf(m_tile).height + gap));
}

std::vector<std::filesystem::path> ProofSheets::finish()
{
    if (m_count > 0)
        write();
    return m_names;
}

} // namespace sonograde
