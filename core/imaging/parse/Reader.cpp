#include "core/imaging/parse/Reader.h"

#include "core/imaging/Limits.h"

namespace sonograde {

std::vector<int> spreadFrames(int frames)
{
    std::vector<int> indices(std::min(frames, 5));
    const int count = static_cast<int>(indices.size());
    for (int i = 0; i < count; ++i)
        indices[i] = i * (frames - 1) / std::max(1, count - 1);
    return indices;
}

void requireWithinLimits(const std::string &name, std::int64_t width, std::int64_t height,
                         std::int64_t frames)
{
    if (width <= 0 || height <= 0 || frames <= 0)
        throw Error(Code::Damaged, name, TEXT("Cause", "it has no pixels"));
    if (width > limits::pixels / height)
        throw Error(Code::TooManyPixels, name, limits::megapixels);
    if (frames > limits::frames)
        throw Error(Code::TooManyFrames, name, limits::frames);
}

} // namespace sonograde
