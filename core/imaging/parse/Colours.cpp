#include "core/imaging/parse/Colours.h"

#include "core/imaging/parse/DicomFile.h"
#include "core/imaging/parse/Palette.h"

#include <opencv2/imgproc.hpp>

namespace sonograde {
namespace {

/// Eight-bit ultrasound is stored as it was shown, so only deeper images go through their window.
std::vector<cv::Vec3b> greyTable(DcmItem &data, int bits, bool inverted)
{
    const int levels = 1 << bits;
    const bool isSigned = integerOf(data, DCM_PixelRepresentation) == 1;
    double low = isSigned ? -levels / 2 : 0;
    double range = levels - 1;
    const auto centre = numberOf(data, DCM_WindowCenter);
    const auto width = numberOf(data, DCM_WindowWidth);
    const double slope = numberOf(data, DCM_RescaleSlope).value_or(1);
    if (bits > 8 && centre && width && *width > 1 && slope > 0) { // PS3.3 C.11.2.1.2
        low = (*centre - *width / 2 - numberOf(data, DCM_RescaleIntercept).value_or(0)) / slope;
        range = (*width - 1) / slope;
    }
    std::vector<cv::Vec3b> table(65536);
    for (int stored = 0; stored < std::ssize(table); ++stored) {
        int value = stored % levels; // Higher bits may hold an overlay.
        if (isSigned && value >= levels / 2)
            value -= levels;
        const double grey = std::clamp((value - low) / range, 0.0, 1.0);
        table[stored][0] = cv::saturate_cast<uchar>(255 * (inverted ? 1 - grey : grey));
    }
    return table;
}

/// PS3.3 C.7.6.3.1.2: the equations of ITU-R BT.601, over the full range or with video's headroom.
cv::Mat ybrToBgr(const cv::Mat &ybr, ColourModel model)
{
    const bool partial = model == ColourModel::YbrPartial;
    const double luma = partial ? 255.0 / 219 : 1;
    const double chroma = partial ? 255.0 / 224 : 1;
    const cv::Matx33d matrix = cv::Matx33d(1, 1.772, 0, 1, -0.344136, -0.714136, 1, 0, 1.402)
                               * cv::Matx33d::diag({luma, chroma, chroma});
    cv::Mat affine;
    cv::hconcat(matrix, -(matrix * cv::Vec3d(partial ? 16 : 0, 128, 128)), affine);
    cv::Mat bgr;
    cv::transform(ybr, bgr, affine);
    return bgr;
}

} // namespace

Colours::Colours(DcmItem &data, const std::string &name)
    : m_bitsStored(
          std::clamp(integerOf(data, DCM_BitsStored, integerOf(data, DCM_BitsAllocated)), 1, 16))
{
    const std::string model = textOf(data, DCM_PhotometricInterpretation);
    if (model == "PALETTE COLOR") {
        auto palette = readPalette(data);
        if (!palette)
            throw Error(Code::Damaged, name, TEXT("Cause", "its palette cannot be read"));
        m_table = std::move(*palette);
        m_palette = true;
        return;
    }
    m_table = greyTable(data, m_bitsStored, model == "MONOCHROME1");
    if (model.starts_with("YBR_FULL"))
        m_declared = ColourModel::YbrFull;
    else if (model.starts_with("YBR_PARTIAL"))
        m_declared = ColourModel::YbrPartial;
    else if (model != "RGB" && model != "YBR_RCT" && model != "YBR_ICT"
             && !model.starts_with("MONOCHROME"))
        throw Error(Code::UnsupportedEncoding, name, "colour model " + model);
}

cv::Mat Colours::shown(const cv::Mat &samples, std::optional<ColourModel> actual) const
{
    if (samples.channels() == 1) {
        cv::Mat_<std::uint16_t> values;
        samples.convertTo(values, CV_16U);
        cv::Mat_<cv::Vec3b> colours(samples.size());
        for (int y = 0; y < values.rows; ++y)
            std::transform(values[y], values[y] + values.cols, colours[y],
                           [&](int value) { return m_table[value]; });
        cv::Mat grey;
        if (!m_palette)
            cv::extractChannel(colours, grey, 0);
        return m_palette ? cv::Mat(colours) : grey;
    }

    cv::Mat result;
    samples.convertTo(result, CV_8U,
                      samples.depth() == CV_8U ? 1 : 255.0 / ((1 << m_bitsStored) - 1));
    // A JPEG stream can say that it is YBR, but not that it has headroom.
    const ColourModel model =
        actual == ColourModel::YbrFull && m_declared == ColourModel::YbrPartial
            ? m_declared
            : actual.value_or(m_declared);
    if (model != ColourModel::Rgb)
        return ybrToBgr(result, model);
    cv::cvtColor(result, result, cv::COLOR_RGB2BGR);
    return result;
}

cv::Mat expand422(const cv::Mat &pairs)
{
    const cv::Mat quads = pairs.reshape(4, 1);
    cv::Mat pixels(1, quads.cols, CV_MAKETYPE(pairs.depth(), 6));
    cv::mixChannels(quads, pixels, {0, 0, 2, 1, 3, 2, 1, 3, 2, 4, 3, 5});
    return pixels.reshape(3, pairs.rows);
}

cv::Mat interleave(const cv::Mat &planes)
{
    const int rows = planes.rows / 3;
    cv::Mat pixels;
    cv::merge(std::vector{planes.rowRange(0, rows), planes.rowRange(rows, 2 * rows),
                          planes.rowRange(2 * rows, 3 * rows)},
              pixels);
    return pixels;
}

} // namespace sonograde
