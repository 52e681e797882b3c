#include "models/engine/Aggregate.h"
#include "models/steps/Sort.h"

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
    return info;
}

} // namespace

Stage run(const PivotStep& step, const Slice& input, StepContext& context)
{
    const Table& source = *input.table;
    const std::vector<const Column*> keys = columnsNamed(source, step.keys);
    const Column& across = source.get(step.across);
    const ColumnInfo valueInfo = aggregateInfo(step.value, source);
    Grouping down = groupRows(keys, *input.rows);
    Grouping sideways = groupRows({&across}, *input.rows);
    if (sideways.count > mostColumns)
        fail({[name = across.info.name, count = sideways.count] {
                  return Tr::tr("\"%1\" has %L2 values, too many to spread across.").arg(name.text()).arg(count);
              },
              [] { return Tr::tr("Filter first, or put it down the side."); }});

    // The margin row is one more group in each column, computed from the rows, never from the cells.
    const bool hasMarginRow = step.margins && !keys.empty() && down.count > 0;
    const size_t rowCount = down.count + (hasMarginRow ? 1 : 0);
    Table table;
    if (auto held = heldPeriodColumn(input, rowCount, context))
        table.add(std::move(*held));
    QStringList keyIds;
    const Name totalName = inBothLanguages([&] { return valueInfo.addsUp() ? Tr::tr("Total") : Tr::tr("All"); });
    for (const Column& label : groupLabels(keys, input, down)) {
        table.add(hasMarginRow ? label.withLastCell(keyIds.isEmpty() ? totalName : Name()) : label);
        keyIds << table.columns.back().info.id;
    }

    const Grouping cells = crossed(down, sideways);
    const Rows firstOfCells = firstOfGroups(cells);
    Rows columnOfCell;
    for (const Row position : firstOfCells)
        columnOfCell.push_back(sideways.groupOf[position]);
    const std::vector<double> cellValues = aggregate(step.value, input, cells, columnOfCell);
    std::vector<std::vector<double>> values(sideways.count, std::vector<double>(rowCount, noValue));
    for (size_t cell = 0; cell < cells.count; ++cell)
        values[columnOfCell[cell]][down.groupOf[firstOfCells[cell]]] = cellValues[cell];
    const std::vector<double> columnMargins =
        hasMarginRow ? aggregate(step.value, input, sideways, firstRows(sideways.count)) : std::vector<double>();

    const Column headings = groupLabels({&across}, input, sideways).front();
    Rows indexOfColumn(sideways.count);
    context.made.clear();
    for (const Row column : sortedPositions(headings, firstRows(sideways.count), false)) {
        if (hasMarginRow)
            values[column].back() = columnMargins[column];
        indexOfColumn[column] = Row(table.columns.size());
        table.add(Column::ofNumbers(acrossInfo(valueInfo, headings, column), values[column]));
        context.made << table.columns.back().info.id;
    }

    const auto summed = summedColumns(step.value, source);
    const bool addsStock =
        std::ranges::any_of(summed, [](const Column* column) { return column->info.kind == Kind::Stock; });
    const auto isPeriod = [&](const Column* column) { return column == source.periodColumn(); };
    if (step.margins && !(addsStock && isPeriod(&across))) {
        std::vector<double> margins = aggregate(step.value, input, down);
        if (hasMarginRow)
            margins.push_back(aggregate(step.value, input, groupRows({}, *input.rows)).front());
        ColumnInfo info = valueInfo;
        info.id = "all";
        info.name = totalName;
        info.headings.clear();
        table.add(Column::ofNumbers(std::move(info), margins));
    }
    if (hasMarginRow)
        table.totals = Totals({{down.count, std::make_shared<const Rows>(firstRows(down.count))}}, rowCount);
    noteUnusable(step.value, input, context);

    Rows columnOf = std::move(sideways.groupOf);
    for (Row& column : columnOf)
        column = indexOfColumn[column];
    Slice slice = Slice::whole(std::move(table));
    // With periods down the side, the margin would add a stock across them.
    if (hasMarginRow && addsStock && std::ranges::any_of(keys, isPeriod))
        slice.rows = std::make_shared<const Rows>(firstRows(down.count));
    return {.slice = std::move(slice),
            .groupOf = std::make_shared<const Rows>(std::move(down.groupOf)),
            .columnOf = std::make_shared<const Rows>(std::move(columnOf)),
            .keys = keyIds};
}

} // namespace twstats
