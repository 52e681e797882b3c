#include "models/chart/Places.h"

#include "models/base/Text.h"

#include <QSet>

namespace twstats {
namespace {

const Region* coded(const std::string& text)
{
    return !text.empty() && isDigit(text.front()) ? regionWithCode(toQString(text).section('-', 0, 0)) : nullptr;
}

const Region* countyIn(const Column& column, Row row)
{
    const std::string text = column.plain(row, Language::Chinese);
    if (const Region* region = coded(text))
        return region->county != nullptr ? region->county : region;
    // 新北市板橋區 is in a county, but 臺北市立大學 is only named after one.
    return !text.contains("市立") && !text.contains("縣立") ? findCounty(text) : nullptr;
}

const Region* townshipIn(const Column& column, Row row, const Region* county)
{
    const std::string text = column.plain(row, Language::Chinese);
    const Region* region = coded(text);
    if (region != nullptr)
        return region->county != nullptr ? region : nullptr;
    return findTownship(text, county);
}

/// The first column of labels in which most of a sample of the rows are places.
const Column* columnOfPlaces(const Slice& rows, const std::function<bool(const Column&, Row)>& isPlace)
{
    constexpr size_t sampled = 40;
    for (const Column& column : rows.table->columns) {
        size_t seen = 0;
        size_t named = 0;
        const bool mayName = column.type() == ColumnType::Text || column.role() == Role::Code;
        for (size_t at = 0; mayName && at < rows.size() && seen - named < sampled / 2;
             at += 1 + rows.size() / sampled) {
            ++seen;
            named += isPlace(column, rows[at]) ? 1 : 0;
        }
        if (named * 2 > seen)
            return &column;
    }
    return nullptr;
}

} // namespace

Places::Places(const Slice& rows)
{
    const Column* counties =
        columnOfPlaces(rows, [](const Column& column, Row row) { return countyIn(column, row) != nullptr; });
    if (counties != nullptr)
        m_counties.push_back(counties);
    for (const Column& other : rows.table->columns) {
        if (counties != nullptr && other.role() == Role::Section && other.type() == ColumnType::Text &&
            &other != counties)
            m_counties.push_back(&other);
    }
    m_townships = columnOfPlaces(rows, [&](const Column& column, Row row) {
        return townshipIn(column, row, &column == counties ? nullptr : namedCounty(row)) != nullptr;
    });
    // Names such as 東區 are settled by the county that all the other townships lie in.
    QSet<const Region*> seen;
    for (size_t at = 0; counties == nullptr && m_townships != nullptr && at < std::min<size_t>(rows.size(), 400);
         ++at) {
        if (const Region* township = townshipIn(*m_townships, rows[at], nullptr))
            seen << township->county;
    }
    m_onlyCounty = seen.size() == 1 ? *seen.begin() : nullptr;
}

const Region* Places::namedCounty(Row row)
{
    for (const Column* column : m_counties) {
        auto found = m_countyOfCell.find({column, column->cells()[row]});
        if (found == m_countyOfCell.end())
            found = m_countyOfCell.insert({column, column->cells()[row]}, countyIn(*column, row));
        if (*found != nullptr)
            return *found;
    }
    return m_onlyCounty;
}

const Region* Places::countyOf(Row row)
{
    if (!m_counties.empty())
        return namedCounty(row);
    const Region* township = townshipOf(row);
    return township != nullptr ? township->county : nullptr;
}

const Region* Places::townshipOf(Row row)
{
    if (m_townships == nullptr)
        return nullptr;
    const bool isOwnCounty = m_counties.size() == 1 && m_counties.front() == m_townships;
    const std::pair key(isOwnCounty ? nullptr : namedCounty(row), m_townships->cells()[row]);
    const auto found = m_townshipOfCell.find(key);
    return found != m_townshipOfCell.end() ? *found
                                           : *m_townshipOfCell.insert(key, townshipIn(*m_townships, row, key.first));
}

} // namespace twstats
