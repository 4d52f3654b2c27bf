#pragma once

#include "core/exchange/Tags.h"

namespace sonograde {

/// The first value of a text about the equipment. It is empty if someone has typed into it any part
/// of a name, an ID or a number that identifies the patient, the staff or the machine.
std::string equipmentText(const Header &header, const DcmTagKey &tag);

/// The scanner's maker and model as they are exported.
std::string cleanScanner(const Header &header);

} // namespace sonograde
