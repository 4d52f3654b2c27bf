#include "tools/overlays/Examples.h"

#include "core/preprocess/Alteration.h"
#include "core/preprocess/Pixels.h"

#include <opencv2/imgproc.hpp>

namespace sonograde {
namespace {

/// Fainter ink than this cannot be made out against speckle.
constexpr double faintestText = 13;
constexpr double faintestMark = 40;

cv::Mat noise(cv::Size size, cv::Size2d grain, Dice &dice)
{
    cv::Mat field(cvCeil(size.height / grain.height), cvCeil(size.width / grain.width), CV_32F);
    dice.fill(field, cv::RNG::NORMAL, 0, 1);
    cv::resize(field, field, size, 0, 0, cv::INTER_CUBIC);
    return field;
}

/// A grey piece of a scan, at another size and angle. Most are of tissue, and not of the surround.
cv::Mat pieceOf(const cv::Mat &scan, cv::Size size, Dice &dice)
{
    const double zoom = dice.chance(0.15) ? dice.factor(0.2, 2.5) : dice.factor(0.55, 1.4);
    const cv::Size taken(cvRound(size.width / zoom * dice.factor(0.8, 1.25)),
                         cvRound(size.height / zoom));
    cv::Point2f centre;
    for (int attempt = 0; attempt < 6; ++attempt) {
        centre = cv::Point{dice.uniform(0, scan.cols), dice.uniform(0, scan.rows)};
        if (scan.at<uchar>(centre) > dice.between(-5, 110))
            break;
    }
    // The layers just under the probe are the tissue that is most like a line of text.
    if (dice.chance(0.2)) {
        const int x =
            std::clamp(cvRound(scan.cols * (0.5 + dice.gaussian(0.06))), 0, scan.cols - 1);
        centre = cv::Point(x, cv::boundingRect(scan.col(x) > 40).y + dice.between(-10, 50));
    }
    cv::Mat turn = cv::getRotationMatrix2D(centre, dice.chance(0.25) ? dice.gaussian(30) : 0, 1);
    const cv::Point shift =
        cv::Point(taken / 2) - cv::Point(centre); // Whole pixels, so nothing is blurred.
    turn.at<double>(0, 2) += shift.x;
    turn.at<double>(1, 2) += shift.y;
    cv::Mat piece;
    cv::warpAffine(scan, piece, turn, taken);
    cv::resize(piece, piece, size, 0, 0,
               dice.chance(0.1) ? cv::INTER_NEAREST
               : zoom < 0.7     ? cv::INTER_AREA
                                : cv::INTER_CUBIC);
    if (dice.chance(0.5))
        cv::flip(piece, piece, 1);
    return piece;
}

/// Another scanner's speckle, sharpness and grey curve.
cv::Mat restyled(const cv::Mat &piece, Dice &dice)
{
    cv::Mat levels;
    piece.convertTo(levels, CV_32F, 1.0 / 255);
    if (dice.chance(0.3)) {
        cv::Mat smooth;
        cv::GaussianBlur(levels, smooth, {}, dice.uniform(0.7, 2.0));
        levels = smooth + (levels - smooth) * dice.uniform(0.0, 3.0);
    }
    if (dice.chance(0.3)) {
        const double tall = dice.factor(1, 3);
        levels = levels.mul(1
                            + noise(piece.size(), {tall * dice.factor(1, 3), tall}, dice)
                                  * dice.uniform(0.03, 0.35));
    }
    levels.convertTo(levels, CV_8U, 255);
    const double gamma = dice.factor(0.7, 1.5);
    const double gain = dice.factor(0.65, 1.9);
    const double black = dice.chance(0.25) ? dice.uniform(-50.0, 35.0) : 0;
    cv::Mat_<uchar> curve(1, 256);
    for (int level = 0; level < 256; ++level)
        curve(level) =
            cv::saturate_cast<uchar>(black + 255 * gain * std::pow(level / 255.0, gamma));
    cv::LUT(levels, curve, levels);
    // The straight edge of a linear probe's picture, a crop or a blanked corner.
    if (dice.chance(0.08)) {
        const cv::Point corner{dice.uniform(0, piece.cols), dice.uniform(0, piece.rows)};
        const cv::Point far{dice.between(0, 1) * 999 - 1, dice.between(0, 1) * 999 - 1};
        cv::rectangle(levels, dice.chance(0.5) ? corner : cv::Point(corner.x, 998 - far.y), far,
                      curve(0), cv::FILLED);
    }
    return levels;
}

/// Grey, tinted, or with colour Doppler, which is part of the scan.
cv::Mat coloured(const cv::Mat &grey, Dice &dice)
{
    cv::Mat picture;
    cv::cvtColor(grey, picture, cv::COLOR_GRAY2BGR);
    if (dice.chance(0.25)) {
        const double strength = dice.factor(0.04, 0.3);
        cv::multiply(picture,
                     cv::Scalar{1 + dice.gaussian(strength), 1, 1 + dice.gaussian(strength)},
                     picture);
    }
    if (dice.chance(0.05)) {
        const double grain = dice.factor(4, 25);
        const cv::Mat flow = noise(grey.size(), {grain * dice.factor(0.7, 2.5), grain}, dice);
        const double least = dice.uniform(0.6, 2.0);
        for (const int sign : {-1, 1}) {
            cv::Mat strong;
            cv::Mat fast;
            flow.convertTo(strong, CV_8U, sign * 120, 130 - 120 * least);
            flow.convertTo(fast, CV_8U, sign * 150, -150 * (least + dice.uniform(0.0, 1.0)));
            cv::Mat colour;
            const cv::Mat none = cv::Mat::zeros(grey.size(), CV_8U);
            cv::merge(std::vector{sign < 0 ? strong : none, fast, sign < 0 ? none : strong},
                      colour);
            colour.copyTo(picture, sign * flow > least);
        }
    }
    return picture;
}

cv::Scalar randomColour(Dice &dice)
{
    const double kind = dice.uniform(0.0, 1.0);
    if (kind < 0.72)
        return cv::Scalar::all(kind < 0.2    ? dice.between(215, 255)
                               : kind < 0.36 ? dice.between(0, 35)
                                             : dice.between(35, 215));
    const double level = dice.uniform(0.55, 1.0);
    const auto channel = [&] { return level * dice.oneOf(std::array{0, 0, 90, 170, 255, 255}); };
    return {channel(), channel(), channel()};
}

/// Paints ink in a colour that can be seen, and perhaps with a dark edge. False if none was found.
bool addInk(Example &example, const cv::Mat &ink, double faintest, Dice &dice)
{
    for (int attempt = 0; attempt < 4; ++attempt) {
        const cv::Scalar colour = randomColour(dice);
        if (contrastOf(example.picture, ink, colour) < faintest)
            continue;
        cv::Mat all = ink;
        if (colour[1] > 150 && dice.chance(0.15)) {
            all = cv::Mat();
            cv::dilate(ink, all, cv::Mat::ones(cv::Size(1, 1) * dice.between(2, 3), CV_8U));
            paint(example.picture, all, {});
        }
        paint(example.picture, ink, colour);
        example.drawn.setTo(255, all > 50);
        return true;
    }
    return false;
}

void addLabel(Example &example, cv::Rect box, Dice &dice)
{
    const cv::Size size = example.picture.size();
    const cv::Scalar colour = dice.chance(0.4) ? cv::Scalar() : randomColour(dice);
    const cv::Mat cover =
        placed(cv::Mat(box.size(), CV_8U, dice.chance(0.85) ? 255 : dice.between(120, 220)),
               box.tl(), size);
    example.drawn.setTo(contrastOf(example.picture, cover, colour) < faintestText ? either : 255,
                        cover);
    paint(example.picture, cover, colour);
    if (dice.chance(0.2))
        cv::rectangle(example.picture, box, randomColour(dice));
}

void addText(Example &example, const Fonts &fonts, Dice &dice)
{
    const cv::Size canvas = example.picture.size();
    const int size = cvRound(dice.chance(0.4) ? dice.factor(8.5, 14) : dice.factor(11, 64));
    // A lone digit, as beside a caliper, identifies nobody.
    const bool lone = dice.chance(0.05);
    cv::Mat line =
        fonts.line(lone ? std::to_string(dice.between(1, 4)) : randomText(dice, dice.chance(0.3)),
                   lone ? dice.between(10, 20) : size, dice);
    if (line.empty())
        return;
    if (dice.chance(0.12)) { // Heavier than any of the fonts, so that letters run together.
        cv::Mat heavy;
        cv::dilate(line.clone(), heavy, cv::Mat::ones(dice.between(1, 2), 2, CV_8U));
        line = heavy;
    }
    if (dice.chance(0.12)) {
        const double slant = dice.uniform(0.1, 0.3);
        cv::Mat italic;
        cv::warpAffine(line.clone(), italic, cv::Matx23d(1, -slant, slant * line.rows, 0, 1, 0),
                       {line.cols + cvCeil(slant * line.rows), line.rows});
        line = italic;
    }
    if (!lone && dice.chance(0.03))
        cv::rotate(line.clone(), line, dice.between(0, 2));
    const cv::Rect box(cv::Point{dice.uniform(8, canvas.width - 8) - line.cols / 2,
                                 dice.uniform(4, canvas.height - 4) - line.rows / 2},
                       line.size());
    const cv::Point margin{dice.between(1, 3 + size / 2), dice.between(1, 3 + size / 3)};
    const cv::Rect padded(box.tl() - margin, box.br() + margin);
    const cv::Rect whole({}, canvas);
    if (cv::hasNonZero(example.lettering(padded & whole)))
        return;
    if (!lone && dice.chance(0.2))
        addLabel(example, padded, dice);
    if (addInk(example, placed(line, box.tl(), canvas), faintestText, dice) && !lone)
        example.lettering(box & whole) = 255;
}

/// Pixels that only border on the truth may go either way.
cv::Mat withLooseEdge(const cv::Mat &truth, cv::Size size, int reach)
{
    cv::Mat exact;
    cv::resize(truth == 255, exact, size, 0, 0, cv::INTER_LINEAR);
    cv::Mat near;
    cv::resize(truth, near, size, 0, 0, cv::INTER_LINEAR);
    cv::dilate(near, near, cv::Mat::ones(2 * reach + 1, 2 * reach + 1, CV_8U));
    return (exact > 90) | ((near > 0) & either);
}

} // namespace

void paint(cv::Mat &picture, const cv::Mat &ink, const cv::Scalar &colour)
{
    const cv::Rect box = cv::boundingRect(ink);
    for (int y = box.y; y < box.br().y; ++y) {
        for (int x = box.x; x < box.br().x; ++x) {
            auto &pixel = picture.at<cv::Vec3b>(y, x);
            for (int channel = 0, cover = ink.at<uchar>(y, x); cover > 0 && channel < 3; ++channel)
                pixel[channel] = cv::saturate_cast<uchar>(
                    pixel[channel] + (colour[channel] - pixel[channel]) * cover / 255);
        }
    }
}

double contrastOf(const cv::Mat &picture, const cv::Mat &ink, const cv::Scalar &colour)
{
    const cv::Rect box = cv::boundingRect(ink);
    if (box.empty())
        return 0;
    cv::Mat change;
    cv::absdiff(picture(box), colour, change);
    const cv::Mat inked = ink(box) > 50;
    const cv::Scalar mean = cv::mean(change, inked);
    return std::max({mean[0], mean[1], mean[2]}) * cv::mean(ink(box), inked)[0] / 255;
}

cv::Mat placed(const cv::Mat &ink, cv::Point corner, cv::Size canvas)
{
    cv::Mat result = cv::Mat::zeros(canvas, CV_8U);
    if (const cv::Rect shown = cv::Rect(corner, ink.size()) & cv::Rect({}, canvas); !shown.empty())
        ink(shown - corner).copyTo(result(shown));
    return result;
}

Example trainingExample(const std::vector<cv::Mat> &scans, const Fonts &fonts, int side, Dice &dice)
{
    // Some screens were resized after they were drawn on.
    const cv::Size size(side, side);
    const cv::Size canvas = dice.chance(0.25) ? cv::Size{cvRound(side * dice.factor(0.75, 1.7)),
                                                         cvRound(side * dice.factor(0.75, 1.25))}
                                              : size;
    const cv::Mat &scan = dice.oneOf(scans);
    Example example{coloured(restyled(pieceOf(scan, canvas, dice), dice), dice),
                    cv::Mat::zeros(canvas, CV_8U), cv::Mat::zeros(canvas, CV_8U)};
    for (int count = dice.oneOf(std::array{0, 0, 0, 1, 1, 2}); count > 0; --count)
        addInk(example, randomMark(canvas, dice), faintestMark, dice);
    if (dice.chance(0.03)) // An area that has been blanked.
        addLabel(example,
                 {dice.between(-20, side - 20), dice.between(0, side - 20), dice.between(20, 120),
                  dice.between(12, 60)},
                 dice);
    for (int count = dice.oneOf(std::array{0, 0, 0, 1, 1, 1, 2, 3}); count > 0; --count)
        addText(example, fonts, dice);

    cv::resize(example.picture, example.picture, size);
    if (dice.chance(0.25))
        example.picture = greyOf(example.picture);
    if (dice.chance(0.6))
        example.picture = throughJpeg(example.picture, dice.between(40, 95));
    return {example.picture, withLooseEdge(example.drawn, size, 1),
            withLooseEdge(example.lettering, size, 5)};
}

} // namespace sonograde
