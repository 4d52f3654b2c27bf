#pragma once

#include <QListWidget>

namespace sonograde {

/// The contact sheet on the screen. It knows which images have been in view.
class ProofGrid : public QListWidget
{
    Q_OBJECT

public:
    /// What a proof is kept as: thousands must fit in memory.
    static QByteArray compressed(const QImage &picture);

    ProofGrid();

    /// Its picture is to follow.
    void addProof(const QString &caption, bool marked);
    /// A `doubtful` one seems to show text, and counts as seen only once it has been selected.
    void setPicture(int row, const QByteArray &picture, bool doubtful);
    void setLeftOut(int row, const QString &why);

    QImage picture(int row) const;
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
        QByteArray picture;
        QString leftOut;
        bool marked = false;
        bool doubtful = false;
        bool seen = false;
    };

    std::vector<Proof> m_proofs;
};

} // namespace sonograde
