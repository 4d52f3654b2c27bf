#pragma once

#include "core/library/Playlist.h"
#include "ui/common/ResultText.h"
#include "ui/viewer/Preview.h"

#include <QPicture>

namespace sonograde {

enum class Slide : std::uint8_t { Image, Steps, Attention, Score, Reference, Chart };

/// An item of the playlist, ready to be shown. Every picture in it is already cut down to its
/// beams, and its words come from us: it holds no name, ID, date, path or free text to leak.
struct Exhibit
{
    /// Why it cannot be shown. It may name a file, so it is never put on a slide.
    std::optional<Reason> problem;
    /// Of what the room would see of the patient. It changes with the image or its outline.
    std::string digest;
    /// StoredResult::outcome().
    std::string outcome;
    bool simulated = false;

    Layers image;
    std::vector<std::pair<Step, Layers>> steps;
    /// Without an overlay where there is no map.
    Layers attention;
    QString attentionCaption;
    ResultText result;
    QPicture scores = QPicture();
    QStringList reference;
    /// For playing a clip. Each frame must go through the stencil's hideText(), and
    /// Layers::within().
    std::optional<ImageSubject> subject;
    /// The image's place in its study, and the frame that stands for it.
    int position = 0;
    int frame = 0;
    Stencil stencil;
    QByteArray chart;

    std::vector<Slide> slides() const;
};

/// All but `scores`, which only the window's thread can draw.
Exhibit exhibitOf(const Case &scored, int image, FrameSource &source);

} // namespace sonograde
