#pragma once

#include "core/library/Record.h"
#include "core/preprocess/StepPictures.h"

#include <QCoreApplication>

namespace sonograde {

/// The core's terms in the reader's language.
class Words
{
    Q_DECLARE_TR_FUNCTIONS(Words)

public:
    static QString of(const Phrase &phrase);
    static QStringList of(const std::vector<Phrase> &phrases);
    static QString of(Grade grade);
    static QString of(Purpose purpose);
    static QString of(Tested tested);
    static QString of(Status status);
    static QString of(View view);
    static QString of(ViewGroup group);
    static QString of(Step step);
    static QString of(Stage stage);
    static QString of(ReviewState state);
    static QString of(Length length);
    static QString abbreviation(ViewGroup group);
    static QString explanation(Step step);

    static QString ofClass(Purpose purpose, int label);
    static QString duration(double seconds);
    static QString score(double value);
    /// "Mild or moderate".
    static QString either(const std::vector<Grade> &grades);
    /// The patient's name or ID; for plain pictures, the folder's or the file's name.
    static QString title(const Study &study);
    static QString title(const Identity &identity, const std::string &source);
    static QString age(int days);
    static QString date(const Identity &identity);
};

} // namespace sonograde
