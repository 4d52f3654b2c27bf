#include "core/exchange/ProofSheets.h"

#include "core/imaging/Writing.h"

#include <opencv2/imgproc.hpp>

#include <format>
#include <utility>

namespace sonograde {
namespace {

constexpr int columns = 4;
constexpr int rows = 3;
constexpr int gap = 6;
constexpr int captionHeight = 24;
const cv::Size tile(480, 360);
const cv::Size cell(tile.width + gap, tile.height + captionHeight + gap);

} // namespace

void ProofSheets::add(const cv::Mat &picture, const std::string &caption)
{
    if (m_count == 0)
        m_sheet = cv::Mat(rows * cell.height + gap, columns * cell.width + gap, CV_8UC3,
                          cv::Scalar::all(48));
    const double scale =
        std::min(1.0 * tile.width / picture.cols, 1.0 * tile.height / picture.rows);
    cv::Mat small;
    cv::resize(
        picture, small,
        {std::max(1, cvFloor(picture.cols * scale)), std::max(1, cvFloor(picture.rows * scale))}, 0,
        0, cv::INTER_AREA);
    if (small.channels() == 1)
        cv::cvtColor(small, small, cv::COLOR_GRAY2BGR);
    const cv::Point corner(gap + m_count % columns * cell.width,
                           gap + m_count / columns * cell.height);
    small.copyTo(m_sheet(cv::Rect(corner, small.size())));
    cv::putText(m_sheet, caption, corner + cv::Point(0, tile.height + captionHeight - gap),
                cv::FONT_HERSHEY_SIMPLEX, 0.55, cv::Scalar::all(235), 1, cv::LINE_AA);
    if (++m_count == rows * columns)
        write();
}

void ProofSheets::write()
{
    const int used = (std::exchange(m_count, 0) + columns - 1) / columns;
    m_names.emplace_back(std::format("{}-{:03}.png", m_stem.string(), m_names.size() + 1));
    writeResultPng(m_names.back(), m_sheet.rowRange(0, used * cell.height + gap));
}

std::vector<std::filesystem::path> ProofSheets::finish()
{
    if (m_count > 0)
        write();
    return m_names;
}

} // namespace sonograde
