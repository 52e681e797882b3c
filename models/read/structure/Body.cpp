#include "models/read/structure/Body.h"

#include "models/base/Parallel.h"
#include "models/read/meaning/Words.h"
#include "models/read/structure/ColumnNames.h"
#include "models/read/structure/Labels.h"
#include "models/read/structure/Look.h"
#include "models/table/Table.h"

#include <algorithm>

namespace twstats {
namespace {

/// For each row, how many cells are filled, counted no further than 2.
std::vector<uint8_t> countFilled(const Grid& grid, Row firstRow)
{
    std::vector<uint8_t> filled(grid.rowCount);
    for (const RawColumn& column : grid.columns) {
        const auto add = [](uint8_t count, Cell cell) {
            return std::min<uint8_t>(2, count + uint8_t(cell != emptyCell));
        };
        const auto first = filled.begin() + firstRow;
        std::transform(first, filled.end(), column.cells.begin() + firstRow, first, add);
        if (std::all_of(first, filled.end(), [](uint8_t count) { return count == 2; }))
            break;
    }
    return filled;
}

const RawColumn& firstFilled(const Grid& grid, Row row)
{
    return *std::ranges::find_if(grid.columns, [&](const RawColumn& column) { return column.cells[row] != emptyCell; });
}

bool hasFigures(const Grid& grid, Row row)
{
    return std::ranges::any_of(grid.columns, [&](const RawColumn& column) {
        const Look look = lookOf(column, row);
        return look == Look::Figure || look == Look::Mark;
    });
}

bool isNoteRow(const Grid& grid, Row row)
{
    const std::string text = firstFilled(grid, row).text(row);
    const bool isSentence = text.find("。") != std::string::npos || text.size() > 60;
    return beginsNote(text) || (isSentence && grid.columns.size() > 1 && grid.line(row) == toQString(text));
}

/// Footnotes begin at a note's word, or after a gap, in the last rows that hold no figures. A short last row
/// with neither is data that lacks its values.
Row findFootnotes(const Grid& grid, Row body, const std::vector<uint8_t>& filled)
{
    constexpr Row longestFootnotes = 300;
    Row start = grid.rowCount;
    bool onlyShortRowsBelow = true;
    for (Row row = grid.rowCount; row-- > body && grid.rowCount - row < longestFootnotes;) {
        if (filled[row] == 0)
            continue;
        const bool hasWord = beginsNote(firstFilled(grid, row).text(row));
        if (hasFigures(grid, row) && !(hasWord && row > body && filled[row - 1] == 0))
            break;
        const auto isFilled = [&](const RawColumn& column) { return column.cells[row] != emptyCell; };
        const bool isFull = std::ranges::all_of(grid.columns, isFilled);
        const bool followsGap = row > body && filled[row - 1] == 0;
        if (isFull && !(hasWord && followsGap) && !(hasWord && row > body && hasFigures(grid, row - 1)))
            break;
        onlyShortRowsBelow = onlyShortRowsBelow && filled[row] == 1;
        if (isNoteRow(grid, row) ||
            (followsGap && onlyShortRowsBelow && lookOf(firstFilled(grid, row), row) == Look::Text))
            start = row;
    }
    return start;
}

/// Rows that say again what a heading row says, as at the top of each printed page or each appended file.
Rows repeatedHeadings(const Grid& grid, const Heading& heading)
{
    Rows repeats;
    for (Row original = heading.top; original < heading.body; ++original) {
        if (grid.line(original).isEmpty())
            continue;
        // In a column of few texts, equal ones are sure to be the same cell.
        const RawColumn& lead = *std::ranges::min_element(grid.columns, {}, [&](const RawColumn& column) {
            return std::pair(column.cells[original] == emptyCell, column.texts.size());
        });
        for (auto at = lead.cells.begin() + heading.body;
             (at = std::find(at, lead.cells.end(), lead.cells[original])) != lead.cells.end(); ++at) {
            const auto row = Row(at - lead.cells.begin());
            if (std::ranges::all_of(grid.columns,
                                    [&](const RawColumn& column) { return column.text(row) == column.text(original); }))
                repeats.push_back(row);
        }
    }
    return repeats;
}

void reportRaggedRows(const Grid& grid, const Heading& heading, const std::vector<uint8_t>& isData,
                      const std::vector<ColumnInfo>& infos, ReadContext& context)
{
    const auto named = size_t(infos.rend() - std::find_if(infos.rbegin(), infos.rend(),
                                                          [](const ColumnInfo& info) { return !info.id.isEmpty(); }));
    const size_t expected = heading.top == heading.body ? infos.size() : named;
    Rows shortRows;
    Rows longRows;
    bool splitsNumber = false;
    for (size_t at = 0; at < grid.widths.size(); ++at) {
        const size_t fields = grid.widths[at].fields;
        const Row end = at + 1 < grid.widths.size() ? grid.widths[at + 1].from : grid.rowCount;
        for (Row row = grid.widths[at].from; row < end && fields != expected; ++row) {
            if (isData[row] != 0 && fields < expected) {
                shortRows.push_back(row);
            } else if (isData[row] != 0 && expected < grid.columns.size() &&
                       grid.columns[expected].cells[row] != emptyCell) {
                longRows.push_back(row);
                splitsNumber = splitsNumber || lookOf(grid.columns[expected], row) == Look::Figure;
            }
        }
    }
    constexpr Row enoughToJudge = 5;
    if (grid.unfinishedLine > 0 && shortRows == Rows{grid.rowCount - 1} && grid.rowCount - heading.body > enoughToJudge)
        fail({[] { return Tr::tr("The last row stops part of the way through."); },
              [] {
                  return Tr::tr(
                      "The file may be cut off: download it again. If it is whole, add a line break at its end.");
              },
              grid.unfinishedLine});
    ReadReport& report = context.report;
    if (!shortRows.empty())
        report.warnings.emplace_back([count = int(shortRows.size()), first = shortRows.front() + 1] {
            return Tr::tr("Kept %Ln row(s) with fewer cells than the heading; the first is row %1.", nullptr, count)
                .arg(first);
        });
    if (!longRows.empty())
        report.warnings.emplace_back([count = int(longRows.size()), first = longRows.front() + 1] {
            return Tr::tr("Kept %Ln row(s) with more cells than the heading; the first is row %1.", nullptr, count)
                .arg(first);
        });
    if (splitsNumber && report.separator == "," && context.options.separator.isEmpty())
        report.doubts.emplace_back([first = longRows.front() + 1] {
            return Tr::tr("A comma inside a number or a name may have split a cell in row %1.").arg(first);
        });
}

void dropRows(std::vector<Cell>& cells, const Rows& dropped)
{
    if (dropped.empty())
        return;
    auto out = cells.begin() + dropped.front();
    for (size_t at = 0; at < dropped.size(); ++at)
        out = std::copy(cells.begin() + dropped[at] + 1,
                        at + 1 < dropped.size() ? cells.begin() + dropped[at + 1] : cells.end(), out);
    cells.erase(out, cells.end());
}

} // namespace

qint64 Body::fileRow(Row row) const
{
    for (const Row gone : dropped)
        row += gone <= row;
    return row + 1;
}

Body extractBody(Grid grid, const Heading& heading, ReadContext& context)
{
    ReadReport& report = context.report;
    for (Row row = 0; row < heading.top; ++row) {
        if (const QString line = grid.line(row); !line.isEmpty())
            report.notes.insert(report.titleCount++, line);
    }

    const std::vector<uint8_t> filled = countFilled(grid, heading.body);
    const Row footnotes = grid.keyed ? grid.rowCount : findFootnotes(grid, heading.body, filled);
    std::vector<uint8_t> isData(grid.rowCount);
    Rows loneCells;
    for (Row row = heading.body; row < grid.rowCount; ++row) {
        const bool isLone = filled[row] == 1 && grid.columns.size() > 1 && !grid.keyed;
        if (filled[row] > 0 && (row >= footnotes || (isLone && beginsNote(firstFilled(grid, row).text(row))))) {
            report.notes << grid.line(row);
        } else if (filled[row] > 0) {
            isData[row] = 1;
            if (isLone)
                loneCells.push_back(row);
        }
    }
    if (const Rows repeats = repeatedHeadings(grid, heading); !repeats.empty()) {
        for (const Row row : repeats)
            isData[row] = 0;
        std::erase_if(loneCells, [&](Row row) { return isData[row] == 0; });
        report.warnings.emplace_back([count = int(repeats.size())] {
            return Tr::tr("Skipped %Ln row(s) that repeat the heading.", nullptr, count);
        });
    }

    Body body{{}, nameColumns(grid, heading), {}};
    std::optional<RawColumn> sections = takeSections(grid, loneCells, isData);
    reportRaggedRows(grid, heading, isData, body.infos, context);
    body.columns = std::move(grid.columns);
    if (sections) {
        body.columns.insert(body.columns.begin(), std::move(*sections));
        body.infos.insert(
            body.infos.begin(),
            {.id = "section", .name = inBothLanguages([] { return Tr::tr("Section"); }), .role = Role::Section});
    }

    for (Row row = 0; row < grid.rowCount; ++row) {
        if (isData[row] == 0)
            body.dropped.push_back(row);
    }
    parallelFor(body.columns.size(), [&](size_t column) { dropRows(body.columns[column].cells, body.dropped); });
    for (size_t column = body.columns.size(); column-- > 0;) {
        const auto& cells = body.columns[column].cells;
        if (body.infos[column].id.isEmpty() &&
            std::ranges::all_of(cells, [](Cell cell) { return cell == emptyCell; })) {
            body.columns.erase(body.columns.begin() + qsizetype(column));
            body.infos.erase(body.infos.begin() + qsizetype(column));
        }
    }
    for (size_t column = 0; column < body.infos.size(); ++column) {
        if (ColumnInfo& info = body.infos[column]; info.id.isEmpty()) {
            info.id = QString("column%1").arg(column + 1);
            info.name = inBothLanguages([&] { return Tr::tr("Column %1").arg(column + 1); });
        }
    }
    if (const size_t count = grid.keyed ? 0 : fillLabelsDown(body.columns); count > 0)
        report.warnings.emplace_back([name = body.infos.front().name] {
            return Tr::tr("Blank labels, starting in \"%1\", were filled from the row above.").arg(name.text());
        });
    return body;
}

} // namespace twstats
