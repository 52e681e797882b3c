#include "models/read/meaning/Meaning.h"

#include "models/read/meaning/ColumnRoles.h"
#include "models/read/meaning/FigureWords.h"
#include "models/read/meaning/KindArithmetic.h"

#include <QSet>

#include <algorithm>

namespace twstats {
namespace {

/// A figure is related to others by arithmetic only within this many columns of it, which bounds the cost.
constexpr size_t neighbourhood = 12;

QStringList tiersOf(const Column& column)
{
    return column.info.headings.isEmpty() ? QStringList{column.info.id} : column.info.headings;
}

Sense senseOfUnit(const Unit& unit)
{
    const Sense sense = senseOf(unit.name.chinese);
    if (unit.name.chinese.contains('/') && !forbidsSums(sense))
        return Sense::Average;
    // People, households and dollars are counted both at a moment and over a period.
    return forbidsSums(sense) || sense == Sense::Event ? sense : Sense::None;
}

class KindFinder {
public:
    KindFinder(ReadTable& file, const QString& name) : m_table(file.table), m_arithmetic(file.table)
    {
        for (Column& column : m_table.columns) {
            if (column.isFigure())
                m_figures.push_back({&column, senseOfTiers(tiersOf(column))});
        }
        if (const Column* periods = m_table.periodColumn())
            m_periodsAreEnds = senseOf(tiersOf(*periods).back()) == Sense::Level;
        m_title = file.report.title;
        for (const QString& text : {m_title, file.report.recordName, name}) {
            if (m_titleSense <= Sense::Count)
                m_titleSense = std::max(m_titleSense, senseOfFirstPart(text));
        }
        m_isAboutEvents =
            !m_periodsAreEnds &&
            (m_titleSense == Sense::Event || std::ranges::any_of(m_table.columns, [](const Column& column) {
                 return column.role() == Role::Label && senseOf(tiersOf(column).back()) == Sense::Event;
             }));
    }

    /// Each pass decides only what the stronger ones before it have left open.
    void run()
    {
        for (Figure& figure : m_figures) {
            takeDeclared(figure);
            takeColumnSum(figure);
        }
        for (const auto pass : {&KindFinder::takeArithmetic, &KindFinder::takeRelations, &KindFinder::takeOwnWords}) {
            for (Figure& figure : m_figures)
                (this->*pass)(figure);
        }
        const Kind usual = usualKind();
        for (Figure& figure : m_figures) {
            takeContext(figure, usual);
            takeMovement(figure);
        }
        const Kind usualByNow = usualKind();
        for (Figure& figure : m_figures) {
            takeNeighbours(figure, usualByNow);
            takeItems(figure);
        }
        markMainFigure();
    }

private:
    struct Figure {
        Column* column;
        Sense sense;
    };

    /// A sum over rows has been seen, so words that forbid sums can only mean an average over time: a stock.
    static void decide(Figure& figure, Kind kind, KindReason reason)
    {
        ColumnInfo& info = figure.column->info;
        if (info.kindReason != KindReason::None || kind == Kind::Unknown)
            return;
        const bool forbids = kind == Kind::Rate || kind == Kind::Average;
        if (forbids && info.isCount && reason > KindReason::Unit)
            return;
        info.kind = forbids && info.isCount ? Kind::Stock : kind;
        info.kindReason = forbids && info.isCount ? KindReason::Totals : reason;
    }

    static Kind unsummedKind(const Figure& figure)
    {
        return figure.sense >= Sense::Rate || figure.column->info.unit.isPercent() ? Kind::Rate : Kind::Average;
    }

    static void takeDeclared(Figure& figure)
    {
        ColumnInfo& info = figure.column->info;
        // A line of units such as 人 speaks of the counts, not of the rates beside them.
        if (figure.sense >= Sense::Rate && !forbidsSums(senseOfUnit(info.unit)) &&
            !info.id.contains(info.unit.name.chinese))
            info.unit = {};
        if (figure.sense == Sense::Percent && !info.unit.isKnown() && info.places < 5 &&
            isOnScaleOfHundred(*figure.column))
            info.unit = Unit::percent();
        // The reader takes any heading that ends like a rate's for one, and the vocabulary here knows better.
        const Kind read = std::exchange(info.kind, Kind::Unknown);
        if (read == Kind::Rate && figure.sense == Sense::None)
            figure.sense = Sense::Rate;
        else if (read != Kind::Rate)
            decide(figure, read, KindReason::Declared);
        if (const Sense sense = senseOfUnit(info.unit); forbidsSums(sense))
            decide(figure, kindOf(sense), KindReason::Unit);
    }

    /// Rates that all lie below one may be fractions.
    static bool isOnScaleOfHundred(const Column& column)
    {
        return std::ranges::any_of(firstRows(std::min<size_t>(column.size(), 2000)),
                                   [&](Row row) { return std::abs(column.number(row)) > 1; });
    }

