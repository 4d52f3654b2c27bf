#pragma once

// Qt Sql, with our types and our errors. Only core/library includes this.

#include "core/base/Json.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

namespace sonograde {

/// Bytes that need not be text, such as a path.
struct Blob
{
    std::string bytes;
};

/// One connection, for one thread.
class Database
{
public:
    class Rows
    {
    public:
        /// Moves to the first row, and then to each next one.
        bool next();

        /// Reads the next column into each of `values`.
        template <typename... Values>
        void read(Values &...values)
        {
            (convert(m_query.value(m_column++), values), ...);
        }

    private:
        friend class Database;
        Rows(const Database &database, QSqlQuery query)
            : m_database(database), m_query(std::move(query))
        {}

        template <typename T>
        static void convert(const QVariant &cell, T &value)
        {
            if constexpr (detail::Optional<T>) {
                value.reset();
                if (!cell.isNull())
                    convert(cell, value.emplace());
            } else if constexpr (Named<T>) {
                value = named<T>(cell.toString().toStdString()).value();
            } else if constexpr (std::is_same_v<T, std::string>) {
                value = cell.toByteArray().toStdString();
            } else {
                value = cell.value<T>();
            }
        }

        const Database &m_database;
        QSqlQuery m_query;
        int m_column = 0;
    };

    enum Access : std::uint8_t { ReadWrite, ReadOnly };

    /// Errors name the `library`, which is not always where the `file` is.
    Database(const std::filesystem::path &file, std::filesystem::path library,
             Access access = ReadWrite);
    ~Database();
    Database(const Database &) = delete;
    Database &operator=(const Database &) = delete;

    bool isReadOnly() const { return m_access == ReadOnly; }

    /// Each `?` in `sql` stands for one of `values`, which are never read as SQL.
    template <typename... Values>
    Rows run(std::string_view sql, const Values &...values) const
    {
        return runWith(sql, {cellOf(values)...});
    }
    Rows runWith(std::string_view sql, const QVariantList &cells) const;

    /// The first column of each row.
    template <typename T, typename... Values>
    std::vector<T> column(std::string_view sql, const Values &...values) const
    {
        std::vector<T> cells;
        for (Rows rows = run(sql, values...); rows.next();)
            rows.read(cells.emplace_back());
        return cells;
    }
    template <typename T, typename... Values>
    T value(std::string_view sql, const Values &...values) const
    {
        return column<T>(sql, values...).at(0);
    }

    /// All of `work` is on disk once this returns, or none of it if it throws. Calls may nest.
    void write(const std::function<void()> &work) const { transact("BEGIN IMMEDIATE", work); }
    /// `work` sees the database as it was at one moment.
    void read(const std::function<void()> &work) const { transact("BEGIN", work); }

private:
    template <typename T>
    static QVariant cellOf(const T &value)
    {
        if constexpr (detail::Optional<T>)
            return value ? cellOf(*value) : QVariant();
        else if constexpr (Named<T>)
            return cellOf(std::string(nameOf(value)));
        else if constexpr (std::is_same_v<T, Blob>)
            return QByteArray::fromStdString(value.bytes);
        else if constexpr (std::is_integral_v<T>)
            return static_cast<qlonglong>(value);
        else if constexpr (std::is_floating_point_v<T>)
            return value;
        else
            return QString::fromStdString(value);
    }

    void transact(const char *begin, const std::function<void()> &work) const;
    Error errorFor(const QSqlError &error) const;
    void close();

    std::filesystem::path m_library;
    Access m_access;
    QSqlDatabase m_connection;
    mutable bool m_inTransaction = false;
};

} // namespace sonograde
