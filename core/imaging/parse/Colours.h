#pragma once

#include "core/imaging/parse/Streams.h"

#include <opencv2/core/mat.hpp>

class DcmItem;

namespace sonograde {

/// Turns a DICOM image's stored samples into what the screen showed.
class Colours
{
public:
    /// Throws UnsupportedEncoding for a colour model that it does not know.
    Colours(DcmItem &data, const std::string &name);

    /// `samples` has 8 or 16 bits, and one channel or three in their stored order. `actual` is
    /// their colour model where the codec knows better than the header.
    cv::Mat shown(const cv::Mat &samples, std::optional<ColourModel> actual) const;

private:
    ColourModel m_declared = ColourModel::Rgb;
    int m_bitsStored;
    /// For one channel, the colour of every stored value. Monochrome uses the first component.
    std::vector<cv::Vec3b> m_table;
    bool m_palette = false;
};

/// Three interleaved channels, from pairs of pixels stored as Y Y Cb Cr.
cv::Mat expand422(const cv::Mat &pairs);
/// Three interleaved channels, from three planes one above another.
cv::Mat interleave(const cv::Mat &planes);

} // namespace sonograde
