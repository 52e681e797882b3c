#pragma once

#include "models/read/Grid.h"
#include "models/read/ReadReport.h"

#include <deque>
#include <map>

namespace twstats {

/// Finds the table in nested data, XML or JSON, in one pass. Every path gets a table of its own as the data
/// streams by. The repeated path with most cells then gives the rows, with the fields of its repeated
/// ancestors before its own, and those of its single children after.
class RecordTree {
public:
    RecordTree();

    /// An item of a list counts as repeated even if it is the only one.
    void open(std::string_view name, bool isListItem = false);
    /// A field that comes twice in a record takes a second column. An attribute is inherited by the records
    /// below even from an ancestor that is not repeated.
    void field(std::string_view name, std::string_view value, bool isAttribute = false);
    void close();

    /// The fields of the envelope become the report's notes. Leaves the tree empty.
    Grid takeGrid(ReadReport& report);

    struct Field {
        std::string name;
        bool isAttribute = false;
    };
    struct Path {
        std::string name;
        Path* parent = nullptr;
        int depth = 0;
        std::map<std::string, Path*, std::less<>> children = {};
        bool repeats = false;
        /// For each instance, the instance of the parent that holds it.
        Rows parentRows = {};
        std::vector<Field> fields = {};
        std::map<std::string, std::vector<size_t>, std::less<>> columnsOfName = {};
        Grid grid = {};
        size_t filledCells = 0;
        size_t nextColumn = 0;
    };

private:
    size_t columnFor(std::string_view name, bool isAttribute);

    std::deque<Path> m_paths;
    Path* m_current;
};

} // namespace twstats
