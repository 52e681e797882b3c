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
    return first([&](const ColumnInfo& info) { return std::ranges::any_of(info.headings, isWanted); });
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
    auto found = std::ranges::find(columns, ColumnType::Period, &Column::type);
    if (found == columns.end())
        found = std::ranges::find_if(columns, &Column::hasPeriods);
    return found != columns.end() ? &*found : nullptr;
}

const Column* Table::lineageColumn() const
{
    const auto found = std::ranges::find_if(columns, &Column::lineage);
    return found != columns.end() ? &*found : nullptr;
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
