#include "models/table/Dictionary.h"

#include "models/base/Parallel.h"
#include "models/base/Progress.h"
#include "models/base/Text.h"
#include "models/table/Collator.h"

#include <QtEndian>

#include <algorithm>
#include <memory>
#include <span>

namespace twstats {
namespace {

/// A text for each of `count` entries, made on all cores. `fill` adds those of one range to its pool.
TextPool madeInRanges(size_t count, const std::function<void(uint32_t, uint32_t, TextPool&)>& fill)
{
    std::vector<TextPool> parts(std::max<size_t>(1, rangeCount(count)));
    parallelForRanges(count, [&](size_t begin, size_t end) {
        TextPool part;
        fill(uint32_t(begin), uint32_t(end), part);
        parts[begin / rangeSize] = std::move(part);
    });
    parts[0].reserveFor(count + 1);
    for (const TextPool& part : std::span(parts).subspan(1))
        parts[0].append(part);
    return std::move(parts[0]);
}

TextPool collationKeys(const Dictionary& dictionary, Language language)
{
    return madeInRanges(dictionary.texts.size(), [&](uint32_t begin, uint32_t end, TextPool& keys) {
        Collator collator(language);
        for (uint32_t entry = begin; entry < end; ++entry) {
            checkCancelledAt(entry);
            keys.add(collator.keyOf(dictionary.text(entry, language)));
        }
    });
}

Numbering rankByBytes(const TextPool& keys)
{
    // With the first 16 bytes beside the entry, most comparisons never touch the pool.
    struct Item {
        std::pair<uint64_t, uint64_t> head;
        uint32_t entry;
    };
    std::vector<Item> items(keys.size());
    for (uint32_t entry = 0; entry < keys.size(); ++entry) {
        std::array<char, 16> head{};
        keys[entry].copy(head.data(), head.size());
        items[entry] = {{qFromBigEndian<quint64>(&head[0]), qFromBigEndian<quint64>(&head[8])}, entry};
    }
    const auto less = [&](const Item& a, const Item& b) {
        return a.head != b.head ? a.head < b.head : keys[a.entry] < keys[b.entry];
    };
    size_t comparisons = 0;
    std::ranges::sort(items, [&](const Item& a, const Item& b) {
        checkCancelledAt(++comparisons);
        return less(a, b);
    });
    Numbering ranks{std::vector<uint32_t>(keys.size())};
    for (size_t at = 0; at < items.size(); ++at) {
        ranks.count += at == 0 || less(items[at - 1], items[at]);
        ranks.ofEntry[items[at].entry] = ranks.count - 1;
    }
    return ranks;
}

} // namespace

void Dictionary::readDashesAsZero()
{
    for (size_t entry = 0; entry < readings.size(); ++entry) {
        if (readings[entry] == Reading::Dash)
            numbers[entry] = 0;
    }
}

std::string_view Dictionary::text(uint32_t entry, Language language) const
{
    const bool translated = language == Language::English && english.size() > 0 && !english[entry].empty();
    return translated ? english[entry] : texts[entry];
}

const Numbering& Dictionary::classes() const
{
    return m_classes.get([this] {
        Numbering classes;
        TextPool keys;
        TextIndex index;
        std::string key;
        for (uint32_t entry = 0; entry < texts.size(); ++entry) {
            checkCancelledAt(entry);
            key.clear();
            appendFolded(key, texts[entry], Case::Keep);
            // A period is the same however it is spelt.
            if (textsArePeriods && periods[entry].isValid())
                key = '\n' + std::to_string(periods[entry].key());
            else if (lineage && things()[entry] != Lineage::noThing)
                key = '\n' + std::to_string(things()[entry]);
            classes.ofEntry.push_back(index.intern(keys, key));
        }
        classes.count = keys.size();
        return classes;
    });
}

const std::vector<Lineage::Thing>& Dictionary::things() const
{
    return m_things.get([this] {
        std::vector<Lineage::Thing> things(texts.size());
        for (uint32_t entry = 0; entry < texts.size(); ++entry)
            things[entry] = lineage->thingNamed(texts[entry]);
        return things;
    });
}

const Numbering& Dictionary::ranks(Language language) const
{
    return m_ranks[size_t(language)].get([&] { return rankByBytes(collationKeys(*this, language)); });
}

const TextPool& Dictionary::searchableTexts() const
{
    return m_searchable.get([this] {
        return madeInRanges(texts.size(), [this](uint32_t begin, uint32_t end, TextPool& pool) {
            std::string text;
            for (uint32_t entry = begin; entry < end; ++entry) {
                text.clear();
                appendFolded(text, texts[entry], Case::Ignore);
                if (english.size() > 0)
                    appendFolded(text += '\0', english[entry], Case::Ignore);
                pool.add(text);
            }
        });
    });
}

std::vector<uint8_t> Dictionary::containing(std::string_view needle) const
{
    const bool needsNoFolding = english.size() == 0 && hasOneSpelling(needle) &&
                                !m_maySpread.get([this] { return maySpreadIdeographs(texts.bytes()); });
    const TextPool& searchable = needsNoFolding ? texts : searchableTexts();
    std::vector<uint8_t> matches(texts.size());
    searchable.markContaining(needle, matches);
    return matches;
}

} // namespace twstats
