#include "models/read/ReadTable.h"

#include "models/base/Files.h"
#include "models/base/Parallel.h"
#include "models/read/formats/Formats.h"
#include "models/read/structure/Body.h"
#include "models/read/structure/TotalRows.h"
#include "models/read/typing/DecimalMark.h"
#include "models/read/typing/Typing.h"

#include <QBuffer>
#include <QDir>
#include <QFileInfo>

#include <cerrno>
#include <map>

namespace twstats {
namespace {

void reportMisfits(const Table& table, std::vector<Rows> misfits, const Body& body, ReadReport& report)
{
    std::map<Row, size_t> columnsFirstMisfitIn;
    size_t typedColumns = 0;
    for (size_t index = 0; index < misfits.size(); ++index) {
        const Column& column = table.columns[index];
        Rows& rows = misfits[index];
        typedColumns += column.type() != ColumnType::Text;
        std::erase_if(rows, [&](Row row) { return table.totals.contains(row); });
        if (rows.empty())
            continue;
        ++columnsFirstMisfitIn[rows.front()];
        report.warnings.emplace_back([count = int(rows.size()), name = column.info.name, isNumber = column.isNumber(),
                                      text = toQString(column.plain(rows.front(), Language::Chinese)).left(40),
                                      row = body.fileRow(rows.front())] {
            const QString message =
                isNumber
                    ? Tr::tr("\"%1\" has %Ln cell(s) with no number, kept as written; the first is \"%2\" in row %3.",
                             nullptr, count)
                    : Tr::tr(
                          "\"%1\" has %Ln cell(s) with no valid period, kept as written; the first is \"%2\" in row %3.",
                          nullptr, count);
            return message.arg(name.text(), text, QString::number(row));
        });
    }
    for (const auto& [row, columns] : columnsFirstMisfitIn) {
        const bool followsGap = row > 0 && body.fileRow(row) > body.fileRow(row - 1) + 1;
        if (columns * 2 > typedColumns && followsGap)
            report.doubts.emplace_back([fileRow = body.fileRow(row)] {
                return Tr::tr("Row %1 looks like the heading of a second table.").arg(fileRow);
            });
    }
}

} // namespace

ReadTable readTable(QIODevice& device, const ReadOptions& options, Progress& progress)
{
    ReadTable result;
    ReadContext context{options, result.report, progress};
    Grid grid = readGrid(device, context);
    if (grid.columns.empty())
        fail({[] { return Tr::tr("It is empty."); }, [] { return Tr::tr("Download or save it again."); }});
    const Heading heading = findHeading(grid, context);
    Body body = extractBody(std::move(grid), heading, context);
    if (body.columns.empty() || body.columns.front().cells.empty())
        fail({[] { return Tr::tr("It has a heading but no rows."); },
              [] { return Tr::tr("Download or save it again."); }});

    // The user's choices go by id, so ids are made unique before the columns are typed.
    for (ColumnInfo& info : body.infos)
        result.table.add(Column::ofNumbers(std::move(info), {}));
    const DecimalMark mark = findDecimalMark(body.columns, context);
    std::vector<Rows> misfits(body.columns.size());
    QStringList ambiguousDates(qsizetype(body.columns.size()));
    QString* const ambiguousDate = ambiguousDates.data();
    parallelFor(body.columns.size(), [&](size_t fromEnd) {
        // Long texts tend to stand last, and are best started first.
        const size_t index = body.columns.size() - 1 - fromEnd;
        progress.check();
        TypedColumn typed = typeColumn(std::move(body.columns[index]), result.table.columns[index].info, mark, options);
        result.table.columns[index] = std::move(typed.column);
        misfits[index] = std::move(typed.misfits);
        ambiguousDate[index] = typed.ambiguousDate;
    });
    ambiguousDates.removeAll(QString());
    if (!ambiguousDates.isEmpty())
        result.report.doubts.emplace_back([date = ambiguousDates.front()] {
            return Tr::
                tr("\"%1\" could have the day or the month first. It was read with the month first; choose the order (--dates).")
                    .arg(date);
        });

    progress.check();
    result.table.totals = findTotals(result.table, context, [&](Row row) { return body.fileRow(row); });
    reportMisfits(result.table, std::move(misfits), body, result.report);
    return result;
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
            fail(
                {[] { return Tr::tr("There is no such file or dataset."); }, [] { return Tr::tr("Check the name."); }});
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
