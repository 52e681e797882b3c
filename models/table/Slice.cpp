#include "models/table/Slice.h"

namespace twstats {

Slice Slice::whole(Table table)
{
    auto rows = std::make_shared<const Rows>(firstRows(table.rowCount()));
    return {std::make_shared<const Table>(std::move(table)), std::move(rows)};
}

} // namespace twstats
