#include "models/table/Table.h"

#include "models/base/Error.h"

#include <algorithm>
#include <numeric>

namespace twstats {

const Column* Table::find(const QString& name) const
{
    if (name.isEmpty())
        return nullptr;
    const auto first = [this](const auto& matches) -> const Column* {
        const auto found = std::ranges::find_if(columns, matches, &Column::info);
        return found != columns.end() ? &*found : nullptr;
    };
    if (const Column* column = first([&](const ColumnInfo& info) { return info.id == name; }))
        return column;
    const QString wanted = squeezed(name);
    const auto isWanted = [&](const QString& text) { return squeezed(text) == wanted; };
    if (const Column* column = first([&](const ColumnInfo& info) {
            return isWanted(info.id) || isWanted(info.name.chinese) || isWanted(info.name.english);
        }))
        return column;
    if (const Column* column =
            first([&](const ColumnInfo& info) { return std::ranges::any_of(info.headings, isWanted); }))
        return column;
    // Saved views may name a column by its heading in both languages: "總計 Grand total".
    return first([&](const ColumnInfo& info) {
        constexpr qsizetype compared = 4;
        if (info.name.english == info.name.chinese || !hasChinese(wanted))
            return false;
        const QString chinese = squeezed(info.id);
        const QString rest = wanted.startsWith(chinese) ? wanted.mid(chinese.size()) : QString();
        return rest.size() >= compared && !hasChinese(rest) &&
               squeezed(info.name.english).startsWith(rest.left(compared));
    });
}

const Column& Table::get(const QString& name) const
{
    if (const Column* column = find(name))
        return *column;
    QStringList ids;
    for (const Column& column : columns)
        ids << column.info.id;
    fail({[name] { return Tr::tr("There is no column \"%1\".").arg(name); },
          [ids] { return Tr::tr("The columns are: %1.").arg(listed(ids)); }});
}

const Column* Table::periodColumn() const
{
    const auto datesRows = [](const Column& column) { return column.hasPeriods() && column.role() != Role::Stamp; };
    auto found = std::ranges::find_if(
        columns, [&](const Column& column) { return datesRows(column) && column.type() == ColumnType::Period; });
    if (found == columns.end())
        found = std::ranges::find_if(columns, datesRows);
    return found != columns.end() ? &*found : nullptr;
}

const Column* Table::mainFigure() const
{
    const auto best = std::ranges::max_element(columns, {}, [](const Column& column) {
        return std::pair(column.isFigure(), column.isFigure() && column.info.isMain);
    });
    return best != columns.end() && best->isFigure() ? &*best : nullptr;
}

const Column* Table::lineageColumn() const
{
    const auto found = std::ranges::find_if(columns, &Column::lineage);
    return found != columns.end() ? &*found : nullptr;
}

bool Table::hasPartAmong(const Column& whole, const std::vector<const Column*>& others) const
{
    QStringList parts = whole.info.parts;
    for (qsizetype at = 0; at < parts.size(); ++at) {
        const Column* part = find(parts[at]);
        if (part == nullptr || part == &whole)
            continue;
        if (std::ranges::contains(others, part))
            return true;
        parts << part->info.parts;
        parts.removeDuplicates();
    }
    return false;
}

void Table::add(Column column)
{
    const ColumnInfo wanted = column.info;
    const auto isTaken = [&](const Column& other) { return other.info.id == column.info.id; };
    for (int number = 2; std::ranges::any_of(columns, isTaken); ++number) {
        const QString suffix = QString(" (%1)").arg(number);
        column.info.id = wanted.id + suffix;
        column.info.name = {wanted.name.in(Language::Chinese) + suffix, wanted.name.in(Language::English) + suffix};
    }
    columns.push_back(std::move(column));
}

QString Table::addAfter(const QString& id, Column column)
{
    add(std::move(column));
    const auto before = std::ranges::find(columns, id, [](const Column& other) { return other.info.id; });
    return (std::rotate(before + 1, columns.end() - 1, columns.end()) - 1)->info.id;
}

Rows firstRows(size_t count)
{
    Rows rows(count);
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

} // namespace twstats
