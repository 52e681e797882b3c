#include "tests/support/Grids.h"

#include "models/read/formats/SheetGrid.h"

#include <QBuffer>

namespace twstats::test {

QString ReadGrid::cells() const
{
    QStringList rows;
    for (Row row = 0; row < grid.rowCount; ++row) {
        QStringList texts;
        for (const RawColumn& column : grid.columns)
            texts << toQString(column.text(row));
        rows << texts.join('|');
    }
    return rows.join(" / ");
}

QString ReadGrid::merges() const
{
    const auto name = [](Row row, size_t column) { return columnLetters(column) + QString::number(row + 1); };
    QStringList ranges;
    for (const MergedRange& merge : grid.merges)
        ranges << name(merge.top, merge.left) + ':' + name(merge.bottom, merge.right);
    return ranges.join(' ');
}

QString ReadGrid::styles(size_t column) const
{
    QStringList styles;
    for (Row row = 0; row < grid.rowCount; ++row) {
        const CellStyle style = grid.columns.at(column).style(row);
        styles << QString::number(style.indent) + (style.isBold ? "b" : "");
    }
    return styles.join(' ');
}

QString ReadGrid::warnings() const
{
    QStringList texts;
    for (const Message& warning : report.warnings)
        texts << warning();
    return texts.join(' ');
}

ReadGrid gridOf(QByteArray bytes, const ReadOptions& options)
{
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    Progress progress;
    ReadGrid result;
    ReadContext context{options, result.report, progress};
    result.grid = readGrid(buffer, context);
    return result;
}

} // namespace twstats::test
