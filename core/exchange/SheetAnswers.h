#pragma once

#include "core/exchange/Export.h"

namespace sonograde {

/// What a reader says of the contact sheets. An image goes by its name on them, or by its path.
struct SheetAnswers
{
    /// The names of the images that they have looked at.
    std::vector<std::string> seen;
    std::vector<std::string> exclude;
    /// `IMAGE`, for the lettering that is found; `IMAGE:X,Y,W,H`, for an area; or `all`.
    std::vector<std::string> blank;
    /// `IMAGE` or `all`. It counts only for an image that has been seen.
    std::vector<std::string> keep;
};

/// Sets each image's TextCheck. What is excluded or blanked holds for every later export under this
/// key.
void applyAnswers(std::vector<ExportStudy> &studies, const SheetAnswers &answers,
                  const Pseudonyms &pseudonyms);

} // namespace sonograde
