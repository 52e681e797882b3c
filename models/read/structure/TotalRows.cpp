#include "models/read/structure/TotalRows.h"

#include "models/base/Parallel.h"
#include "models/read/structure/Arithmetic.h"
#include "models/read/structure/TotalLabels.h"
#include "models/read/structure/TotalParts.h"
#include "models/table/Grouping.h"

#include <algorithm>
#include <map>

namespace twstats {
namespace {

struct Unproved : Total {
    /// It is the sum of some of its parts, so it is no average.
    bool isSum = false;
};

class Finder {
public:
    explicit Finder(const Table& table)
        : m_table(table), m_arithmetic(table), m_words(labelTotals(table)), m_isTotal(table.rowCount()),
          m_budget(100'000 + 40 * table.rowCount())
    {
        std::ranges::transform(m_words, m_isTotal.begin(), [](TotalWord word) { return word == TotalWord::Certain; });
        for (const Column* lead : m_arithmetic.leads()) {
            std::vector<double>& values = m_values.emplace_back(table.rowCount());
            parallelForRanges(values.size(), [&](size_t begin, size_t end) {
                for (auto row = Row(begin); row < end; ++row)
                    values[row] = orZero(lead->number(row));
            });
        }
    }

    void findUnlabelled()
    {
        const auto isText = [](const Column& column) { return column.type() == ColumnType::Text; };
        if (std::ranges::none_of(m_table.columns, isText))
            return; // Rows named only by their periods are told apart by frequency.
        // A code of zeros may mark the totals of several levels at once, which together count everything twice.
        const bool hasHints = std::ranges::find(m_words, TotalWord::Possible) != m_words.end();
        for (const Column& column : m_table.columns) {
            for (int levels = 1; hasHints && isText(column) && levels <= 4; ++levels)
                findTotalMembers(column, levels);
        }
        for (size_t lead = 0; lead < m_values.size(); ++lead) {
            // Inner totals first, so that a run passes over them.
            for (auto row = Row(m_isTotal.size()); row-- > 0;) {
                if (mayHeadRun(lead, row, 1))
                    proveByRun(lead, row, 1);
            }
            for (Row row = 0; row < m_isTotal.size(); ++row) {
                if (mayHeadRun(lead, row, -1))
                    proveByRun(lead, row, -1);
            }
        }
        for (const Column& column : m_table.columns) {
            if (isText(column))
                findTotalMembers(column, 1);
        }
    }

    void applyMarks(const QMap<QString, bool>& marks)
    {
        for (Row row = 0; row < m_isTotal.size() && !marks.isEmpty(); ++row)
            m_isTotal[row] = marks.value(rowLabel(m_table, row), m_isTotal[row] != 0);
    }

    /// Gives each total its parts. `unproved` gets the totals that are not their sum.
    std::vector<Total> finish(std::vector<Unproved>& unproved)
    {
        if (std::ranges::find(m_isTotal, 0) == m_isTotal.end())
            return {};
        std::vector<Total> totals = partsByLabels(m_table, m_isTotal);
        std::map<std::shared_ptr<const Rows>, size_t> labelledCount;
        for (const Total& total : totals)
            labelledCount[total.parts] += m_words[total.row] == TotalWord::Certain;
        for (Total& total : totals) {
            const bool isAffordable = spend(total.parts->size());
            if (isAffordable && m_arithmetic.evidence({&total.row, 1}, *total.parts) > 0)
                continue;
            Rows run = provenRun(total.row);
            // The one total of a table may equal its first rows, with the rest counting the same things again.
            const bool isOverall = m_words[total.row] == TotalWord::Certain && labelledCount[total.parts] == 1;
            if (isAffordable && (run.empty() || isOverall))
                unproved.push_back({total, !run.empty()});
            if (!run.empty())
                total.parts = std::make_shared<const Rows>(std::move(run));
        }
        return totals;
    }

    const Arithmetic& arithmetic() const { return m_arithmetic; }

private:
    /// Keeps the work linear in the rows, whatever the numbers are.
    bool spend(size_t steps)
    {
        m_budget -= std::min(m_budget, steps);
        return m_budget > 0;
    }

    /// The next four rows overshoot nearly every row, which can be seen with no branch.
    bool mayHeadRun(size_t lead, Row row, int direction) const
    {
        if (row + Row(4 * direction) >= m_isTotal.size())
            return true;
        const double* values = m_values[lead].data();
        const double wanted = values[row];
        double sum = 0;
        double nearest = wanted;
        uint8_t totals = 0;
        for (int step = 1; step <= 4; ++step) {
            const Row next = row + Row(step * direction);
            sum += values[next];
            nearest = std::min(nearest, std::abs(sum - wanted));
            totals |= m_isTotal[next];
        }
        return (totals | int(sum < wanted) | int(nearest < 1e-8 * wanted)) != 0;
    }

    /// The rows next to `row`, in one direction, whose values in `lead` add up to its own. Totals are passed over.
    Rows runAddingUpTo(size_t lead, Row row, int direction)
    {
        const double wanted = m_values[lead][row];
        const double enough = wanted * (1 - 1e-9);
        const auto count = Row(m_isTotal.size());
        double sum = 0;
        Row last = row;
        while (sum < enough && (last += Row(direction)) < count)
            sum += m_isTotal[last] != 0 ? 0 : m_values[lead][last];
        const size_t length = direction > 0 ? last - row : row - last;
        if (!spend(length) || !(wanted > 0) || !Arithmetic::agree(wanted, sum))
            return {};
        Rows run;
        for (Row part = row + Row(direction); part != last + Row(direction); part += Row(direction)) {
            if (m_isTotal[part] == 0)
                run.push_back(part);
        }
        return run;
    }

    Rows provenRun(Row row)
    {
        for (size_t lead = 0; lead < m_values.size(); ++lead) {
            for (const int direction : {1, -1}) {
                Rows run = m_budget > 0 ? runAddingUpTo(lead, row, direction) : Rows();
                if (!run.empty() && m_arithmetic.evidence({&row, 1}, run) > 0)
                    return run;
            }
        }
        return {};
    }

    /// Exports are imports plus the surplus, and no total of them.
    bool holdsDifference(const Rows& parts) const
    {
        const auto isDifference = [&](Row row) { return namesDifference(rowLabel(m_table, row).toStdString()); };
        return parts.size() >= 2 && (isDifference(parts[0]) || isDifference(parts[1]));
    }

    void proveByRun(size_t lead, Row row, int direction)
    {
        if (m_isTotal[row] != 0 || m_budget == 0)
            return;
        const Rows run = runAddingUpTo(lead, row, direction);
        const auto counts = [&](Row part) { return m_values[lead][part] > 0; };
        if (std::ranges::count_if(run, counts) < 2)
            return;
        // A year is no total of its months here, and a running total none of the months before it.
        if (const Column* periods = m_table.periodColumn(); periods != nullptr && periods->period(row).isValid()) {
            const auto isOtherPeriod = [&](Row part) {
                return periods->period(part).key() != periods->period(row).key();
            };
            if (std::ranges::any_of(run, isOtherPeriod))
                return;
        }
        if (m_words[row] == TotalWord::None && holdsDifference(run))
            return;
        // Without a label, every row and every length of run was one more chance to agree by accident.
        const double needed =
            m_words[row] != TotalWord::None ? 0.3 : 3 + std::log10(double(m_isTotal.size() * run.size()));
        m_isTotal[row] = m_arithmetic.evidence({&row, 1}, run) >= needed;
    }

    /// A value of the column, such as 臺南市 among its districts, whose rows add up to all the other rows,
    /// `levels` times over.
    void findTotalMembers(const Column& column, int levels)
    {
        const auto cells = column.cells();
        const auto first = std::ranges::find(m_isTotal, 0);
        if (first == m_isTotal.end())
            return;
        const auto last = std::find(m_isTotal.rbegin(), m_isTotal.rend(), 0);
        std::array members{cells[size_t(first - m_isTotal.begin())], cells[size_t(m_isTotal.rend() - last) - 1]};
        for (const std::vector<double>& values : m_values) {
            std::vector<std::array<double, 3>> ofRanges(rangeCount(cells.size()));
            parallelForRanges(cells.size(), [&](size_t begin, size_t end) {
                std::array<double, 3> sums{};
                for (size_t row = begin; row < end; ++row) {
                    const double value = onlyIf(m_isTotal[row] == 0, values[row]);
                    sums = {sums[0] + onlyIf(cells[row] == members[0], value),
                            sums[1] + onlyIf(cells[row] == members[1], value), sums[2] + value};
                }
                ofRanges[begin / rangeSize] = sums;
            });
            std::array<double, 3> sums{};
            for (const auto& ofRange : ofRanges)
                std::ranges::transform(sums, ofRange, sums.begin(), std::plus());
            const double all = sums.back();
            for (size_t end = 0; end < members.size(); ++end) {
                if (Arithmetic::agree(sums[end], levels * (all - sums[end])) &&
                    proveMember(column, members[end], levels))
                    return;
            }
        }
    }

    bool proveMember(const Column& column, Cell member, int levels)
    {
        Rows totals;
        Rows parts;
        for (Row row = 0; row < m_isTotal.size(); ++row) {
            if (m_isTotal[row] == 0)
                (column.cells()[row] == member ? totals : parts).push_back(row);
        }
        const bool isLabelled = !totals.empty() && m_words[totals.front()] != TotalWord::None;
        if (totals.empty() || (levels > 1 && !isLabelled))
            return false;
        const uint32_t others = groupRows({&column}, parts).count;
        if (others < 2 || (!isLabelled && holdsDifference(parts)) || totals.size() * 2 > parts.size() ||
            m_arithmetic.evidence(totals, parts, levels) < (isLabelled && levels == 1 ? 0.3
                                                            : others == 2             ? 3
                                                                                      : 2))
            return false;
        for (const Row row : totals)
            m_isTotal[row] = 1;
        // Half the rows of any table may happen to add up to the other half.
        const bool isProved = isLabelled || totals.size() == 1 || areMostProved(totals);
        for (const Row row : totals)
            m_isTotal[row] = isProved;
        return isProved;
    }

    /// Whether most of these totals, each by itself, are the sum of their parts.
    bool areMostProved(const Rows& rows)
    {
        size_t proved = 0;
        for (const Total& total : partsByLabels(m_table, m_isTotal)) {
            if (std::ranges::binary_search(rows, total.row) && spend(total.parts->size()))
                proved += m_arithmetic.evidence({&total.row, 1}, *total.parts) > 0 || !provenRun(total.row).empty();
        }
        return proved * 2 > rows.size();
    }

    const Table& m_table;
    Arithmetic m_arithmetic;
    /// For each lead, its numbers, with 0 for none.
    std::vector<std::vector<double>> m_values;
    std::vector<TotalWord> m_words;
    std::vector<uint8_t> m_isTotal;
    size_t m_budget;
};

/// A total far above its parts' mean is a sum, not an average, so it should be their sum.
void reportMismatches(const std::vector<Unproved>& unproved, const Column& lead, ReadContext& context,
                      const std::function<qint64(Row)>& fileRow)
{
    // Of totals with the same parts, such as one with and one without graduate schools, the largest is judged.
    std::map<Row, const Unproved*> largest;
    for (const Unproved& total : unproved) {
        if (total.parts->empty())
            continue;
        const Unproved*& other = largest[total.parts->front()];
        if (other == nullptr || lead.number(total.row) > lead.number(other->row))
            other = &total;
    }
    for (const auto& [firstPart, total] : largest) {
        const double value = lead.number(total->row);
        const double sum = Arithmetic::sum(lead, *total->parts);
        const auto count = double(total->parts->size());
        const bool isSum = total->isSum || value > std::min(2.5, 0.9 * count) * sum / count;
        if (!(sum > 0 && isSum && std::abs(sum - value) > 0.02 * value))
            continue;
        const auto mismatch = [row = fileRow(total->row), name = lead.info.name, places = lead.info.places, value,
                               sum] {
            return Tr::tr("The total in row %1 is %2, but its rows add up to %3 in \"%4\".")
                .arg(QString::number(row), shownNumber(value, places), shownNumber(sum, places), name.text());
        };
        if (sum > 1.1 * value && context.options.totals.isEmpty())
            context.report.doubts.emplace_back([mismatch] {
                return Tr::tr("%1 %2", "two sentences")
                    .arg(mismatch(), Tr::tr("Some rows may be subtotals: mark them before you add up."));
            });
        else
            context.report.warnings.emplace_back(mismatch);
        return;
    }
}

} // namespace

Totals findTotals(const Table& table, ReadContext& context, const std::function<qint64(Row)>& fileRow)
{
    Finder finder(table);
    finder.findUnlabelled();
    finder.applyMarks(context.options.totals);
    std::vector<Unproved> unproved;
    std::vector<Total> totals = finder.finish(unproved);
    if (const auto& leads = finder.arithmetic().leads(); !leads.empty()) {
        // Where another total proves the same parts, an unproved one only counts fewer of them.
        std::map<const Rows*, qsizetype> provedCount;
        for (const Total& total : totals)
            ++provedCount[total.parts.get()];
        for (const Total& total : unproved)
            --provedCount[total.parts.get()];
        std::erase_if(unproved, [&](const Total& total) { return provedCount[total.parts.get()] > 0; });
        reportMismatches(unproved, *leads.front(), context, fileRow);
    }
    return {std::move(totals), table.rowCount()};
}

QString rowLabel(const Table& table, Row row)
{
    QStringList cells;
    for (const Column& column : table.columns) {
        if (!column.isNumber() || column.reading(row) == Reading::Misfit)
            cells << toQString(column.plain(row, Language::Chinese));
    }
    return cells.isEmpty() ? QString("#%1").arg(row + 1) : cells.join(" | ");
}

} // namespace twstats
