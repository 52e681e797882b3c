#pragma once

#include "models/engine/Notice.h"
#include "models/table/Table.h"

namespace twstats {

struct TablesTogether {
    Table table;
    /// For each row, its number among the rows of all the tables end to end.
    Rows origins;
    std::vector<Notice> notices;
};

/// Several tables as one, whether they are the files of a source or one is appended to another. Where two give the
/// same figures, as two releases of one series do, those are taken once. `names` name the tables in notices.
TablesTogether putTogether(const std::vector<Table>& tables, const std::vector<Message>& names);

/// How many of the columns of `other` have a counterpart in `table`.
size_t countSharedColumns(const Table& table, const Table& other);

} // namespace twstats
