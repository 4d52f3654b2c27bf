#pragma once

#include "ui/exchange/ProofPane.h"

#include <QListWidget>

namespace sonograde {

/// The contact sheet on the screen. It knows which images have been in view.
class ProofGrid : public QListWidget
{
    Q_OBJECT

public:
    ProofGrid();

    /// Its pictures are to follow.
    void addProof(const QString &caption, bool marked);
    /// One with `lettering` is held back. With no pictures, it waits for new ones. One that has
    /// several, or has had lettering, counts as seen only once it has been selected.
    void setPictures(int row, std::vector<ProofPicture> pictures,
                     std::vector<sonograde::Box> lettering);
    void setLeftOut(int row, const QString &why);
    /// Lets its lettering stay.
    void setHarmless(int row, bool harmless);

    const std::vector<ProofPicture> &pictures(int row) const { return m_proofs.at(row).pictures; }
    const std::vector<sonograde::Box> &lettering(int row) const
    {
        return m_proofs.at(row).lettering;
    }
    bool isHarmless(int row) const { return m_proofs.at(row).harmless; }
    bool isHeldBack(int row) const;
    bool isMarked(int row) const;
    bool isExported(int row) const;
    bool wasSeen(int row) const;
    void toggleMark(int row);

signals:
    void markToggled(int row, bool marked);
    /// An image has come into view for the first time.
    void seen();

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    class Delegate;
    struct Proof
    {
        QString caption;
        std::vector<ProofPicture> pictures;
        std::vector<sonograde::Box> lettering;
        QString leftOut;
        bool marked = false;
        bool harmless = false;
        bool needsACloseLook = false;
        bool seen = false;
    };

    std::vector<Proof> m_proofs;
};

} // namespace sonograde
