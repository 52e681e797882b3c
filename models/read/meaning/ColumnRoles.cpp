#include "models/read/meaning/ColumnRoles.h"

#include "models/read/meaning/FigureWords.h"
#include "models/read/meaning/Words.h"
#include "models/read/structure/CellShape.h"

#include <QSet>

#include <algorithm>

namespace twstats {
namespace {

constexpr size_t sampledRows = 2000;
/// A column with more values than this names things, not measures.
constexpr size_t mostItems = 500;

QString lowestHeading(const Column& column)
{
    return column.info.headings.isEmpty() ? column.info.id : column.info.headings.back();
}

std::vector<double> firstValues(const Column& column, const Totals& totals)
{
    std::vector<double> values;
    for (Row row = 0; row < std::min(column.size(), sampledRows); ++row) {
        if (column.hasValue(row) && !totals.contains(row))
            values.push_back(column.number(row));
    }
    return values;
}

bool countsRows(const std::vector<double>& values)
{
    constexpr size_t fewest = 6;
    return values.size() >= fewest && values.front() <= 1 &&
           std::ranges::adjacent_find(values, [](double a, double b) { return b != a + 1; }) == values.end();
}

bool liesWithin(const Column& column, const Totals& totals, double low, double high)
{
    constexpr int fewestPlaces = 4;
    const std::vector<double> values =
        column.isNumber() && column.info.places >= fewestPlaces ? firstValues(column, totals) : std::vector<double>();
    return !values.empty() &&
           std::ranges::all_of(values, [&](double value) { return value == 0 || (value > low && value < high); });
}

/// Taiwan's longitudes and latitudes, side by side.
void findCoordinates(Table& table)
{
    for (size_t at = 0; at + 1 < table.columns.size(); ++at) {
        for (const auto& [east, north] : {std::pair(at, at + 1), std::pair(at + 1, at)}) {
            if (liesWithin(table.columns[east], table.totals, 116, 124) &&
                liesWithin(table.columns[north], table.totals, 20, 27))
                table.columns[east].info.role = table.columns[north].info.role = Role::Coordinate;
        }
    }
}

std::optional<Role> roleOfNumbers(const Column& column, const Table& table)
{
    const QString heading = lowestHeading(column);
    const Sense sense = senseOf(heading);
    if (mentions(heading, "coordinate") && sense == Sense::None)
        return Role::Coordinate;
    if (headingHint(heading) == HeadingHint::Remark)
        return Role::Remark;
    if (column.info.places > 0 || !column.info.parts.isEmpty())
        return {};
    if (endsIn(heading, "code") || (sense == Sense::None && mentions(heading, "stamp")))
        return Role::Code;
    // Under an upper heading such as 人數, 一年級 is a count of those in that year.
    const bool isOnlyLabel = endsIn(heading, "label") && senseOfTiers(column.info.headings) <= Sense::Event &&
                             !forbidsSums(sense) && column.info.headings.size() <= 1 && !endsIn(heading, "count");
    const bool leadsFigures =
        std::any_of(&column + 1, table.columns.data() + table.columns.size(), std::mem_fn(&Column::isFigure));
    const auto isAlike = [&](const Column& other) {
        return &other != &column && other.isFigure() && lowestHeading(other).right(2) == heading.right(2);
    };
    if (isOnlyLabel && leadsFigures && std::ranges::none_of(table.columns, isAlike))
        return Role::Label;
    if (sense == Sense::None && leadsFigures && table.indexOf(column) == 0 &&
        countsRows(firstValues(column, table.totals)))
        return Role::Rank;
    return {};
}

/// The distinct texts of a label column. Empty if there are too many for them to be measures.
QStringList itemsOf(const Column& column)
{
    QStringList items;
    const TextPool& texts = column.dictionary().texts;
    for (uint32_t entry = 1; entry < (texts.size() <= mostItems ? texts.size() : 0); ++entry)
        items << toQString(texts[entry]);
    items.removeDuplicates();
    items.removeAll(QString());
    return items;
}

/// Items of which some add up and some do not, or that name different units.
bool areDifferentMeasures(const QStringList& items)
{
    QSet<QString> units;
    qsizetype withUnit = 0;
    qsizetype rates = 0;
    for (const QString& item : items) {
        if (const Unit unit = unitInBrackets(item); unit.isKnown()) {
            units << unit.text();
            ++withUnit;
        }
        const QString name = item.section('(', 0, 0).section(u'（', 0, 0);
        rates += endsIn(name, "percent") || endsIn(name, "rate") || endsIn(name, "average");
    }
    // One name in a long list may end in such a word by chance.
    constexpr qsizetype oneIn = 8;
    const bool differByUnit =
        withUnit * 2 > items.size() && (units.size() > 1 || items.size() == 1 || forbidsSums(senseOf(*units.begin())));
    return differByUnit || (rates > 0 && rates * oneIn >= items.size());
}

std::optional<Role> roleOfLabels(const Column& column, bool leadsFigures)
{
    const QStringList items = itemsOf(column);
    const QString heading = lowestHeading(column);
    const auto most = [&](const auto& test) { return std::ranges::count_if(items, test) * 2 > items.size(); };
    // 單位 also means an agency, so its values have to be units too.
    const auto isUnit = [](const QString& text) {
        return unitInBrackets('(' + text + ')').isKnown() || forbidsSums(senseOf(text));
    };
    if (endsIn(heading, "currency") || (endsIn(heading, "unit") && most(isUnit)))
        return Role::UnitName;
    const auto isWay = [](const QString& text) { return mentions(text, "way"); };
    if ((items.size() > 1 && endsIn(heading, "item")) ||
        (leadsFigures && ((items.size() > 1 && most(isWay)) || areDifferentMeasures(items))))
        return Role::Item;
    return {};
}

/// A column headed site_id may hold the places' names.
bool isCode(const Column& column)
{
    constexpr Row sampled = 20;
    const Rows rows = firstRows(std::min<size_t>(column.size(), sampled));
    const auto names = size_t(std::ranges::count_if(
        rows, [&](Row row) { return hasIdeographs(std::string(column.plain(row, Language::Chinese))); }));
    return (column.role() == Role::Code || endsIn(lowestHeading(column), "code")) && names * 2 <= rows.size();
}

bool hasDistinctTexts(const Column& column)
{
    QSet<Cell> seen;
    for (const Cell cell : column.cells().first(std::min(column.size(), sampledRows)))
        seen << cell;
    return column.type() == ColumnType::Text && size_t(seen.size()) == std::min(column.size(), sampledRows);
}

/// A date is not the table's period if it says when the file was made, or is a side fact about the things in a list.
void findStamps(Table& table)
{
    const bool listsThings = table.rowCount() > 2 && std::ranges::any_of(table.columns, [](const Column& column) {
                                 return column.role() == Role::Label && hasDistinctTexts(column);
                             });
    const auto figure = std::ranges::find_if(table.columns, &Column::isFigure);
    for (Column& column : table.columns) {
        if (column.role() != Role::Period)
            continue;
        const bool hasOther = std::ranges::count(table.columns, Role::Period, &Column::role) > 1;
        const bool isStamp = mentions(lowestHeading(column), "stamp") && (hasOther || listsThings);
        const bool isAside = listsThings && figure != table.columns.end() && &column > &*figure &&
                             column.missingCount() * 2 > column.size();
        if (isStamp || isAside)
            column.info.role = Role::Stamp;
    }
}

/// With a column of units, the label that goes with the unit says what is measured.
void findItemsOfUnits(Table& table)
{
    const auto units = std::ranges::find(table.columns, Role::UnitName, &Column::role);
    if (units == table.columns.end() || units == table.columns.begin() || itemsOf(*units).size() < 2)
        return;
    Column& before = units[-1];
    QHash<Cell, Cell> unitOfItem;
    for (Row row = 0; row < std::min(before.size(), sampledRows); ++row) {
        if (unitOfItem.value(before.cells()[row], units->cells()[row]) != units->cells()[row])
            return;
        unitOfItem[before.cells()[row]] = units->cells()[row];
    }
    if (before.role() == Role::Label && before.type() == ColumnType::Text && !endsIn(lowestHeading(*units), "currency"))
        before.info.role = Role::Item;
}

} // namespace

void inferRoles(Table& table)
{
    findCoordinates(table);
    bool leadsFigures = true;
    for (Column& column : table.columns) {
        std::optional<Role> role;
        if (column.isFigure())
            role = roleOfNumbers(column, table);
        else if (column.type() == ColumnType::Text && column.role() != Role::Remark && column.role() != Role::Month)
            role = isCode(column) ? Role::Code
                                  : roleOfLabels(column, leadsFigures)
                                        .value_or(column.role() == Role::Code ? Role::Label : column.role());
        if (role)
            column.info.role = role;
        leadsFigures = leadsFigures && !column.isFigure();
    }
    findItemsOfUnits(table);
    findStamps(table);
}

} // namespace twstats
