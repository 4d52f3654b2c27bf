#pragma once

#include "ui/studies/Workspace.h"

#include <QStackedWidget>

namespace sonograde {

class ConclusionPane;
class Filmstrip;
class ImagePane;
class ReaderCard;
class ResultPane;
class StudyHeader;

/// The current study: filmstrip, viewer and result, under the patient's name.
class ReviewPage : public QStackedWidget
{
    Q_OBJECT

public:
    using Sections = QList<QList<QAction *>>;

    /// `openers` are offered while there is no study.
    ReviewPage(Workspace &workspace, const QList<QAction *> &openers);

    // For the menus. They are enabled only while a study is on screen.
    Sections studyActions() const;
    Sections imageActions() const;
    Sections viewActions() const;
    Sections goActions() const;
    QList<QAction *> exportActions() const { return m_exports; }
    /// Gives a button at the foot of the result to an action on the current study.
    void offer(QAction *action);
    /// The image that is selected.
    Place place() const;
    void showImage(Place place);

signals:
    void cardRequested();
    void calibrationRequested();
    void imageDisplayed();
    void exported(const QString &message);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void makeActions();
    void makeExports();
    void connectParts();
    void assign(View view);
    void choose(Choice choice, bool frameOnly);
    /// The scored panel on screen, or -1.
    int panel() const;
    void showStudy();
    void showAcquisition(std::optional<int> frame = {});
    void refresh();
    void refreshImage();

    Workspace &m_workspace;
    QList<QAction *> m_viewpoints;
    QList<QAction *> m_inclusion;
    QAction *m_cropped = nullptr;
    QList<QAction *> m_go;
    QList<QAction *> m_exports;
    StudyHeader *m_header;
    Filmstrip *m_filmstrip;
    ImagePane *m_image;
    ReaderCard *m_reader;
    ResultPane *m_result = nullptr;
    ConclusionPane *m_conclusion;
};

} // namespace sonograde
