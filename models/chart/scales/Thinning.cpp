#include "models/chart/scales/Thinning.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace twstats {

std::vector<QList<QPointF>> thinnedLine(const std::vector<double>& xs, const std::vector<double>& ys, Range range,
                                        int columns)
{
    const double step = (range.high - range.low) / columns;
    const bool isCrowded = xs.size() > size_t(columns) * 2;
    std::vector<QList<QPointF>> stretches(1);
    for (size_t start = 0, end = 0; start < xs.size(); start = end) {
        end = isCrowded
                  ? size_t(std::upper_bound(xs.begin() + qsizetype(start), xs.end(), xs[start] + step) - xs.begin())
                  : start + 1;
        size_t first = start;
        while (first < end && std::isnan(ys[first]))
            ++first;
        if (first == end) {
            if (!stretches.back().isEmpty())
                stretches.emplace_back();
            continue;
        }
        std::array kept{first, first, first, end - 1};
        while (std::isnan(ys[kept[3]]))
            --kept[3];
        double lowest = ys[first];
        double highest = ys[first];
        for (size_t at = first; at < end; ++at) {
            if (ys[at] < lowest)
                lowest = ys[kept[1] = at];
            if (ys[at] > highest)
                highest = ys[kept[2] = at];
        }
        std::ranges::sort(kept);
        for (size_t at = 0; at < kept.size(); ++at) {
            if (at == 0 || kept[at] != kept[at - 1])
                stretches.back() << QPointF(xs[kept[at]], ys[kept[at]]);
        }
    }
    if (stretches.back().isEmpty())
        stretches.pop_back();
    return stretches;
}

} // namespace twstats
