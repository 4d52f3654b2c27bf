#include "core/base/Names.h"
#include "core/imaging/Writing.h"
#include "core/imaging/parse/DicomPixels.h"

#include <dcmtk/dcmdata/dcmetinf.h>
#include <dcmtk/dcmdata/dcuid.h>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

/// Frame grabbers and converters do not know what they capture. Their images are taken as plain
/// pictures are, and the gate decides.
bool mayBeUltrasound(const std::string &modality)
{
    constexpr auto open =
        std::to_array<std::string_view>({"", "us", "ot", "sc", "xc", "other", "unknown"});
    return std::ranges::find(open, asciiLower(modality)) != open.end();
}

class DicomReader : public Reader
{
public:
    explicit DicomReader(const Input &input) : m_name(input.name), m_dicom(loadDicom(input))
    {
        DcmDataset &data = m_dicom.data();
        Image &image = m_description.image;
        image = readHeader(data);
        image.encoding = DcmXfer(data.getOriginalXfer()).getXferName();

        std::string sopClass = textOf(data, DCM_SOPClassUID);
        if (sopClass.empty())
            sopClass = textOf(*m_dicom.file->getMetaInfo(), DCM_MediaStorageSOPClassUID);
        if (sopClass == UID_MediaStorageDirectoryStorage) {
            readIndex(data, fs::path(m_name).parent_path(), m_description);
            setAside(because(Code::MediaIndex, m_name));
        } else if (textOf(data, DCM_ManufacturerModelName) == resultMark
                   || textOf(data, DCM_DerivationDescription) == resultMark) {
            m_description.skipped = because(Code::OwnResult, m_name);
            image.frames = data.tagExists(DCM_PixelData) ? image.frames : 0;
        } else if (data.tagExists(DCM_PixelData)) {
            image.encoding += ", " + textOf(data, DCM_PhotometricInterpretation);
            const bool ultrasoundClass = sopClass == UID_UltrasoundImageStorage
                                         || sopClass == UID_UltrasoundMultiframeImageStorage;
            if (ultrasoundClass || mayBeUltrasound(image.modality))
                openPixels();
            else
                m_description.skipped = because(Code::OtherModality, m_name, image.modality);
        } else if (sopClass.empty() || dcmIsImageStorageSOPClassUID(sopClass.c_str())) {
            throw Error(Code::Truncated, m_name); // It ends between two elements.
        } else {
            setAside(because(Code::Report, m_name));
        }
    }

    cv::Mat frame(int index) override
    {
        if (!m_pixels)
            m_pixels.emplace(m_dicom, m_description.image, m_name);
        return m_pixels->frame(index);
    }

private:
    /// The pixels have the last word on how many frames there are.
    void openPixels()
    {
        Image &image = m_description.image;
        m_pixels.emplace(m_dicom, image, m_name);
        image.frames = m_pixels->frames();
        image.frameMilliseconds = readFrameMilliseconds(m_dicom.data(), image.frames);
        m_pixelAspect =
            readPixelAspect(m_dicom.data(), image.regions).value_or(m_pixels->streamAspect());
    }

    void setAside(const Reason &reason)
    {
        m_description.image.frames = 0;
        m_description.skipped = reason;
    }

    std::string m_name;
    ParsedDicom m_dicom;
    std::optional<DicomPixels> m_pixels;
};

} // namespace

std::unique_ptr<Reader> openDicom(const Input &input)
{
    return std::make_unique<DicomReader>(input);
}

} // namespace sonograde
