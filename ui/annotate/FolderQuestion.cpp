#include "ui/annotate/FolderQuestion.h"

#include "ui/common/Widgets.h"

namespace sonograde {

FolderQuestion::FolderQuestion(Workspace &workspace, const std::function<void()> &regrouped)
{
    const auto answer = [this, &workspace, regrouped](bool together) {
        hide();
        workspace.store().flush();
        workspace.libraryWork().run(
            [together, folders = m_folders](Library &library, Decoder &, const Progress &progress) {
                Marks confirmed;
                confirmed.folderConfirmed = true;
                for (const StudyId &id : folders) {
                    progress.report(Stage::Writing, &id - folders.data(), folders.size());
                    if (together)
                        library.changeMarks(id, {}, confirmed);
                    else
                        separatePictures(library, id);
                }
                return true;
            },
            [regrouped](bool) { regrouped(); });
    };
    setObjectName("banner");
    QLabel *question = paragraph("");
    QHBoxLayout *row = rowOf(
        {question,
         commandButton(tr("Yes, a patient a folder"), "together", this, [=] { answer(true); }),
         commandButton(tr("No, a patient a picture"), "apart", this, [=] { answer(false); })});
    row->setContentsMargins(14, 6, 10, 6);
    row->setStretch(0, 1);
    setLayout(row);
    hide();
    connect(&workspace.list(), &StudyList::listed, this, [this, &workspace, question] {
        m_folders.clear();
        for (const Entry &entry : workspace.list().entries()) {
            if (entry.identity.studyUid.empty() && entry.identity.patientId.empty()
                && entry.images > 1 && entry.state == ReviewState::New && !entry.removed)
                m_folders.push_back(entry.id);
        }
        question->setText(
            tr("Folders of plain pictures: %L1. Is each of one patient? If a folder holds several "
               "patients' series, import a manifest that names them.")
                .arg(m_folders.size()));
        setVisible(!m_folders.empty());
    });
}

} // namespace sonograde
