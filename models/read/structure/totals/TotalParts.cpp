#include "models/read/structure/totals/TotalParts.h"

#include "models/table/Grouping.h"

#include <algorithm>
#include <map>

namespace twstats {

std::vector<Total> partsByLabels(const Table& table, const std::vector<uint8_t>& isTotal)
{
    if (std::ranges::find(isTotal, 1) == isTotal.end())
        return {};
    Rows totalRows;
    Rows partRows;
    for (Row row = 0; row < isTotal.size(); ++row)
        (isTotal[row] != 0 ? totalRows : partRows).push_back(row);

    // Real tables have a handful of patterns; each costs a pass over the rows, so the columns are bounded.
    constexpr size_t mostLabelColumns = 6;
    std::vector<std::vector<const Column*>> sharedColumns(totalRows.size());
    size_t labelColumns = 0;
    for (const Column& column : table.columns) {
        if (column.isNumber() || column.role() == Role::Remark || ++labelColumns > mostLabelColumns)
            continue;
        const Numbering& classes = column.dictionary().classes();
        std::vector<uint8_t> isUsedByParts(classes.count);
        for (const Row row : partRows)
            isUsedByParts[classes.ofEntry[column.cells()[row]]] = column.cells()[row] != emptyCell;
        for (size_t at = 0; at < totalRows.size(); ++at) {
            if (isUsedByParts[classes.ofEntry[column.cells()[totalRows[at]]]] != 0)
                sharedColumns[at].push_back(&column);
        }
    }
    std::map<std::vector<const Column*>, Rows> totalsByPattern;
    for (size_t at = 0; at < totalRows.size(); ++at)
        totalsByPattern[sharedColumns[at]].push_back(totalRows[at]);

    std::vector<Total> totals;
    const Rows allRows = firstRows(isTotal.size());
    for (const auto& [columns, rows] : totalsByPattern) {
        const Grouping grouping = groupRows(columns, allRows);
        std::vector<std::shared_ptr<Rows>> partsOfGroup(grouping.count);
        for (const Row row : rows) {
            auto& parts = partsOfGroup[grouping.groupOf[row]];
            if (!parts)
                parts = std::make_shared<Rows>();
            totals.push_back({row, parts});
        }
        for (const Row row : partRows) {
            if (const auto& parts = partsOfGroup[grouping.groupOf[row]])
                parts->push_back(row);
        }
    }
    std::ranges::sort(totals, {}, &Total::row);
    return totals;
}

} // namespace twstats
