#include "core/base/Names.h"
#include "core/imaging/Writing.h"
#include "core/imaging/parse/DicomPixels.h"

#include <dcmtk/dcmdata/dcmetinf.h>
#include <dcmtk/dcmdata/dcuid.h>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

/// The files that a DICOMDIR lists, as far as they lie under its own folder.
std::vector<Location> listedFiles(DcmDataset &data, const fs::path &folder)
{
    std::vector<Location> files;
    for (DcmItem *record : itemsOf(data, DCM_DirectoryRecordSequence)) {
        std::string name = textOf(*record, DCM_ReferencedFileID);
        std::ranges::replace(name, '\\', '/');
        if (name.empty() || name.starts_with('/') || name.find("..") != std::string::npos)
            continue;
        // Linux shows a disc's upper-case names in lower case.
        std::error_code error;
        const bool lowered =
            !fs::exists(folder / name, error) && fs::exists(folder / asciiLower(name), error);
        files.push_back({folder / (lowered ? asciiLower(name) : name)});
    }
    return files;
}

class DicomReader : public Reader
{
public:
    explicit DicomReader(const Input &input) : m_name(input.name)
    {
        loadDicom(m_dicom, input);
        DcmDataset &data = *m_dicom.getDataset();
        Image &image = m_description.image;
        image = readHeader(data);
        image.encoding = DcmXfer(data.getOriginalXfer()).getXferName();

        std::string sopClass = textOf(data, DCM_SOPClassUID);
        if (sopClass.empty())
            sopClass = textOf(*m_dicom.getMetaInfo(), DCM_MediaStorageSOPClassUID);
        if (sopClass == UID_MediaStorageDirectoryStorage) {
            m_description.contents = listedFiles(data, fs::path(m_name).parent_path());
            setAside(because(Code::MediaIndex, m_name));
        } else if (textOf(data, DCM_ManufacturerModelName) == resultMark
                   || textOf(data, DCM_DerivationDescription) == resultMark) {
            m_description.skipped = because(Code::OwnResult, m_name);
            image.frames = data.tagExists(DCM_PixelData) ? image.frames : 0;
        } else if (data.tagExists(DCM_PixelData)) {
            image.encoding += ", " + textOf(data, DCM_PhotometricInterpretation);
            const bool ultrasoundClass = sopClass == UID_UltrasoundImageStorage
                                         || sopClass == UID_UltrasoundMultiframeImageStorage;
            if (!ultrasoundClass && !image.modality.empty() && image.modality != "US")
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
            m_pixels.emplace(*m_dicom.getDataset(), m_description.image, m_name);
        return m_pixels->frame(index);
    }

private:
    void setAside(const Reason &reason)
    {
        m_description.image.frames = 0;
        m_description.skipped = reason;
    }

    std::string m_name;
    DcmFileFormat m_dicom;
    std::optional<DicomPixels> m_pixels;
};

} // namespace

std::unique_ptr<Reader> openDicom(const Input &input)
{
    return std::make_unique<DicomReader>(input);
}

} // namespace sonograde
