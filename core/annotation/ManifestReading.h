#pragma once

// What a manifest's rows say, checked. Nothing here touches a library.

#include "core/labels/Manifest.h"
#include "core/library/Annotations.h"
#include "core/library/Marks.h"

namespace sonograde {

constexpr auto unnamedReader = "imported";

/// What one row says.
struct RowStatements
{
    ReferenceValues reference;
    std::vector<Annotation> labels;
    /// Where it has the label of a task other than the default.
    std::optional<Task> task;
};

/// Sees that rows which will be stored as one study do not give it two of anything.
class StudyConsistency
{
public:
    explicit StudyConsistency(const Table &table) : m_table(table) {}

    /// Throws if the row contradicts an earlier one of that `study`.
    void add(const std::string &study, std::size_t row, const RowStatements &said);

private:
    const Table &m_table;
    /// By study and subject: the first value that was given, and its row.
    std::map<std::pair<std::string, std::string>, std::pair<std::string, std::size_t>> m_first;
};

/// One for each row.
std::vector<RowStatements> readRows(const Manifest &manifest);

/// The labels of an export's `labels.csv`, each with its image's file. There need be no such table.
std::vector<std::pair<std::filesystem::path, Annotation>>
readHistory(const std::filesystem::path &file);

/// A row as JSON, under the usual spelling of the columns that we know, and with numbers that any
/// table can hold.
std::string cellsOf(const Table &table, std::size_t row, const RowStatements &said);

} // namespace sonograde
