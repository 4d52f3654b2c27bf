#include "core/report/DicomResults.h"

#include "core/base/File.h"
#include "core/files/Checksum.h"
#include "core/files/ScratchFolder.h"
#include "core/files/Staging.h"
#include "core/imaging/DicomText.h"
#include "core/imaging/Writing.h"
#include "core/report/ResultContext.h"

#include <opencv2/imgproc.hpp>

#include <format>

namespace fs = std::filesystem;

namespace sonograde {
namespace {

/// No name comes from a DICOM value.
std::string stemOf(const Study &study, int version)
{
    const Identity &identity = study.identity;
    const std::string whose = study.id + '\n' + identity.patientId + '\n' + identity.patientName;
    return std::format("{}-v{}-", checksum(byteCodesAsLatin1(whose)).substr(0, 12), version);
}

void refer(DcmItem &item, const std::string &sopClass, const std::string &instance)
{
    put(item, DCM_ReferencedSOPClassUID, sopClass);
    put(item, DCM_ReferencedSOPInstanceUID, instance);
}

void buildDocument(DcmItem &data, const ResultContext &context, std::string_view pdf)
{
    context.stamp(data, "report", 1, 1);
    put(data, DCM_SOPClassUID, UID_EncapsulatedPDFStorage);
    put(data, DCM_Modality, "DOC");
    put(data, DCM_ConversionType, "WSD");
    put(data, DCM_BurnedInAnnotation, "YES");
    put(data, DCM_DocumentTitle, "Sonograde report, " + context.state());
    put(data, DCM_VerificationFlag, context.report().signing ? "VERIFIED" : "UNVERIFIED");
    data.insertEmptyElement(DCM_AcquisitionDateTime);
    addTerm(data, DCM_ConceptNameCodeSequence, {"18748-4", "LN", "Diagnostic Imaging Report"});
    for (std::size_t i = 0; i < context.report().study.images.size(); ++i) {
        if (const SourceImage *source = context.source(i))
            refer(addItem(data, DCM_SourceInstanceSequence), source->sopClass, source->instanceUid);
    }
    put(data, DCM_MIMETypeOfEncapsulatedDocument, "application/pdf");
    data.putAndInsertUint32(DCM_EncapsulatedDocumentLength, static_cast<Uint32>(pdf.size()));
    data.putAndInsertUint8Array(DCM_EncapsulatedDocument,
                                reinterpret_cast<const Uint8 *>(pdf.data()), pdf.size());
}

/// A viewer shows the picture without the report, so it carries what it needs under it.
cv::Mat captioned(const KeyImage &key, const ResultContext &context)
{
    std::string meaning = "No attention is shown.";
    if (key.score)
        meaning = key.hasAttention ? "Colour is the model's attention, not a map of disease."
                                   : "The model's attention is too faint to show.";
    const std::array lines{"Sonograde, " + context.state(), meaning,
                           (context.report().study.simulated() ? "Simulated. " : "")
                               + because(Code::ResearchUse).text()};
    constexpr int narrowest = 480;
    const int width = std::max(key.picture.cols, narrowest);
    const double scale = width / 1100.0;
    const int line = cvCeil(34 * scale);
    cv::Mat picture;
    cv::copyMakeBorder(key.picture, picture, 0, static_cast<int>(lines.size()) * line + line / 2, 0,
                       width - key.picture.cols, cv::BORDER_CONSTANT);
    for (int i = 0; i < std::ssize(lines); ++i)
        cv::putText(picture, lines.at(i), {line / 2, key.picture.rows + (i + 1) * line},
                    cv::FONT_HERSHEY_SIMPLEX, 0.9 * scale, cv::Scalar::all(255), cvCeil(scale),
                    cv::LINE_AA);
    return picture;
}

void buildCapture(DcmItem &data, const ResultContext &context, const KeyImage &key, int number)
{
    const Report &report = context.report();
    context.stamp(data, "key images", 2, number);
    put(data, DCM_SOPClassUID, UID_SecondaryCaptureImageStorage);
    put(data, DCM_Modality, "OT"); // Not US, which other software would take for a scan.
    put(data, DCM_ConversionType, "WSD");
    put(data, DCM_ImageType, "DERIVED\\SECONDARY");
    put(data, DCM_DerivationDescription, resultMark);
    put(data, DCM_BurnedInAnnotation, "YES");
    put(data, DCM_BodyPartExamined, report.card.task().bodyPart);
    data.insertEmptyElement(DCM_PatientOrientation);
    const ScoredPanel &panel = report.scored.panels[key.panel];
    if (const SourceImage *source = context.source(panel.image)) {
        DcmItem &item = addItem(data, DCM_SourceImageSequence);
        refer(item, source->sopClass, source->instanceUid);
        if (source->hasFrames)
            put(item, DCM_ReferencedFrameNumber, panel.frame + 1);
    }
    const cv::Mat picture = captioned(key, context);
    describePixels(data, picture);
    const std::string samples = samplesOf(picture);
    data.putAndInsertUint8Array(DCM_PixelData, reinterpret_cast<const Uint8 *>(samples.data()),
                                samples.size());
}

std::string bytesOfObject(const std::function<void(DcmItem &)> &build)
{
    DcmFileFormat dicom;
    build(*dicom.getDataset());
    const ScratchFolder scratch;
    AtomicFile output(scratch.path() / "object");
    writeDicom(output, dicom);
    output.commit();
    return readFile(scratch.path() / "object");
}

} // namespace

void requireDicomSource(const Study &study)
{
    if (study.identity.studyUid.empty() || study.images.empty())
        throw Error(Code::NotFromDicom, study.id);
}

std::vector<fs::path> existingDicomResults(const Study &study, int version, const fs::path &folder)
{
    std::vector<fs::path> files = entriesOf(folder);
    const std::string stem = stemOf(study, version);
    std::erase_if(files, [&](const fs::path &file) {
        return !file.filename().string().starts_with(stem) || file.extension() != ".dcm";
    });
    return files;
}

DicomObjects dicomDocument(const Report &report, std::string_view pdf, Decoder &decoder)
{
    requireDicomSource(report.study);
    return {{"pdf",
             bytesOfObject([&](DcmItem &data) { buildDocument(data, {report, decoder}, pdf); })}};
}

DicomObjects dicomResults(const Report &report, std::string_view pdf, Decoder &decoder)
{
    requireDicomSource(report.study);
    const ResultContext context(report, decoder);
    DicomObjects objects{
        {"sr", bytesOfObject([&](DcmItem &data) { buildStructuredReport(data, context); })},
        {"pdf", bytesOfObject([&](DcmItem &data) { buildDocument(data, context, pdf); })}};
    int number = 0;
    for (const KeyImage &key : keyImages(report, decoder)) {
        ++number;
        objects.emplace_back(std::format("image{}", number), bytesOfObject([&](DcmItem &data) {
                                 buildCapture(data, context, key, number);
                             }));
    }
    return objects;
}

std::vector<fs::path> writeDicomResults(const Study &study, int version,
                                        const DicomObjects &objects, const fs::path &folder)
{
    Staging staging(folder);
    std::vector<fs::path> files;
    for (const auto &[kind, bytes] : objects) {
        files.push_back(folder / (stemOf(study, version) + kind + ".dcm"));
        writeFile(staging.path() / files.back().filename(), bytes);
    }
    for (const fs::path &old : existingDicomResults(study, version, folder))
        fs::remove(old);
    staging.commit();
    return files;
}

} // namespace sonograde
