#pragma once

// Steps of a researcher's work in the window.

#include "tests/support/Driver.h"
#include "ui/annotate/AnnotatePage.h"
#include "ui/annotate/SingleView.h"
#include "ui/evaluate/FindingsView.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QTextBrowser>

namespace sonograde::test {

class Research : public Driver
{
protected:
    static constexpr int patience = 900'000;

    Session &session() const { return find<AnnotatePage>()->session(); }
    QString page(const char *name) const { return find<QTextBrowser>(name)->toPlainText(); }

    void pick(const char *name, const QString &text) const
    {
        auto *box = find<QComboBox>(name);
        const int index = box->findText(text, Qt::MatchContains);
        QVERIFY2(index >= 0, qPrintable(text));
        box->setCurrentIndex(index);
        emit box->activated(index);
    }
    void fill(const char *name, const QString &text) const
    {
        QWidget *field = find<QWidget>(name);
        field->setFocus();
        press(Qt::Key_A, Qt::ControlModifier);
        type(text);
        press(Qt::Key_Return);
    }
    bool seesImage() const
    {
        return QTest::qWaitFor(
            [this] { return !session().loading() && find<SingleView>()->showing(); }, 20'000);
    }
    bool offers(const char *button) const
    {
        return QTest::qWaitFor(
            [=, this] {
                const auto *found = find<QPushButton>(button);
                return found && found->isVisible() && found->isEnabled();
            },
            patience);
    }
    void closeDialog() const
    {
        QApplication::activeModalWidget()->close();
        QTRY_VERIFY(!QApplication::activeModalWidget());
        window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(window.get()) && settles());
    }
    void openReport() const
    {
        press(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(offers("savePdf"));
    }
    bool hasFindings() const
    {
        return QTest::qWaitFor([this] { return find<FindingsView>()->findings().has_value(); },
                               60'000);
    }
};

} // namespace sonograde::test
