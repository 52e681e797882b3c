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

/// Months and years for three places, a total of the places in each period, and a flow, a stock and a rate.
QByteArray fillCube(QRandomGenerator& random)
{
    QSqlQuery().exec("DELETE FROM cube");
    QByteArray text = "period,place,flow,stock,rate\n";
    const auto add = [&](int year, int month, const QString& place, int flow, int stock) {
        const QString period = QString::number(year) + (month > 0 ? QString("M%1").arg(month, 2, 10, QChar('0')) : "");
        const QString figures = QString("%1,%2,%3").arg(flow).arg(stock).arg(random.bounded(1, 40) / 4.0);
        text += (period + ',' + place + ',' + figures + '\n').toUtf8();
        QSqlQuery().exec(QString("INSERT INTO cube VALUES ('%1', %2, %3, '%4', %5)")
                             .arg(period)
                             .arg(year)
                             .arg(month)
                             .arg(place, figures));
    };
    for (int year = 2020; year <= 2022; ++year) {
        for (int month = 0; month <= 12; ++month) {
            int flows = 0;
            int stocks = 0;
            for (const char* place : {"p", "q", "r"}) {
                if (*place == 'r' && random.bounded(12) == 0)
                    continue;
                const int flow = random.bounded(1, 900);
                const int stock = random.bounded(1000, 9000);
                add(year, month, place, flow, stock);
                flows += flow;
                stocks += stock;
            }
            add(year, month, "總計", flows, stocks);
        }
    }
    return text;
}

/// One question about the cube, as steps and as SQL that spells the rules out.
struct CubeQuestion {
    std::vector<Step> steps;
    QStringList columns;
    QString sql;
};

CubeQuestion randomCubeQuestion(QRandomGenerator& random)
{
    using enum Aggregate::Function;
    using Test = FilterStep::Test;
    const int first = random.bounded(2020, 2023);
    const int last = random.bounded(first, 2023);
    const QStringList places =
        std::array{QStringList{"p", "q", "r", "總計"}, QStringList{"p", "r"}, QStringList{"總計"}}[random.bounded(3U)];
    const std::vector<Step> filters{
        FilterStep{"period", Test::Between, {QString::number(first), QString::number(last)}},
        FilterStep{"place", Test::Is, places}};
    // Months outnumber years, and the total counts only when it is all that was asked for.
    const QString picked = QString("place IN ('%1')").arg(places.join("','"));
    const QString parts = QString("month > 0 AND %1 AND (place != '總計' OR %2)").arg(picked).arg(places.size() == 1);
    const QString years = QString("year BETWEEN %1 AND %2").arg(first).arg(last);
    const QString rows = QString("(SELECT *, rowid AS o FROM cube WHERE %1 AND %2)").arg(parts, years);

    const std::vector<CubeQuestion> questions{
        {{GroupStep{{"place"}, {{Sum, "flow"}, {Max, "rate"}}}, SortStep{"place"}},
         {"place", "flow", "rate_max"},
         "SELECT place, sum(flow), max(rate) FROM # GROUP BY place ORDER BY place"},
        {{GroupStep{{"place"}, {{Sum, "stock"}}}},
         {"period", "place", "stock"},
         QString("SELECT period, place, stock FROM # WHERE period = '%1M12' ORDER BY o").arg(last)},
        {{GroupStep{{"period"}, {{Sum, "flow"}, {Sum, "stock"}}}},
         {"period", "flow", "stock"},
         "SELECT period, sum(flow), sum(stock) FROM # GROUP BY period ORDER BY period"},
        {{SortStep{"flow", true}, TopStep{5}},
         {"rank", "period", "place"},
         "SELECT r, period, place FROM (SELECT *, rank() OVER (ORDER BY flow DESC) AS r FROM #) WHERE r <= 5 ORDER BY r, o"},
        {{YearsStep(), SortStep{"place"}},
         {"period", "place", "flow", "stock"},
         "SELECT year, place, iif(count(*) = 12, sum(flow), NULL), iif(count(*) = 12, sum(stock * (month = 12)), NULL) "
         "FROM # GROUP BY year, place ORDER BY place, year"},
        {{TimeStep{TimeStep::Operation::OnYearEarlier, {"rate"}}},
         {"period", "place", "rate_yearly_change"},
         QString(
             "SELECT period, place, rate - (SELECT rate FROM cube AS c WHERE c.place = cube.place AND c.month = cube.month "
             "AND c.year = cube.year - 1) FROM cube WHERE %1 AND %2 ORDER BY rowid")
             .arg(picked, years)},
        {{CompareStep{{"place"}, "stock", "2020M03", "2022M07"}, SortStep{"place"}},
         {"place", "change"},
         QString(
             "SELECT place, sum(iif(year = 2022, stock, NULL)) - sum(iif(year = 2020, stock, NULL)) FROM cube WHERE %1 "
             "AND period IN ('2020M03', '2022M07') GROUP BY place ORDER BY place")
             .arg(parts)}};
    CubeQuestion question = questions[random.bounded(quint32(questions.size()))];
    question.steps.insert(question.steps.begin(), filters.begin(), filters.end());
    question.sql.replace("#", rows);
    return question;
}

