#pragma once

#include "core/tasks/samples/Scanner.h"

namespace sonograde {

/// An infant who does not exist. The same numbers always give the same one.
struct SimulatedInfant
{
    int cohort = 0;
    int number = 0;
    bool biliaryAtresia = false;
};

struct BoxedScreen
{
    Screen screen;
    Box gallbladder;
};

/// The fasted gallbladder along its length, with a linear probe. In atresia it is small, with an
/// irregular lumen and an indistinct wall. Each `acquisition` moves the probe a little.
BoxedScreen scanGallbladder(const SimulatedInfant &infant, int acquisition,
                            const std::string &caption);

} // namespace sonograde
