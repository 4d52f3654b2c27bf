// Feeds seeded mutations of generated files to the parsers that are ours, in this process. Any
// outcome but a result or an Error is a failure, which the sanitizers or an abort then report.
// Streams for DCMTK's own codecs are left out: surviving those is the helper process's job.
#include "core/base/Random.h"
#include "core/imaging/parse/Containers.h"
#include "core/imaging/parse/Parser.h"
#include "core/imaging/parse/Streams.h"
#include "core/nn/Safetensors.h"
#include "core/tables/TableFile.h"
#include "tests/support/DicomBuilder.h"
#include "tests/support/Pictures.h"
#include "tests/support/Support.h"
#include "tests/support/Zip.h"

#include <dcmtk/oflog/oflog.h>
#include <opencv2/core/utils/logger.hpp>

#include <fstream>
#include <iostream>

using namespace sonograde;
using namespace sonograde::test;

// DCMTK does not free what it was reading when a limit stops it; the helper's cap bounds that.
extern "C" const char *__asan_default_options() // NOLINT: the sanitizer chose the name.
{
    return "detect_leaks=0:allocator_may_return_null=1";
}

namespace {

struct Target
{
    const char *name;
    std::string seed;
    std::function<void(const fs::path &)> parse;
};

std::string mutated(std::string bytes, Random &random)
{
    constexpr std::array<std::uint8_t, 6> edges{0, 1, 2, 0x7F, 0x80, 0xFF};
    for (std::uint64_t changes = 1 + random.next() % 4; changes > 0 && !bytes.empty(); --changes) {
        const std::size_t at = random.next() % bytes.size();
        const std::uint64_t kind = random.next() % 16;
        if (kind == 0)
            bytes.resize(at);
        else if (kind == 1)
            bytes.insert(at, bytes.substr(random.next() % bytes.size(), random.next() % 32));
        else if (kind == 2)
            bytes.erase(at, random.next() % 16);
        else
            bytes[at] = static_cast<char>(kind < 9 ? edges.at(random.next() % edges.size())
                                                   : random.next());
    }
    return bytes;
}

void parseImage(const fs::path &file)
{
    Parser parser;
    const Description description = parser.describe({file});
    if (description.skipped && description.image.frames == 0)
        throw Error(*description.skipped);
    for (const Location &member : description.contents)
        parser.describe(member);
    for (int frame = 0; frame < std::min(3, description.image.frames); ++frame)
        parser.frame({file}, frame);
}

std::vector<Target> targets(const Scratch &scratch)
{
    const cv::Size size(8, 4);
    const auto bytes = [&](DicomBuilder &dicom) { return readFile(dicom.save(scratch / "seed")); };
    const std::vector<std::uint16_t> segments{0, 2, 10, 20, 1, 200, 50000, 2, 1, 0, 0};
    DicomBuilder palette(size, "PALETTE COLOR");
    for (Uint16 colour = 1; colour <= 3; ++colour) {
        palette.words({0x28, static_cast<Uint16>(0x1100 + colour)}, {4, 0, 16});
        palette.words({0x28, static_cast<Uint16>((colour == 1 ? 0x1200 : 0x1220) + colour)},
                      segments);
    }
    DicomBuilder header(size, "MONOCHROME2", 2);
    header.set(DCM_SpecificCharacterSet, "ISO_IR 100")
        .set(DCM_PatientName, "A^\xE9")
        .set(DCM_PatientAge, "012W");
    header.set(DCM_FrameTimeVector, "0\\33").set(DCM_BitsAllocated, "16").set(DCM_BitsStored, "12");
    header.set(DCM_WindowCenter, "100").set(DCM_WindowWidth, "50").region(1, 1, {0, 0, 8, 4});
    const std::string still = bytes(header.pixels(cv::Mat::ones(8, 8, CV_16U)));
    const std::string jp2 = encoded(".jp2", quadrants());
    writeSafetensors(scratch / "seed", {{"a", Array::of(std::array{1.0F, 2.0F})},
                                        {"b", Array::of(std::array{3.0F})}});
    const std::string weights = readFile(scratch / "seed");

    const auto markers = [](const fs::path &file) {
        const std::string stream = readFile(file);
        jpegShape(stream);
        jpegColourModel(stream);
        jpegPixelAspect(stream);
        pngPixelAspect(stream);
        jpeg2000TransformsColour(stream);
    };
    return {
        {"header", still, parseImage},
        {"palette", bytes(palette.pixels(speckle(size, 1))), parseImage},
        {"ybr", bytes(DicomBuilder(size, "YBR_FULL_422").pixels(speckle({16, 4}, 1))), parseImage},
        {"planar",
         bytes(DicomBuilder(size, "RGB")
                   .set(DCM_PlanarConfiguration, "1")
                   .pixels(quadrants(0, size))),
         parseImage},
        {"fragments",
         bytes(DicomBuilder({64, 48}, "YBR_RCT", 2)
                   .streams(EXS_JPEG2000, {jp2 + std::string(1100, '\0'), jp2}, 1, true)),
         parseImage},
        {"archive", readFile(writeZip(scratch / "seed.zip", {{"a/b", still}, {"c", still}})),
         parseImage},
        {"jpeg markers", encoded(".jpg", quadrants()).substr(0, 220), markers},
        {"png chunks", encoded(".png", quadrants()).substr(0, 60), markers},
        {"jpeg 2000 markers", jp2.substr(0, 220), markers},
        {"containers",
         std::string("RIFF\4\0\0\0AVI \0\0\0\1mdat", 20) + encoded(".tiff", quadrants(0, size)),
         [](const fs::path &file) {
             for (const Format format :
                  {Format::Avi, Format::Mp4, Format::Tiff, Format::Wmv, Format::Gif, Format::Mpg})
                 pointsPastItsEnd(file, format);
         }},
        {"safetensors", weights, [](const fs::path &file) { readSafetensors(file); }},
        {"table", "Title\nfile;fat\n\"a;\"\"b\";12,5 %\r\n'=c;\n",
         [](const fs::path &file) { readTable(file, "file").number(0, "fat"); }}};
}

} // namespace

int main(int argc, char **argv)
try {
    const int rounds = argc > 1 ? std::stoi(argv[1]) : 10'000;
    OFLog::configure(OFLogger::OFF_LOG_LEVEL);
    cv::utils::logging::setLogLevel(cv::utils::logging::LOG_LEVEL_SILENT);
    const Scratch scratch;
    for (const Target &target : targets(scratch)) {
        target.parse(scratch.write("input", target.seed)); // The seed itself must be sound.
        std::map<std::string, int> outcomes;
        for (int round = 0; round < rounds; ++round) {
            Random random{round};
            std::ofstream(scratch / "input", std::ios::binary) << mutated(target.seed, random);
            ++outcomes[errorOf([&] { target.parse(scratch / "input"); })];
        }
        std::cout << target.name << ": " << Json(outcomes).dump() << '\n' << std::flush;
    }
    return 0;
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 1;
}
