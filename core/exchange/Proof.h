#pragma once

#include "core/base/Progress.h"
#include "core/exchange/Blanking.h"
#include "core/imaging/Decoder.h"

namespace sonograde {

/// A picture for a person to check.
struct ProofView
{
    enum class Kind : std::uint8_t { Still, Frame, Brightest, Darkest };

    Kind kind = Kind::Still;
    int frame = 0;
    /// Any lettering is outlined.
    cv::Mat picture;
};

/// What an export of an image would show.
struct Proof
{
    /// Of a clip: a few of the frames in which lettering was found, and then the brightest and the
    /// darkest that each pixel ever is, so that text in any one frame shows.
    std::vector<ProofView> views;
    /// The areas to blank so as to hide all the lettering. None if none was found.
    std::vector<Box> lettering;
    /// The frames that have some.
    std::vector<int> letteredFrames;
};

/// Goes through every frame in order, and hands each to `take`. Without `search`, it does not look
/// for lettering.
Proof proofOf(BlankedImage &pixels, bool search, const Progress &progress,
              const std::function<void(const cv::Mat &)> &take = {});

/// Whether the header says that there is text in the pixels, and none can be found on the screen.
/// It must then be of a kind that the network does not know, and could be anywhere.
bool hidesDeclaredText(const Image &image, const Header &header, FrameSource &source);

} // namespace sonograde
