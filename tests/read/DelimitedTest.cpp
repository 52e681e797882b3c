#include "models/read/Grid.h"
#include "models/read/Limits.h"
#include "tests/support/Support.h"
#include <QBuffer>
#include <QRandomGenerator>
#include <QThreadPool>
#include <QtConcurrentRun>

using namespace twstats;
using namespace twstats::test;

namespace {

QString randomText(QRandomGenerator& random)
{
    static const QStringList pieces{"許功蓋", "四技", "上山", "碁恒裏", "a",    "b c", ",", ";",
                                    "\t",     "|",    "\"",   "\n",     "\r\n", "'",   "\\"};
    QString text = "甲";
    for (int count = random.bounded(4); count > 0; --count)
        text += pieces[random.bounded(int(pieces.size()))];
    return text + "乙";
}

QByteArray manyRows(int count, const QByteArray& text)
{
    QByteArray bytes = "name,text,value\n";
    for (int row = 0; row < count; ++row)
        bytes += "n" + QByteArray::number(row) + ',' + text + ',' + QByteArray::number(row % 1000) + '\n';
    return bytes;
}

} // namespace

class DelimitedTest : public QObject {
    Q_OBJECT
private slots:
    void theQuickReadingOfShortFieldsAgreesWithThePlainOne()
    {
        QRandomGenerator random(7);
        constexpr std::string_view alphabet("0000119955,,.-/: \0\xFF", 19);
        for (int round = 0; round < 300'000; ++round) {
            std::array<char, 20> bytes{};
            std::ranges::generate(bytes, [&] { return alphabet[size_t(random.bounded(round % 2 == 0 ? 12 : 19))]; });
            const std::array fields{std::string_view(bytes.data(), size_t(random.bounded(10))),
                                    std::string_view(bytes.data() + 10, size_t(random.bounded(3)))};
            RawColumn column;
            column.appendFields(fields, 1);
            for (Row row = 0; row < fields.size(); ++row) {
                QCOMPARE(column.cells[row], column.cellFor(fields[row]));
                QCOMPARE(column.text(row), trimmed(fields[row]));
            }
        }
    }
    void randomTablesInRandomDialectsReadBackEqual()
    {
        QRandomGenerator random(2027);
        for (int round = 0; round < 300; ++round) {
            const QChar separator = QString(",;\t")[random.bounded(3)];
            const QString lineEnd = QStringList{"\n", "\r\n", "\r"}[random.bounded(3)];
            const char* encoding = std::array{"UTF-8", "Big5", "UTF-16LE", "UTF-16BE"}[size_t(random.bounded(4))];
            const bool quotesAll = random.bounded(2) == 0;
            const int columns = random.bounded(2, 7);
            QString text =
                QByteArray(encoding).startsWith("UTF-16") || (encoding[0] == 'U' && quotesAll) ? "\uFEFF" : "";
            QStringList rows;
            for (int row = 0, count = random.bounded(4, 30); row < count; ++row) {
                QStringList cells;
                QStringList written;
                for (int column = 0; column < columns; ++column) {
                    const QString number = random.bounded(9) == 0 && column > 1
                                               ? ""
                                               : QString::number(random.bounded(-99999, 99999) / 4.0, 'g', 12);
                    const QString cell = row == 0          ? QString("統計項目%1").arg(column)
                                         : column % 2 == 0 ? randomText(random)
                                                           : number;
                    const bool needsQuotes =
                        quotesAll || cell.contains(separator) || cell.contains('"') || cell.contains('\n');
                    cells << cell;
                    written << (needsQuotes ? '"' + QString(cell).replace('"', "\"\"") + '"' : cell);
                }
                rows << cells.join('|');
                text += written.join(separator) + lineEnd;
            }
            const Table table = read(encoded(text, encoding)).table;
            QCOMPARE(headings(table) + ' ' + flat(table), rows.join(' '));
        }
    }

    void aCommaInTheTitleDoesNotDecideTheSeparator()
    {
        QCOMPARE(flat(read("學生數, 按校別\n學校\t男\n甲\t9,639\n乙\t3\n").table), "甲|9639 乙|3");
    }

    void excelsOwnMarkingsAreUndone() { QCOMPARE(flat(read("sep=;\ncode;n\n=\"0001\";2\n").table), "0001|2"); }

