#include "core/imaging/parse/Reader.h"

#include "core/imaging/Limits.h"

namespace sonograde {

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
