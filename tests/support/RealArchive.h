#pragma once

#include "tests/support/Tools.h"

namespace sonograde::test {

int freePort();
bool isListening(int port);
/// `sonograde pacs --json`, with `words`, for ARCHIVE on that port of this machine.
Run runPacs(int port, std::vector<std::string> words);

/// A three-frame ultrasound clip whose UID is the study's, a dot and its number.
fs::path writeClip(const fs::path &folder, const std::string &studyUid, int number,
                   const std::string &name = "Doe^Jane", const std::string &id = "P1",
                   const std::string &date = "20240301");

/// A real archive called ARCHIVE, on a free port of the loopback interface, for as long as this
/// lives. It knows SONOGRADE at `movePort`.
class RealArchive
{
public:
    enum Kind : std::uint8_t { Dcmqrscp, Orthanc };

    explicit RealArchive(Kind kind = Dcmqrscp, std::vector<std::string> options = {});
    ~RealArchive() { stop(); }

    void start();
    void stop();
    Run pacs(std::vector<std::string> words) const { return runPacs(port, std::move(words)); }

    const int port = freePort();
    const int movePort = freePort();

private:
    Scratch m_folder;
    QProcess m_process;
};

} // namespace sonograde::test
