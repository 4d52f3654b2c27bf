#include "tests/support/Driver.h"

#include "core/files/Places.h"
#include "ui/review/ImagePane.h"
#include "ui/review/ReviewPage.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QSignalSpy>

#include <format>

namespace sonograde::test {

QSize Driver::screenSize()
{
    // A 4K screen is run at twice the scale.
    return qApp->devicePixelRatio() > 1 ? QSize(1920, 1080) : QSize(1366, 768);
}

void Driver::start()
{
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    scratch.emplace();
    qputenv("SONOGRADE_DATA", (*scratch / "data").string());
    open();
}

void Driver::open()
{
    window = std::make_unique<MainWindow>(*scratch / "library");
    window->resize(screenSize());
    window->show();
    window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(window.get()));
    QVERIFY(settles());
}

void Driver::restart()
{
    QVERIFY(window->close());
    window.reset();
    open();
}

void Driver::stop()
{
    const QSize size = window->size();
    window.reset();
    QCOMPARE(size, screenSize()); // Nothing may force it off a small screen.
}

QString Driver::text(const char *name) const
{
    return find<QLabel>(name)->isVisible() ? find<QLabel>(name)->text() : "";
}

QString Driver::everyText()
{
    QStringList texts;
    for (const QWidget *widget : QApplication::allWidgets()) {
        if (!widget->isVisible())
            continue;
        texts << widget->windowTitle() << widget->toolTip();
        for (const char *property : {"text", "plainText", "currentText"})
            texts << widget->property(property).toString();
        if (const auto *view = qobject_cast<const QAbstractItemView *>(widget)) {
            const QAbstractItemModel &model = *view->model();
            for (int row = 0; row < model.rowCount(); ++row) {
                for (QModelIndex cell = model.index(row, 0); cell.isValid();
                     cell = cell.siblingAtColumn(cell.column() + 1))
                    texts << cell.data().toString() << cell.data(Qt::ToolTipRole).toString();
            }
        }
    }
    texts.removeAll(QString());
    return texts.join('\n');
}

fs::path Driver::demoStudy(int number)
{
    return bundledFolder("demo") / "studies"
           / std::format("SIM-0-{:03}{}", number, number == 8 ? "-c" : "");
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(QGuiApplication::focusWindow(), key, modifiers);
}

void Driver::type(const QString &text)
{
    for (const QChar letter : text)
        QTest::keyClick(QGuiApplication::focusWindow(), letter.toLatin1());
}

void Driver::click(const QString &button) const
{
    QApplication::processEvents();
    for (auto *each : window->findChildren<QAbstractButton *>()) {
        if (!each->isVisible() || (each->objectName() != button && each->text() != button))
            continue;
        for (auto *area : window->findChildren<QScrollArea *>()) {
            if (area->isAncestorOf(each))
                area->ensureWidgetVisible(each);
        }
        QVERIFY2(each->isEnabled(), qPrintable(button));
        QTest::mouseClick(each, Qt::LeftButton, {}, {8, each->height() / 2});
        return;
    }
    QFAIL(qPrintable("There is no button " + button));
}

void Driver::drag(cv::Point2d from, cv::Point2d to) const
{
    const auto *viewer = find<Viewer>("viewer");
    const auto onScreen = [&](cv::Point2d point) {
        return viewer->mapTo(window.get(), viewer->positionOf(point)).toPoint();
    };
    QTest::mousePress(window->windowHandle(), Qt::LeftButton, {}, onScreen(from));
    QTest::mouseMove(window->windowHandle(), onScreen((from + to) / 2));
    QTest::mouseRelease(window->windowHandle(), Qt::LeftButton, {}, onScreen(to));
}

bool Driver::drop(const fs::path &path) const
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(QString::fromStdString(path))});
    QDragEnterEvent enter({9, 9}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton,
                          Qt::ShiftModifier);
    QDropEvent release({9, 9}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton,
                       Qt::ShiftModifier);
    QApplication::sendEvent(window.get(), &enter);
    QApplication::sendEvent(window.get(), &release);
    return release.dropAction() == Qt::CopyAction && settles();
}

bool Driver::choose(const fs::path &path) const
{
    const auto asking = [] {
        return qobject_cast<QFileDialog *>(QApplication::activeModalWidget());
    };
    if (!QTest::qWaitFor([&] { return asking() != nullptr; }, 30'000))
        return false;
    QFileDialog *dialog = asking();
    dialog->findChild<QLineEdit *>("fileNameEdit")->setText(QString::fromStdString(path));
    static_cast<QDialog *>(dialog)->accept();
    window->activateWindow();
    return settles()
           && (QApplication::activeModalWidget() || QTest::qWaitForWindowActive(window.get()));
}

bool Driver::settles() const
{
    return QTest::qWaitFor(
        [this] {
            return window->workspace().settled()
                   && (!find<ImagePane>()->isVisible() || find<ImagePane>()->settled());
        },
        120'000);
}

bool Driver::shows(const std::function<void()> &action) const
{
    const QSignalSpy shown(find<ReviewPage>(), &ReviewPage::imageDisplayed);
    action();
    return QTest::qWaitFor([&] { return !shown.isEmpty(); }, 10'000) && settles();
}

int Driver::colouredPixels() const
{
    const QImage picture = find<Viewer>("viewer")->snapshot();
    int count = 0;
    for (int i = 0; i < picture.width() * picture.height(); ++i)
        count += picture.pixelColor(i % picture.width(), i / picture.width()).hsvSaturation() > 60
                     ? 1
                     : 0;
    return count;
}

void Driver::photograph(const char *name, QWidget *widget) const
{
    if (const QString folder = qEnvironmentVariable("SONOGRADE_SCREENSHOTS"); !folder.isEmpty()) {
        QTest::qWait(200);
        (widget ? widget : window.get())->grab().save(folder + '/' + name + ".png");
    }
}

} // namespace sonograde::test