/// The rows as flat() gives them, or the error.
QString rowsOf(const QString& sql)
{
    QSqlQuery query(sql);
    QStringList rows;
    while (query.next()) {
        QStringList cells;
        for (int column = 0; column < query.record().count(); ++column)
            cells << (query.isNull(column) ? QString() : query.value(column).toString());
        rows << cells.join('|');
    }
    return query.isActive() ? rows.join(' ') : query.lastError().text();
}

} // namespace

class SqliteAgreementTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase()
    {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE");
        database.setDatabaseName(":memory:");
        QVERIFY(database.open());
        for (const char* statement :
             {"CREATE TABLE t (a TEXT, b TEXT, x REAL, y REAL)",
              "CREATE TABLE cube (period TEXT, year INT, month INT, place TEXT, flow INT, stock INT, rate REAL)",
              "CREATE TABLE other (k TEXT, w REAL)",
              "INSERT INTO other VALUES ('p', 1.5), ('q', NULL), ('r', -2), (NULL, 9)"})
            QVERIFY(QSqlQuery().exec(statement));
    }

    void periodsTotalsAndKindsAgreeWithSqlite()
    {
        QRandomGenerator random(5);
        for (int table = 0; table < 20; ++table) {
            const QByteArray text = fillCube(random);
            for (int round = 0; round < 15; ++round) {
                const CubeQuestion question = randomCubeQuestion(random);
                const Outcome outcome =
                    outcomeOf(text, {.source = {},
                                     .kinds = {{"flow", Kind::Flow}, {"stock", Kind::Stock}, {"rate", Kind::Rate}},
                                     .steps = question.steps});
                QVERIFY2(!outcome.error, qPrintable(question.sql));
                const QString ours = flat(outcome.result(), question.columns).remove('*');
                QVERIFY2(ours == rowsOf(question.sql),
                         qPrintable(ours + '\n' + rowsOf(question.sql) + '\n' + question.sql));
            }
        }
    }

    void randomChainsAgreeWithSqlite()
    {
        QRandomGenerator random(4);
        for (int round = 0; round < 600; ++round) {
            const QByteArray text = fillTable(random);
            Chain chain(random);
            for (int count = random.bounded(1, 6); count > 0; --count)
                chain.addRandomStep();
            const QString theirs = rowsOf(chain.sql());
            const Outcome outcome = outcomeOf(text, {.source = {}, .steps = chain.steps}, "k,w\np,1.5\nq,\nr,-2\n,9\n");
            QVERIFY2(!outcome.error, qPrintable(chain.sql()));
            const QString ours = flat(outcome.result(), chain.columns());
            QVERIFY2(ours == theirs, qPrintable(ours + '\n' + theirs + '\n' + chain.sql() + '\n' + text));
        }
    }
};

QTEST_GUILESS_MAIN(SqliteAgreementTest)
#include "SqliteAgreementTest.moc"
