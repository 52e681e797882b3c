#include "models/table/HeadingPeriods.h"

#include "models/values/PeriodParser.h"

namespace twstats {
namespace {

/// Of two or three digits, as both ages and ROC years are.
bool isBareNumber(const QString& heading)
{
    return heading.size() > 1 && heading.size() < 4 && heading.toInt() > 0;
}

} // namespace

Period periodOfLabel(const QString& label)
{
    const ParsedPeriod parsed = parsePeriod(label.toStdString());
    // Ages across the columns pass 32, where ROC years would begin, but seldom 80.
    constexpr int earliestBareRocYear = 80 + rocOffset;
    const bool couldBeAge =
        parsed.form == ParsedPeriod::Form::Bare && label.size() == 2 && parsed.period.year < earliestBareRocYear;
    return parsed.form == ParsedPeriod::Form::MonthOnly || couldBeAge ? Period() : parsed.period;
}

Period headingPeriod(const ColumnInfo& info)
{
    return periodOfLabel(info.headings.value(info.headings.size() - 1));
}

std::vector<const Column*> periodHeadedColumns(const Table& table)
{
    std::map<int64_t, const Column*> byTime;
    Frequency frequency = Frequency::None;
    bool hasAges = false;
    for (const Column& column : table.columns) {
        const Period period = column.isNumber() ? headingPeriod(column.info) : Period();
        // Beside a column headed 35, those headed 90 to 99 are ages too.
        if (column.isNumber() && !period.isValid() &&
            isBareNumber(column.info.headings.value(column.info.headings.size() - 1)))
            hasAges = true;
        if (!period.isValid() || (frequency != Frequency::None && period.frequency != frequency))
            continue;
        frequency = period.frequency;
        // Two columns for one period measure different things.
        if (!byTime.emplace(period.key(), &column).second)
            return {};
    }
    if (hasAges && frequency == Frequency::Year && isBareNumber(byTime.begin()->second->info.headings.back()))
        return {};
    std::vector<const Column*> columns;
    columns.reserve(byTime.size());
    for (const auto& [key, column] : byTime)
        columns.push_back(column);
    return columns;
}

} // namespace twstats
