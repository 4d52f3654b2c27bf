#include "core/library/Database.h"

#include <QScopeGuard>
#include <QSqlError>
#include <QUuid>

namespace sonograde {
namespace {

constexpr int patienceSeconds = 30;

/// SQLite's primary result codes.
enum Failure : std::uint8_t {
    Busy = 5,
    NotWritable = 8,
    Corrupt = 11,
    Full = 13,
    NotADatabase = 26
};

} // namespace

Database::Database(const std::filesystem::path &file, std::filesystem::path library, Access access)
    : m_library(std::move(library)), m_access(access),
      m_connection(QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString()))
{
    m_connection.setDatabaseName(QString::fromStdString(file));
    m_connection.setConnectOptions("QSQLITE_BUSY_TIMEOUT=" + QString::number(1000 * patienceSeconds)
                                   + (isReadOnly() ? ";QSQLITE_OPEN_READONLY" : ""));
    if (!m_connection.open()) {
        const Reason reason = errorFor(m_connection.lastError()).reason();
        close();
        throw Error(reason);
    }
}

Database::~Database()
{
    close();
}

void Database::close()
{
    const QString name = m_connection.connectionName();
    m_connection = {};
    QSqlDatabase::removeDatabase(name);
}

Database::Rows Database::runWith(std::string_view sql, const QVariantList &cells) const
{
    QSqlQuery query(m_connection);
    query.setForwardOnly(true);
    if (!query.prepare(QString::fromUtf8(sql)))
        throw errorFor(query.lastError());
    for (const QVariant &cell : cells)
        query.addBindValue(cell);
    if (!query.exec())
        throw errorFor(query.lastError());
    return {*this, std::move(query)};
}

bool Database::Rows::next()
{
    m_column = 0;
    if (m_query.next())
        return true;
    if (m_query.lastError().isValid())
        throw m_database.errorFor(m_query.lastError());
    return false;
}

void Database::transact(const char *begin, const std::function<void()> &work) const
{
    if (m_inTransaction) {
        work();
        return;
    }
    run(begin);
    m_inTransaction = true;
    const auto ended = qScopeGuard([this] { m_inTransaction = false; });
    try {
        work();
        run("COMMIT");
    } catch (...) {
        QSqlQuery(m_connection).exec("ROLLBACK"); // SQLite may have done so already.
        throw;
    }
}

Error Database::errorFor(const QSqlError &error) const
{
    const std::filesystem::path &folder = m_library;
    const std::string cause = error.databaseText().toStdString();
    const int failure = error.nativeErrorCode().toInt() & 0xff;
    if (failure == Busy)
        return Error(Code::LibraryBusy, folder, patienceSeconds);
    if (failure == NotWritable)
        return Error(Code::LibraryReadOnly, folder);
    if (failure == Corrupt || failure == NotADatabase)
        return Error(Code::LibraryDamaged, folder, cause);
    // Want of room for its side files reaches us as an input/output error.
    std::error_code unknown;
    if (failure == Full
        || (!isReadOnly() && std::filesystem::space(folder, unknown).available < (1U << 16)))
        return Error(Code::DiskFull, folder);
    return Error(Code::CannotWrite, folder, cause);
}

} // namespace sonograde
