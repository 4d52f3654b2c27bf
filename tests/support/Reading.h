#pragma once

#include "core/imaging/Decoder.h"
#include "tests/support/Pictures.h"
#include "tests/support/Support.h"

namespace sonograde::test {

/// What a Decoder makes of a whole file.
struct Reading
{
    Reading(Decoder &decoder, const fs::path &file)
    {
        const Description description = decoder.describe({file});
        image = description.image;
        code = description.skipped ? description.skipped->id() : "";
        try {
            for (int index = 0; index < image.frames; ++index)
                frames.push_back(decoder.frame(image, index));
        } catch (const Error &error) {
            code = error.reason().id();
        }
    }

    /// The worst frame's mean difference in grey levels; 255 if they are not the same frames.
    double differenceFrom(const std::vector<cv::Mat> &expected) const
    {
        const auto inColour = [](cv::Mat frame) {
            if (frame.channels() == 1)
                cv::cvtColor(frame, frame, cv::COLOR_GRAY2BGR);
            return frame;
        };
        double worst = frames.size() == expected.size() ? 0 : 255;
        for (std::size_t i = 0; i < frames.size() && worst < 255; ++i)
            worst = std::max(worst, difference(inColour(frames[i]), inColour(expected[i])));
        return worst;
    }

    Image image;
    std::string code;
    std::vector<cv::Mat> frames;
};

/// Whether `second` reads after `first` as it does in a new helper: whole, cut short, and with a
/// stretch of zeros in it.
inline bool leavesNoTrace(const fs::path &first, const fs::path &second)
{
    const Scratch scratch;
    const std::string whole = readFile(second);
    const std::size_t sixth = whole.size() / 6;
    const std::array forms{
        scratch.write("zeros", std::string(whole).replace(4 * sixth, sixth, sixth, '\0')),
        scratch.write("cut", whole.substr(0, 5 * sixth)), second};
    Decoder used;
    Decoder fresh; // It sees only the second patient.
    return std::ranges::all_of(forms, [&](const fs::path &file) {
        const Reading before(used, first);
        const Reading after(used, file);
        const Reading alone(fresh, file);
        return before.code.empty() && after.code == alone.code
               && after.differenceFrom(alone.frames) == 0;
    });
}

} // namespace sonograde::test
