#pragma once

#include "models/read/structure/SheetTables.h"

namespace twstats {

struct BodyColumn {
    RawColumn raw;
    ColumnInfo info;
    /// What the line of units above it says.
    QString unit = {};
    /// Merged cells have said which rows each of its labels applies to.
    bool hasMergedLabels = false;

    /// By its heading and its cells, before it has a type.
    bool holdsLabels() const;
    /// It only counts or ranks the rows.
    bool holdsSerials() const;
    /// Adds "(text)" to its id and names.
    void qualify(const QString& text);
};

/// The data rows of a table, with a name for each column. The cells keep their styles.
struct Body {
    std::vector<BodyColumn> columns;
    /// The row of the sheet, from 0, that each came from.
    Rows sheetRows;
    /// What the lines of units say, from left to right.
    QStringList units = {};

    size_t rowCount() const { return sheetRows.size(); }
    /// How many columns at the left name the rows, with any figures that stand among them.
    size_t labelCount() const;
    Body columnsOf(size_t first, size_t end) const;
    /// `rows` are in order.
    void keepRows(const Rows& rows);
    /// Adds the rows of another body. Columns are matched by id, and are empty where one body lacks them.
    void append(const Body& other);
    /// Adds the figure columns of a body that has the same rows.
    void widen(Body other);
    /// Puts a column of sections at the left.
    void addSections(RawColumn sections, const QString& id, const Name& name);
};

} // namespace twstats
