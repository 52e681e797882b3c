#include "tests/support/Grids.h"
#include "tests/support/Support.h"

#include <QtEndian>

using namespace twstats;
using namespace twstats::test;

namespace {

QByteArray word(qsizetype value)
{
    QByteArray bytes(2, '\0');
    qToLittleEndian(quint16(value), bytes.data());
    return bytes;
}

QByteArray record(int type, const char* hex, const QByteArray& more = {})
{
    const QByteArray body = QByteArray::fromHex(hex) + more;
    return word(type) + word(body.size()) + body;
}

QByteArray end()
{
    return record(0x000A, "");
}

/// The stream of a workbook with one sheet, named "S". `version` is 0006 for BIFF8 and 0005 for BIFF5.
QByteArray workbook(const QByteArray& version, const QByteArray& globals, const QByteArray& cells)
{
    const QByteArray start = record(0x0809, version + "0500") + globals;
    const QByteArray name = QByteArray::fromHex(version == "0006" ? "0000 0000 01 00 53" : "0000 0000 01 53");
    const qsizetype offset = start.size() + 6 + name.size() + end().size();
    return start + record(0x0085, "", word(offset) + name) + end() + record(0x0809, version + "1000") + cells + end();
}

QByteArray byteLabel(const char* place, const QByteArray& text)
{
    return record(0x0204, place, word(0) + word(text.size()) + text);
}

} // namespace

class XlsTest : public QObject {
    Q_OBJECT
private slots:
    void formulasGiveTheirSavedResults()
    {
        QCOMPARE(gridOf(readResource(SOURCE_DIR "/tests/fixtures/formulas.xls")).cells(),
                 "name|count|double|label|day / 甲|21|42|0|2024-01-31 / 乙|4|8|0|2024-02-29");
        // That file saves 0 for its formulas of text. Excel saves the text in a record after the formula's.
        QCOMPARE(
            gridOf(workbook("0006", {},
                            record(0x0006, "0000 0000 0000 000000000000ffff") + record(0x0207, "0200 01 3275 2100") +
                                record(0x0006, "0000 0100 0000 020007000000ffff") +
                                record(0x0006, "0000 0200 0000 000000000000ffff")))
                .cells(),
            "甲!|#DIV/0!|#FORMULA");
    }

    void aSharedTextMayChangeItsWidthWhereItIsContinued()
    {
        const QByteArray texts = record(0x00FC, "02000000 02000000 0300 08 0100 61") +
                                 record(0x003C, "01 3275 594e 0000") + record(0x003C, "0000 0100 00 7a");
        QCOMPARE(gridOf(workbook("0006", texts,
                                 record(0x00FD, "0000 0000 0000 00000000") + record(0x00FD, "0000 0100 0000 01000000")))
                     .cells(),
                 "a甲乙|z");
    }

    void aChartsCellsAreNotTheSheets()
    {
        const QByteArray chart = record(0x0809, "0006 2000") + record(0x027E, "0000 0000 0000 26000000") + end();
        QCOMPARE(gridOf(workbook("0006", {},
                                 record(0x027E, "0000 0000 0000 06000000") + chart +
                                     record(0x027E, "0100 0000 0000 0a000000")))
                     .cells(),
                 "1 / 2");
    }

    void stylesMergesAndHiddenRowsAreKept()
    {
        const QByteArray globals = record(0x0031, "c800 0000 0000 9001").repeated(4) +
                                   record(0x0031, "c800 0000 0000 bc02") + record(0x00E0, "0000 0000 0000 00 00 00") +
                                   record(0x00E0, "0500 0900 0000 01 00 02");
        // The second row comes first, as from a program that writes column by column.
        const ReadGrid sheet = gridOf(workbook("0006", globals,
                                               record(0x0208, "0100 0000 0000 0000 0000 0000 2000") +
                                                   record(0x00BD, "0100 0000 0100 67000000 0000 0a000000 0100") +
                                                   record(0x027E, "0000 0000 0000 06000000") +
                                                   record(0x00E5, "0100 0000 0000 0000 0100")));
        QCOMPARE(sheet.cells(), "1| / 25%|2");
        QCOMPARE(sheet.styles(0), "0 4b");
        QCOMPARE(sheet.merges(), "A1:B1");
        QCOMPARE(sheet.grid.hiddenRows, Rows{1});
    }

    void olderVersionsAreDecodedByTheirCodePage()
    {
        const QString name = "臺北市碁恒裏";
        QCOMPARE(
            gridOf(workbook("0005", record(0x0042, "b603"), byteLabel("0000 0000", encoded(name, "Big5")))).cells(),
            name);
        QCOMPARE(gridOf(workbook("0005", record(0x0042, "e404"),
                                 byteLabel("0000 0000", "Cura\xE7"
                                                        "ao and the islands")))
                     .cells(),
                 "Curaçao and the islands");
        // As a web server's script writes it: one sheet, with no compound file and no code page.
        for (const char* encoding : {"Big5", "UTF-8"})
            QCOMPARE(
                gridOf(record(0x0809, "0000 1000 0000 0000") + byteLabel("0000 0000", encoded(name, encoding)) + end())
                    .cells(),
                name);
        QCOMPARE(gridOf(record(0x0009, "0200 1000") + record(0x0004, "0000 0000 000000 01 61") +
                        record(0x0002, "0000 0100 000000 0700") + end())
                     .cells(),
                 "a|7");
    }

    void aWorkbookThatIsOnlyProtectedOpens()
    {
        QCOMPARE(gridOf(readResource(SOURCE_DIR "/tests/fixtures/protected.xls")).cells(), "區|人數 / 東|120 / 西|340");
        QVERIFY(failureOf([] {
                    gridOf(workbook("0006", record(0x002F, "0100 0100 0100", QByteArray(48, 'x')), {}));
                }).contains("password"));
    }

    void aCompoundFileWithAnyLinkChangedIsReadOrRefused()
    {
        const QByteArray whole = readResource(SOURCE_DIR "/tests/fixtures/formulas.xls");
        int refused = 0;
        // Zero makes a chain loop, and the other value is a huge size or a sector that is not there.
        for (const char* field : {"00000000", "ffffff7f"}) {
            for (qsizetype at = 8; at < whole.size(); at += 4)
                refused += int(!failureOf([&] {
                                    gridOf(QByteArray(whole).replace(at, 4, QByteArray::fromHex(field)));
                                }).isEmpty());
        }
        QVERIFY(refused > 0);
        QVERIFY(failureOf([&] { gridOf(whole.left(whole.size() / 2)); }).contains("cut off"));
    }

    void aCutWorkbookIsRefused()
    {
        const QByteArray whole = workbook("0006", {}, record(0x027E, "0000 0000 0000 06000000").repeated(3));
        for (qsizetype size = 9; size < whole.size(); ++size)
            QVERIFY2(!failureOf([&] { gridOf(whole.left(size)); }).isEmpty(), qPrintable(QString::number(size)));
    }
};

QTEST_GUILESS_MAIN(XlsTest)
#include "XlsTest.moc"
