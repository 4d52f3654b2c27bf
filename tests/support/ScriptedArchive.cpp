#include "tests/support/ScriptedArchive.h"

#include <dcmtk/dcmdata/dcfilefo.h>
#include <dcmtk/dcmnet/dcmtrans.h>
#include <dcmtk/oflog/oflog.h>

namespace sonograde::test {
namespace {

constexpr int patience = 20;

void acceptAll(T_ASC_Association *association, const char *only)
{
    for (int i = 0; i < ASC_countPresentationContexts(association->params); ++i) {
        T_ASC_PresentationContext offered{};
        ASC_getPresentationContext(association->params, i, &offered);
        const char *syntax = only ? only : offered.proposedTransferSyntaxes[0];
        if (std::any_of(offered.proposedTransferSyntaxes,
                        offered.proposedTransferSyntaxes + offered.transferSyntaxCount,
                        [&](std::string_view each) { return each == syntax; }))
            ASC_acceptPresentationContext(association->params, offered.presentationContextID,
                                          syntax, offered.proposedRole);
        else
            ASC_refusePresentationContext(association->params, offered.presentationContextID,
                                          ASC_P_TRANSFERSYNTAXESNOTSUPPORTED);
    }
    ASC_acknowledgeAssociation(association);
}

} // namespace

bool Call::listen()
{
    const OFCondition status = DIMSE_receiveCommand(m_association, DIMSE_NONBLOCKING, patience,
                                                    &m_context, &m_request, nullptr);
    if (status == DUL_PEERREQUESTEDRELEASE)
        ASC_acknowledgeRelease(m_association);
    if (status.bad() || m_request.CommandField == DIMSE_C_ECHO_RQ
        || m_request.CommandField == DIMSE_C_CANCEL_RQ)
        return status.good();
    DcmDataset *data = nullptr;
    const bool came = DIMSE_receiveDataSetInMemory(m_association, DIMSE_NONBLOCKING, patience,
                                                   &m_context, &data, nullptr, nullptr)
                          .good();
    m_data.reset(data);
    return came;
}

bool Call::answer(int status, DcmDataset *identifier, int completed, int failed, int remaining)
{
    const auto code = static_cast<DIC_US>(status);
    if (m_request.CommandField == DIMSE_C_FIND_RQ) {
        T_DIMSE_C_FindRSP response{.DataSetType = DIMSE_DATASET_NULL, .DimseStatus = code};
        return DIMSE_sendFindResponse(m_association, m_context, &m_request.msg.CFindRQ, &response,
                                      identifier, nullptr)
            .good();
    }
    if (m_request.CommandField == DIMSE_C_STORE_RQ) {
        T_DIMSE_C_StoreRSP response{.DataSetType = DIMSE_DATASET_NULL, .DimseStatus = code};
        return DIMSE_sendStoreResponse(m_association, m_context, &m_request.msg.CStoreRQ, &response,
                                       nullptr)
            .good();
    }
    T_DIMSE_C_GetRSP response{.DataSetType = DIMSE_DATASET_NULL,
                              .DimseStatus = code,
                              .NumberOfRemainingSubOperations = static_cast<DIC_US>(remaining),
                              .NumberOfCompletedSubOperations = static_cast<DIC_US>(completed),
                              .NumberOfFailedSubOperations = static_cast<DIC_US>(failed)};
    return DIMSE_sendGetResponse(m_association, m_context, &m_request.msg.CGetRQ, &response,
                                 identifier, nullptr)
        .good();
}

int Call::deliver(const fs::path &file, const std::string &instance)
{
    T_DIMSE_C_StoreRQ request{m_association->nextMsgID++, UID_UltrasoundMultiframeImageStorage,
                              DIMSE_PRIORITY_MEDIUM, DIMSE_DATASET_PRESENT};
    (instance.empty() ? tagOf(file, DCM_SOPInstanceUID) : instance)
        .copy(request.AffectedSOPInstanceUID, DIC_UI_LEN);
    T_DIMSE_C_StoreRSP response{.DataSetType = DIMSE_DATASET_NULL};
    DcmDataset *detail = nullptr;
    const OFCondition status = DIMSE_storeUser(
        m_association,
        ASC_findAcceptedPresentationContextID(m_association, request.AffectedSOPClassUID), &request,
        file.c_str(), nullptr, nullptr, nullptr, DIMSE_NONBLOCKING, patience, &response, &detail);
    delete detail;
    return status.good() ? response.DimseStatus : -1;
}

void Call::end(int status, const std::map<DcmTagKey, int> &counts)
{
    const bool move = m_request.CommandField == DIMSE_C_MOVE_RQ;
    std::map<DcmTagKey, int> elements = counts;
    elements.insert({{DCM_CommandField, move ? DIMSE_C_MOVE_RSP : DIMSE_C_GET_RSP},
                     {DCM_MessageIDBeingRespondedTo, 1},
                     {DCM_CommandDataSetType, DIMSE_DATASET_NULL},
                     {DCM_Status, status}});
    std::vector<int> words{0, 0, 4, 0, 10 * static_cast<int>(elements.size()), 0};
    for (const auto &[tag, value] : elements)
        words.insert(words.end(), {0, tag.getElement(), 2, 0, value});
    std::string bytes;
    for (const int word : words)
        bytes += {static_cast<char>(word & 0xFF), static_cast<char>(word >> 8)};
    sendRaw(DUL_COMMANDPDV, bytes);
}

bool Call::deliverAs(const char *sopClass, const char *syntax, const std::string &studyUid,
                     const std::string &instance)
{
    T_ASC_PresentationContext context{};
    const auto id = ASC_findAcceptedPresentationContextID(m_association, sopClass, syntax);
    if (ASC_findAcceptedPresentationContext(m_association->params, id, &context).bad()
        || std::string_view(context.acceptedTransferSyntax) != syntax
        || context.proposedRole != ASC_SC_ROLE_SCP)
        return false;
    DcmDataset data;
    data.putAndInsertString(DCM_SOPClassUID, sopClass);
    data.putAndInsertString(DCM_SOPInstanceUID, instance.c_str());
    data.putAndInsertString(DCM_StudyInstanceUID, studyUid.c_str());
    T_DIMSE_C_StoreRQ request{m_association->nextMsgID++, "", DIMSE_PRIORITY_MEDIUM,
                              DIMSE_DATASET_PRESENT};
    std::string_view(sopClass).copy(request.AffectedSOPClassUID, DIC_UI_LEN);
    instance.copy(request.AffectedSOPInstanceUID, DIC_UI_LEN);
    T_DIMSE_C_StoreRSP response{.DataSetType = DIMSE_DATASET_NULL};
    return DIMSE_storeUser(m_association, id, &request, nullptr, &data, nullptr, nullptr,
                           DIMSE_NONBLOCKING, patience, &response, nullptr)
               .good()
           && response.DimseStatus == STATUS_Success;
}

void Call::sendRaw(DUL_DATAPDV kind, const std::string &bytes)
{
    using namespace std::string_literals;
    if (kind == DUL_DATASETPDV) // A pending C-FIND response, which announces it.
        sendRaw(DUL_COMMANDPDV, "\0\0\0\0\4\0\0\0\x28\0\0\0"
                                "\0\0\0\1\2\0\0\0\x20\x80"
                                "\0\0\x20\1\2\0\0\0\1\0"
                                "\0\0\0\x08\2\0\0\0\1\0"
                                "\0\0\0\x09\2\0\0\0\0\xFF"s);
    constexpr std::size_t most = 16'000;
    for (std::size_t at = 0; at < bytes.size(); at += most) {
        std::string part = bytes.substr(at, most);
        DUL_PDV value{part.size(), m_context, kind, at + most >= bytes.size(), part.data()};
        DUL_PDVLIST list{1, nullptr, 0, {}, &value};
        if (DUL_WritePDVs(&m_association->DULassociation, &list).bad())
            return;
    }
}

ScriptedArchive::ScriptedArchive(std::function<void(Call &)> script, const char *syntax)
{
    OFLog::configure(OFLogger::OFF_LOG_LEVEL);
    dcmDisableGethostbyaddr.set(OFTrue);
    if (ASC_initializeNetwork(NET_ACCEPTOR, port, patience, &m_network).bad() || !isListening(port))
        throw std::runtime_error("The scripted archive is not listening on loopback");
    m_thread =
        std::jthread([this, script = std::move(script), syntax](const std::stop_token &stop) {
            while (!stop.stop_requested()) {
                T_ASC_Association *association = nullptr;
                void *request = nullptr;
                unsigned long size = 0;
                if (ASC_receiveAssociation(m_network, &association, ASC_DEFAULTMAXPDU, &request,
                                           &size, OFFalse, DUL_NOBLOCK, 1)
                        .good()) {
                    acceptAll(association, syntax);
                    if (Call call(association, {static_cast<char *>(request), size}); call.listen())
                        script(call);
                }
                delete[] static_cast<char *>(request);
                ASC_dropAssociation(association);
                ASC_destroyAssociation(&association);
            }
        });
}

ScriptedArchive::~ScriptedArchive()
{
    m_thread = {};
    ASC_dropNetwork(&m_network);
}

} // namespace sonograde::test
