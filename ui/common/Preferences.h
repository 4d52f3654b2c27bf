#pragma once

#include <QSettings>

namespace sonograde {

/// The user's own choices, kept in their data folder.
QSettings preferences();

/// English, and those that there are translations for, as locale names such as `zh_CN`.
QStringList languages();
/// Installs the translations for the chosen language, or else the system's. Windows that are
/// already open keep their words.
void applyLanguage();
/// Empty follows the system.
void chooseLanguage(const QString &name);

} // namespace sonograde
