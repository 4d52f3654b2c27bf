#include "tests/support/Research.h"
#include "ui/common/Preferences.h"
#include "ui/common/Words.h"

#include <QXmlStreamReader>

using namespace sonograde;
using namespace sonograde::test;

class LanguageTest : public Research
{
    Q_OBJECT

    static QStringList placeholders(const QString &text)
    {
        QStringList found;
        for (const auto &match : QRegularExpression("%L?[1-9n]").globalMatch(text))
            found += match.captured().remove('L');
        found.sort();
        found.removeDuplicates();
        return found;
    }

    /// Buttons, and labels of one line, that are narrower than their words.
    QStringList clipped() const
    {
        // A label whose text has just changed keeps its old width until the layout that it asked
        // for, and each layout may ask its parent for another.
        constexpr int deepestNesting = 16;
        for (int level = 0; level < deepestNesting; ++level)
            QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        QStringList texts;
        for (const QWidget *widget : window->findChildren<QWidget *>()) {
            const auto *label = qobject_cast<const QLabel *>(widget);
            const bool oneLine =
                label ? !label->wordWrap()
                            && label->sizePolicy().horizontalPolicy() != QSizePolicy::Ignored
                      : qobject_cast<const QPushButton *>(widget) != nullptr;
            if (oneLine && widget->isVisible()
                && widget->width() < widget->minimumSizeHint().width())
                texts += widget->property("text").toString();
        }
        return texts;
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("language");
        QTest::newRow("simplified") << "zh_CN";
        QTest::newRow("traditional") << "zh_TW";
    }

    void everyTranslationKeepsItsPlaceholders()
    {
        QFETCH_GLOBAL(const QString, language);
        QXmlStreamReader xml(QByteArray::fromStdString(readFile(
            sourceFolder() / ("translations/sonograde_" + language + ".ts").toStdString())));
        int count = 0;
        for (QString source; !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"source")
                source = xml.readElementText();
            if (xml.name() == u"translation") {
                const QString translated =
                    xml.readElementText(QXmlStreamReader::IncludeChildElements);
                QVERIFY2(!translated.trimmed().isEmpty()
                             && placeholders(translated) == placeholders(source),
                         qPrintable(source));
                ++count;
            }
        }
        QCOMPARE_GT(count, 1000);
    }

    void everyPageAndErrorIsInTheChosenLanguageAndFits()
    {
        QFETCH_GLOBAL(const QString, language);
        start();
        chooseLanguage(language);
        restart();
        const QRegularExpression english("[a-z]{3,} [a-z]{2,} [a-z]{2,}");
        QVERIFY(!Words::of(because(Code::Damaged, "a.dcm", "it has no pixels")).contains(english));
        QVERIFY(drop(demoStudy(8)));
        press(Qt::Key_L);
        for (int page = 0; page < 6; ++page) {
            press(static_cast<Qt::Key>(Qt::Key_1 + page), Qt::ControlModifier);
            if (page == 2)
                fill("reader", "A");
            QVERIFY(settles() && (page != 2 || seesImage()) && (page != 4 || hasFindings()));
            QTest::qWait(page == 5 ? 2500 : 100);
            QCOMPARE(english.match(everyText()).captured(), QString());
            QCOMPARE(clipped().join('\n'), QString());
            photograph(qPrintable(language + '-' + QString::number(page)));
        }
        chooseLanguage({});
        QCOMPARE(Words::of(Grade::Mild), "Mild");
        stop();
    }
};

WINDOW_TEST_MAIN(LanguageTest)
#include "LanguageTest.moc"
