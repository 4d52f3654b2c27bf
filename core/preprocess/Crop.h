#pragma once

// From a reader's box to the network's input. Training and scoring both come through prepareBox().

#include "core/preprocess/Pipeline.h"

namespace sonograde {

/// The one panel of a boxed gallbladder: the box and its margin, stretched to a square as Zhou did.
/// Without a box, the frame is the crop. A box that cannot be judged makes the frame unfit; if
/// nothing of it is left, the whole frame stands in and there is no scan area.
PreparedFrame prepareBox(const cv::Mat &frame, const std::vector<Region> &regions,
                         const std::optional<Box> &box, const PreprocessSettings &settings,
                         int inputSize);

} // namespace sonograde
