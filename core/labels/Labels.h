#pragma once

#include "core/anatomy/Organs.h"
#include "core/assessment/Task.h"
#include "core/imaging/Study.h"
#include "core/tables/Table.h"

#include <map>

namespace sonograde {

// What is known of an image, and the only code that turns it into a manifest's cells and back.

/// What other tests found.
struct ReferenceValues
{
    std::optional<double> histologyPercent;
    /// For a biopsy that was reported without a percentage.
    std::optional<Grade> histologyGrade;
    std::optional<double> pdffPercent;
    /// In decibels a metre.
    std::optional<double> cap;
    std::optional<bool> biliaryAtresia;

    std::optional<Grade> biopsyGrade() const
    {
        return histologyPercent ? gradeOf(*histologyPercent, histologyCutoffs) : histologyGrade;
    }
    bool operator==(const ReferenceValues &) const = default;
};

/// Of a dual screen.
enum class Side : std::uint8_t { Left, Right };

constexpr auto namesOf(Side)
{
    return std::to_array<std::string_view>({"left", "right"});
}

// The values of `reference` that Sonograde knows.
constexpr auto byHistology = "histology";
constexpr auto byPdff = "pdff";
constexpr auto byReader = "reader";
constexpr auto byReaderAfterModel = "reader-after-model";

/// One row of a manifest. docs/training.md says what each column means. Positions are in the file's
/// own pixels.
struct Labels
{
    std::string file;
    std::string patient;
    std::string study;
    std::string acquisition;
    std::string scanner;
    /// Without these, the row stands for a clip's sampled frames, and for both panels.
    std::optional<int> frame;
    std::optional<Side> panel;
    View view = View::Unassigned;
    bool excluded = false;
    std::optional<Box> box;
    /// In a cell, each is its organ and then x and y of each corner: `kidney 10 20 40 20 25 60; …`.
    std::vector<OrganOutline> outlines;
    std::optional<bool> qualifying;
    /// The label was given beside a model's proposal.
    std::optional<bool> viewAfterModel;
    std::optional<bool> qualifyingAfterModel;
    /// The position among each task's classes.
    std::map<Task, std::optional<int>> classes;
    /// Where the class and the percentage of fat came from.
    std::string reference;
    std::optional<double> fatPercent;
    std::optional<double> pdffPercent;
    std::optional<double> cap;

    /// Cells of columns that Sonograde does not know, in order.
    std::vector<std::pair<std::string, std::string>> others;
    /// By column, our word for what was read, and the user's: "moderate" and "2". A label that has
    /// not changed is written as it came.
    std::map<std::string, std::pair<std::string, std::string>> spellings;

    bool isBy(const char *source) const { return Table::sameName(reference, source); }
    bool hasKnownReference() const
    {
        return std::ranges::any_of(std::array{byHistology, byPdff, byReader, byReaderAfterModel},
                                   [&](const char *source) { return isBy(source); });
    }

    /// The one list of columns. `box` stands for box_x, box_y, box_width and box_height.
    static void columns(auto &self, auto &&column)
    {
        column("file", self.file);
        column("patient", self.patient);
        column("study", self.study);
        column("scanner", self.scanner);
        column("acquisition", self.acquisition);
        column("frame", self.frame);
        column("panel_side", self.panel);
        column("view", self.view);
        for (const Task task : allTasks())
            column(clinical(task).labelColumn,
                   std::pair<const ClinicalTask &, std::optional<int> &>(clinical(task),
                                                                         self.classes[task]));
        column("fat_percent", self.fatPercent);
        column("reference", self.reference);
        column("pdff_percent", self.pdffPercent);
        column("cap", self.cap);
        column("qualifying", self.qualifying);
        column("box", self.box);
        column("organ_outlines", self.outlines);
        column("view_after_model", self.viewAfterModel);
        column("qualifying_after_model", self.qualifyingAfterModel);
        column("excluded", self.excluded);
    }
};

/// In order, as a manifest has them.
std::vector<std::string> labelColumns();

/// Throws for a cell that its column cannot hold. Given `only` some columns, it reads no other, so
/// that a fault in a column which is not needed stops nothing.
Labels readLabels(const Table &table, std::size_t row,
                  std::initializer_list<std::string_view> only = {});

/// A row as the library takes it in: with what other tests found apart from what a reader said.
std::pair<Labels, ReferenceValues> readLabelsAndReference(const Table &table, std::size_t row);

/// The `leading` columns come first, even if they are empty. Any other of ours that is empty
/// throughout is left out.
Table writeLabels(const std::vector<Labels> &rows, const std::vector<std::string> &leading = {});

/// Without any text that a person typed freely, and with positions in the image's square pixels.
Labels forExport(Labels labels, const Image &image);

} // namespace sonograde
