#include "models/read/structure/Body.h"

#include "models/base/Parallel.h"
#include "models/read/meaning/Words.h"
#include "models/read/structure/CellShape.h"

#include <algorithm>

namespace twstats {
namespace {

HeadingHint lowestHint(const ColumnInfo& info)
{
    return info.headings.isEmpty() ? HeadingHint::None : headingHint(info.headings.back());
}

/// Years, codes with leading zeros, or 1, 2, … as months and places are.
bool holdsNumbersThatName(const RawColumn& raw)
{
    constexpr size_t sample = 12;
    std::vector<std::string> texts;
    for (Row row = 0; row < raw.cells.size() && row < sample * sample && texts.size() < sample; ++row) {
        if (shapeOf(raw, row) == CellShape::Figure)
            texts.push_back(raw.text(row));
    }
    const auto isYear = [](const std::string& text) {
        return text.size() == 4 && text >= "1900" && text <= "2100" && isDigit(text[2]);
    };
    const auto isCode = [](const std::string& text) { return text.size() > 1 && text[0] == '0' && isDigit(text[1]); };
    return (texts.size() > 1 && (std::ranges::all_of(texts, isYear) || (texts[0] == "1" && texts[1] == "2"))) ||
           std::ranges::any_of(texts, isCode);
}

/// Runs of rows are moved at once, since most tables lose only a few rows at their ends.
template <class T>
void keep(std::vector<T>& values, const std::vector<std::pair<Row, Row>>& runs)
{
    auto out = values.begin();
    for (const auto& [first, end] : runs) {
        const auto from = values.begin() + qsizetype(std::min<size_t>(first, values.size()));
        const auto to = values.begin() + qsizetype(std::min<size_t>(end, values.size()));
        out = from == out ? to : std::copy(from, to, out);
    }
    values.erase(out, values.end());
}

} // namespace

bool BodyColumn::holdsSerials() const
{
    const HeadingHint hint = lowestHint(info);
    return hint == HeadingHint::Serial || hint == HeadingHint::Rank;
}

bool BodyColumn::holdsLabels() const
{
    const HeadingHint hint = lowestHint(info);
    const bool isNamedAsLabels =
        hint != HeadingHint::None && hint != HeadingHint::Rate && hint != HeadingHint::Duration;
    return info.role == Role::Section || isNamedAsLabels || !holdsFigures(raw) || holdsNumbersThatName(raw);
}

void BodyColumn::qualify(const QString& text)
{
    const QString suffix = " (" + text + ')';
    info.id += suffix;
    info.name = {info.name.in(Language::Chinese) + suffix, info.name.in(Language::English) + suffix};
}

size_t Body::labelCount() const
{
    // One column of figures may stand among the labels, if figures also follow them.
    size_t count = 0;
    size_t sure = 0;
    size_t figures = 0;
    for (size_t column = 0; column < columns.size() && figures < 2; ++column) {
        if (figures > 0 && columns[column].info.id == columns.front().info.id)
            return sure;
        if (columns[column].holdsLabels()) {
            count = column + 1;
            sure = figures == 0 ? count : sure;
        } else {
            ++figures;
        }
    }
    return figures < 2 ? sure : count;
}

Body Body::columnsOf(size_t first, size_t end) const
{
    return {{columns.begin() + qsizetype(first), columns.begin() + qsizetype(end)}, sheetRows, units};
}

void Body::keepRows(const Rows& rows)
{
    std::vector<std::pair<Row, Row>> runs;
    for (const Row row : rows) {
        if (runs.empty() || runs.back().second != row)
            runs.emplace_back(row, row);
        ++runs.back().second;
    }
    parallelFor(columns.size(), [&](size_t column) {
        keep(columns[column].raw.cells, runs);
        keep(columns[column].raw.styles, runs);
    });
    keep(sheetRows, runs);
}

void Body::append(const Body& other)
{
    const size_t before = rowCount();
    // Columns that share an id are matched in their order.
    QHash<QString, QList<size_t>> unmatched;
    for (size_t column = 0; column < columns.size(); ++column)
        unmatched[squeezed(columns[column].info.id)] << column;
    for (const BodyColumn& source : other.columns) {
        QList<size_t>& candidates = unmatched[squeezed(source.info.id)];
        if (candidates.isEmpty()) {
            candidates << columns.size();
            columns.push_back({{}, source.info, source.unit});
        }
        RawColumn& raw = columns[candidates.takeFirst()].raw;
        raw.cells.resize(before);
        for (Row row = 0; row < other.rowCount(); ++row) {
            const Cell cell = source.raw.cells[row];
            raw.cells.push_back(decimal::is(cell) ? cell : raw.cellFor(source.raw.texts[cell]));
        }
        if (!source.raw.styles.empty()) {
            raw.styles.resize(before);
            raw.styles.insert(raw.styles.end(), source.raw.styles.begin(), source.raw.styles.end());
        }
    }
    sheetRows.insert(sheetRows.end(), other.sheetRows.begin(), other.sheetRows.end());
    for (BodyColumn& column : columns)
        column.raw.cells.resize(rowCount());
}

void Body::widen(Body other)
{
    QSet<QString> ids;
    for (const BodyColumn& column : columns)
        ids << column.info.id;
    const size_t labels = other.labelCount();
    for (BodyColumn& column : std::span(other.columns).subspan(labels)) {
        if (ids.contains(column.info.id) && !column.info.id.isEmpty() && column.unit != units.value(0))
            column.qualify(column.unit);
        columns.push_back(std::move(column));
    }
}

void Body::addSections(RawColumn sections, const QString& id, const Name& name)
{
    columns.insert(columns.begin(), {std::move(sections), {.id = id, .name = name, .role = Role::Section}});
}

} // namespace twstats
