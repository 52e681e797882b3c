#include "models/steps/Pivot.h"

#include "models/engine/Describe.h"
#include "models/engine/GroupInput.h"
#include "models/engine/Kinds.h"
#include "models/engine/Requirements.h"

#include <algorithm>

namespace twstats {
namespace {

constexpr size_t mostColumns = 500;

ColumnInfo acrossInfo(const ColumnInfo& value, const Column& across, Row row)
{
    ColumnInfo info = value;
    const QString published = toQString(across.plain(row, Language::Chinese));
    info.id = published.isEmpty() ? "blank" : published;
    info.name = inBothLanguages([&] {
        const QString text = toQString(across.plain(row, currentLanguage()));
        return text.isEmpty() ? Tr::tr("(blank)") : text;
    });
    const Period period = across.type() == ColumnType::Period ? across.period(row) : Period();
    info.headings = QStringList{!period.isValid() ? published
                                : period.academic ? period.code() + "學年度"
                                                  : period.code()};
    info.family = value.name;
    info.depth = 0;
    info.isMain = false;
    info.quotient.reset();
    info.parts.clear();
    return info;
}

} // namespace

QString PivotStep::describe(const Table& input) const
{
    return Tr::tr("Pivot %1 by %2: %3")
        .arg(columnNames(input, keys), columnName(input, across), twstats::describe(value, input));
}

Stage PivotStep::run(const Stage& input, const StepContext& context) const
{
    const GroupInput usable(input, keys + QStringList{across}, {value}, context);
    const Slice& rows = usable.stage().slice;
    const Table& source = *rows.table;
    const std::vector<const Column*> sideKeys(usable.keys().begin(), usable.keys().end() - 1);
    const Column& topKey = *usable.keys().back();
    Grouping down = groupRows(sideKeys, *rows.rows);
    Grouping sideways = groupRows({&topKey}, *rows.rows);
    if (sideways.count > mostColumns)
        fail({[name = topKey.info.name, count = sideways.count] {
                  return Tr::tr("\"%1\" has %L2 values, too many to spread across.").arg(name.text()).arg(count);
              },
              [] { return Tr::tr("Filter first, or put it down the side."); }});

    requireRoom(down.count, sideKeys.size() + sideways.count);

    const Grouping cells = crossed(down, sideways);
    const Aggregate what = settledFor(value, rows, cells);
    const ColumnInfo valueInfo = aggregateInfo(what, source);
    const Column* figure = source.find(value.column);
    // Rows that measure different things have no margin.
    const auto staysWithOneItem = [&](const Grouping& groups) {
        return figure == nullptr || itemMixedIn(rows, groups, *figure) == nullptr;
    };

    // The margin row is one more group in each column, computed from the rows, never from the cells.
    const bool hasMarginRow = margins && !sideKeys.empty() && down.count > 0 && staysWithOneItem(sideways);
    const size_t rowCount = down.count + (hasMarginRow ? 1 : 0);
    Table table = usable.startOfResult(rowCount);
    QStringList keyIds;
    const Name totalName = inBothLanguages([&] { return valueInfo.addsUp() ? Tr::tr("Total") : Tr::tr("All"); });
    for (const Column& label : groupLabels(sideKeys, rows, down)) {
        table.add(hasMarginRow ? label.withLastCell(keyIds.isEmpty() ? totalName : Name()) : label);
        keyIds << table.columns.back().info.id;
    }

    const Rows firstOfCells = firstOfGroups(cells);
    Rows columnOfCell;
    for (const Row position : firstOfCells)
        columnOfCell.push_back(sideways.groupOf[position]);
    const std::vector<double> cellValues = aggregate(what, rows, cells, columnOfCell);
    std::vector<Rows> cellsOfColumn(sideways.count);
    for (Row cell = 0; cell < cells.count; ++cell)
        cellsOfColumn[columnOfCell[cell]].push_back(cell);
    const std::vector<double> columnMargins =
        hasMarginRow ? aggregate(what, rows, sideways, firstRows(sideways.count)) : std::vector<double>();

    const Column headings = groupLabels({&topKey}, rows, sideways).front();
    Rows indexOfColumn(sideways.count);
    QStringList made;
    for (const Row column : sortedPositions(headings, firstRows(sideways.count))) {
        context.progress.check();
        std::vector<double> values(rowCount, noValue);
        for (const Row cell : cellsOfColumn[column])
            values[down.groupOf[firstOfCells[cell]]] = cellValues[cell];
        if (hasMarginRow)
            values.back() = columnMargins[column];
        indexOfColumn[column] = Row(table.columns.size());
        table.add(Column::ofNumbers(acrossInfo(valueInfo, headings, column), values));
        made << table.columns.back().info.id;
    }

    const auto summed = summedColumns(value, source);
    const bool mayBeStock =
        std::ranges::any_of(summed, [](const Column* column) { return column->info.kind != Kind::Flow; });
    const auto isPeriod = [&](const Column* column) { return column == source.periodColumn(); };
    if (margins && !(mayBeStock && isPeriod(&topKey)) && staysWithOneItem(down)) {
        std::vector<double> rowMargins = aggregate(what, rows, down);
        if (hasMarginRow)
            rowMargins.push_back(aggregate(what, rows, groupRows({}, *rows.rows)).front());
        ColumnInfo info = valueInfo;
        info.id = "all";
        info.name = totalName;
        info.headings.clear();
        table.add(Column::ofNumbers(std::move(info), rowMargins));
    }
    if (hasMarginRow)
        table.totals = Totals({{down.count, std::make_shared<const Rows>(firstRows(down.count))}}, rowCount);

    Rows columnOf = std::move(sideways.groupOf);
    for (Row& column : columnOf)
        column = indexOfColumn[column];
    Stage stage = usable.stage().grouped(std::move(table), std::move(down.groupOf), keyIds);
    stage.columnOf = std::make_shared<const Rows>(std::move(columnOf));
    stage.facts.made = made;
    // With periods down the side, the margin could add a stock across them.
    if (hasMarginRow && mayBeStock && std::ranges::any_of(sideKeys, isPeriod))
        stage.slice.rows = std::make_shared<const Rows>(firstRows(down.count));
    noteUnusable(stage, value, rows);
    return stage;
}

} // namespace twstats
