#include "models/table/Slice.h"

#include <algorithm>

namespace twstats {

Slice Slice::whole(Table table)
{
    auto rows = std::make_shared<const Rows>(firstRows(table.rowCount()));
    return {std::make_shared<const Table>(std::move(table)), std::move(rows)};
}

Slice Slice::selected(const std::shared_ptr<const Rows>& positions) const
{
    if (size() == table->rowCount() && std::ranges::is_sorted(*rows))
        return {table, positions};
    Rows picked(positions->size());
    std::ranges::transform(*positions, picked.begin(), [this](Row position) { return (*rows)[position]; });
    return {table, std::make_shared<const Rows>(std::move(picked))};
}

} // namespace twstats
