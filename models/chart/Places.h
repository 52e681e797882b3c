#pragma once

#include "models/geo/Regions.h"
#include "models/table/Slice.h"

#include <QHash>

namespace twstats {

/// Finds the county and the township of a table's rows, by name or by code.
class Places {
public:
    /// Looks at a sample of the rows.
    explicit Places(const Slice& rows);

    /// The column that most exactly says where a row is. Null if none does.
    const Column* column() const
    {
        return m_townships != nullptr ? m_townships : m_counties.empty() ? nullptr : m_counties.front();
    }
    bool hasTownships() const { return m_townships != nullptr; }
    /// Null where the row names none.
    const Region* countyOf(Row row);
    const Region* townshipOf(Row row);

private:
    const Region* namedCounty(Row row);

    /// In a nested table, the cities may stand a level above the counties of 臺灣省.
    std::vector<const Column*> m_counties;
    const Column* m_townships = nullptr;
    const Region* m_onlyCounty = nullptr;
    QHash<std::pair<const Column*, Cell>, const Region*> m_countyOfCell;
    QHash<std::pair<const Region*, Cell>, const Region*> m_townshipOfCell;
};

} // namespace twstats
