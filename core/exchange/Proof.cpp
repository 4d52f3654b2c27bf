#include "core/exchange/Proof.h"

#include "core/base/Names.h"
#include "core/base/Parallel.h"
#include "core/exchange/Tags.h"
#include "core/preprocess/Pipeline.h"
#include "core/preprocess/Pixels.h"
#include "core/tables/Table.h"

#include <opencv2/imgproc.hpp>

#include <mutex>

namespace sonograde {
namespace {

constexpr std::size_t mostViews = 4;

bool holdsBack(const std::vector<Lettering> &found, int frames)
{
    return std::ranges::any_of(
        found, [&](const Lettering &line) { return line.evidence >= leastEvidence(frames); });
}

cv::Mat outlined(const cv::Mat &frame, const std::vector<Lettering> &found)
{
    const cv::Scalar orange(0, 159, 230);
    cv::Mat picture = frame.clone();
    if (picture.channels() == 1)
        cv::cvtColor(frame, picture, cv::COLOR_GRAY2BGR);
    for (const Lettering &line : found)
        cv::rectangle(picture, line.box, orange, std::max(2, frame.cols / 400));
    return picture;
}

/// Adds a box to the area that it mostly lies in. True if there is none, and it is a new area.
bool gather(std::vector<Box> &areas, cv::Rect box)
{
    for (Box &area : areas) {
        if (const cv::Rect known = rectOf(area); 2 * (known & box).area() > box.area()) {
            area = boxOf(known | box);
            return false;
        }
    }
    areas.push_back(boxOf(box));
    return true;
}

} // namespace

Proof proofOf(BlankedImage &pixels, bool search, const Progress &progress,
              const std::function<void(const cv::Mat &)> &take)
{
    const int count = pixels.image().frames;
    std::vector<BlankedImage::Frame> waiting(count);
    std::vector<std::vector<Lettering>> found(count);
    std::mutex mutex;
    cv::Mat brightest;
    cv::Mat darkest;
    inParallel(
        count,
        [&](std::size_t index) {
            progress.report(take ? Stage::Writing : Stage::Checking, index, count);
            waiting[index] = pixels.frame(static_cast<int>(index));
            if (take)
                take(waiting[index].pixels);
        },
        [&](std::size_t index) {
            usePlainOpenCv();
            const auto [frame, scan] = std::exchange(waiting[index], {});
            if (search)
                found[index] = findOverlays(frame, scan).lettering;
            const std::scoped_lock lock(mutex);
            cv::max(brightest.empty() ? frame : brightest, frame, brightest);
            if (!scan.empty())
                cv::min(darkest.empty() ? frame : darkest, frame, darkest);
        });

    using Kind = ProofView::Kind;
    Proof proof;
    for (int index = 0; index < count; ++index) {
        if (!holdsBack(found[index], count))
            continue;
        proof.letteredFrames.push_back(index);
        bool isNew = false;
        for (const Lettering &line : found[index])
            isNew = gather(proof.lettering, line.box) || isNew;
        if (isNew && proof.views.size() < mostViews)
            proof.views.push_back({count > 1 ? Kind::Frame : Kind::Still, index,
                                   outlined(pixels.frame(index).pixels, found[index])});
    }
    if (count > 1)
        proof.views.insert(proof.views.end(),
                           {{Kind::Brightest, 0, brightest}, {Kind::Darkest, 0, darkest}});
    else if (proof.views.empty())
        proof.views = {{Kind::Still, 0, brightest}};
    return proof;
}

bool hidesDeclaredText(const Image &image, const Header &header, FrameSource &source)
{
    return folded(valueOf(header, DCM_BurnedInAnnotation)) == folded("YES")
           && std::ranges::none_of(sampleFrames(image), [&](const FrameRequest &request) {
                  const cv::Mat frame = source.frame(image, request.index);
                  return holdsBack(findOverlays(frame, {{}, frame.size()}).lettering, image.frames);
              });
}

} // namespace sonograde
