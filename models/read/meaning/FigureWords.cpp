#include "models/read/meaning/FigureWords.h"

#include "models/base/Files.h"
#include "models/read/meaning/Words.h"

#include <QRegularExpression>

#include <algorithm>

namespace twstats {
namespace {

/// The lists that each word is in.
using Lexicon = QHash<QString, QStringList>;

const Lexicon& lexicon()
{
    static const Lexicon words = [] {
        Lexicon all;
        for (const QStringList& cells : readResourceTable(":/names/figure-words.tsv")) {
            for (const QString& word : cells.back().split(' '))
                all[word] << cells.front();
        }
        return all;
    }();
    return words;
}

struct FoundWord {
    const QStringList* lists;
    /// Only digits and signs follow it.
    bool isLast = false;
};

const QStringList* listsOf(const QString& word)
{
    const auto found = lexicon().find(word);
    return found != lexicon().end() ? &*found : nullptr;
}

/// The word itself, its singular, or a long word at either end of it: rainfallsum is found as rainfall.
const QStringList* listsOfLatin(const QString& word)
{
    constexpr qsizetype shortestPart = 5;
    QStringList forms{word, word.endsWith('s') ? word.chopped(1) : word};
    for (qsizetype length = std::min<qsizetype>(word.size() - 3, 14); length >= shortestPart; --length)
        forms << word.right(length) << word.left(length);
    for (const QString& form : forms) {
        if (const QStringList* lists = listsOf(form))
            return lists;
    }
    return nullptr;
}

std::vector<FoundWord> wordsIn(const QString& published)
{
    constexpr qsizetype longestText = 200;
    constexpr qsizetype longestWord = 6;
    static const QRegularExpression camelHump("(?<=[a-z]{2}|\\d)(?=[A-Z])");
    static const QRegularExpression letterSpacing(R"((?<=\p{Han})[\s\x{3000}]+(?=\p{Han}))");
    const QString text =
        toQString(folded(published.left(longestText).replace(camelHump, " ").remove(letterSpacing), Case::Ignore));
    const auto isLatin = [](QChar c) { return c >= 'a' && c <= 'z'; };
    // Where a heading has both languages, its Chinese is the more exact.
    const bool readsLatin = !hasChinese(text);
    std::vector<FoundWord> found;
    for (qsizetype at = 0; at < text.size();) {
        qsizetype length = std::min(longestWord, text.size() - at);
        const QStringList* lists = nullptr;
        if (isLatin(text[at])) {
            length = std::find_if_not(text.begin() + at, text.end(), isLatin) - text.begin() - at;
            // Formulas end in a digit (no2), and units of concentration in a slash (mg/).
            lists = listsOf(text.mid(at, length + 1));
            if (lists == nullptr && (readsLatin || length <= 4))
                lists = listsOfLatin(text.mid(at, length));
        } else {
            while (length > 1 && listsOf(text.mid(at, length)) == nullptr)
                --length;
            lists = listsOf(text.mid(at, length));
        }
        if (!found.empty() && (lists != nullptr || text[at].isLetter()))
            found.back().isLast = false;
        if (lists != nullptr)
            found.push_back({lists, true});
        at += length;
    }
    return found;
}

/// Senses of one strength are told apart by which comes last.
int strengthOf(Sense sense)
{
    if (forbidsSums(sense))
        return int(Sense::Average);
    return int(sense == Sense::Stock ? Sense::Flow : sense);
}

QStringList partsOf(const QString& text)
{
    static const QRegularExpression breakdown("[按依].*|\\bby\\b.*", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression conjunction("[及與、]|\\band\\b");
    return QString(text).remove(breakdown).split(conjunction, Qt::SkipEmptyParts);
}

} // namespace

Sense senseOf(const QString& text)
{
    static const QStringList names{"none", "count", "flow", "stock", "event", "level", "average", "rate", "percent"};
    Sense strongest = Sense::None;
    for (const FoundWord& word : wordsIn(text)) {
        for (const QString& list : *word.lists) {
            const auto sense = Sense(std::max<qsizetype>(0, names.indexOf(list)));
            if (sense != Sense::None && strengthOf(sense) >= strengthOf(strongest))
                strongest = sense;
        }
    }
    return strongest;
}

Sense senseOfFirstPart(const QString& text)
{
    for (const QString& part : partsOf(text)) {
        if (const Sense sense = senseOf(part); sense != Sense::None)
            return sense;
    }
    return Sense::None;
}

Sense senseOfTiers(const QStringList& tiers)
{
    Sense strongest = Sense::None;
    for (qsizetype tier = 0; tier < tiers.size(); ++tier) {
        const Sense sense = tier + 1 == tiers.size() ? senseOf(tiers[tier]) : senseOfFirstPart(tiers[tier]);
        if (sense != Sense::None && strengthOf(sense) >= strengthOf(strongest))
            strongest = sense;
    }
    return strongest;
}

Kind kindOf(Sense sense)
{
    constexpr std::array kinds{Kind::Unknown, Kind::Unknown, Kind::Flow, Kind::Stock, Kind::Flow,
                               Kind::Stock,   Kind::Average, Kind::Rate, Kind::Rate};
    return kinds[size_t(sense)];
}

bool mentions(const QString& text, const QString& list)
{
    return std::ranges::any_of(wordsIn(text), [&](const FoundWord& word) { return word.lists->contains(list); });
}

bool endsIn(const QString& text, const QString& list)
{
    const std::vector<FoundWord> words = wordsIn(text);
    return !words.empty() && words.back().isLast && words.back().lists->contains(list);
}

Unit unitInBrackets(const QString& name)
{
    static const QRegularExpression bracketed(R"([(\[（]([^()\[\]（）]{1,12})[)\]）]\s*$)");
    const QString inside = bracketed.match(name).captured(1).normalized(QString::NormalizationForm_KC).trimmed();
    const bool isUnit = !unitNamedBy(inside).isEmpty() || !unitNamedBy(inside.section('/', 0, 0)).isEmpty();
    return isUnit ? Unit::named(Name::same(inside)) : Unit();
}

} // namespace twstats
