#include "core/exchange/GetContexts.h"

#include <algorithm>
#include <set>
#include <span>

namespace sonograde {
namespace {

constexpr std::size_t mostContexts = 128;

/// The first three are what nearly every scanner writes.
constexpr std::array imageClasses{UID_UltrasoundImageStorage,
                                  UID_UltrasoundMultiframeImageStorage,
                                  UID_SecondaryCaptureImageStorage,
                                  UID_RETIRED_UltrasoundImageStorage,
                                  UID_RETIRED_UltrasoundMultiframeImageStorage,
                                  UID_MultiframeGrayscaleByteSecondaryCaptureImageStorage,
                                  UID_MultiframeGrayscaleWordSecondaryCaptureImageStorage,
                                  UID_MultiframeTrueColorSecondaryCaptureImageStorage,
                                  UID_EnhancedUSVolumeStorage};

/// What an ultrasound study often holds beside its images.
constexpr std::array companionClasses{UID_ComprehensiveSRStorage,
                                      UID_EnhancedSRStorage,
                                      UID_BasicTextSRStorage,
                                      UID_KeyObjectSelectionDocumentStorage,
                                      UID_EncapsulatedPDFStorage,
                                      UID_GrayscaleSoftcopyPresentationStateStorage,
                                      UID_ColorSoftcopyPresentationStateStorage,
                                      UID_RawDataStorage,
                                      UID_CTImageStorage,
                                      UID_MRImageStorage};

constexpr std::array commonSyntaxes{EXS_RLELossless,    EXS_JPEGProcess14SV1,
                                    EXS_JPEGLSLossless, EXS_JPEG2000LosslessOnly,
                                    EXS_JPEGProcess1,   EXS_JPEG2000};

constexpr std::array occasionalSyntaxes{EXS_LittleEndianImplicit,
                                        EXS_BigEndianExplicit,
                                        EXS_JPEGProcess14,
                                        EXS_HighThroughputJPEG2000LosslessOnly,
                                        EXS_HighThroughputJPEG2000withRPCLOptionsLosslessOnly,
                                        EXS_JPEGXLLossless,
                                        EXS_JPEGProcess2_4,
                                        EXS_JPEGLSLossy,
                                        EXS_HighThroughputJPEG2000,
                                        EXS_JPEGXL,
                                        EXS_JPEGXLJPEGRecompression,
                                        EXS_MPEG2MainProfileAtMainLevel,
                                        EXS_MPEG4HighProfileLevel4_1};

std::vector<E_TransferSyntax> rareSyntaxes()
{
    std::vector syntaxes{EXS_DeflatedLittleEndianExplicit, EXS_JPEG2000MulticomponentLosslessOnly,
                         EXS_JPEG2000Multicomponent, EXS_JPEGProcess6_8, EXS_JPEGProcess10_12};
    // DCMTK numbers the video syntaxes in one run.
    for (int video = EXS_MPEG2MainProfileAtMainLevel; video <= EXS_HEVCMain10ProfileLevel5_1;
         ++video) {
        if (std::ranges::count(occasionalSyntaxes, video) == 0)
            syntaxes.push_back(static_cast<E_TransferSyntax>(video));
    }
    return syntaxes;
}

const char *uidOf(E_TransferSyntax syntax)
{
    return DcmXfer(syntax).getXferID();
}

/// The likeliest first.
std::vector<Proposal> storageContexts()
{
    using Classes = std::span<const char *const>;
    std::vector<Proposal> contexts;
    std::set<std::string> seen;
    const auto uncompressed = [&](Classes classes) {
        for (const char *sopClass : classes) {
            if (seen.insert(sopClass).second)
                contexts.push_back({sopClass});
        }
    };
    const auto oneEach = [&](Classes classes, std::span<const E_TransferSyntax> syntaxes) {
        for (const char *sopClass : classes) {
            for (const E_TransferSyntax syntax : syntaxes)
                contexts.push_back({sopClass, {uidOf(syntax)}});
        }
    };
    const Classes usual = Classes(imageClasses).first(3);
    const Classes unusual = Classes(imageClasses).subspan(3);
    const std::vector<E_TransferSyntax> rare = rareSyntaxes();

    uncompressed(imageClasses);
    oneEach(imageClasses, commonSyntaxes);
    oneEach(usual, occasionalSyntaxes);
    // An archive that chooses by what it holds can find any other syntax in one context.
    for (const char *sopClass : imageClasses) {
        auto &syntaxes = contexts.emplace_back(Proposal{sopClass, {}}).syntaxes;
        if (std::ranges::count(usual, sopClass) == 0)
            std::ranges::transform(occasionalSyntaxes, std::back_inserter(syntaxes), uidOf);
        std::ranges::transform(rare, std::back_inserter(syntaxes), uidOf);
    }
    uncompressed(companionClasses);
    uncompressed(Classes(dcmShortSCUStorageSOPClassUIDs, numberOfDcmShortSCUStorageSOPClassUIDs));
    oneEach(unusual, occasionalSyntaxes);
    oneEach(imageClasses, rare);
    return contexts;
}

} // namespace

std::vector<std::vector<Proposal>> getContexts()
{
    std::vector<std::vector<Proposal>> lists;
    for (Proposal &context : storageContexts()) {
        if (lists.empty() || lists.back().size() == mostContexts)
            lists.push_back({Proposal{getModel}});
        // A role holds for a whole class, and may be proposed once (PS3.7 D.3.3.4). DCMTK writes
        // one for each context that has one.
        if (std::ranges::count(lists.back(), context.sopClass, &Proposal::sopClass) == 0)
            context.role = ASC_SC_ROLE_SCP;
        lists.back().push_back(std::move(context));
    }
    return lists;
}

} // namespace sonograde
