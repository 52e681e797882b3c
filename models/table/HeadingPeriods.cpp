#include "models/table/HeadingPeriods.h"

#include "models/values/PeriodParser.h"

namespace twstats {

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
    for (const Column& column : table.columns) {
        const Period period = column.isNumber() ? headingPeriod(column.info) : Period();
        if (!period.isValid() || (frequency != Frequency::None && period.frequency != frequency))
            continue;
        frequency = period.frequency;
        // Two columns for one period measure different things.
        if (!byTime.emplace(period.key(), &column).second)
            return {};
    }
    std::vector<const Column*> columns;
    columns.reserve(byTime.size());
    for (const auto& [key, column] : byTime)
        columns.push_back(column);
    return columns;
}

} // namespace twstats
