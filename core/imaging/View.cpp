#include "core/imaging/View.h"

namespace sonograde {

std::vector<ViewGroup> groupsOf(View view)
{
    switch (view) {
    case View::A:
    case View::B:
    case View::Lll:
        return {ViewGroup::Lll};
    case View::C:
    case View::Rll:
        return {ViewGroup::Rll};
    case View::D:
    case View::Lkc:
        return {ViewGroup::Lkc};
    case View::E:
        return {ViewGroup::Lkc, ViewGroup::Sc};
    case View::F:
    case View::Sc:
        return {ViewGroup::Sc};
    case View::Unassigned:
        break;
    }
    return {ViewGroup::Unassigned};
}

} // namespace sonograde
