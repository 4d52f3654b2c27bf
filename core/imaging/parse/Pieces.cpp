#include "core/imaging/parse/Pieces.h"

#include "core/base/File.h"
#include "core/imaging/parse/DicomFile.h"

#include <dcmtk/dcmdata/dcostrmb.h>

#include <fstream>

namespace sonograde {
namespace {

constexpr std::size_t pieceBytes = 1 << 20;

class StoredPieces : public Pieces
{
public:
    StoredPieces(const Input &input, std::int64_t offset)
        : m_name(input.name), m_stream(input.path, std::ios::binary)
    {
        if (!m_stream.seekg(offset))
            throw Error(Code::CannotRead, m_name, lastSystemError());
    }

    Piece next() override
    {
        std::string bytes(pieceBytes, '\0');
        bytes.resize(m_stream.read(bytes.data(), std::ssize(bytes)).gcount());
        const bool last = m_stream.peek() == EOF;
        if (m_stream.bad())
            throw Error(Code::CannotRead, m_name, lastSystemError());
        return {std::move(bytes), last};
    }

private:
    std::string m_name;
    std::ifstream m_stream;
};

class ConvertedPieces : public Pieces
{
public:
    ConvertedPieces(const Input &input, E_TransferSyntax syntax)
        : m_name(input.name), m_syntax(syntax), m_dicom(loadDicom(input, Extent::Whole))
    {
        if (!m_dicom.data().canWriteXfer(syntax))
            throw Error(Code::UnsupportedEncoding, m_name, DcmXfer(syntax).getXferName());
        m_dicom.data().transferInit();
    }

    Piece next() override
    {
        const OFCondition status = m_dicom.data().write(m_stream, m_syntax, EET_ExplicitLength,
                                                        nullptr, EGL_recalcGL, EPD_withoutPadding);
        if (status.bad() && status != EC_StreamNotifyClient) // That one says the buffer is full.
            throw Error(Code::Damaged, m_name, status.text());
        void *bytes = nullptr;
        offile_off_t size = 0;
        m_stream.flushBuffer(bytes, size);
        return {{static_cast<const char *>(bytes), static_cast<std::size_t>(size)}, status.good()};
    }

private:
    std::string m_name;
    E_TransferSyntax m_syntax;
    ParsedDicom m_dicom;
    std::vector<char> m_buffer = std::vector<char>(pieceBytes);
    DcmOutputBufferStream m_stream{m_buffer.data(), pieceBytes};
};

} // namespace

std::unique_ptr<Pieces> openPieces(const Input &input, const std::string &syntax)
{
    if (syntax.empty())
        return std::make_unique<StoredPieces>(input, 0);
    if (syntax == readAttributes(input).transferSyntax)
        return std::make_unique<StoredPieces>(input, dataSetOffset(input));
    return std::make_unique<ConvertedPieces>(input, DcmXfer(syntax.c_str()).getXfer());
}

} // namespace sonograde
