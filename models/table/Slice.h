#pragma once

#include "models/table/Table.h"

namespace twstats {

/// Some rows of a table, in some order. A "position" is an index into `rows`.
struct Slice {
    TablePtr table;
    std::shared_ptr<const Rows> rows;

    static Slice whole(Table table);
    /// These positions of it, which become the rows themselves where it is the whole table in order.
    Slice selected(const std::shared_ptr<const Rows>& positions) const;
    Slice selected(Rows positions) const { return selected(std::make_shared<const Rows>(std::move(positions))); }
    size_t size() const { return rows ? rows->size() : 0; }
    Row operator[](size_t position) const { return (*rows)[position]; }
};

} // namespace twstats
