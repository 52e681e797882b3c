#include "models/sources/DatasetTable.h"

#include "models/base/Parallel.h"
#include "models/sources/adapters/Adapter.h"
#include "models/table/Concatenate.h"

#include <algorithm>
#include <set>

namespace twstats {
namespace {

Table eachYearOnce(const std::vector<Table>& files)
{
    if (files.size() == 1)
        return files.front();
    std::map<int, Table> byYear;
    for (const Table& file : files) {
        for (const int year : academicYears(file)) {
            Rows rows = firstRows(file.rowCount());
            std::erase_if(rows, [&, periods = file.periodColumn()](Row row) {
                return periods->period(row).year != year + rocOffset;
            });
            byYear.try_emplace(year, rows.size() < file.rowCount() ? gathered(file, rows) : file);
        }
    }
    std::vector<Table> years;
    years.reserve(byYear.size());
    for (auto& [year, table] : byYear)
        years.push_back(std::move(table));
    return concatenate(years);
}

void noteGap(const std::vector<int>& years, const std::map<int, Name>& failures, std::vector<Notice>& notices)
{
    std::vector<Period> periods;
    QStringList numbers;
    Name reason;
    for (const int year : years) {
        periods.push_back(Period::ofYear(year + rocOffset, true));
        numbers << QString::number(year);
        reason = failures.contains(year) ? failures.at(year) : reason;
    }
    const auto gap = [numbers] {
        return Tr::tr("No data could be found for academic year %1, which is left as a gap.").arg(listed(numbers));
    };
    const auto text = [gap, reason] { return Tr::tr("%1 %2", "two sentences").arg(gap(), reason.text()).trimmed(); };
    const auto forReaders = [periods] {
        QStringList names;
        for (const Period& period : periods)
            names << period.text();
        return Tr::tr("No data for academic year %1.").arg(listed(names));
    };
    notices.push_back({.text = text, .periods = periods, .forReaders = forReaders});
}

void noteMissingYears(Loaded& loaded)
{
    const std::vector<int> years = academicYears(*loaded.slice.table);
    const std::map<int, Name>& failures = loaded.files.front().copy.failures;
    // A year after the last that was found is not yet published, unless the server failed to say so.
    const auto firstFailureAfter = failures.upper_bound(years.back());
    const int last = firstFailureAfter != failures.end() ? firstFailureAfter->first : years.back();
    const auto isThere = [&](int year) { return std::ranges::binary_search(years, year); };
    std::vector<int> gap;
    QStringList old;
    for (int year = loaded.dataset->firstYear; year <= last; ++year) {
        if (!isThere(year))
            gap.push_back(year);
        else if (failures.contains(year))
            old << QString::number(year);
        if (!gap.empty() && (year == last || isThere(year + 1)))
            noteGap(std::exchange(gap, {}), failures, loaded.notices);
    }
    if (!old.isEmpty())
        loaded.notices.push_back(
            {[old] { return Tr::tr("Academic year %1 is from an earlier download.").arg(listed(old)); }});
}

} // namespace

Loaded loadDataset(const Dataset& dataset, SavedCopy copy, Progress& progress)
{
    std::vector<Table> tables(copy.files.size());
    std::vector<ReadReport> reports(copy.files.size());
    parallelFor(copy.files.size(), [&](size_t index) {
        const Download& download = copy.files[index];
        concerning(download.address, [&] {
            ReadTable file = readTable(download.body, {.totalsAreLabelled = true}, progress);
            tables[index] = adaptFile(dataset, file, download.address);
            reports[index] = std::move(file.report);
        });
    });
    Table table = eachYearOnce(tables);
    table.title = dataset.name;
    // The publisher's own files list everything, so whatever they stop listing has closed.
    if (const Column* names = table.lineageColumn())
        table.columns[table.indexOf(*names)] =
            names->withLineage(Lineage::united({names->lineage()}, Lineage::Coverage::Everything));

    Loaded loaded{.source = Source::at(dataset.id), .slice = Slice::whole(std::move(table)), .dataset = &dataset};
    loaded.files.push_back({.source = {dataset.id}, .dataset = &dataset, .copy = std::move(copy)});
    for (const ReadReport& report : reports) {
        for (const Message& problem : report.problems())
            loaded.notices.push_back({problem});
    }
    if (!dataset.yearlyAddress.isEmpty())
        noteMissingYears(loaded);
    return loaded;
}

std::vector<int> academicYears(const Table& table)
{
    std::set<int> years;
    const Column* periods = table.periodColumn();
    for (Row row = 0; periods != nullptr && row < table.rowCount(); ++row) {
        if (periods->period(row).isValid())
            years.insert(periods->period(row).year - rocOffset);
    }
    return {years.begin(), years.end()};
}

} // namespace twstats
