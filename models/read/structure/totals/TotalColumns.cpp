#include "models/read/structure/totals/TotalColumns.h"

#include "models/read/meaning/Words.h"
#include "models/read/structure/totals/Outline.h"
#include "models/values/PeriodParser.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace twstats {
namespace {

struct Figure {
    Column* column;
    Precision precision;
    /// Its heading's tiers in one language. One row of names may spell them out: 出生/男, 出生_男.
    QStringList tiers;
};

QStringList tiersOf(const ColumnInfo& info)
{
    static const QRegularExpression separators("[ /_-]");
    QStringList tiers = info.name.in(Language::Chinese).split(separators, Qt::SkipEmptyParts);
    if (std::ranges::any_of(tiers, [](const QString& tier) { return hasChinese(tier); }) && info.id.contains('_'))
        tiers.removeIf([](const QString& tier) { return !hasChinese(tier) && !tier.front().isDigit(); });
    return tiers.isEmpty() ? QStringList{info.id} : tiers;
}

/// Rows from all over the table.
Rows sampleRows(const Table& table)
{
    constexpr size_t sample = 12;
    const size_t count = std::min(sample, table.rowCount());
    Rows rows;
    for (size_t at = 0; at < count; ++at)
        rows.push_back(Row((2 * at + 1) * table.rowCount() / (2 * count)));
    return rows;
}

/// What the tiers in which a column differs from the others beside it say.
LabelClues cluesAmong(const Figure& figure, const QSet<QString>& shared)
{
    LabelClues strongest;
    bool isFirst = true;
    for (const QString& tier : figure.tiers) {
        if (shared.contains(tier))
            continue;
        const std::string text = tier.toStdString();
        LabelClues clues = cluesOf(text);
        const TotalWord word = totalWord(text);
        if (word == TotalWord::English || (word == TotalWord::Collective && !isWord("average", keyword(text))))
            clues.claim = TotalClaim::Certain;
        else if (word == TotalWord::Area && clues.place != PlaceRank::Region)
            clues.claim = TotalClaim::Likely;
        else if (const ParsedPeriod parsed = parsePeriod(text);
                 parsed.period.isValid() && parsed.form != ParsedPeriod::Form::Bare && figure.tiers.size() == 1)
            clues.claim = TotalClaim::Never;
        if (std::exchange(isFirst, false) || clues.claim > strongest.claim)
            strongest = std::move(clues);
    }
    strongest.stem.clear();
    return strongest;
}

enum class Proof { Needed, NotNeededForNames };

class PartFinder {
public:
    explicit PartFinder(const Table& table) : m_rows(sampleRows(table)) {}

    /// Gives parts to those of the columns that have none yet.
    void search(std::vector<Figure*> figures, Proof proof) const
    {
        // A column that is known as a total stands for those of its parts that are here too.
        QSet<QString> knownParts;
        for (const Figure* figure : figures)
            knownParts.unite({figure->column->info.parts.begin(), figure->column->info.parts.end()});
        std::erase_if(figures, [&](const Figure* figure) { return knownParts.contains(figure->column->info.id); });
        if (figures.size() < 3)
            return;
        QSet<QString> shared(figures.front()->tiers.begin(), figures.front()->tiers.end());
        for (const Figure* figure : figures)
            shared.intersect({figure->tiers.begin(), figure->tiers.end()});
        std::vector<LabelClues> clues;
        clues.reserve(figures.size());
        OutlineInput input{{}, {0, Row(figures.size())}, {}};
        Precision precision = figures.front()->precision;
        for (const Figure* figure : figures) {
            const LabelClues& own = clues.emplace_back(cluesAmong(*figure, shared));
            const TotalClaim claim = figure->column->info.parts.isEmpty() ? own.claim : TotalClaim::Never;
            input.items.push_back({.clues = &own,
                                   .claim = claim,
                                   .reach = own.reach,
                                   .label = uint32_t(qHash(figure->tiers.back())),
                                   .detail = 1});
            precision.step = std::min(precision.step, figure->precision.step);
            precision.isCount = precision.isCount && figure->precision.isCount;
            for (const Row row : m_rows)
                input.amounts.cells.push_back(amountOf(*figure->column, row));
        }
        input.amounts.precisions.assign(m_rows.size(), precision);
        for (const Branch& branch : findOutline(input).branches) {
            ColumnInfo& info = figures[branch.item]->column->info;
            if (!info.parts.isEmpty() || !isBelieved(branch, input) ||
                (branch.fit != Fit::Agrees && proof == Proof::Needed))
                continue;
            // A part that is named as a total, but was not proved as one, stands for the parts after it.
            ColumnInfo* owner = &info;
            for (const Row part : branch.parts) {
                ColumnInfo& partInfo = figures[part]->column->info;
                const bool awaitsParts = input.items[part].claim >= TotalClaim::Likely && partInfo.parts.isEmpty() &&
                                         branch.fit == Fit::Agrees && part != branch.parts.back();
                (awaitsParts ? info : *owner).parts << partInfo.id;
                owner = awaitsParts ? &partInfo : owner;
            }
        }
    }

private:
    /// Without proof, only a name makes a column a total, and only of columns that it could be the sum or the mean of.
    static bool isBelieved(const Branch& branch, const OutlineInput& input)
    {
        if (branch.parts.size() < 2)
            return input.items[branch.item].claim >= TotalClaim::Likely &&
                   input.items[branch.parts.front()].claim >= TotalClaim::Likely;
        if (branch.fit == Fit::Agrees)
            return true;
        if (input.items[branch.item].clues->place != PlaceRank::None &&
            input.items[branch.item].claim >= TotalClaim::Possible)
            return true;
        const bool isNamed = input.items[branch.item].claim >= TotalClaim::Possible;
        return isNamed &&
               (branch.fit == Fit::Near || (branch.fit == Fit::Among && !input.amounts.precisions.front().isCount));
    }

    Rows m_rows;
};

} // namespace

void findTotalColumns(Table& table)
{
    std::vector<Figure> figures;
    for (Column& column : table.columns) {
        if (column.isFigure())
            figures.push_back({&column, precisionOf(column), tiersOf(column.info)});
    }
    // A total's parts stand under the same upper tiers, or have the same lowest tier, or simply follow it, perhaps
    // taking turns with the columns of another measure. Rates and amounts are never parts of each other.
    enum class Family { SameUpperTiers, SameLowestTier, All, EverySecond, EveryThird };
    std::map<std::tuple<Family, bool, QString>, std::vector<Figure*>> families;
    std::array<size_t, 2> counts{};
    for (Figure& figure : figures) {
        const bool isRate = figure.precision.isRate;
        const size_t place = counts[isRate]++;
        if (figure.tiers.size() > 1) {
            families[{Family::SameUpperTiers, isRate, figure.tiers.first(figure.tiers.size() - 1).join(' ')}].push_back(
                &figure);
            families[{Family::SameLowestTier, isRate, figure.tiers.back()}].push_back(&figure);
        }
        families[{Family::All, isRate, {}}].push_back(&figure);
        if (!isRate) {
            families[{Family::EverySecond, isRate, QString::number(place % 2)}].push_back(&figure);
            families[{Family::EveryThird, isRate, QString::number(place % 3)}].push_back(&figure);
        }
    }
    const PartFinder finder(table);
    for (const auto& [family, members] : families)
        finder.search(members, std::get<Family>(family) > Family::All ? Proof::Needed : Proof::NotNeededForNames);
}

} // namespace twstats
