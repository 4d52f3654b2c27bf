#pragma once

#include "core/exchange/Export.h"
#include "ui/common/Worker.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace sonograde {

class Activity;
class ProofGrid;
class ProofPane;

/// "Export for research". It shows each image as it would leave, and writes nothing until every one
/// has been in view and the user says that none shows text.
class ExportDialog : public QDialog
{
    Q_OBJECT

public:
    explicit ExportDialog(std::vector<ExportStudy> studies, QWidget *parent = nullptr);

signals:
    /// By position among the studies given, and among that study's images.
    void textOverScanMarked(std::size_t study, std::size_t image, bool marked);
    void blanksChanged(std::size_t study, std::size_t image,
                       const std::vector<sonograde::Box> &before,
                       const std::vector<sonograde::Box> &after);
    void exported(const std::filesystem::path &folder, int images);

private:
    struct Place
    {
        std::size_t study = 0;
        std::size_t image = 0;
    };

    QLayout *makeSheet();
    QLayout *makeDestination();
    QLayout *makeTools();
    TextCheck &checkOf(int row);
    const Image &imageAt(int row) const;
    /// With `onward`, goes on to the next row afterwards.
    void prepare(int row, bool onward);
    void setBlanks(int row, const std::vector<Box> &blanks);
    void addBlanks(int row, const std::vector<Box> &more);
    void showCurrent();
    void showNextUnseen();
    int firstUnseen() const;
    void refresh();
    void write();

    std::vector<ExportStudy> m_studies;
    /// By row of the sheet.
    std::vector<Place> m_places;
    ProofGrid *m_grid;
    ProofPane *m_large;
    QPushButton *m_blank = nullptr;
    QPushButton *m_blankAll = nullptr;
    QPushButton *m_keep = nullptr;
    QPushButton *m_unblank = nullptr;
    QPushButton *m_mark;
    QLabel *m_count;
    QPushButton *m_next;
    QCheckBox *m_confirm;
    QLineEdit *m_folder;
    Activity *m_activity;
    QPushButton *m_export;
    Worker m_previews;
};

} // namespace sonograde
