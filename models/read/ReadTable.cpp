#include "models/read/ReadTable.h"

#include "models/base/Files.h"
#include "models/base/Parallel.h"
#include "models/read/formats/Pages.h"
#include "models/read/meaning/Units.h"
#include "models/read/structure/FindBody.h"
#include "models/read/structure/TotalRows.h"
#include "models/read/structure/totals/TotalColumns.h"
#include "models/read/typing/DecimalMark.h"
#include "models/read/typing/JoinedPeriods.h"
#include "models/read/typing/Typing.h"

#include <QBuffer>
#include <QDir>
#include <QFileInfo>

#include <cerrno>

namespace twstats {
namespace {

void reportMisfits(const TypedColumn& typed, const Totals& totals, const Rows& sheetRows, ReadReport& report)
{
    const Column& column = typed.column;
    Rows rows = typed.misfits;
    std::erase_if(rows, [&](Row row) { return totals.contains(row); });
    if (rows.empty())
        return;
    report.warnings.emplace_back([count = int(rows.size()), name = column.info.name, isNumber = column.isNumber(),
                                  text = toQString(column.plain(rows.front(), Language::Chinese)).left(40),
                                  row = sheetRows[rows.front()] + 1] {
        const QString message =
            isNumber
                ? Tr::tr("\"%1\" has %Ln cell(s) with no number, kept as written; the first is \"%2\" in row %3.",
                         nullptr, count)
                : Tr::tr("\"%1\" has %Ln cell(s) with no valid period, kept as written; the first is \"%2\" in row %3.",
                         nullptr, count);
        return message.arg(name.text(), text, QString::number(row));
    });
}

void askAboutDates(const std::vector<TypedColumn>& columns, ReadReport& report)
{
    QString example;
    QStringList affected;
    for (const TypedColumn& typed : columns) {
        if (typed.ambiguousDate.isEmpty())
            continue;
        example = affected.isEmpty() ? typed.ambiguousDate : example;
        affected << typed.column.info.id;
    }
    if (!affected.isEmpty())
        report.doubts.push_back(
            {[example] { return Tr::tr("Does the date \"%1\" have the day or the month first?").arg(example); },
             {{[] { return Tr::tr("Day first: 31/01/2024"); }, {.dayOrder = DayOrder::DayFirst}, "--dates day-first"},
              {[] { return Tr::tr("Month first: 01/31/2024"); },
               {.dayOrder = DayOrder::MonthFirst},
               "--dates month-first"}},
             affected});
}

RowEvidence evidenceOf(const RawColumn& raw)
{
    RowEvidence evidence{{}, {}, raw.declared.totalLabel};
    for (const CellStyle& style : raw.styles) {
        // Spaces before a centred text only move it a little.
        evidence.indents.push_back(style.alignment == Alignment::Centre ? 0 : style.indent);
        evidence.areBold.push_back(style.isBold);
    }
    return evidence;
}

/// Print leaves the corner above the labels empty. Those labels are called after what they are.
void nameUnnamedLabels(Table& table)
{
    for (const ColumnType type : {ColumnType::Period, ColumnType::Text}) {
        const Name name =
            inBothLanguages([&] { return type == ColumnType::Period ? Tr::tr("Period") : Tr::tr("Item"); });
        const auto unnamed = std::ranges::find_if(table.columns, [&](const Column& column) {
            return column.type() == type && column.info.headings.isEmpty() && column.role() != Role::Section;
        });
        const bool isBeforeFigures = std::any_of(unnamed, table.columns.end(), std::mem_fn(&Column::isFigure));
        if (isBeforeFigures && table.find(name.chinese) == nullptr && table.find(name.english) == nullptr) {

            unnamed->info.name = name;
        }
    }
}

std::vector<TypedColumn> typeColumns(Body& body, ReadContext& context)
{
    const DecimalMark mark = findDecimalMark(body.columns, context);
    std::vector<TypedColumn> typed(body.columns.size(), {Column::ofNumbers({}, {})});
    parallelFor(body.columns.size(), [&](size_t fromEnd) {
        // Long texts tend to stand last, and are best started first.
        const size_t index = body.columns.size() - 1 - fromEnd;
        context.progress.check();
        BodyColumn& column = body.columns[index];
        typed[index] = typeColumn(std::move(column.raw), column.info, mark, context.options);
        if (Column& result = typed[index].column; result.isFigure() && !result.info.unit.isKnown())
            result.info.unit = unitOf(result.info, column.unit);
    });
    askAboutDates(typed, context.report);
    return typed;
}

/// `open` gives the document, which may be large, so it is let go as soon as the rows have been taken from it.
ReadTable readDocument(const std::function<Document(ReadContext&)>& open, const ReadOptions& options,
                       Progress& progress)
{
    ReadTable result;
    Table& table = result.table;
    ReadContext context{options, result.report, progress};
    Body body = findBody(open(context), context);
    QHash<QString, RowEvidence> evidence;
    for (const BodyColumn& column : body.columns)
        evidence[column.info.id] = evidenceOf(column.raw);
    const std::vector<TypedColumn> typed = typeColumns(body, context);
    for (const TypedColumn& column : typed)
        table.columns.push_back(column.column);
    if (result.report.headingRows > 0)
        nameUnnamedLabels(table);
    arrangePeriods(table);

    progress.check();
    std::vector<RowEvidence> byColumn;
    byColumn.reserve(table.columns.size());
    for (const Column& column : table.columns)
        byColumn.push_back(evidence.take(column.info.id));
    findTotalRows(table, byColumn, body.sheetRows, context);
    findTotalColumns(table);
    for (const TypedColumn& column : typed)
        reportMisfits(column, table.totals, body.sheetRows, result.report);
    return result;
}

} // namespace

ReadTable readTable(QIODevice& device, const ReadOptions& options, Progress& progress)
{
    return readDocument([&](ReadContext& context) { return Document(device, context); }, options, progress);
}

ReadTable readPages(const QByteArrayList& pages, const ReadOptions& options, Progress& progress)
{
    if (pages.size() == 1)
        return readTable(pages.front(), options, progress);
    return readDocument([&](ReadContext&) { return Document(joinedPages(pages)); }, options, progress);
}

ReadTable readTable(QByteArray bytes, const ReadOptions& options, Progress& progress)
{
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return readTable(buffer, options, progress);
}

ReadTable readFile(const QString& path, const ReadOptions& options, Progress& progress)
{
    return concerning(QDir::toNativeSeparators(path), [&] {
        // Read rather than mapped: a mapped file that shrinks meanwhile would kill the program.
        QFile file(path);
        if (!file.exists())
            fail({.what = [] { return Tr::tr("There is no such file or dataset."); },
                  .advice = [] { return Tr::tr("Check the name."); },
                  .cause = Error::Cause::NotFound});
        if (QFileInfo(path).isDir())
            fail({[] { return Tr::tr("It is a folder."); }, [] { return Tr::tr("Choose a file in it."); }});
        if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
            fail({[reason = reasonFor(errno, file.errorString())] {
                return Tr::tr("It could not be read (%1).").arg(reason());
            }});
        return file.isSequential() ? readTable(file.readAll(), options, progress) : readTable(file, options, progress);
    });
}

} // namespace twstats
