#include "models/table/Overlap.h"

#include "models/base/Progress.h"

#include <QMultiHash>

#include <algorithm>
#include <set>

namespace twstats {
namespace {

constexpr size_t sampledRows = 200;
constexpr size_t hashedFigures = 6;
/// One or two equal rows can be chance.
constexpr size_t fewestRepeats = 3;

class OverlapFinder {
public:
    OverlapFinder(const Table& whole, const std::vector<Table>& parts) : m_periods(whole.periodColumn())
    {
        for (const Table& part : parts)
            m_starts.push_back(m_starts.back() + Row(part.rowCount()));
        for (const Column& column : whole.columns) {
            const auto hasIt = [&](const Table& part) { return part.find(column.info.id) != nullptr; };
            if (&column == m_periods || column.role() == Role::File || !std::ranges::all_of(parts, hasIt))
                continue;
            if (!column.isFigure())
                m_labels.push_back(&column);
            else if (m_figures.size() < hashedFigures)
                m_figures.push_back(&column);
        }
    }

    std::vector<Overlap> find()
    {
        const size_t count = m_starts.size() - 1;
        QMultiHash<size_t, std::pair<size_t, Row>> sampleOfHash;
        std::vector<Rows> samples;
        for (size_t part = 0; part < count; ++part) {
            for (const Row row : samples.emplace_back(sampleOf(part)))
                sampleOfHash.insert(hashOf(row), {part, row});
        }
        // By pair of parts: the sampled rows of the earlier that the later has too.
        std::map<std::pair<size_t, size_t>, std::set<Row>> repeats;
        for (size_t part = 1; part < count; ++part) {
            for (Row row = m_starts[part]; row < m_starts[part + 1]; ++row) {
                checkCancelledAt(row);
                for (auto [at, end] = std::as_const(sampleOfHash).equal_range(hashOf(row)); at != end; ++at) {
                    if (at->first < part && hasSameLabels(at->second, row))
                        repeats[{at->first, part}].insert(at->second);
                }
            }
        }

        std::vector<Overlap> overlaps;
        for (const auto& [pair, repeated] : repeats) {
            const auto [earlier, later] = pair;
            Rows ofEarlier = rowsInPeriodsOf(earlier, later);
            const auto isShared = [&](Row row) { return std::ranges::binary_search(ofEarlier, row); };
            if (repeated.size() < fewestRepeats ||
                repeated.size() * 2 <= size_t(std::ranges::count_if(samples[earlier], isShared)))
                continue;
            if (Rows ofLater = rowsInPeriodsOf(later, earlier); ofLater.size() < ofEarlier.size())
                overlaps.push_back({later, earlier, std::move(ofLater)});
            else
                overlaps.push_back({earlier, later, std::move(ofEarlier)});
        }
        return overlaps;
    }

private:
    int64_t periodOf(Row row) const { return m_periods != nullptr ? m_periods->period(row).key() : 0; }

    size_t hashOf(Row row) const
    {
        size_t hash = qHash(qint64(periodOf(row)));
        for (const Column* figure : m_figures)
            hash = qHash(orZero(figure->number(row)), hash);
        return hash;
    }

    bool hasSameLabels(Row a, Row b) const
    {
        return periodOf(a) == periodOf(b) && std::ranges::all_of(m_labels, [&](const Column* label) {
                   return label->plain(a, Language::Chinese) == label->plain(b, Language::Chinese);
               });
    }

    /// Rows of zeros are alike in any two tables, and so are no evidence.
    Rows sampleOf(size_t part) const
    {
        Rows sample;
        const Row stride = 1 + (m_starts[part + 1] - m_starts[part]) / Row(sampledRows);
        for (Row row = m_starts[part]; row < m_starts[part + 1]; row += stride) {
            if (std::ranges::any_of(m_figures, [&](const Column* figure) { return orZero(figure->number(row)) != 0; }))
                sample.push_back(row);
        }
        return sample;
    }

    Rows rowsInPeriodsOf(size_t part, size_t other) const
    {
        std::set<int64_t> periods;
        for (Row row = m_starts[other]; row < m_starts[other + 1]; ++row)
            periods.insert(periodOf(row));
        checkCancelled();
        Rows rows;
        for (Row row = m_starts[part]; row < m_starts[part + 1]; ++row) {
            if (periods.contains(periodOf(row)))
                rows.push_back(row);
        }
        checkCancelled();
        return rows;
    }

    const Column* m_periods;
    std::vector<const Column*> m_labels;
    std::vector<const Column*> m_figures;
    Rows m_starts{0};
};

} // namespace

std::vector<Overlap> findOverlaps(const Table& whole, const std::vector<Table>& parts)
{
    return OverlapFinder(whole, parts).find();
}

} // namespace twstats
