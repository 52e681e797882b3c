// One libFuzzer target for each value of TARGET. Failing with an Error is fine; anything else is a finding.

#include "models/engine/Evaluate.h"
#include "models/read/ReadTable.h"
#include "models/read/formats/Formats.h"
#include "models/read/meaning/Meaning.h"
#include "models/view/ViewFile.h"
#include "tests/support/Zip.h"

#include <QBuffer>
#include <QJsonDocument>
#include <QThreadPool>

using namespace twstats;

namespace {

size_t readAndShow(const QByteArray& bytes)
{
    Progress progress;
    ReadTable file = readTable(bytes, {}, progress);
    inferMeaning(file, {});
    const Table& table = file.table;
    size_t length = 0;
    for (const Column& column : table.columns) {
        for (Row row = 0; row < std::min<size_t>(column.size(), 20); ++row)
            length += column.plain(row, Language::English).size() + size_t(column.shown(row).size());
    }
    return length;
}

/// Delimited text, with the number and period parsers and all of the layout rules behind it.
[[maybe_unused]] size_t delimited(const QByteArray& bytes)
{
    return readAndShow(bytes);
}

/// Every sheet's cells, without the layout rules, which `delimited` covers and which would slow the search.
size_t readSheets(QByteArray bytes)
{
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    const ReadOptions options;
    ReadReport report;
    Progress progress;
    ReadContext context{options, report, progress};
    const Document document(buffer, context);
    size_t merges = 0;
    for (size_t sheet = 0; sheet < document.sheets().size(); ++sheet) {
        const Grid grid = document.read(sheet, context);
        for (const MergedRange& merge : grid.merges) {
            if (merge.top > merge.bottom || merge.left > merge.right || merge.bottom >= grid.rowCount ||
                merge.right >= grid.columns.size())
                std::abort();
        }
        if (std::ranges::any_of(grid.columns,
                                [&](const RawColumn& column) { return column.cells.size() != grid.rowCount; }))
            std::abort();
        merges += grid.merges.size();
    }
    return merges;
}

/// Any file, by the format of its seeds: XML, JSON, HTML, MHTML, SpreadsheetML, flat ODS, PC-Axis, XLS with or without
/// its compound file, ZIP.
[[maybe_unused]] size_t formats(const QByteArray& bytes)
{
    return readSheets(bytes);
}

/// The parts of an XLSX, which are packed here because a mutation of a whole file only breaks its checksums.
[[maybe_unused]] size_t workbook(const QByteArray& bytes)
{
    const QByteArrayList parts = bytes.split('\f');
    return readSheets(
        test::xlsxFrom({.sheets = {parts.value(0)}, .sharedStrings = parts.value(1), .styles = parts.value(2)}));
}

[[maybe_unused]] size_t view(const QByteArray& bytes)
{
    Progress progress;
    static const Slice source = Slice::whole(
        readTable(
            "period,county,total,rate%\n2020,A/x,1,2\n2020,總計,1,\n2021M01,A/x,-,4\n2021M02,B,5,6\n2022,B,7,<1\n", {},
            progress)
            .table);
    Outcome outcome = evaluate(
        viewFromJson(QJsonDocument::fromJson(bytes).object()), source, [](const Source&) { return source; }, progress);
    outcome.countRowsBehind();
    return outcome.result().size();
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) // NOLINT(readability-identifier-naming)
{
    QThreadPool::globalInstance()->setMaxThreadCount(1);
    std::ignore = attempt([&] { return TARGET(QByteArray(data, qsizetype(size))); });
    return 0;
}