    void quotesInsideTextAreKept()
    {
        QCOMPARE(flat(read("a,b\n5\" disk,1\n\"Big\" Tree,2\n").table), "5\" disk|1 \"Big\" Tree|2");
    }

    void big5IsFoundAfterALongRunOfAscii()
    {
        const ReadTable file = read(manyRows(20'000, "x") + encoded("臺北市政府教育局,國立大學的學生人數,1\n", "Big5"));
        QCOMPARE(file.report.encoding, "Big5");
        QCOMPARE(file.table.columns[0].plain(20'000, Language::Chinese), "臺北市政府教育局");
    }

    void lineBreaksInQuotesSurviveEveryBlockBorder()
    {
        // The stray quote spoils the guess of where records end.
        const Table table = read(manyRows(60'000, "\"one\ntwo,\nthree\"").replace("\nn5,", "\nn5\",")).table;
        QCOMPARE(table.rowCount(), 60'000);
        for (Row row = 0; row < table.rowCount(); ++row)
            QVERIFY(table.columns[1].plain(row, Language::English) == "one\ntwo,\nthree" &&
                    table.columns[2].number(row) == row % 1000);
    }

    void theResultDoesNotDependOnTheNumberOfThreads()
    {
        const QByteArray bytes = manyRows(150'000, "some text that fills several blocks of the file");
        QStringList results;
        for (const int threads : {1, 5}) {
            QThreadPool::globalInstance()->setMaxThreadCount(threads);
            results << flat(read(bytes).table);
        }
        QVERIFY(results[0] == results[1]);
    }

    void aTypeIsDecidedOnAllRows()
    {
        QCOMPARE(read(manyRows(5000, "7") + "last,007,1\n").table.columns[1].type(), ColumnType::Text);
    }

    void aFileThatShrinksWhileItIsReadGivesAnAnswerOrAnError()
    {
        Sandbox sandbox;
        const QString path = sandbox.write("big.csv", manyRows(300'000, "\"some, text\""));
        QFuture<void> shrinking = QtConcurrent::run([&] { QFile::resize(path, 700'001); });
        const auto file = attempt([&] { return readFile(path, {}, sandbox.progress); });
        shrinking.waitForFinished();
        QVERIFY(file ? file->table.rowCount() <= 300'000 : file.error().text().contains("big.csv"));
    }

    void aCancelledReadingStops()
    {
        Progress progress;
        progress.cancel();
        QCOMPARE(attempt([&] { return readTable(manyRows(10, "x"), {}, progress); }).error().cause,
                 Error::Cause::Cancelled);
    }

    void badInputNamesItsPlaceAndCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* name, const QByteArray& bytes, const QString& message) {
            QTest::newRow(name) << bytes << message;
        };
        add("empty", "", "It is empty");
        add("heading", "a,b\n", "no rows");
        add("page", "<!DOCTYPE html><html><body>Wait</body></html>", "web page");
        add("zeros", QByteArray(500, '\0'), "not a table");
        add("pdf", "%PDF-1.7\n", "not a table");
        add("open quote", "a,b\n1,2\n3,\"4\n5,6\n", "line 3: A quotation mark");
        add("quote closed by the next", "a,b\n\"x,1\n\"y\",2\n", "line 2: A quotation mark");
        add("cut row", manyRows(9, "x") + "n9,x", "line 11: The last row stops");
        add("bad byte", QByteArray("名稱,人數\n臺北市,1\n臺中市,2\n高雄市,3\n新北市,4\n桃園\xFF,5\n"),
            "line 6: The bytes here are not UTF-8");
        add("columns", QByteArray("a,").repeated(6000) + "\n1\n", "limit of 5,000 columns");
        add("cell", "a,b\n1," + QByteArray(limits::cellBytes + 1, 'x') + '\n', "line 2: A cell is longer");
        add("sparse", QByteArray("a,").repeated(4000) + '\n' + QByteArray("1,2\n").repeated(20'000),
            "nearly all empty");
    }
    void badInputNamesItsPlaceAndCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        const QString failure = failureOf([&] { read(bytes); });
        QVERIFY2(failure.contains(message), qPrintable(failure));
    }
};

QTEST_GUILESS_MAIN(DelimitedTest)
#include "DelimitedTest.moc"
