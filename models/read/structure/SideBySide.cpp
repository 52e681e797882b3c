#include "models/read/structure/SideBySide.h"

#include "models/read/structure/CellShape.h"
#include "models/read/structure/ExtractBody.h"

namespace twstats {
namespace {

/// Tables of more rows than this were not laid out for print.
constexpr size_t mostPrintedRows = 20'000;

bool holds(const RawColumn& column, const Rows& rows, CellShape wanted)
{
    size_t filled = 0;
    size_t fitting = 0;
    for (const Row row : rows) {
        const CellShape shape = shapeOf(column, row);
        filled += shape != CellShape::Empty && shape != CellShape::Mark;
        fitting += shape == wanted || (wanted == CellShape::Text && shape == CellShape::Period);
    }
    return fitting * 2 > filled;
}

std::vector<std::string> labelsOf(const Grid& grid, const SheetTable& table)
{
    std::vector<std::string> labels;
    const Rows rows = dataRows(grid, table);
    for (size_t column = table.left; column < table.right && labels.empty(); ++column) {
        if (std::ranges::all_of(rows, [&](Row row) { return grid.columns[column].at(row) == emptyCell; }))
            continue;
        for (const Row row : rows)
            labels.push_back(squeezed(grid.columns[column].text(row)));
    }
    return labels;
}

bool isSameColumn(const RawColumn& a, const RawColumn& b)
{
    for (Row row = 0; row < a.cells.size(); ++row) {
        if (a.text(row) != b.text(row) && squeezed(a.text(row)) != squeezed(b.text(row)))
            return false;
    }
    return true;
}

Body stacked(const Body& body, const std::vector<size_t>& firsts, size_t width)
{
    Body stack = body.columnsOf(firsts.front(), firsts.front() + width);
    for (const size_t first : std::span(firsts).subspan(1))
        stack.append(body.columnsOf(first, first + width));
    Rows filled;
    for (Row row = 0; row < stack.rowCount(); ++row) {
        if (std::ranges::any_of(stack.columns, [&](const BodyColumn& c) { return c.raw.cells[row] != emptyCell; }))
            filled.push_back(row);
    }
    stack.keepRows(filled);
    return stack;
}

/// Blocks of one unit go below each other. Those of another, such as the shares of the same rows, get columns of their
/// own.
void stackBlocks(Body& body, size_t width, size_t labelCount)
{
    const size_t blocks = body.columns.size() / width;
    const QStringList unitOfBlock =
        size_t(body.units.size()) == blocks ? body.units : QStringList(qsizetype(blocks), body.units.value(0));
    QStringList units = unitOfBlock;
    units.removeDuplicates();
    Body whole;
    for (const QString& unit : units) {
        std::vector<size_t> firsts;
        for (size_t block = 0; block < blocks; ++block) {
            if (unitOfBlock[qsizetype(block)] == unit)
                firsts.push_back(block * width);
        }
        Body stack = stacked(body, firsts, width);
        if (whole.columns.empty()) {
            whole = std::move(stack);
            continue;
        }
        for (BodyColumn& column : std::span(stack.columns).subspan(std::min(labelCount, width))) {
            column.unit = unit;
            column.qualify(unit);
        }
        if (stack.rowCount() == whole.rowCount() && isSameColumn(whole.columns[0].raw, stack.columns[0].raw))
            whole.widen(std::move(stack));
        else
            whole.append(stack);
    }
    body = std::move(whole);
}

/// The names of a later block are told from those of the first by its unit.
void dropRepeatedLabels(Body& body, size_t labelCount)
{
    QSet<QString> earlierNames;
    size_t block = 0;
    std::vector<BodyColumn> kept;
    for (size_t at = 0; at < body.columns.size(); ++at) {
        const auto labels = std::span(kept).first(std::min(labelCount, kept.size()));
        BodyColumn& column = body.columns[at];
        const auto original = std::ranges::find_if(labels, [&](const BodyColumn& label) {
            return at >= labelCount && (column.info.id.isEmpty() || column.info.id == label.info.id) &&
                   isSameColumn(label.raw, column.raw);
        });
        if (original != labels.end()) {
            block += original == labels.begin();
            continue;
        }
        column.unit = body.units.value(qsizetype(block), body.units.value(0));
        if (earlierNames.contains(column.info.id) && column.unit != body.units.value(0) && !column.info.id.isEmpty())
            column.qualify(column.unit);
        earlierNames << column.info.id;
        kept.push_back(std::move(column));
    }
    body.columns = std::move(kept);
}

} // namespace

std::vector<SheetTable> splitSideBySide(const Grid& grid, SheetTable table)
{
    const Page& page = table.pages.front();
    if (table.pages.size() > 1 || page.heading.empty() || page.end - page.begin > mostPrintedRows)
        return {table};
    const auto nameOf = [&](size_t column) { return squeezed(grid.columns[column].text(page.heading.back())); };
    std::vector<SheetTable> tables;
    Rows rows;
    for (size_t column = table.left + 2; column + 1 < table.right; ++column) {
        if (grid.columns[column].place == grid.columns[column - 1].place + 1 || column < table.left + 2)
            continue;
        if (rows.empty())
            rows = dataRows(grid, table);
        const auto differs = [&](Row row) {
            const auto isFilled = [&](const RawColumn& own) { return own.at(row) != emptyCell; };
            const auto first = grid.columns.begin();
            return std::any_of(first + qsizetype(table.left), first + qsizetype(column), isFilled) !=
                   std::any_of(first + qsizetype(column), first + qsizetype(table.right), isFilled);
        };
        const bool startsBlock = holds(grid.columns[column], rows, CellShape::Text) &&
                                 holds(grid.columns[column - 1], rows, CellShape::Figure) &&
                                 holds(grid.columns[column + 1], rows, CellShape::Figure);
        const bool repeatsHeading =
            nameOf(column) == nameOf(table.left) && nameOf(column + 1) == nameOf(table.left + 1);
        if (startsBlock && !repeatsHeading && std::ranges::any_of(rows, differs)) {
            tables.push_back(table);
            tables.back().right = table.left = column;
        }
    }
    tables.push_back(std::move(table));
    return tables;
}

bool haveSameLabels(const Grid& grid, const SheetTable& first, const SheetTable& second)
{
    const auto isPrinted = [](const SheetTable& table) {
        return table.pages.back().end - table.pages.front().begin <= mostPrintedRows;
    };
    return isPrinted(first) && isPrinted(second) && labelsOf(grid, first) == labelsOf(grid, second);
}

void foldBlocks(Body& body)
{
    const size_t count = body.columns.size();
    if (count < 4 || body.rowCount() > mostPrintedRows)
        return;
    const auto idOf = [&](size_t column) { return body.columns[column].info.id; };
    const size_t labelCount = body.labelCount();
    size_t width = 2;
    while (width < count && idOf(width) != idOf(0))
        ++width;
    bool repeatsHeadings = width < count && count % width == 0 && !idOf(1).isEmpty() && idOf(0) != idOf(1);
    for (size_t column = width; column < count; ++column)
        repeatsHeadings = repeatsHeadings && idOf(column) == idOf(column - width);
    const bool hasOwnLabels = repeatsHeadings && (body.columns[0].holdsLabels() && labelCount > 0);
    if (hasOwnLabels && !isSameColumn(body.columns[0].raw, body.columns[width].raw))
        stackBlocks(body, width, labelCount);
    else if (labelCount > 0)
        dropRepeatedLabels(body, labelCount);
}

} // namespace twstats
