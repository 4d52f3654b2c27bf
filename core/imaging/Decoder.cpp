#include "core/imaging/Decoder.h"

#include "core/base/File.h"
#include "core/files/Places.h"
#include "core/imaging/Limits.h"
#include "core/imaging/Wire.h"

#include <QDeadlineTimer>
#include <QProcess>

namespace sonograde {
namespace {

std::unique_ptr<QProcess> startHelper()
{
    // OpenCV reads this as it loads.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("OPENCV_IO_MAX_IMAGE_PIXELS", QString::number(limits::pixels));

    const std::filesystem::path program = installationFolder() / "libexec" / "sonograde-decode";
    auto helper = std::make_unique<QProcess>();
    helper->setProcessEnvironment(environment);
    helper->setStandardErrorFile(QProcess::nullDevice());
    helper->start(QString::fromStdString(program), {});
    if (!helper->waitForStarted())
        throw Error(Code::DecoderMissing, program);
    return helper;
}

} // namespace

struct Decoder::Request
{
    Json fields = Json::object();
};

struct Decoder::Reply : Message
{
};

Decoder::Decoder() = default;

Decoder::~Decoder()
{
    stop();
}

void Decoder::start()
{
    if (!m_helper)
        m_helper = startHelper();
}

Description Decoder::describe(const Location &location)
{
    const Reply reply = ask(location, {});
    auto description = fromJson<Description>(reply.header.value("description", Json::object()));
    if (!reply.header.contains("description"))
        description.image.location = location;
    if (reply.header.contains("reason"))
        description.skipped = decodeReason(reply.header.at("reason"));
    if (!m_helper) {
        // Its pixels stopped the helper, but its header may still say whose it is.
        const Json identified = ask(location, {{{"identify", true}}}).header;
        if (identified.contains("image"))
            description.image = fromJson<Image>(identified.at("image"));
    }
    return description;
}

cv::Mat Decoder::frame(const Image &image, int index)
{
    Reply reply = demand(image.location, {{{"frame", index}}});
    cv::Mat frame(reply.header.at("height").get<int>(), reply.header.at("width").get<int>(),
                  CV_8UC(reply.header.at("channels").get<int>()));
    if (frame.total() * frame.elemSize() != reply.pixels.size())
        throw Error(Code::DecoderCrashed, image.location.name);
    // Marks and regions would lie in the wrong place on a frame of another size. A TIFF's pages may
    // differ.
    if (image.format != Format::Tiff && !image.fingerprint.empty()
        && frame.size() != cv::Size(image.width, image.height))
        throw Error(Code::NotReadAgain, image.location.name);
    std::ranges::copy(reply.pixels, frame.ptr<char>());
    return frame;
}

Header Decoder::header(const Location &location)
{
    const Json reply = demand(location, {{{"header", true}}}).header;
    return {reply.at("syntax").get<std::string>(), reply.at("attributes").get<Attributes>(),
            reply.at("regions").get<std::vector<Attributes>>()};
}

void Decoder::stream(const Location &location, const std::string &syntax,
                     const std::function<void(std::string_view, bool)> &take)
{
    for (bool first = true, last = false; !last; first = false) {
        const Reply reply = demand(location, {{{"stream", syntax}, {"first", first}}});
        last = reply.header.at("last").get<bool>();
        take(reply.pixels, last);
    }
}

Decoder::Reply Decoder::demand(const Location &location, Request request)
{
    Reply reply = ask(location, std::move(request));
    if (reply.header.contains("reason"))
        throw Error(decodeReason(reply.header.at("reason")));
    return reply;
}

Decoder::Reply Decoder::ask(const Location &location, Request request)
{
    start();
    request.fields["location"] = toJson(location);
    const std::string bytes = encodeMessage({request.fields, {}});
    m_helper->write(bytes.data(), std::ssize(bytes));

    const QDeadlineTimer deadline(limits::decoderTime);
    std::optional<Message> reply = readMessage([&](char *buffer, std::size_t size) {
        while (std::cmp_less(m_helper->bytesAvailable(), size)) {
            if (!m_helper->waitForReadyRead(static_cast<int>(deadline.remainingTime())))
                return false;
        }
        return m_helper->read(buffer, static_cast<qint64>(size)) >= 0;
    });
    if (reply)
        return {std::move(*reply)};

    stop();
    const Reason reason = deadline.hasExpired() ? because(Code::DecoderTimedOut, location.name,
                                                          limits::decoderTime.count())
                                                : because(Code::DecoderCrashed, location.name);
    return {{{{"reason", encodeReason(reason)}}, {}}};
}

void Decoder::stop()
{
    if (m_helper) {
        m_helper->kill(); // It only ever reads, so there is nothing for it to finish.
        m_helper->waitForFinished();
        m_helper.reset();
    }
}

} // namespace sonograde
