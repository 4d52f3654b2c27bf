#pragma once

#include "core/imaging/parse/Reader.h"

#include <dcmtk/dcmdata/dcdeftag.h>
#include <dcmtk/dcmdata/dcfilefo.h>
#include <dcmtk/dcmdata/dcspchrs.h>

namespace sonograde {

/// Some scanners pad their files to whole blocks, so nothing after the pixels is read needlessly.
enum class Extent : std::uint8_t { ToTheIdentity, ToThePixels, Whole };

struct ParsedDicom
{
    /// After a fault, it has the elements that came whole before it.
    std::unique_ptr<DcmFileFormat> file = std::make_unique<DcmFileFormat>();
    std::optional<Reason> fault;
    /// No delimiter follows the compressed pixels, so only they can tell whether the file is whole.
    bool unclosed = false;

    DcmDataset &data() const { return *file->getDataset(); }
};

/// Parses a file within the limits on nesting and size. Large values stay on disk.
ParsedDicom parseDicom(const Input &input, Extent extent);
/// The same, but throws the fault.
ParsedDicom loadDicom(const Input &input, Extent extent = Extent::ToThePixels);
/// Where the data set starts: after the preamble and the file meta group, if there are any.
std::int64_t dataSetOffset(const Input &input);

/// The whole value, undecoded; empty where it is absent.
std::string textOf(DcmItem &item, const DcmTagKey &tag);
/// The value at `position`, in any numeric representation.
std::optional<double> numberOf(DcmItem &item, const DcmTagKey &tag, int position = 0);
int integerOf(DcmItem &item, const DcmTagKey &tag, int otherwise = 0);
std::vector<DcmItem *> itemsOf(DcmItem &item, const DcmTagKey &sequence);

/// Text in an item's declared character set, as UTF-8. A value that the set does not explain must
/// not cost the image, nor make two names equal, so it comes with byte codes: see DicomText.h.
class TextReader
{
public:
    explicit TextReader(DcmItem &item) : m_item(item) { m_characters.selectCharacterSet(item); }

    std::string operator()(const DcmTagKey &tag);

private:
    DcmItem &m_item;
    DcmSpecificCharacterSet m_characters;
};

Identity readIdentity(DcmItem &data);
/// Everything about an image but its pixels.
Image readHeader(DcmDataset &data);
/// A pixel's width over its height; empty if the header leaves it open.
std::optional<double> readPixelAspect(DcmDataset &data, const std::vector<Region> &regions);
/// Of a cine with that many frames.
std::optional<double> readFrameMilliseconds(DcmDataset &data, int frames);
/// Fills in what a DICOMDIR in `folder` lists.
void readIndex(DcmDataset &data, const std::filesystem::path &folder, Description &description);

} // namespace sonograde
