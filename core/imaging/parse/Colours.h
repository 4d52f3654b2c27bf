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

    /// Whether the header states more than eight bits, and gives no window within them.
    bool mayUseFewerBits() const { return m_mayUseFewerBits; }
    /// Without the higher bits, which may hold an overlay.
    cv::Mat storedBits(const cv::Mat &samples) const;
    /// White is the highest value of that many bits, if they are fewer than the header states.
    void useBits(int bits);

    /// `samples` has 8 or 16 bits, and one channel or three in their stored order. `actual` is
    /// their colour model where the codec knows better than the header. The pixels
    /// overrule both, where they are plainly grey in the other model.
    cv::Mat shown(const cv::Mat &samples, std::optional<ColourModel> actual) const;

private:
    ColourModel m_declared = ColourModel::Rgb;
    int m_bitsStored;
    int m_bitsUsed = m_bitsStored;
    bool m_mayUseFewerBits = false;
    bool m_inverted = false;
    /// For one channel, the colour of every stored value. Monochrome uses the first component.
    std::vector<cv::Vec3b> m_table;
    bool m_palette = false;
};

/// Three interleaved channels, from pairs of pixels stored as Y Y Cb Cr.
cv::Mat expand422(const cv::Mat &pairs);
/// Three interleaved channels, from samples that are declared to be in planes or not. The other
/// layout is taken where it plainly gives a grey picture and the declared one does not.
cv::Mat byPixel(const cv::Mat &stored, bool planar);

} // namespace sonograde
