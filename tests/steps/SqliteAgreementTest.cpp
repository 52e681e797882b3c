#include "tests/support/Support.h"
#include <QRandomGenerator>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>

using namespace twstats;
using namespace twstats::test;

namespace {

/// Builds one chain twice: as steps, and as SQL whose column "o" carries the order of the rows.
class Chain {
public:
    explicit Chain(QRandomGenerator& random) : m_random(random) {}

    std::vector<Step> steps;

    void addRandomStep()
    {
        if (m_texts.isEmpty())
            return addSort();
        switch (m_random.bounded(5)) {
        case 0:
            return addFilter();
        case 1:
            return addSort();
        case 2:
            return addGroup();
        case 3:
            return addPivot();
        default:
            return addJoin();
        }
    }

    QStringList columns() const { return m_texts + m_numbers; }
    QString sql() const { return QString("SELECT %1 FROM (%2) ORDER BY o").arg(columns().join(','), m_sql); }

private:
    QString any(const QStringList& list) { return list[m_random.bounded(int(list.size()))]; }
    void wrap(const QString& outer) { m_sql = QString(outer).replace("#", '(' + m_sql + ')'); }

    void addFilter()
    {
        if (m_random.bounded(2) == 0) {
            const FilterStep step{any(m_texts), FilterStep::Test::IsNot, {any({"p", "q", "r"})}};
            wrap(QString("SELECT * FROM # WHERE %1 IS NOT '%2'").arg(step.column, step.values[0]));
            steps.emplace_back(step);
            return;
        }
        const int test = m_random.bounded(4);
        const FilterStep step{any(m_numbers),
                              FilterStep::Test(int(FilterStep::Test::Less) + test),
                              {QString::number(m_random.bounded(-4, 8))}};
        wrap(QString("SELECT * FROM # WHERE %1 %2 %3")
                 .arg(step.column, QStringList{"<", "<=", ">", ">="}[test], step.values[0]));
        steps.emplace_back(step);
    }

    void addSort()
    {
        const SortStep step{any(columns()), m_random.bounded(2) == 0};
        wrap(QString("SELECT %1, row_number() OVER (ORDER BY %2 %3 NULLS LAST, o) AS o FROM #")
                 .arg(columns().join(','), step.column, step.descending ? "DESC" : "ASC"));
        steps.emplace_back(step);
    }

    void addGroup()
    {
        using enum Aggregate::Function;
        const QString key = any(m_texts);
        const QString column = any(m_numbers);
        const auto choice = size_t(m_random.bounded(m_isAddable ? 5 : 4));
        const QString name = column + std::array{"_min", "_max", "_count", "_distinct", ""}[choice];
        const QString call =
            QString(std::array{"min(%1)", "max(%1)", "count(%1)", "count(DISTINCT %1)", "sum(%1)"}[choice]).arg(column);
        steps.emplace_back(GroupStep{{key}, {{std::array{Min, Max, Count, Distinct, Sum}[choice], column}}});
        wrap(QString("SELECT %1, %2 AS %3, min(o) AS o FROM # GROUP BY %1").arg(key, call, name));
        m_texts = QStringList{key};
        m_numbers = QStringList{name};
        m_isAddable = choice == 4;
    }

    void addPivot()
    {
        if (m_texts.size() < 2 || !m_isAddable || std::exchange(m_hasPivot, true))
            return;
        const QString column = any(m_numbers);
        QSqlQuery values(QString("SELECT DISTINCT %1 FROM (%2)").arg(m_texts[1], m_sql));
        QStringList cells;
        QStringList names;
        while (values.next()) {
            names << (values.isNull(0) ? "blank" : values.value(0).toString());
            cells << QString("sum(CASE WHEN coalesce(%1, 'blank') = '%2' THEN %3 END) AS %2")
                         .arg(m_texts[1], names.back(), column);
        }
        if (names.isEmpty())
            return;
        steps.emplace_back(PivotStep{{m_texts[0]}, m_texts[1], {Aggregate::Function::Sum, column}, false});
        wrap(QString("SELECT %1, %2, min(o) AS o FROM # GROUP BY %1").arg(m_texts[0], cells.join(',')));
        m_texts = QStringList{m_texts[0]};
        m_numbers = names;
    }

    void addJoin()
    {
        if (std::exchange(m_hasJoin, true))
            return;
        const QString key = any(m_texts);
        steps.emplace_back(JoinStep{{}, {key}, {"k"}});
        wrap(QString("SELECT l.*, w FROM # AS l LEFT JOIN other ON l.%1 = k").arg(key));
        m_numbers << "w";
        m_isAddable = false;
    }

    QRandomGenerator& m_random;
    QString m_sql = "SELECT a, b, x, y, rowid AS o FROM t";
    QStringList m_texts{"a", "b"};
    QStringList m_numbers{"x", "y"};
    bool m_isAddable = true;
    bool m_hasJoin = false;
    bool m_hasPivot = false;
};

/// The same rows in the database's table and as delimited text. Quarters are exact in both.
QByteArray fillTable(QRandomGenerator& random)
{
    QSqlQuery().exec("DELETE FROM t");
    QByteArray text = "line,a,b,x,y\n";
    for (int row = 0, count = random.bounded(1, 40); row < count; ++row) {
        QStringList cells;
        QStringList values;
        for (int column = 0; column < 4; ++column) {
            const QString cell =
                column < 2 ? QString(QChar('p' + random.bounded(4))) : QString::number(random.bounded(-20, 40) / 4.0);
            const bool isMissing = row > 0 && random.bounded(6) == 0;
            cells << (isMissing ? "" : cell);
            values << (isMissing ? "NULL" : '\'' + cell + '\'');
        }
        QSqlQuery().exec(QString("INSERT INTO t VALUES (%1)").arg(values.join(',')));
        text += "line," + cells.join(',').toUtf8() + '\n';
    }
    return text;
}

} // namespace

class SqliteAgreementTest : public QObject {
    Q_OBJECT
private slots:
    void randomChainsAgreeWithSqlite()
    {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE");
        database.setDatabaseName(":memory:");
        QVERIFY(database.open());
        for (const char* statement :
             {"CREATE TABLE t (a TEXT, b TEXT, x REAL, y REAL)", "CREATE TABLE other (k TEXT, w REAL)",
              "INSERT INTO other VALUES ('p', 1.5), ('q', NULL), ('r', -2), (NULL, 9)"})
            QVERIFY(QSqlQuery().exec(statement));

        QRandomGenerator random(4);
        for (int round = 0; round < 600; ++round) {
            const QByteArray text = fillTable(random);
            Chain chain(random);
            for (int count = random.bounded(1, 6); count > 0; --count)
                chain.addRandomStep();
            QSqlQuery query(chain.sql());
            QVERIFY2(query.isActive(), qPrintable(query.lastError().text()));
            QStringList rows;
            while (query.next()) {
                QStringList cells;
                for (int column = 0; column < query.record().count(); ++column)
                    cells << (query.isNull(column) ? QString() : query.value(column).toString());
                rows << cells.join('|');
            }
            const Outcome outcome = outcomeOf(text, {.source = {}, .steps = chain.steps}, "k,w\np,1.5\nq,\nr,-2\n,9\n");
            QVERIFY2(!outcome.error, qPrintable(chain.sql()));
            const QString ours = flat(outcome.result(), chain.columns());
            QVERIFY2(ours == rows.join(' '),
                     qPrintable(ours + '\n' + rows.join(' ') + '\n' + chain.sql() + '\n' + text));
        }
    }
};

QTEST_GUILESS_MAIN(SqliteAgreementTest)
#include "SqliteAgreementTest.moc"
