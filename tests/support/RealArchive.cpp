#include "tests/support/RealArchive.h"

#include "tests/support/DicomBuilder.h"
#include "tests/support/Pictures.h"

#include <QTcpServer>

#include <sys/prctl.h>

#include <csignal>
#include <format>
#include <fstream>

namespace sonograde::test {

int freePort()
{
    QTcpServer server;
    server.listen(QHostAddress::LocalHost);
    return server.serverPort();
}

/// From the kernel's list, since a call that says nothing can upset an archive.
bool isListening(int port)
{
    std::ifstream sockets("/proc/net/tcp");
    for (std::string line; std::getline(sockets, line);) {
        if (line.find(std::format("0100007F:{:04X} 00000000:0000 0A", port)) != std::string::npos)
            return true;
    }
    return false;
}

fs::path writeClip(const fs::path &folder, const std::string &studyUid, int number,
                   const std::string &name, const std::string &id, const std::string &date)
{
    cv::Mat frames;
    for (int frame = 0; frame < 3; ++frame)
        frames.push_back(Fan().screen(3 * number + frame));
    const std::string instance = std::format("{}.{}", studyUid, number);
    return DicomBuilder({640, 480}, "MONOCHROME2", 3)
        .set(DCM_SpecificCharacterSet, "ISO_IR 192")
        .set(DCM_PatientName, name)
        .set(DCM_PatientID, id)
        .set(DCM_StudyDate, date)
        .set(DCM_StudyInstanceUID, studyUid)
        .set(DCM_SeriesInstanceUID, studyUid + ".0")
        .set(DCM_SOPInstanceUID, instance)
        .set(DCM_InstanceNumber, std::to_string(number))
        .pixels(frames)
        .save(folder / (instance + ".dcm"));
}

RealArchive::RealArchive(Kind kind, std::vector<std::string> options)
{
    const std::string folder = m_folder.path();
    if (kind == Dcmqrscp) {
        const std::string settings =
            std::format("NetworkTCPPort = {}\nMaxPDUSize = 16384\nMaxAssociations = 16\n"
                        "HostTable BEGIN\nus = (SONOGRADE, 127.0.0.1, {})\nHostTable END\n"
                        "VendorTable BEGIN\nVendorTable END\n"
                        "AETable BEGIN\nARCHIVE {} RW (200, 1024mb) ANY\nAETable END\n",
                        port, movePort, folder);
        options.insert(options.end(),
                       {"--disable-host-lookup", "--config", m_folder.write("settings", settings)});
    } else {
        const Json settings{{"StorageDirectory", folder},
                            {"IndexDirectory", folder},
                            {"HttpServerEnabled", false},
                            {"DicomAet", "ARCHIVE"},
                            {"DicomPort", port},
                            {"DicomCheckCalledAet", true},
                            {"DicomModalities", {{"us", {"SONOGRADE", "127.0.0.1", movePort}}}}};
        options.push_back(m_folder.write("settings.json", settings.dump()));
    }
    prepareTool(m_process, kind == Dcmqrscp ? "dcmqrscp" : "Orthanc", options);
    QProcessEnvironment environment = m_process.processEnvironment();
    environment.insert("LD_PRELOAD",
                       QCoreApplication::applicationDirPath() + "/../lib/libtest_loopback.so");
    environment.insert("TCP_NODELAY", "1");
    m_process.setProcessEnvironment(environment);
    // A test that crashes must not leave it running.
    m_process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
    m_process.setStandardOutputFile(QProcess::nullDevice());
    m_process.setStandardErrorFile(QString::fromStdString(m_folder / "log"));
    start();
}

void RealArchive::start()
{
    m_process.start();
    if (!QTest::qWaitFor([this] { return isListening(port); }, 20'000)) {
        stop();
        throw std::runtime_error("The archive did not start: " + readFile(m_folder / "log"));
    }
}

void RealArchive::stop()
{
    m_process.kill();
    m_process.waitForFinished();
}

Run runPacs(int port, std::vector<std::string> words)
{
    words.insert(words.begin(), "pacs");
    words.insert(words.end(), {"--json", "--host", "127.0.0.1", "--port", std::to_string(port),
                               "--called-ae", "ARCHIVE"});
    return run(words);
}

} // namespace sonograde::test
