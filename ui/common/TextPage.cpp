#include "ui/common/TextPage.h"

#include "ui/common/Theme.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QTextBrowser>

namespace sonograde {

void TextPage::heading(const QString &text)
{
    m_html += "<h3>" + text.toHtmlEscaped() + "</h3>";
}

void TextPage::paragraph(const QString &text)
{
    if (!text.isEmpty())
        m_html += "<p>" + text.toHtmlEscaped() + "</p>";
}

void TextPage::table(const QList<QStringList> &rows)
{
    m_html += "<table cellspacing='0' cellpadding='4'>";
    for (const QStringList &row : rows) {
        m_html += "<tr>";
        for (const QString &cell : row) {
            const QColor colour = &cell == &row.front() ? theme::muted : theme::text;
            m_html += "<td style='padding-right: 16px; color: " + colour.name() + "'>"
                      + cell.toHtmlEscaped() + "</td>";
        }
        m_html += "</tr>";
    }
    m_html += "</table>";
}

void TextPage::figures(const QList<QStringList> &rows)
{
    m_html += "<table cellspacing='0' cellpadding='5'>";
    for (qsizetype row = 0; row < rows.size(); ++row) {
        m_html += row % 2 == 1 ? "<tr bgcolor='" + theme::raised.name() + "'>" : "<tr>";
        for (const QString &cell : rows[row]) {
            m_html += (row == 0 ? "<td valign='bottom' style='color: " + theme::muted.name() + "'>"
                                : "<td style='white-space: pre'>")
                      + cell.toHtmlEscaped().replace('\n', "<br>") + "</td>";
        }
        m_html += "</tr>";
    }
    m_html += "</table>";
}

void TextPage::show(const QString &title, QSize size, QWidget *parent) const
{
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto *text = new QTextBrowser;
    text->setObjectName("textPage");
    text->document()->setDocumentMargin(16);
    text->setHtml(m_html);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto *layout = new QVBoxLayout(dialog);
    layout->addWidget(text);
    layout->addWidget(buttons);
    dialog->resize(size);
    dialog->show();
}

} // namespace sonograde
