// One libFuzzer target for each value of TARGET. Failing with an Error is fine; anything else is a finding.

#include "models/engine/Evaluate.h"
#include "models/read/ReadTable.h"
#include "models/view/ViewFile.h"
#include "tests/support/Zip.h"

#include <QJsonDocument>
#include <QThreadPool>

using namespace twstats;

namespace {

size_t readAndShow(const QByteArray& bytes)
{
    Progress progress;
    const Table table = readTable(bytes, {}, progress).table;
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

[[maybe_unused]] size_t records(const QByteArray& bytes)
{
    return readAndShow(bytes.startsWith('<') ? "<?xml version='1.0'?><a>" + bytes + "</a>" : "{\"a\":" + bytes + '}');
}

[[maybe_unused]] size_t workbook(const QByteArray& bytes)
{
    if (!bytes.startsWith('<'))
        return readAndShow(bytes);
    return readAndShow(bytes.startsWith("<row") ? test::xlsxOf({bytes}, "<si><t>name</t></si>") : test::odsOf(bytes));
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
    attempt([&] { return TARGET(QByteArray(data, qsizetype(size))); });
    return 0;
}
