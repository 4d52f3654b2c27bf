#include "core/base/File.h"
#include "core/imaging/Limits.h"
#include "core/imaging/Writing.h"
#include "core/imaging/parse/JpegWatch.h"
#include "core/imaging/parse/Reader.h"

#include <opencv2/imgcodecs.hpp>

namespace sonograde {
namespace {

/// PNG, JPEG, BMP and TIFF. The pages of a TIFF are its frames.
class PictureReader : public Reader
{
public:
    PictureReader(Input input, Format format) : m_input(std::move(input)), m_format(format)
    {
        if (std::filesystem::file_size(m_input.path) > limits::bufferBytes)
            throw Error(Code::TooMuchMemory, m_input.name, limits::bufferMegabytes);
        m_bytes = readFile(m_input.path);
        m_first = decode(0);
        Image &image = m_description.image;
        image.width = m_first.cols;
        image.height = m_first.rows;
        image.frames = format == Format::Tiff ? static_cast<int>(cv::imcount(m_input.path)) : 1;
        requireWithinLimits(m_input.name, image.width, image.height, image.frames);
        if (format == Format::Png && isResultPng(m_bytes))
            m_description.skipped = because(Code::OwnResult, m_input.name);
    }

    cv::Mat frame(int index) override { return index == 0 ? m_first : decode(index); }

private:
    cv::Mat decode(int page)
    {
        // This mode turns a photograph upright, drops transparency and gives 8 bits.
        constexpr int mode = cv::IMREAD_ANYCOLOR;
        const cv::Mat bytes(1, static_cast<int>(m_bytes.size()), CV_8U, m_bytes.data());
        std::vector<cv::Mat> pages;
        std::optional<JpegWatch> watch;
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

    /// Asked only of a file that failed to decode. BMP and TIFF have no closing mark, and a short
    /// file is by far their commonest fault.
    bool endsEarly() const
    {
        if (m_format == Format::Png)
            return m_bytes.find("IEND") == std::string::npos;
        return m_format != Format::Jpeg || !m_bytes.ends_with("\xFF\xD9");
    }

    Input m_input;
    Format m_format;
    std::string m_bytes;
    cv::Mat m_first;
};

} // namespace

std::unique_ptr<Reader> openPicture(const Input &input, Format format)
{
    return std::make_unique<PictureReader>(input, format);
}

} // namespace sonograde
