#include "ui/common/Preferences.h"

#include "core/files/Places.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QTranslator>

namespace sonograde {

QSettings preferences()
{
    return {QString::fromStdString(dataFolder() / "preferences.ini"), QSettings::IniFormat};
}

QStringList languages()
{
    QStringList names = QDir(":/i18n").entryList({"sonograde_*.qm"});
    return names.replaceInStrings("sonograde_", "").replaceInStrings(".qm", "");
}

void applyLanguage()
{
    qDeleteAll(qApp->findChildren<QTranslator *>());
    const QString chosen = preferences().value("language").toString();
    const QLocale wanted = chosen.isEmpty() ? QLocale::system() : QLocale(chosen);
    const auto install = [](const QLocale &locale, const QString &name, const QString &folder) {
        auto *translator = new QTranslator(qApp);
        return translator->load(locale, name, "_", folder)
               && QCoreApplication::installTranslator(translator);
    };
    // English has a file too, for its plurals. The translator installed last is asked first.
    install(QLocale::English, "sonograde", ":/i18n");
    // Hong Kong writes as Taiwan does, and Singapore as the mainland.
    const QLocale spoken =
        wanted.language() == QLocale::Chinese ? QLocale(QLocale::Chinese, wanted.script()) : wanted;
    if (install(spoken, "sonograde", ":/i18n"))
        install(spoken, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    QLocale::setDefault(wanted);
}

void chooseLanguage(const QString &name)
{
    preferences().setValue("language", name);
    applyLanguage();
}

} // namespace sonograde