    /// Columns that add up to a total column are counts, in its unit.
    void takeColumnSum(const Figure& total)
    {
        ColumnInfo& info = total.column->info;
        const QSet<QString> ids(info.parts.begin(), info.parts.end());
        if (ids.isEmpty() || total.sense >= Sense::Rate)
            return;
        std::vector<Column*> parts;
        for (const Figure& figure : m_figures) {
            if (ids.contains(figure.column->info.id))
                parts.push_back(figure.column);
        }
        if (m_arithmetic.totalFromColumns(*total.column, parts) != KindArithmetic::OverRows::Sum)
            return;
        info.isCount = true;
        for (Column* part : parts) {
            part->info.isCount = true;
            part->info.unit = info.unit.isKnown() ? info.unit : part->info.unit;
        }
    }

    void takeArithmetic(Figure& figure)
    {
        ColumnInfo& info = figure.column->info;
        const auto overRows = m_arithmetic.totalsFromParts(*figure.column);
        // Shares add up to their total too.
        info.isCount = figure.sense < Sense::Rate && (overRows == KindArithmetic::OverRows::Sum || info.isCount);
        if (overRows == KindArithmetic::OverRows::Between)
            decide(figure, unsummedKind(figure), KindReason::Totals);
        if (figure.sense >= Sense::Rate)
            return;
        switch (m_arithmetic.yearsFromParts(*figure.column)) {
        case KindArithmetic::OverTime::Sum:
            return decide(figure, Kind::Flow, KindReason::Years);
        case KindArithmetic::OverTime::Last:
            return decide(figure, figure.sense == Sense::Average ? Kind::Average : Kind::Stock, KindReason::Years);
        case KindArithmetic::OverTime::Mean:
            // The labour force of a year is the mean of its months, and still adds up across counties.
            return decide(figure, kindOf(figure.sense) == Kind::Stock ? Kind::Stock : Kind::Average, KindReason::Years);
        case KindArithmetic::OverTime::NoEvidence:
            return;
        }
    }

    std::span<Figure> neighboursOf(const Figure& figure)
    {
        const auto at = size_t(&figure - m_figures.data());
        const size_t first = at - std::min(at, neighbourhood);
        return std::span(m_figures).subspan(first, std::min(m_figures.size(), at + neighbourhood + 1) - first);
    }

    void takeRelations(Figure& figure)
    {
        ColumnInfo& info = figure.column->info;
        std::vector<const Column*> terms;
        for (Figure& other : neighboursOf(figure)) {
            if (&other == &figure || forbidsSums(other.sense) || !other.column->info.addsUp())
                continue;
            terms.push_back(other.column);
            if (!forbidsSums(figure.sense) && m_arithmetic.isRunningSum(*figure.column, *other.column)) {
                decide(figure, Kind::Stock, KindReason::RunningSum);
                decide(other, Kind::Flow, KindReason::RunningSum);
            }
        }
        // If a is b over c, c is also b over a. The one with decimals and no word of its own is the quotient.
        if (!info.isCount &&
            (forbidsSums(figure.sense) || !info.addsUp() || (figure.sense == Sense::None && info.places > 0))) {
            info.quotient = m_arithmetic.quotientOf(*figure.column, terms);
            if (info.quotient)
                decide(figure, unsummedKind(figure), KindReason::Quotient);
        }
    }

    void takeOwnWords(Figure& figure)
    {
        ColumnInfo& info = figure.column->info;
        if (forbidsSums(figure.sense) || figure.sense >= Sense::Event)
            decide(figure, kindOf(figure.sense), KindReason::Heading);
        decide(figure, kindOf(senseOfUnit(info.unit)), KindReason::Unit);
        constexpr size_t fewestPeriods = 3;
        constexpr double mostOfStock = 0.05;
        // 家數 is usually a stock, but not where the table is about inspections and the figures jump about.
        if (figure.sense == Sense::Stock && m_isAboutEvents &&
            m_arithmetic.usualChange(*figure.column, fewestPeriods) > mostOfStock)
            decide(figure, Kind::Flow, KindReason::Movement);
        decide(figure, kindOf(figure.sense), KindReason::Heading);
        info.isCount = info.isCount || figure.sense == Sense::Count;
    }

    /// The kind of three quarters of the figures that have one by now, among those that could be its like.
    Kind usualKind() const
    {
        std::map<Kind, size_t> counts;
        size_t known = 0;
        for (const Figure& figure : m_figures) {
            // A rate that stands beside plain columns is usually worked out from them.
            if (const Kind kind = figure.column->info.kind; kind == Kind::Flow || kind == Kind::Stock) {
                ++counts[kind];
                ++known;
            }
        }
        const auto most = std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; });
        return most != counts.end() && most->second * 4 >= known * 3 ? most->first : Kind::Unknown;
    }

    static void takeNeighbours(Figure& figure, Kind usual)
    {
        // Measurements stand beside counts more often than they are counts.
        if (figure.column->info.isCount || figure.column->info.places == 0)
            decide(figure, usual, KindReason::Neighbours);
    }

