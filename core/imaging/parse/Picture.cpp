#include "core/base/File.h"
#include "core/imaging/Limits.h"
#include "core/imaging/Writing.h"
#include "core/imaging/parse/CodecWatch.h"
#include "core/imaging/parse/Ffmpeg.h"
#include "core/imaging/parse/Levels.h"
#include "core/imaging/parse/Streams.h"

#include <opencv2/imgcodecs.hpp>

namespace sonograde {
namespace {

/// PNG, JPEG, BMP, TIFF and WebP. The pages of a TIFF are its frames.
class PictureReader : public Reader
{
public:
    PictureReader(Input input, Format format, std::string bytes)
        : m_input(std::move(input)), m_format(format), m_bytes(std::move(bytes)),
          m_first(decode(0, cv::IMREAD_ANYDEPTH))
    {
        Image &image = m_description.image;
        image.width = m_first.cols;
        image.height = m_first.rows;
        image.frames = format == Format::Tiff ? static_cast<int>(cv::imcount(m_input.path)) : 1;
        requireWithinLimits(m_input.name, image.width, image.height, image.frames);
        if (format == Format::Png && isResultPng(m_bytes))
            m_description.skipped = because(Code::OwnResult, m_input.name);
        if (const auto codec = codecForOpacity(); codec && image.frames == 1)
            m_opacity = ffmpeg::opacityOf(m_bytes, *codec);
        if (m_first.depth() != CV_8U)
            m_bits = bitsInUse(image.frames,
                               [&](int page) { return overBlack(samples(page), m_opacity); });
        m_pixelAspect = format == Format::Png    ? pngPixelAspect(m_bytes)
                        : format == Format::Jpeg ? jpegPixelAspect(m_bytes)
                                                 : 1;
        // Exif may have turned it a quarter, and the aspect is of the pixels as they are stored.
        if (m_pixelAspect != 1 && decode(0, cv::IMREAD_IGNORE_ORIENTATION).size() != m_first.size())
            m_pixelAspect = 1 / m_pixelAspect;
    }

    cv::Mat frame(int index) override { return overBlack(fingerprintFrame(index), m_opacity); }

    cv::Mat fingerprintFrame(int index) override
    {
        cv::Mat stored = samples(index);
        if (stored.depth() == CV_8U)
            return stored;
        // OpenCV narrows a full 16 bits itself, and fingerprints rest on how it rounds.
        return m_bits == 16 && stored.depth() == CV_16U ? decode(index, 0)
                                                        : toEightBits(stored, m_bits);
    }

private:
    cv::Mat samples(int page) { return page == 0 ? m_first : decode(page, cv::IMREAD_ANYDEPTH); }

    cv::Mat decode(int page, int options)
    {
        // This mode turns a photograph upright and drops transparency.
        const int mode = cv::IMREAD_ANYCOLOR | options;
        const cv::Mat bytes(1, static_cast<int>(m_bytes.size()), CV_8U, m_bytes.data());
        std::vector<cv::Mat> pages;
        std::optional<CodecWatch> watch;
        if (m_format == Format::Jpeg || m_format == Format::Tiff) // A TIFF may hold JPEG.
            watch.emplace();
        if (page == 0)
            pages.push_back(cv::imdecode(bytes, mode));
        else
            cv::imdecodemulti(bytes, mode, pages, {page, page + 1});
        if (watch)
            watch->requireWhole(m_input.name);
        if (!pages.empty() && !pages.front().empty())
            return pages.front();
        if (endsEarly())
            throw Error(Code::Truncated, m_input.name);
        throw Error(Code::Damaged, m_input.name, TEXT("Cause", "its picture cannot be decoded"));
    }

    /// OpenCV drops the transparency of grey pictures, so FFmpeg is asked where there may be any.
    std::optional<AVCodecID> codecForOpacity() const
    {
        constexpr std::size_t pngColourType = 25;
        constexpr std::size_t bmpCompression = 30;
        constexpr char bitFields = 3; // Otherwise a bitmap's fourth byte has no meaning.
        if (m_format == Format::Png && (m_bytes[pngColourType] & 4 || pngChunk(m_bytes, "tRNS")))
            return AV_CODEC_ID_PNG;
        if (m_format == Format::Bmp && m_bytes[bmpCompression] == bitFields)
            return AV_CODEC_ID_BMP;
        if (m_format == Format::Webp)
            return AV_CODEC_ID_WEBP;
        // libtiff has already laid eight-bit colour over black.
        if (m_format == Format::Tiff && m_first.type() != CV_8UC3)
            return AV_CODEC_ID_TIFF;
        return std::nullopt;
    }

    /// Asked only of a file that failed to decode. BMP and TIFF have no closing mark, and a short
    /// file is by far their commonest fault. A WebP's length has been checked.
    bool endsEarly() const
    {
        if (m_format == Format::Png)
            return m_bytes.find("IEND") == std::string::npos;
        return m_format == Format::Jpeg ? !m_bytes.ends_with("\xFF\xD9") : m_format != Format::Webp;
    }

    Input m_input;
    Format m_format;
    std::string m_bytes;
    cv::Mat m_first;
    cv::Mat m_opacity;
    int m_bits = 8;
};

bool isAnimatedWebp(std::string_view bytes)
{
    constexpr std::size_t flags = 20;
    return bytes.size() > flags && bytes.substr(8, 8) == "WEBPVP8X" && bytes[flags] & 2;
}

} // namespace

std::unique_ptr<Reader> openPicture(const Input &input, Format format)
{
    if (std::filesystem::file_size(input.path) > limits::bufferBytes)
        throw Error(Code::TooMuchMemory, input.name, limits::bufferMegabytes);
    std::string bytes = readFile(input.path);
    if (isAnimatedWebp(bytes))
        return openAnimatedWebp(input, std::move(bytes));
    if (format == Format::Png && pngChunk(bytes, "acTL")) { // An animation.
        if (bytes.rfind("IEND") == std::string::npos)
            throw Error(Code::Truncated, input.name);
        return openVideo(input, format);
    }
    return std::make_unique<PictureReader>(input, format, std::move(bytes));
}

} // namespace sonograde
