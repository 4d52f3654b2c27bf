#pragma once

#include "core/exchange/Association.h"

namespace sonograde {

constexpr auto getModel = UID_GETStudyRootQueryRetrieveInformationModel;

/// What a C-GET proposes, a list for each association.
///
/// A context settles on one transfer syntax, so each class of image needs one for each syntax that
/// can be read, if an archive is not to convert anything. That is more than the 128 that an
/// association holds. The first list has what scanners usually write, and the others have the rest.
std::vector<std::vector<Proposal>> getContexts();

} // namespace sonograde