    void takeContext(Figure& figure, Kind usual) const
    {
        if (forbidsSums(m_titleSense))
            decide(figure, kindOf(m_titleSense), KindReason::Title);
        if (m_periodsAreEnds)
            decide(figure, Kind::Stock, KindReason::PeriodHeading);
        decide(figure, kindOf(m_titleSense), KindReason::Title);
        takeNeighbours(figure, usual);
        ColumnInfo& info = figure.column->info;
        info.isCount = info.isCount || m_titleSense == Sense::Count;
        if (m_titleSense == Sense::Percent && info.kindReason == KindReason::Title && !info.unit.isKnown() &&
            isOnScaleOfHundred(*figure.column))
            info.unit = Unit::percent();
    }

    void takeMovement(Figure& figure) const
    {
        const ColumnInfo& info = figure.column->info;
        if (info.kindReason == KindReason::None && (info.isCount || info.places == 0))
            decide(figure, m_arithmetic.kindByMovement(*figure.column), KindReason::Movement);
    }

    /// In a long table, the row's item and unit say what a figure is, unless its own heading does.
    void takeItems(Figure& figure) const
    {
        ColumnInfo& info = figure.column->info;
        const auto has = [&](Role role) { return std::ranges::contains(m_table.columns, role, &Column::role); };
        info.followsItem = has(Role::Item) || (has(Role::UnitName) && !info.unit.isKnown());
        if (!info.followsItem || figure.sense > Sense::Count)
            return;
        // Arithmetic and movement were judged on all items together, and need not hold for each.
        const bool isOfAllItems =
            info.kindReason == KindReason::Title || info.kindReason == KindReason::PeriodHeading ||
            info.kindReason == KindReason::Declared || info.kindReason == KindReason::Years || !has(Role::Item);
        info.kindWithoutItem = isOfAllItems ? info.kind : Kind::Unknown;
    }

    /// What a person would draw first: the total, or what the title names, and no comparison with an earlier period.
    void markMainFigure()
    {
        constexpr int isSparse = -8;
        constexpr int isComparison = -4;
        constexpr int isNamedInTitle = 3;
        constexpr int isTotal = 2;
        constexpr int isUnderstood = 1;
        constexpr int isAmount = 1;
        const auto scoreOf = [&](const Figure& figure) {
            const Column& column = *figure.column;
            const QString name = tiersOf(column).join(' ');
            const bool isNamed = std::ranges::any_of(tiersOf(column), [&](const QString& tier) {
                const QString word = squeezed(tier).section('(', 0, 0);
                return word.size() > 2 && senseOf(word) != Sense::None && squeezed(m_title).contains(word);
            });
            const Rows rows = firstRows(std::min<size_t>(column.size(), 2000));
            const auto filled =
                size_t(std::ranges::count_if(rows, [&](Row row) { return orZero(column.number(row)) != 0; }));
            const bool repeatsOneValue = rows.size() > 2 && std::ranges::all_of(rows, [&](Row row) {
                                             return column.cells()[row] == column.cells()[0];
                                         });
            return (filled * 4 < rows.size() || repeatsOneValue ? isSparse : 0) +
                   (mentions(name, "comparison") ? isComparison : 0) + (isNamed ? isNamedInTitle : 0) +
                   (column.info.kind != Kind::Rate ? isAmount : 0) +
                   (!column.info.parts.isEmpty() || mentions(name, "total") ? isTotal : 0) +
                   (column.info.kind != Kind::Unknown ? isUnderstood : 0);
        };
        constexpr size_t mostWeighed = 40;
        const auto first = std::span(m_figures).first(std::min(m_figures.size(), mostWeighed));
        if (const auto best = std::ranges::max_element(first, {}, scoreOf); best != first.end())
            best->column->info.isMain = true;
        // Over time, a few columns that only name groups, such as 男性 and 女性, are drawn together.
        constexpr size_t mostTogether = 10;
        const auto isGroup = [&](const Figure& figure) {
            const ColumnInfo& info = figure.column->info;
            const ColumnInfo& other = m_figures.front().column->info;
            return figure.sense == Sense::None && info.parts.isEmpty() && !mentions(info.id, "total") &&
                   hasChinese(info.id) && info.kind != Kind::Unknown && info.kind == other.kind &&
                   info.unit == other.unit;
        };
        if (m_figures.size() <= mostTogether && m_table.periodColumn() != nullptr &&
            !std::ranges::contains(m_table.columns, Role::Label, &Column::role) &&
            std::ranges::all_of(m_figures, isGroup)) {
            for (const Figure& figure : m_figures)
                figure.column->info.isMain = true;
        }
    }

    Table& m_table;
    KindArithmetic m_arithmetic;
    std::vector<Figure> m_figures;
    QString m_title;
    Sense m_titleSense = Sense::None;
    bool m_periodsAreEnds = false;
    bool m_isAboutEvents = false;
};

} // namespace

void inferMeaning(ReadTable& file, const QString& name)
{
    inferRoles(file.table);
    KindFinder(file, name).run();
}

} // namespace twstats
