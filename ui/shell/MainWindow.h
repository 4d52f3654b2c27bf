#pragma once

#include "ui/studies/Workspace.h"

#include <QMainWindow>

class QStackedWidget;

namespace sonograde {

class ReviewPage;

/// The rail, the pages, the menus and the status bar.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Workspace &workspace() { return m_workspace; }
    void openDemo();

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    enum Page : std::uint8_t { Studies, Review };

    QList<QAction *> makeFileMenu();
    void makeOtherMenus();
    QWidget *makeRail();
    void makeStatusBar();
    void showPage(Page page);
    void showCard();

    Workspace m_workspace;
    QStackedWidget *m_pages;
    ReviewPage *m_review = nullptr;
    QList<QAction *> m_pageActions;
};

} // namespace sonograde
