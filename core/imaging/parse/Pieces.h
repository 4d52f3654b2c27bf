#pragma once

#include "core/imaging/parse/Reader.h"

namespace sonograde {

struct Piece
{
    std::string bytes;
    bool last = false;
};

/// A file's bytes, a megabyte at a time.
class Pieces
{
public:
    virtual ~Pieces() = default;
    virtual Piece next() = 0;
};

/// See Decoder::stream().
std::unique_ptr<Pieces> openPieces(const Input &input, const std::string &syntax);

} // namespace sonograde
