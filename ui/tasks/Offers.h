#pragma once

#include "core/tasks/Questions.h"

#include <QCoreApplication>

namespace sonograde {

/// What comes with Sonograde for each task, as the pages list it.
class Offers
{
    Q_DECLARE_TR_FUNCTIONS(Offers)

public:
    struct Recipe
    {
        const char *name;
        QString title;
        QString about;
    };
    static std::vector<Recipe> recipes();

    struct Scores
    {
        QString title;
        std::filesystem::path table;
        std::optional<Evaluation> evaluation;
    };
    static std::vector<Scores> scoreTables();
};

} // namespace sonograde
