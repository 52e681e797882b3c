#include "models/read/structure/totals/LabelColumn.h"

#include "models/base/Match.h"
#include "models/geo/Regions.h"
#include "models/read/meaning/Words.h"

#include <algorithm>
#include <unordered_map>

namespace twstats {
namespace {

/// Beyond this many different texts, such as addresses, only the commonest words for a total are looked for.
constexpr size_t manyTexts = 50'000;

std::vector<uint8_t> entriesThatAreWords(const Column& column)
{
    const Dictionary& dictionary = column.dictionary();
    std::vector<uint8_t> words(dictionary.texts.size());
    if (column.type() == ColumnType::Text && words.size() > manyTexts) {
        for (const std::string_view word : {"計", "otal", "OTAL"})
            dictionary.texts.markContaining(word, words);
        return words;
    }
    for (uint32_t entry = 1; entry < words.size(); ++entry) {
        if (column.isNumber())
            words[entry] = dictionary.readings[entry] == Reading::Misfit;
        else
            words[entry] = column.type() == ColumnType::Text || !dictionary.periods[entry].isValid();
    }
    return words;
}

} // namespace

LabelColumn::LabelColumn(const Table& table, size_t index, const RowEvidence& rowEvidence)
    : column(table.columns[index]), evidence(rowEvidence), m_claims(column.dictionary().texts.size(), TotalClaim::None)
{
    const std::vector<Period>& periods = column.dictionary().periods;
    if (column.type() == ColumnType::Period) {
        std::unordered_map<int64_t, uint32_t> firstEntries;
        m_ids.resize(periods.size() <= manyTexts ? periods.size() : 0);
        for (uint32_t entry = 1; entry < periods.size(); ++entry) {
            if (periods[entry].isValid())
                m_claims[entry] = TotalClaim::Never;
            if (!m_ids.empty())
                m_ids[entry] = periods[entry].isValid()
                                   ? firstEntries.try_emplace(periods[entry].key(), entry).first->second
                                   : entry;
        }
    }
    const auto isName = [](const Column& other) {
        return other.type() == ColumnType::Text && other.role() == Role::Label;
    };
    settleClaims(entriesThatAreWords(column), std::ranges::none_of(std::span(table.columns).first(index), isName));
}

/// Some words are totals only in company: of counties, of periods, or as the row's own name.
void LabelColumn::settleClaims(const std::vector<uint8_t>& candidates, bool isFirstName)
{
    const TextPool& texts = column.dictionary().texts;
    const auto cells = column.cells();
    std::vector<uint32_t> uses;
    const auto usesOf = [&](uint32_t entry) {
        if (uses.empty())
            uses = countEntries(cells, texts.size());
        return uses[entry];
    };
    std::vector<uint32_t> places;
    for (uint32_t entry = 1; entry < candidates.size(); ++entry) {
        if (candidates[entry] != 0 && containsAny(texts[entry], {"縣", "市"}) &&
            findCounty(keyword(texts[entry])) != nullptr)
            places.push_back(entry);
    }
    constexpr size_t lastRows = 4;
    const auto tail = cells.last(std::min(cells.size(), lastRows));
    static const WordList& shares = WordList::named("share");
    const std::string declared = evidence.totalLabel.toStdString();
    for (uint32_t entry = 1; entry < candidates.size(); ++entry) {
        if (candidates[entry] == 0)
            continue;
        const TotalWord word = texts[entry] == declared ? TotalWord::Certain : totalWord(texts[entry]);
        const bool isAtTail = std::ranges::find(tail, entry) != tail.end() && cells.size() > lastRows;
        const bool isComparison = (column.type() == ColumnType::Period || (isAtTail && isFirstName)) &&
                                  isWord("comparison", keyword(texts[entry])) &&
                                  (column.type() == ColumnType::Period || usesOf(entry) == 1);
        // Rows of shares stand among the counts that they were worked out from.
        const bool isShare = shares.has(keyword(texts[entry]));
        if ((word == TotalWord::None && !isComparison && !isShare) || usesOf(entry) == cells.size() ||
            usesOf(entry) == 0)
            continue;
        TotalClaim& claim = m_claims[entry] = TotalClaim::Possible;
        const std::string key = keyword(texts[entry]);
        // A 臺灣地區 on the rows of all its counties only says where they are.
        const auto isAsCommon = [&](uint32_t place) { return usesOf(place) >= usesOf(entry); };
        const bool isAtAnEnd = cells.front() == entry || cells.back() == entry;
        if (isComparison || isShare || (word == TotalWord::Collective && isFirstName && isWord("average", key)))
            claim = TotalClaim::Derived;
        else if (word == TotalWord::Certain || (word == TotalWord::Collective && isFirstName) ||
                 (word == TotalWord::English && (usesOf(entry) > 1 || isAtAnEnd)))
            claim = TotalClaim::Certain;
        else if (word == TotalWord::Area && !isWord("region", key) && std::ranges::any_of(places, isAsCommon))
            claim = TotalClaim::Likely;
        m_hasTotalWords = m_hasTotalWords || claim > TotalClaim::Possible;
    }
}

const LabelClues& LabelColumn::cluesAt(Row row) const
{
    const Cell entry = decimal::entryOr0(column.cells()[row]);
    m_cluesOfEntry.resize(m_claims.size());
    if (m_cluesOfEntry[entry] == nullptr) {
        const bool isPeriod = m_claims[entry] == TotalClaim::Never;
        m_cluesOfEntry[entry] =
            &m_clues.emplace_back(isPeriod ? LabelClues() : cluesOf(column.dictionary().texts[entry]));
    }
    return *m_cluesOfEntry[entry];
}

std::deque<LabelColumn> labelColumnsOf(const Table& table, const std::vector<RowEvidence>& evidence)
{
    std::deque<LabelColumn> columns;
    for (size_t index = 0; index < table.columns.size(); ++index) {
        const Column& column = table.columns[index];
        if (column.role() == Role::Remark ||
            (column.isFigure() && !std::ranges::contains(column.dictionary().readings, Reading::Misfit)))
            continue;
        columns.emplace_back(table, index, evidence[index]);
        if (column.isFigure() && !columns.back().hasTotalWords())
            columns.pop_back();
    }
    return columns;
}

} // namespace twstats
