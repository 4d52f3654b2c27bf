#pragma once

#include "core/report/Report.h"

#include <QCoreApplication>

namespace sonograde {

/// In pixels, at 96 to the inch.
struct ReportFit
{
    int type = 12;
    int imageHeight = 180;
};

/// The names that the markup gives its pictures. The scale's only holds its place.
constexpr auto scaleResource = "scale";
QString imageResource(std::size_t index);
QString signResource(Sign sign);

/// A report's words, as Qt's rich text. Everything that goes in is escaped.
class ReportText
{
    Q_DECLARE_TR_FUNCTIONS(ReportText)

public:
    ReportText(const Report &report, const std::vector<KeyImage> &images,
               const std::vector<SignPicture> &signs, ReportFit fit, double width);

    /// `missingLetters` lists any that cannot be drawn.
    QString markup(const QString &missingLetters) const;

    /// These two are plain text.
    static QString title(const Report &report);
    static QString footer(const Report &report, int page, int pages);

private:
    QString masthead() const;
    QString age() const;
    QString patient() const;

    QString result() const;
    QString scale() const;
    QString reader() const;
    QString views() const;
    QString measurements() const;
    QString pictures() const;
    QString signs() const;
    QString model() const;

    QString heading(const QString &text) const;
    QString small(const QString &text) const;

    const Report &m_report;
    const std::vector<KeyImage> &m_images;
    const std::vector<SignPicture> &m_signs;
    ReportFit m_fit;
    double m_width;
    const ClinicalTask &m_task;
};

} // namespace sonograde
