#include "models/read/structure/TotalLabels.h"

#include <algorithm>

namespace twstats {
namespace {

std::vector<TotalWord> wordsOfEntries(const Column& column)
{
    const Dictionary& dictionary = column.dictionary();
    const TextPool& texts = dictionary.texts;
    // Among very many texts, such as addresses, only the commonest words are looked for.
    const bool isLarge = texts.size() > 50'000;
    std::vector<uint8_t> candidates(texts.size(), isLarge ? 0 : 1);
    if (isLarge && column.type() == ColumnType::Text) {
        for (const std::string_view word : {"計", "otal", "OTAL"})
            texts.markContaining(word, candidates);
    }
    std::vector<TotalWord> words(texts.size());
    for (uint32_t entry = 1, count = texts.size(); entry < count; ++entry) {
        const bool isLabel = column.isNumber()                     ? dictionary.readings[entry] == Reading::Misfit
                             : column.type() == ColumnType::Period ? !dictionary.periods[entry].isValid()
                                                                   : candidates[entry] != 0;
        if (isLabel)
            words[entry] = totalWord(texts[entry]);
    }
    return words;
}

/// Settles the words that depend on the rest of the column, and drops a label that every row has.
void settle(const Column& column, bool namesRows, std::vector<TotalWord>& words)
{
    const auto cells = column.cells();
    std::vector<size_t> uses(words.size());
    for (const Cell cell : cells)
        ++uses[decimal::is(cell) ? emptyCell : cell];
    size_t commonestCounty = 0;
    for (uint32_t entry = 1; entry < words.size(); ++entry) {
        const std::string_view text = column.dictionary().texts[entry];
        if (text.find("縣") != std::string_view::npos || text.find("市") != std::string_view::npos)
            commonestCounty = std::max(commonestCounty, uses[entry]);
    }
    for (uint32_t entry = 1; entry < words.size(); ++entry) {
        TotalWord& word = words[entry];
        if (uses[entry] == cells.size())
            word = TotalWord::None;
        // A 臺灣省 on the rows of all its counties only says where they are.
        else if (word == TotalWord::Area)
            word = uses[entry] <= commonestCounty ? TotalWord::Certain : TotalWord::Possible;
        else if (word == TotalWord::Collective)
            word = namesRows ? TotalWord::Certain : TotalWord::Possible;
        else if (word == TotalWord::English)
            word = uses[entry] > 1 || cells.front() == entry || cells.back() == entry ? TotalWord::Certain
                                                                                      : TotalWord::Possible;
    }
}

} // namespace

std::vector<TotalWord> labelTotals(const Table& table)
{
    std::vector<TotalWord> ofRows(table.rowCount());
    for (const Column& column : table.columns) {
        if (headingHint(column.info.id) == HeadingHint::Remark)
            continue;
        std::vector<TotalWord> words = wordsOfEntries(column);
        if (std::ranges::all_of(words, [](TotalWord word) { return word == TotalWord::None; }))
            continue;
        const auto isText = [](const Column& other) { return other.type() == ColumnType::Text && other.namesRows(); };
        settle(column, std::none_of(table.columns.data(), &column, isText), words);
        for (Row row = 0; row < ofRows.size(); ++row) {
            if (const Cell cell = column.cells()[row]; !decimal::is(cell))
                ofRows[row] = std::max(ofRows[row], words[cell]);
        }
    }
    return ofRows;
}

} // namespace twstats
