#include "tests/support/Pictures.h"

#include "core/base/File.h"

#include <format>

namespace sonograde::test {

cv::Mat speckle(cv::Size size, int seed, int level)
{
    cv::Mat noise(size, CV_32F);
    cv::RNG(seed + 1).fill(noise, cv::RNG::NORMAL, level, 70);
    cv::GaussianBlur(noise, noise, {}, 2, 1);
    noise.convertTo(noise, CV_8U);
    return cv::max(noise, 10);
}

cv::Mat Fan::mask(cv::Size screen) const
{
    cv::Mat mask = cv::Mat::zeros(screen, CV_8U);
    cv::ellipse(mask, apex, {outer, outer}, 90, -halfAngle, halfAngle, 255, cv::FILLED);
    cv::circle(mask, apex, inner, 0, cv::FILLED);
    return mask;
}

cv::Mat Fan::screen(int seed, int level, cv::Size size) const
{
    return speckle(size, seed, level) & mask(size);
}

cv::Mat dualScreen(int splitX, int seed)
{
    const cv::Size size(1000, 560);
    cv::Mat screen = Fan{{splitX - 200, 0}}.screen(seed, 110, size);
    const cv::Range right(splitX, size.width);
    Fan{{splitX + 200, 0}}
        .screen(seed + 1, 110, size)
        .colRange(right)
        .copyTo(screen.colRange(right));
    return screen;
}

cv::Mat quadrants(int frame, cv::Size size)
{
    const double high = 230 - 20 * (frame % 8);
    const std::array<cv::Scalar, 4> colours{
        {{20, 20, high}, {20, high, 20}, {high, 20, 20}, {high, high, high}}};
    cv::Mat picture(size, CV_8UC3);
    for (int i = 0; i < 4; ++i)
        picture(cv::Rect({i % 2 * size.width / 2, i / 2 * size.height / 2}, size / 2)) =
            colours.at(i);
    return picture;
}

double difference(const cv::Mat &a, const cv::Mat &b)
{
    if (a.size() != b.size() || a.type() != b.type())
        return 255;
    return cv::norm(a, b, cv::NORM_L1) / static_cast<double>(a.total() * a.channels());
}

double overlap(const cv::Mat &maskA, const cv::Mat &maskB)
{
    return 1.0 * cv::countNonZero(maskA & maskB) / cv::countNonZero(maskA | maskB);
}

std::string encoded(const std::string &ending, const cv::Mat &picture,
                    const std::vector<int> &options)
{
    std::vector<std::uint8_t> bytes;
    cv::imencode(ending, picture, bytes, options);
    return std::string(bytesOf(bytes));
}

std::filesystem::path writeBrightnessCohort(const std::filesystem::path &folder, int patients)
{
    const Fan fan{{80, -5}, 20, 110};
    std::string manifest = "file,patient,view,grade,qualifying\n";
    for (int image = 0; image < 2 * patients; ++image) {
        const int patient = image / 2;
        const std::string name = std::format("{}.png", image);
        writeFile(
            folder / name,
            encoded(".png", fan.screen(image, 60 + 40 * (patient % 4) + patient % 5, {160, 120})));
        manifest += std::format("{},{:03},d,{},{}\n", name, patient, patient % 4,
                                patient % 4 > 1 ? "yes" : "no");
    }
    writeFile(folder / "manifest.csv", manifest);
    return folder / "manifest.csv";
}

std::filesystem::path writeCroppedInfants(const std::filesystem::path &folder, int patients)
{
    std::string manifest = "file,patient,biliary_atresia,probe\n";
    for (int image = 0; image < 2 * patients; ++image) {
        const int patient = image / 2;
        const bool atresia = patient % 3 == 0;
        cv::Mat crop = speckle({60, 60}, image);
        cv::ellipse(crop, {30, 30}, atresia ? cv::Size(9, 3) : cv::Size(24, 10), -30 - image % 9, 0,
                    360, 10, cv::FILLED);
        writeFile(folder / std::format("{}.png", image), encoded(".png", crop));
        manifest += std::format("{}.png,i{},{},{}\n", image, patient, atresia ? 1 : 0,
                                patient % 2 == 0 && image > 0 ? "high" : "low");
    }
    writeFile(folder / "manifest.csv", manifest);
    return folder / "manifest.csv";
}

std::vector<std::string> tinyNetwork()
{
    return {
        "pretrained=", "network.blocks=[1,1]", "network.width=8", "network.head_stages=1",
        "network.input_size=48", "training.folds=3",
        // The cohorts here differ in brightness alone, which ranks would hide, and have no organs.
        "preprocessing.ranks=false", "outlines.signs_share=0",
        "training.augmentation.rank_again=false", "training.augmentation.depth_gain=0"};
}

} // namespace sonograde::test
