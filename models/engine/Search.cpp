#include "models/engine/Search.h"

#include "models/base/Parallel.h"

#include <algorithm>

namespace twstats {
namespace {

Mask numbersContaining(const Column& column, const Slice& input, const std::string& needle)
{
    const Dictionary& dictionary = column.dictionary();
    Mask entries = dictionary.containing(needle);
    std::string digits = needle;
    std::erase(digits, ',');
    const bool couldBeInNumber = !digits.empty() && digits.find_first_not_of("0123456789.-") == std::string::npos;
    if (!couldBeInNumber && std::ranges::find(entries, 1) == entries.end())
        return Mask(input.size());
    for (size_t entry = 0; couldBeInNumber && entry < entries.size(); ++entry)
        entries[entry] |= uint8_t(!std::isnan(dictionary.numbers[entry]) &&
                                  plainNumber(dictionary.numbers[entry]).find(digits) != std::string::npos);

    // Cells repeat, so the verdict on each is remembered until another takes its slot.
    std::vector<std::pair<Cell, bool>> verdicts(4096);
    Mask mask(input.size());
    std::ranges::transform(*input.rows, mask.begin(), [&](Row row) {
        const Cell cell = column.cells()[row];
        if (!decimal::is(cell) || !couldBeInNumber)
            return !decimal::is(cell) && entries[cell] != 0;
        auto& verdict = verdicts[cell % verdicts.size()];
        if (verdict.first != cell)
            verdict = {cell,
                       decimal::spelling(decimal::hasCommas(cell) ? cell ^ decimal::commasStyle : cell).find(digits) !=
                           std::string::npos};
        return verdict.second;
    });
    return mask;
}

} // namespace

Mask containsMask(const Column& column, const Slice& input, const std::string& needle)
{
    if (needle.empty())
        return Mask(input.size(), 1);
    if (column.isNumber())
        return numbersContaining(column, input, needle);
    Mask entries = column.dictionary().containing(needle);
    // Spelling out each period is slow, and pointless for a log of a million different times.
    constexpr size_t mostPeriodsSpelt = 20'000;
    for (size_t entry = 0;
         column.type() == ColumnType::Period && entries.size() < mostPeriodsSpelt && entry < entries.size(); ++entry) {
        const Name shown = inBothLanguages([&] { return column.dictionary().periods[entry].text(); });
        entries[entry] |=
            uint8_t(squeezed((shown.chinese + '|' + shown.english).toStdString()).find(needle) != std::string::npos);
    }
    return std::ranges::find(entries, 1) == entries.end() ? Mask(input.size()) : ofEntries(column, input, entries);
}

Mask searchMask(const QString& text, const Slice& input, const Progress& progress)
{
    const auto& columns = input.table->columns;
    Mask all(input.size(), 1);
    for (const QString& word : text.simplified().split(' ', Qt::SkipEmptyParts)) {
        Mask any(input.size());
        std::mutex mutex;
        parallelFor(columns.size(), [&, needle = folded(word, Case::Ignore)](size_t fromEnd) {
            progress.check();
            const Mask found = containsMask(columns[columns.size() - 1 - fromEnd], input, needle);
            const std::scoped_lock lock(mutex);
            std::ranges::transform(any, found, any.begin(), std::bit_or());
        });
        intersect(all, any);
    }
    return all;
}

} // namespace twstats
