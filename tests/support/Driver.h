#pragma once

// Drives the real window with keys and mouse. With SONOGRADE_SCREENSHOTS set to a folder, it leaves
// a picture of each state there.

#include "tests/support/Support.h"
#include "tests/support/WindowMain.h"
#include "ui/shell/MainWindow.h"

#include <QLabel>

namespace sonograde::test {

class Driver : public QObject
{
protected:
    /// On an empty library.
    void start();
    /// Closes the window as a user would, and opens another on the same library.
    void restart();
    void stop();

    template <typename Widget>
    Widget *find(const char *name = nullptr) const
    {
        return window->findChild<Widget *>(name ? QString(name) : QString());
    }
    /// Of a label, if it can be seen.
    QString text(const char *name) const;
    /// Of everything that can be seen in any window, titles and tool tips included.
    static QString everyText();
    const Case &current() const { return *window->workspace().current(); }
    static fs::path demoStudy(int number);

    /// To whichever window has the focus.
    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    static void type(const QString &text);
    /// The visible button with this name or text.
    void click(const QString &button) const;
    /// Between two points of the image in the viewer.
    void drag(cv::Point2d from, cv::Point2d to) const;
    bool drop(const fs::path &path) const;
    /// Answers the file dialog that is open.
    bool choose(const fs::path &path) const;
    bool settles() const;
    /// Does something that brings up another image, and waits for it.
    bool shows(const std::function<void()> &action) const;

    /// How many of the viewer's pixels are not grey.
    int colouredPixels() const;
    void photograph(const char *name, QWidget *widget = nullptr) const;

    std::optional<Scratch> scratch;
    std::unique_ptr<MainWindow> window;

private:
    void open();
    static QSize screenSize();
};

} // namespace sonograde::test
