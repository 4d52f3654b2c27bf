// The helper process that parses files for a Decoder: it answers requests on standard input until
// that closes.
#include "core/imaging/Limits.h"
#include "core/imaging/Wire.h"
#include "core/imaging/parse/Parser.h"

#include <malloc.h>
#include <opencv2/core/utility.hpp>
#include <sys/resource.h>
#include <unistd.h>

#include <iostream>

using namespace sonograde;

namespace {

void limitResources()
{
    // A core dump would hold a patient's image.
    const rlimit none{0, 0};
    setrlimit(RLIMIT_CORE, &none);
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) // They reserve terabytes.
    const rlimit memory{limits::decoderMegabytes << 20, limits::decoderMegabytes << 20};
    setrlimit(RLIMIT_DATA, &memory);
#endif
}

Message answer(Parser &parser, const Json &request)
{
    try {
        const auto location = fromJson<Location>(request.at("location"));
        if (request.contains("header")) {
            const Header header = parser.header(location);
            return {{{"syntax", header.transferSyntax},
                     {"attributes", header.attributes},
                     {"regions", header.regions}},
                    {}};
        }
        if (request.contains("identify"))
            return {{{"image", toJson(parser.identify(location))}}, {}};
        if (request.contains("stream")) {
            Piece piece = parser.piece(location, request.at("stream").get<std::string>(),
                                       request.at("first").get<bool>());
            return {{{"last", piece.last}}, std::move(piece.bytes)};
        }
        if (request.contains("frame")) {
            const cv::Mat frame = parser.frame(location, request.at("frame").get<int>()).clone();
            return {{{"width", frame.cols}, {"height", frame.rows}, {"channels", frame.channels()}},
                    std::string(frame.ptr<char>(), frame.total() * frame.elemSize())};
        }
        const Description description = parser.describe(location);
        Json header{{"description", toJson(description)}};
        if (description.skipped)
            header["reason"] = encodeReason(*description.skipped);
        return {header, {}};
    } catch (const std::exception &error) {
        return {{{"reason", encodeReason(reasonOf(error))}}, {}};
    }
}

} // namespace

int main()
try {
    limitResources();
    // Memory is wiped as it is freed and handed out. Whatever a codec leaves unwritten, it can then
    // never be an earlier patient's pixels.
    mallopt(M_PERTURB, 0xFF);
    cv::setNumThreads(1); // Idle threads would spin, on cores that the caller needs.
    // Whatever a codec prints must not land among the replies.
    std::FILE *replies = fdopen(dup(STDOUT_FILENO), "wb");
    dup2(STDERR_FILENO, STDOUT_FILENO);

    Parser parser;
    const auto fromInput = [](char *buffer, std::size_t size) {
        return std::fread(buffer, 1, size, stdin) == size;
    };
    while (const auto request = readMessage(fromInput)) {
        const std::string reply = encodeMessage(answer(parser, request->header));
        std::fwrite(reply.data(), 1, reply.size(), replies);
        std::fflush(replies);
    }
    return std::fclose(replies);
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 1;
}
