#pragma once

#include "core/imaging/Import.h"

namespace sonograde {

// Which studies lack a file. A result from part of a study can be the opposite of the whole's.

/// Completes `files` from what DICOMDIRs list: those among the files, and those in the folders
/// above `paths`. A damaged file gains its identity, and a missing one gains an entry.
void reconcileWithIndexes(std::vector<Description> &files, std::vector<Image> listed,
                          const std::vector<std::filesystem::path> &paths, Decoder &decoder);

/// Counts each of the `unread` files against the studies that it may belong to: by its header or
/// its DICOMDIR entry, or else by the nearest folder that it shares with a study.
void attributeUnreadFiles(Import &import, const std::vector<Description> &unread,
                          Pictures pictures);

// An export or a retrieve that lacks files leaves a mark among the rest, so that every later import
// knows.
bool isIncompleteMark(const std::filesystem::path &file);
std::optional<std::filesystem::path> incompleteMarkIn(const std::filesystem::path &folder);
/// Returns the file that it wrote.
std::filesystem::path markIncomplete(const std::filesystem::path &folder);

} // namespace sonograde
