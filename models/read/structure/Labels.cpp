#include "models/read/structure/Labels.h"

#include "models/read/meaning/Words.h"
#include "models/read/structure/CellShape.h"

#include <algorithm>

namespace twstats {
namespace {

bool hasBlanks(const BodyColumn& column)
{
    return std::ranges::find(column.raw.cells, emptyCell) != column.raw.cells.end();
}

void indent(RawColumn& raw, Row row, CellStyle style, int spaces)
{
    raw.styles.resize(raw.cells.size());
    style.indentBy(spaces);
    raw.styles[row] = style;
}

/// More than any indent within one column.
constexpr int columnStep = 24;

/// Whether no row has a label in both.
bool takeTurns(const RawColumn& a, const RawColumn& b)
{
    for (Row row = 0; row < a.cells.size(); ++row) {
        if (a.cells[row] != emptyCell && b.cells[row] != emptyCell)
            return false;
    }
    return true;
}

void collapseSteps(Body& body)
{
    std::vector<BodyColumn> kept;
    int step = 0;
    for (size_t at = 0; at < body.columns.size(); ++at) {
        BodyColumn& column = body.columns[at];
        // Labels that have further labels beside them are a dimension of their own.
        const auto hasInnerLabels = [&] {
            return at + 1 < body.columns.size() && !body.columns[at + 1].info.id.isEmpty() &&
                   !holdsFigures(body.columns[at + 1].raw) && !takeTurns(column.raw, body.columns[at + 1].raw) &&
                   size_t(std::ranges::count(column.raw.cells, emptyCell)) * 2 > body.rowCount();
        };
        BodyColumn* left = kept.empty() ? nullptr : &kept.back();
        const bool sharesName =
            left != nullptr && left->info.role != Role::Section &&
            (column.info.id.isEmpty() || left->info.id.isEmpty() || column.info.id == left->info.id);
        if (!sharesName || !takeTurns(left->raw, column.raw) || holdsFigures(column.raw) || holdsFigures(left->raw) ||
            hasInnerLabels()) {
            kept.push_back(std::move(column));
            step = 0;
            continue;
        }
        ++step;
        if (left->info.id.isEmpty())
            left->info = column.info;
        for (Row row = 0; row < body.rowCount(); ++row) {
            if (column.raw.cells[row] != emptyCell) {
                left->raw.cells[row] = left->raw.cellFor(column.raw.text(row));
                indent(left->raw, row, column.raw.style(row), step * columnStep);
            }
        }
    }
    body.columns = std::move(kept);
}

void moveLabelsOutOfSerials(RawColumn& serials, RawColumn& labels)
{
    Rows moved;
    for (Row row = 0; row < serials.cells.size(); ++row) {
        if (labels.cells[row] == emptyCell && shapeOf(serials, row) == CellShape::Text)
            moved.push_back(row);
    }
    for (Row row = 0; row < labels.cells.size() && !moved.empty(); ++row)
        indent(labels, row, labels.style(row), columnStep);
    for (const Row row : moved) {
        labels.cells[row] = labels.cellFor(serials.text(row));
        indent(labels, row, serials.style(row), 0);
        serials.cells[row] = emptyCell;
    }
}

} // namespace

void gatherLabels(Body& body)
{
    collapseSteps(body);
    for (size_t column = 0; column + 1 < body.columns.size(); ++column) {
        BodyColumn& next = body.columns[column + 1];
        if (body.columns[column].holdsSerials() && hasBlanks(next) && !holdsFigures(next.raw) &&
            holdsFigures(body.columns[column].raw))
            moveLabelsOutOfSerials(body.columns[column].raw, next.raw);
    }
}

} // namespace twstats
