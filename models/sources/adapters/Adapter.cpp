#include "models/sources/adapters/Adapter.h"

#include "models/table/Concatenate.h"

#include <QFileInfo>

#include <algorithm>
#include <set>

namespace twstats {
namespace {

/// A tag such as 總計_Total_百分比 holds a Chinese name, an English name and a unit.
Name splitTag(const QString& heading)
{
    const auto isLatin = [](QChar c) { return c.unicode() < 0x80 && c.isLetter(); };
    const auto latin = std::ranges::find_if(heading, isLatin);
    const auto unit = std::find_if(latin, heading.end(), [](QChar c) { return c.unicode() >= 0x3400; });
    return {QStringView(heading.begin(), latin).toString().remove('_').trimmed(),
            QStringView(latin, unit).toString().replace('_', ' ').simplified()};
}

/// Only letters and digits count, which also levels the three slashes of 日間∕進修別.
QString keyOf(const QString& text)
{
    return squeezed(text).removeIf([](QChar c) { return !c.isLetterOrNumber(); });
}

/// Finds a column of the catalogue by any of its names.
class Matcher {
public:
    explicit Matcher(const Dataset& dataset)
    {
        for (const CatalogColumn& column : dataset.columns) {
            for (const QString& name :
                 column.matches + QStringList{column.info.id, column.info.name.chinese, column.info.name.english}) {
                if (name.endsWith('*'))
                    m_prefixes.emplace_back(keyOf(name), &column);
                else
                    m_keys.try_emplace(keyOf(name), &column);
            }
        }
    }

    /// The lowest heading row first: those above it only name groups.
    const CatalogColumn* find(const ColumnInfo& info) const
    {
        for (auto heading = info.headings.rbegin(); heading != info.headings.rend(); ++heading) {
            const Name parts = splitTag(*heading);
            for (const QString& key :
                 {keyOf(*heading), keyOf(hasChinese(parts.chinese) ? parts.chinese : parts.english)}) {
                if (const auto found = m_keys.find(key); found != m_keys.end())
                    return found->second;
                for (const auto& [prefix, column] : m_prefixes) {
                    if (key.startsWith(prefix))
                        return column;
                }
            }
        }
        return nullptr;
    }

private:
    std::map<QString, const CatalogColumn*> m_keys;
    std::vector<std::pair<QString, const CatalogColumn*>> m_prefixes;
};

/// Gives known columns their ids and names, and unknown ones the names in their tags.
Table withKnownNames(const Dataset& dataset, const Table& file)
{
    const Matcher matcher(dataset);
    Table table{.columns = {}, .totals = file.totals, .usualFrequency = dataset.frequency};
    std::set<const CatalogColumn*> taken;
    for (Column column : file.columns) {
        const CatalogColumn* known = matcher.find(column.info);
        const Name parts = splitTag(column.info.id);
        const bool isKnown = known != nullptr && taken.insert(known).second;
        const bool isTag =
            dataset.adapter.startsWith("labour") && hasChinese(parts.chinese) && !parts.english.isEmpty();
        if (isKnown) {
            ColumnInfo info = known->info;
            info.headings = column.info.headings;
            info.places = column.info.places;
            column.info = info;
        } else if (isTag) {
            column.info.id = parts.english.toLower().replace(' ', '_');
            column.info.name = parts;
        }
        if (column.isNumber() && (isKnown || isTag || dataset.adapter.startsWith("labour"))) {
            column.info.kind = dataset.kind;
            column.info.unit = dataset.unit;
        }
        if (isKnown || dataset.adapter != "portal")
            table.add(std::move(column));
    }
    return table;
}

/// Unemployment and participation have the same tags. Once saved as CSV, only the size of the rates tells them apart.
bool isPlausible(const Dataset& dataset, const Column* total)
{
    return dataset.mostPlausible == 0 || total == nullptr || !total->isNumber() ||
           std::ranges::none_of(firstRows(total->size()),
                                [&](Row row) { return total->number(row) >= dataset.mostPlausible; });
}

} // namespace

bool isOf(const Dataset& dataset, const ReadTable& file, const QString& fileName)
{
    const Matcher matcher(dataset);
    std::map<QString, const Column*> found;
    for (const Column& column : file.table.columns) {
        if (const CatalogColumn* known = matcher.find(column.info))
            found.try_emplace(known->info.id, &column);
    }
    if (std::ranges::any_of(dataset.columns, [&](const CatalogColumn& column) {
            return column.required && !found.contains(column.info.id);
        }))
        return false;
    if (dataset.adapter == "students")
        return found.contains("grade1_male") || (found.contains("total") && found.contains("division"));
    if (dataset.adapter == "portal")
        return true;
    if (found["period"]->type() != ColumnType::Period)
        return false;
    if (hasChinese(file.report.recordName))
        return file.report.recordName == dataset.recordName;
    const auto namesIt = [&](const QString& text) { return text.contains(dataset.recordName); };
    const bool isNamed =
        namesIt(fileName) || namesIt(file.report.notes.value(0)) ||
        QFileInfo(dataset.addresses.value(0)).baseName().compare(QFileInfo(fileName).baseName(), Qt::CaseInsensitive) ==
            0;
    const bool hasItsTags =
        dataset.mostPlausible > 0 && found.contains("age_20_24") && found.contains("university_and_above");
    return (isNamed || hasItsTags) && isPlausible(dataset, found["total"]);
}

const Dataset* recognise(const ReadTable& file, const QString& fileName)
{
    // The most demanding wins: a file of departments also has every column of a file of schools.
    const auto demands = [](const Dataset& dataset) {
        return std::ranges::count_if(dataset.columns, &CatalogColumn::required);
    };
    const Dataset* best = nullptr;
    for (const Dataset& dataset : catalog()) {
        if (!dataset.madeUp && (best == nullptr || demands(dataset) > demands(*best)) && dataset.adapter != "portal" &&
            isOf(dataset, file, fileName))
            best = &dataset;
    }
    return best;
}

Table adaptFile(const Dataset& dataset, ReadTable& file, const QString& location)
{
    if (!isOf(dataset, file, QFileInfo(location).fileName()))
        fail({[name = dataset.name] { return Tr::tr("It does not have the columns of \"%1\".").arg(name.text()); },
              [] { return Tr::tr("The publisher may have moved the file. Try again later."); }});
    Table table = withKnownNames(dataset, file.table);
    if (dataset.adapter == "students")
        return adaptStudents(dataset, std::move(table), location, file.report);
    return dataset.adapter == "labour-by-area" ? adaptAreas(dataset, table) : table;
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

Table combineFiles(const Dataset& dataset, std::vector<Table> files)
{
    if (files.size() > 1) {
        std::map<int, Table> byYear;
        for (const Table& file : files) {
            for (const int year : academicYears(file)) {
                Rows rows = firstRows(file.rowCount());
                std::erase_if(rows, [&, periods = file.periodColumn()](Row row) {
                    return periods->period(row).year != year + rocOffset;
                });
                byYear.try_emplace(year, gathered(file, rows));
            }
        }
        files.clear();
        for (auto& [year, table] : byYear)
            files.push_back(std::move(table));
    }
    Table table = concatenate(files);
    if (dataset.adapter == "students") {
        std::ranges::stable_sort(table.columns, {}, [&](const Column& column) {
            return std::ranges::find(dataset.columns, column.info.id,
                                     [](const CatalogColumn& known) { return known.info.id; }) -
                   dataset.columns.begin();
        });
        nameStudents(table);
    }
    return table;
}

} // namespace twstats
