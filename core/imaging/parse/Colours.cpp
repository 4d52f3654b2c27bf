#include "core/imaging/parse/Colours.h"

#include "core/imaging/parse/DicomFile.h"
#include "core/imaging/parse/Levels.h"
#include "core/imaging/parse/Palette.h"

#include <opencv2/imgproc.hpp>

namespace sonograde {
namespace {

/// The stored values from black to white.
struct Window
{
    double low = 0;
    double range = 0;
};

/// Eight-bit ultrasound is stored as it was shown, so only deeper images go through their window.
Window windowOf(DcmItem &data, int bits)
{
    const int levels = 1 << bits;
    double low = integerOf(data, DCM_PixelRepresentation) == 1 ? -levels / 2 : 0;
    double range = levels - 1;
    const auto centre = numberOf(data, DCM_WindowCenter);
    const auto width = numberOf(data, DCM_WindowWidth);
    const double slope = numberOf(data, DCM_RescaleSlope).value_or(1);
    if (bits > 8 && centre && width && *width > 1 && slope > 0) { // PS3.3 C.11.2.1.2
        low = (*centre - *width / 2 - numberOf(data, DCM_RescaleIntercept).value_or(0)) / slope;
        range = (*width - 1) / slope;
    }
    return {low, range};
}

std::vector<cv::Vec3b> greyTable(Window window, int bits, bool isSigned, bool inverted)
{
    const int levels = 1 << bits;
    std::vector<cv::Vec3b> table(65536);
    for (int stored = 0; stored < std::ssize(table); ++stored) {
        int value = stored % levels; // Higher bits may hold an overlay.
        if (isSigned && value >= levels / 2)
            value -= levels;
        const double grey = std::clamp((value - window.low) / window.range, 0.0, 1.0);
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

/// The shares of a frame's pixels that are grey only as RGB, only as YBR, and as neither.
struct Greys
{
    double rgb = 0;
    double ybr = 0;
    double neither = 0;
};

Greys greysOf(const cv::Mat_<cv::Vec3b> &samples)
{
    constexpr int stride = 5;
    constexpr int noise = 3;
    const auto near = [](int a, int b) { return std::abs(a - b) <= noise; };
    Greys greys;
    double count = 0;
    for (int y = 0; y < samples.rows; y += stride) {
        for (int x = 0; x < samples.cols; x += stride, ++count) {
            const cv::Vec3b &pixel = samples(y, x);
            const bool rgb = near(pixel[0], pixel[1]) && near(pixel[1], pixel[2]);
            const bool ybr = near(pixel[1], 128) && near(pixel[2], 128);
            greys.rgb += rgb && !ybr ? 1 : 0;
            greys.ybr += ybr && !rgb ? 1 : 0;
            greys.neither += !rgb && !ybr ? 1 : 0;
        }
    }
    return {greys.rgb / count, greys.ybr / count, greys.neither / count};
}

/// Even a Doppler screen is largely black and grey. In the wrong model it is green, teal or pink
/// all over, with next to no grey.
ColourModel evidentModel(const cv::Mat &samples, ColourModel stated)
{
    const Greys greys = greysOf(samples);
    const auto outweighs = [](double other, double own) { return other > 0.1 && other > 50 * own; };
    if (stated == ColourModel::Rgb)
        return outweighs(greys.ybr, greys.rgb) ? ColourModel::YbrFull : stated;
    return outweighs(greys.rgb, greys.ybr) ? ColourModel::Rgb : stated;
}

/// Three interleaved channels, from three planes one after another.
cv::Mat interleave(const cv::Mat &stored)
{
    const int rows = stored.rows;
    const cv::Mat planes = stored.reshape(1, 3 * rows);
    cv::Mat pixels;
    cv::merge(std::vector{planes.rowRange(0, rows), planes.rowRange(rows, 2 * rows),
                          planes.rowRange(2 * rows, 3 * rows)},
              pixels);
    return pixels;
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
    const Window window = windowOf(data, m_bitsStored);
    m_inverted = model == "MONOCHROME1";
    m_mayUseFewerBits = m_bitsStored > 8 && window.range >= (1 << m_bitsStored) - 2;
    m_table =
        greyTable(window, m_bitsStored, integerOf(data, DCM_PixelRepresentation) == 1, m_inverted);
    if (model.starts_with("YBR_FULL"))
        m_declared = ColourModel::YbrFull;
    else if (model.starts_with("YBR_PARTIAL"))
        m_declared = ColourModel::YbrPartial;
    else if (model != "RGB" && model != "YBR_RCT" && model != "YBR_ICT"
             && !model.starts_with("MONOCHROME"))
        throw Error(Code::UnsupportedEncoding, name, "colour model " + model);
}

cv::Mat Colours::storedBits(const cv::Mat &samples) const
{
    return samples & cv::Scalar::all((1 << m_bitsStored) - 1);
}

void Colours::useBits(int bits)
{
    if (bits >= m_bitsStored)
        return;
    m_bitsUsed = bits;
    const double step = 1 << (bits - 8);
    m_table = greyTable({(step - 1) / 2, 255 * step}, m_bitsStored, false, m_inverted);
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
    if (m_bitsUsed < m_bitsStored)
        result = toEightBits(samples, m_bitsUsed);
    else
        samples.convertTo(result, CV_8U,
                          samples.depth() == CV_8U ? 1 : 255.0 / ((1 << m_bitsStored) - 1));
    // A JPEG stream can say that it is YBR, but not that it has headroom.
    const ColourModel model =
        evidentModel(result, actual == ColourModel::YbrFull && m_declared == ColourModel::YbrPartial
                                 ? m_declared
                                 : actual.value_or(m_declared));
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

cv::Mat byPixel(const cv::Mat &stored, bool planar)
{
    cv::Mat declared = planar ? interleave(stored) : stored;
    const double coloured = stored.depth() == CV_8U ? greysOf(declared).neither : 0;
    if (coloured < 0.05)
        return declared;
    cv::Mat other = planar ? stored : interleave(stored);
    return greysOf(other).neither < coloured / 10 ? other : declared;
}

} // namespace sonograde
