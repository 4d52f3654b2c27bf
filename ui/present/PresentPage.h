#pragma once

#include "ui/present/Deck.h"
#include "ui/present/SlideShow.h"

#include <QPointer>
#include <QStackedWidget>

class QLabel;
class QListWidget;

namespace sonograde {

class Exporter;

/// The playlist, as the room will see it. The page itself may end up on the projector, so it shows
/// no identifier either.
class PresentPage : public QStackedWidget
{
    Q_OBJECT

public:
    /// `toStudies` is offered while the playlist is empty.
    PresentPage(Workspace &workspace, QAction *toStudies);
    ~PresentPage() override;

    Deck &deck() { return m_deck; }
    /// Goes full screen once every case is prepared, unless one has still to be checked.
    void present(bool fromSelected = false);
    QAction *startAction() const { return m_start; }
    /// For the menus.
    QList<QAction *> commands() const { return m_commands; }
    QList<QAction *> exportActions() const { return m_exports; }

signals:
    void exported(const QString &message);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void makeActions();
    QWidget *makeList();
    QWidget *makePreview();
    std::vector<SlideShow::Page> pagesOf(int index) const;
    /// Of the cases that are ready.
    std::vector<SlideShow::Page> allPages() const;
    const Deck::Item *selected() const;
    void list();
    void showSelected();
    void showSlide(int row, int position);
    void startShow();
    void enableActions();

    Deck m_deck;
    Exporter *m_exporter;
    QAction *m_start = nullptr;
    QList<QAction *> m_commands;
    QList<QAction *> m_exports;
    QListWidget *m_list;
    SlideShow *m_preview;
    QLabel *m_advice;
    QLabel *m_slideNumber;
    bool m_startWhenReady = false;
    bool m_fromSelected = false;
    QPointer<SlideShow> m_show;
};

} // namespace sonograde
