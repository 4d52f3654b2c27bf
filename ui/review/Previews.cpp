#include "ui/review/Previews.h"

namespace sonograde {

const Preview *Previews::want(const Case &open, const std::vector<Place> &places)
{
    m_worker.cancel();
    std::erase_if(m_made,
                  [&](const auto &each) { return std::ranges::count(places, each.first) == 0; });
    const auto make = [&, this](Place place, Preview::Detail detail) {
        const bool wanted = place == places.front();
        m_worker.run(
            [=, subject = ImageSubject(open, place.image)](Decoder &decoder, const Progress &) {
                return subject.preview(place.frame, detail, decoder);
            },
            [=, this](const Preview &preview) {
                if (detail == Preview::Steps) {
                    m_made[place] = preview;
                    m_waiting = m_waiting && !wanted;
                }
                if (wanted)
                    emit ready(preview);
            },
            [=, this](const Reason &reason) {
                m_waiting = m_waiting && !wanted;
                if (wanted)
                    emit failed(reason);
            });
    };
    const auto found = m_made.find(places.front());
    m_waiting = found == m_made.end();
    if (m_waiting)
        make(places.front(), Preview::Attention);
    for (auto place = places.begin(); place != places.end(); ++place) {
        // The two beams of a dual screen are one frame.
        if (!m_made.contains(*place) && std::find(places.begin(), place, *place) == place)
            make(*place, Preview::Steps);
    }
    return found == m_made.end() ? nullptr : &found->second;
}

void Previews::forget()
{
    m_worker.cancel();
    m_made.clear();
    m_waiting = false;
}

} // namespace sonograde
