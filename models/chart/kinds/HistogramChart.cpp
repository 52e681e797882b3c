#include "models/chart/ChartTypes.h"
#include "models/chart/Scales.h"

namespace twstats {
namespace {

constexpr size_t fewestRows = 20;

/// By the rule of Freedman and Diaconis, within what can be read.
int binCount(std::vector<double>& values, Range range)
{
    const auto quantile = [&](size_t quarters) {
        const auto at = values.begin() + qsizetype(values.size() * quarters / 4);
        std::ranges::nth_element(values, at);
        return *at;
    };
    const double width = 2 * (quantile(3) - quantile(1)) / std::cbrt(double(values.size()));
    constexpr double fewest = 10;
    constexpr double most = 50;
    return int(std::fmin(std::fmax((range.high - range.low) / width, fewest), most));
}

void buildHistogram(ChartInput& input, Chart& chart)
{
    keepLatestYear(input, chart);
    const Column& column = *input.measures.front().first;
    std::vector<double> values;
    for (const Row row : *input.slice.rows) {
        if (std::abs(column.number(row)) < 1e300)
            values.push_back(column.number(row));
    }
    if (values.empty())
        return;
    const Range range = Range::of(values);
    // Bins finer than the values would be empty by turns.
    const double finest = std::pow(10.0, -column.info.places);
    const int wanted = int(std::fmin(binCount(values, range), std::fmax((range.high - range.low) / finest, 2)));
    const std::vector<Tick> edges = valueTicks(range, wanted);
    const double width = edges[1].value - edges[0].value;

    // A bin holds its lower edge and not its upper, so the highest value may need one more.
    const auto binOf = [&](double value) {
        return size_t(std::max(0.0, (value - edges.front().value) / width + 1e-9));
    };
    const size_t count = binOf(range.high) + 1;
    Layer layer{column.info.id,
                inBothLanguages([] { return Tr::tr("Number of rows"); }),
                0,
                std::vector<double>(count),
                Rows(count, noRow),
                column.info.id};
    for (const double value : values)
        ++layer.values[binOf(value)];

    Scale bottom = scaleOf(column.info);
    bottom.places = std::max(0, -int(std::floor(std::log10(width) + 1e-9)));
    NumberDomain bins{.xs = {}, .name = {}, .binWidth = width};
    for (size_t bin = 0; bin < count; ++bin)
        bins.xs.push_back(edges.front().value + (double(bin) + 0.5) * width);
    bins.name = [bottom, width, xs = bins.xs](size_t bin) {
        return Tr::tr("%1 to under %2").arg(bottom.text(xs[bin] - width / 2), bottom.text(xs[bin] + width / 2));
    };
    chart.panels.push_back({.domain = std::make_shared<Domain>(std::move(bins)),
                            .layers = {layer},
                            .scales = {{.key = "count", .measure = layer.name}},
                            .bottom = bottom});
    if (input.measures.size() > 1)
        chart.notices.push_back({[name = column.info.name] { return Tr::tr("The chart shows %1.").arg(name.text()); }});
}

} // namespace

ChartType histogramChart()
{
    return {ChartKind::Histogram, [] { return Tr::tr("Histogram"); },
            [](const ChartInput& input) { return input.slice.size() >= fewestRows; }, buildHistogram};
}

} // namespace twstats
