#pragma once

// Outlines in the format of the COCO data set, which most labelling tools write.

#include "core/labels/Labels.h"

namespace sonograde {

/// A manifest with a row for each image, whose `line` is the image's id. A category is one of the
/// names of Organ. Any other key of an image, such as `patient` or `view`, is a column. The files
/// listed under `includes` add their outlines, and any images that are new.
Table readCoco(const std::filesystem::path &file);

/// Of each row, its file, patient and view, and its outlines.
void writeCoco(const std::filesystem::path &file, const std::vector<Labels> &rows);

} // namespace sonograde
