#include "models/engine/Search.h"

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
    if (!couldBeInNumber && !passesAny(entries))
        return Mask(input.size());
    for (size_t entry = 0; couldBeInNumber && entry < entries.size(); ++entry)
        entries[entry] |=
            uint8_t(!std::isnan(dictionary.numbers[entry]) && plainNumber(dictionary.numbers[entry]).contains(digits));

    // Cells repeat, so the verdict on each is remembered until another takes its slot.
    std::vector<std::pair<Cell, bool>> verdicts(4096);
    Mask mask(input.size());
    std::ranges::transform(*input.rows, mask.begin(), [&](Row row) {
        const Cell cell = column.cells()[row];
        if (!decimal::is(cell) || !couldBeInNumber)
            return !decimal::is(cell) && entries[cell] != 0;
        auto& verdict = verdicts[cell % verdicts.size()];
        if (verdict.first != cell)
            verdict = {
                cell,
                decimal::spelling(decimal::hasCommas(cell) ? cell ^ decimal::commasStyle : cell).contains(digits)};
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
    const bool spellsPeriods = column.type() == ColumnType::Period && entries.size() < mostPeriodsSpelt;
    for (size_t entry = 0; entry < (spellsPeriods ? entries.size() : 0); ++entry) {
        const Name shown = inBothLanguages([&] { return column.dictionary().periods[entry].text(); });
        entries[entry] |= uint8_t(squeezed((shown.chinese + '|' + shown.english).toStdString()).contains(needle));
    }
    return passesAny(entries) ? ofEntries(column, input, entries) : Mask(input.size());
}

} // namespace twstats
