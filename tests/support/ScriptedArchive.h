#pragma once

#include "tests/support/RealArchive.h"

#include <dcmtk/dcmnet/dimse.h>

#include <map>
#include <thread>

namespace sonograde::test {

/// One association, from the archive's side.
class Call
{
public:
    Call(T_ASC_Association *association, std::string request)
        : associationRequest(std::move(request)), m_association(association)
    {}

    /// The bytes of the A-ASSOCIATE-RQ.
    const std::string associationRequest;

    /// The next request and its data set. False once the caller has gone.
    bool listen();
    DcmDataset &data() { return *m_data; }

    /// Answers the last request with `status`. The counts are those of a C-GET.
    bool answer(int status, DcmDataset *identifier = nullptr, int completed = 0, int failed = 0,
                int remaining = 0);
    /// Sends a file within a C-GET, under any UID, and gives the status that came back.
    int deliver(const fs::path &file, const std::string &instance = {});
    /// Ends a C-GET or a C-MOVE with only the counts that are given.
    void end(int status, const std::map<DcmTagKey, int> &counts);
    /// Sends an object without pixels within a C-GET, if a context has just this class and syntax.
    bool deliverAs(const char *sopClass, const char *syntax, const std::string &studyUid,
                   const std::string &instance);
    /// Sends bytes that need not be sound: the data set of a match, or a whole command.
    void sendRaw(DUL_DATAPDV kind, const std::string &bytes);

private:
    T_ASC_Association *m_association;
    T_ASC_PresentationContextID m_context = 0;
    T_DIMSE_Message m_request;
    std::unique_ptr<DcmDataset> m_data;
};

/// An archive that misbehaves to order, on loopback. `script` runs for each association, after the
/// first request has come. When it returns, the connection is dropped without a word.
/// With a null `syntax`, it accepts the first of each context.
class ScriptedArchive
{
public:
    explicit ScriptedArchive(std::function<void(Call &)> script,
                             const char *syntax = UID_LittleEndianExplicitTransferSyntax);
    ~ScriptedArchive();

    Run pacs(std::vector<std::string> words) const { return runPacs(port, std::move(words)); }

    const int port = freePort();

private:
    T_ASC_Network *m_network = nullptr;
    std::jthread m_thread;
};

} // namespace sonograde::test
