#include "models/chart/scales/Classes.h"

#include "models/chart/scales/Ticks.h"

#include <cmath>

namespace twstats {
namespace {

using Values = std::vector<double>;

/// The number with the fewest digits from `low` to `high`.
double roundestBetween(double low, double high)
{
    if (low <= 0 && high >= 0)
        return 0;
    const int largest = int(std::floor(std::log10(std::max(std::abs(low), std::abs(high)))));
    for (int power = largest; power > largest - std::numeric_limits<double>::digits10; --power) {
        const double step = std::pow(10.0, power);
        if (const double round = std::round((low + high) / 2 / step) * step; round > low && round <= high)
            return round;
    }
    return high;
}

Values equalSteps(const Values& sorted, int count)
{
    Values cuts;
    for (const Tick& tick : valueTicks({sorted.front(), sorted.back()}, count + 1))
        cuts.push_back(tick.value);
    return cuts;
}

Values equalCounts(const Values& sorted, int count)
{
    // A cut may move by a tenth of a class to reach a round number.
    const size_t slack = sorted.size() / size_t(count) / 10;
    Values cuts;
    for (size_t cut = 1; cut < size_t(count); ++cut) {
        if (const size_t at = sorted.size() * cut / size_t(count); at > slack)
            cuts.push_back(roundestBetween(sorted[at - slack - 1], sorted[at + slack]));
    }
    return cuts;
}

/// Fisher's exact method: the cuts that leave the least variance within classes.
Values naturalBreaks(const Values& all, int count)
{
    // Its cost is quadratic, so it runs on evenly spaced ranks.
    const size_t size = std::min<size_t>(all.size(), 500);
    const auto valueAt = [&](size_t at) { return all[size > 1 ? at * (all.size() - 1) / (size - 1) : 0]; };
    Values sums{0};
    Values squares{0};
    for (size_t at = 0; at < size; ++at) {
        const double value = Range{all.front(), all.back()}.share(valueAt(at));
        sums.push_back(sums.back() + value);
        squares.push_back(squares.back() + value * value);
    }
    const auto spread = [&](size_t begin, size_t end) {
        return squares[end] - squares[begin] - std::pow(sums[end] - sums[begin], 2) / double(end - begin);
    };

    Values best(size + 1, HUGE_VAL);
    best[0] = 0;
    std::vector<std::vector<size_t>> starts(size_t(count), std::vector<size_t>(size + 1));
    for (std::vector<size_t>& start : starts) {
        for (size_t end = size; end > 0; --end) {
            best[end] = HUGE_VAL;
            for (size_t begin = 0; begin < end; ++begin) {
                if (const double cost = best[begin] + spread(begin, end); cost < best[end]) {
                    best[end] = cost;
                    start[end] = begin;
                }
            }
        }
    }
    Values cuts;
    for (size_t end = size; !starts.empty() && starts.back()[end] > 0; starts.pop_back()) {
        end = starts.back()[end];
        cuts.push_back(roundestBetween(valueAt(end - 1), valueAt(end)));
    }
    return cuts;
}

Classes cutBy(Classing classing, const Values& sorted, int count)
{
    Values edges = std::array{equalSteps, equalCounts, naturalBreaks}[size_t(classing)](sorted, count);
    edges.push_back(0);
    std::erase_if(edges, [&](double edge) { return !(edge > sorted.front() && edge <= sorted.back()); });
    std::ranges::sort(edges);
    edges.erase(std::ranges::unique(edges).begin(), edges.end());
    edges.insert(edges.begin(), sorted.front());
    edges.push_back(sorted.back());
    return {edges, classing};
}

} // namespace

double Classes::strength(size_t index) const
{
    const auto negatives = double(std::count_if(edges.begin(), edges.end() - 1, [](double edge) { return edge < 0; }));
    const double longerSide = std::max(negatives, double(count()) - negatives);
    return (double(index) - negatives + (double(index) < negatives ? 0 : 1)) / longerSide;
}

Classes classify(std::vector<double> values, std::optional<Classing> classing, int count)
{
    std::erase_if(values, [](double value) { return !std::isfinite(value); });
    if (values.empty())
        return {{0, 0}};
    std::ranges::sort(values);
    if (values.front() == values.back())
        return {{values.front(), values.back()}};
    count = std::clamp(count, 2, 9);
    // So few values get a colour each.
    Values distinct = values;
    distinct.erase(std::ranges::unique(distinct).begin(), distinct.end());
    if (!classing && std::ssize(distinct) <= count && distinct.front() >= 0) {
        distinct.push_back(distinct.back());
        return {distinct};
    }
    Classes classes = cutBy(classing.value_or(Classing::EqualSteps), values, count);
    std::vector<size_t> sizes(classes.count());
    for (const double value : values)
        ++sizes[classes.classOf(value)];
    constexpr double mostInOneClass = 0.6;
    const bool isLopsided = double(std::ranges::max(sizes)) > mostInOneClass * double(values.size());
    return !classing && isLopsided ? cutBy(Classing::EqualCounts, values, count) : classes;
}

} // namespace twstats
