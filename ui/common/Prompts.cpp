#include "ui/common/Prompts.h"

#include "ui/common/Words.h"

#include <QDate>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace sonograde {
namespace {

QMessageBox *messageBox(QMessageBox::Icon icon, const QString &text,
                        QMessageBox::StandardButton button, QWidget *parent)
{
    auto *box = new QMessageBox(icon, QStringLiteral("Sonograde"), {}, button, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

QFileDialog *fileDialog(const QString &title, QWidget *parent, const Prompts::PathUse &use)
{
    auto *dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent,
                     [use](const QString &file) { use(file.toStdString()); });
    return dialog;
}

} // namespace

void Prompts::showProblem(const Reason &reason, QWidget *parent)
{
    messageBox(QMessageBox::Warning, Words::of(reason), QMessageBox::Ok, parent)->open();
}

void Prompts::tell(const QString &text, const QStringList &details, QWidget *parent)
{
    QMessageBox *box =
        messageBox(details.isEmpty() ? QMessageBox::Information : QMessageBox::Warning, text,
                   QMessageBox::Ok, parent);
    box->setDetailedText(details.join("\n\n"));
    box->open();
}

void Prompts::confirm(const QString &question, const QString &verb, QWidget *parent,
                      const std::function<void()> &agreed)
{
    QMessageBox *box = messageBox(QMessageBox::Warning, question, QMessageBox::Cancel, parent);
    QObject::connect(box->addButton(verb, QMessageBox::DestructiveRole), &QPushButton::clicked,
                     parent, agreed);
    box->setDefaultButton(QMessageBox::Cancel);
    box->open();
}

void Prompts::chooseNewFile(const QString &title, const QString &name, const QStringList &endings,
                            QWidget *parent, const PathUse &use)
{
    QFileDialog *dialog = fileDialog(title, parent, use);
    QStringList filters;
    for (const QString &ending : endings)
        filters += ending.toUpper() + " (*." + ending + ')';
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(endings.front());
    dialog->selectFile(name);
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [=](const QString &filter) {
        dialog->setDefaultSuffix(endings.value(filters.indexOf(filter)));
    });
    dialog->open();
}

void Prompts::chooseFile(const QString &title, const QString &filter, QWidget *parent,
                         const PathUse &use)
{
    QFileDialog *dialog = fileDialog(title, parent, use);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilter(filter);
    dialog->open();
}

void Prompts::chooseTable(const QString &title, QWidget *parent, const PathUse &use)
{
    chooseFile(title, tr("Tables") + " (*.csv *.tsv *.txt *.xlsx)", parent, use);
}

void Prompts::chooseFolder(const QString &title, QWidget *parent, const PathUse &use)
{
    QFileDialog *dialog = fileDialog(title, parent, use);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    dialog->open();
}

void Prompts::chooseNewFolder(const QString &title, const QString &name, QWidget *parent,
                              const PathUse &use)
{
    chooseFolder(title, parent, [=](const std::filesystem::path &place) {
        const std::string stem =
            (name + '-' + QDate::currentDate().toString(Qt::ISODate)).toStdString();
        std::filesystem::path folder = place / stem;
        std::error_code unreadable;
        for (int copy = 2; std::filesystem::exists(folder, unreadable); ++copy)
            folder = place / (stem + '-' + std::to_string(copy));
        use(folder);
    });
}

} // namespace sonograde
