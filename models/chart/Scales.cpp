#include "models/chart/Scales.h"

#include "models/chart/Measures.h"
#include "models/read/meaning/Units.h"

#include <QRegularExpression>

namespace twstats {
namespace {

using Layers = std::vector<Layer*>;

double largestValue(const Layers& layers)
{
    double largest = 0;
    for (const Layer* layer : layers) {
        for (const double value : layer->values)
            largest = std::abs(value) > largest ? std::abs(value) : largest;
    }
    return largest;
}

/// An axis would write these in 萬 or millions, of a unit that is itself so many.
void foldScaleIntoUnit(Scale& scale, const Layers& layers)
{
    struct Magnitude {
        double size;
        const char* chinese;
        const char* english;
    };
    constexpr std::array magnitudes{Magnitude{1e12, "兆", "trillion"}, Magnitude{1e8, "億", "hundred million"},
                                    Magnitude{1e4, "萬", "ten thousand"}};
    const ScaledUnit published = splitScale(scale.unit.name.chinese);
    const double largest = largestValue(layers);
    if (published.scale == 1 || largest < 2e4)
        return;
    const Magnitude& larger =
        *std::ranges::find_if(magnitudes, [&](const Magnitude& one) { return one.size <= largest * published.scale; });
    if (larger.size <= published.scale)
        return;
    // A name that gives the published unit would now be wrong.
    const auto withoutUnit = [&](Name& name) {
        const QRegularExpression unit(
            QString(R"([(\[（][^(\[（]*%1[)\]）])").arg(QRegularExpression::escape(published.base)));
        name = {name.chinese.remove(unit), name.english.remove(unit)};
    };
    withoutUnit(scale.measure);
    for (Layer* layer : layers) {
        withoutUnit(layer->name);
        for (double& value : layer->values)
            value *= published.scale / larger.size;
    }
    scale.unit = Unit::named({published.currency + larger.chinese + published.base,
                              QString("%1 %2%3").arg(larger.english, published.currency, published.base)});
    scale.chineseSuffix = QString(" ") + larger.chinese + published.base;
    scale.places = largest * published.scale / larger.size < 100 ? 2 : 1;
}

void suitNotation(Scale& scale, const Layers& layers)
{
    foldScaleIntoUnit(scale, layers);
    const double largest = largestValue(layers);
    if (largest == 0 || std::isinf(largest))
        return;
    // Two decimals, but no more than five digits in all and no fewer than three that count.
    const int firstDigit = int(std::floor(std::log10(largest)));
    scale.places = std::min(scale.places, std::max({0, std::min(2, 4 - firstDigit), 2 - firstDigit}));
    const auto needsPlaces = [&](const Layer* layer) {
        return std::ranges::any_of(layer->values, [&](double value) {
            return !std::isnan(value) && rounded(value, scale.places - 1) != rounded(value, scale.places);
        });
    };
    while (scale.places > 0 && std::ranges::none_of(layers, needsPlaces))
        --scale.places;
}

} // namespace

Scale scaleOf(const ColumnInfo& column)
{
    return {column.unit.isKnown() ? column.unit.name.in(Language::Chinese) : column.id, column.name, column.unit,
            column.places};
}

void addScales(const ChartInput& input, Panel& panel)
{
    std::vector<const ColumnInfo*> firsts;
    for (const auto& [column, colour] : input.measures) {
        const ColumnInfo& info = column->info;
        const auto index =
            size_t(std::ranges::find_if(firsts, [&](const ColumnInfo* first) { return canShareAxis(*first, info); }) -
                   firsts.begin());
        if (index == firsts.size()) {
            firsts.push_back(&info);
            Scale& scale = panel.scales.emplace_back(scaleOf(info));
            if (!input.item.isEmpty())
                scale.measure = inBothLanguages([&] { return input.item.text() + Tr::tr(" · ") + info.name.text(); });
        } else {
            Scale& scale = panel.scales[index];
            scale.measure = {};
            scale.unit = scale.unit == info.unit ? scale.unit : Unit();
            scale.places = std::max(scale.places, info.places);
        }
        for (Layer& layer : panel.layers)
            layer.scale = layer.column == info.id ? index : layer.scale;
    }
    for (size_t index = 0; index < panel.scales.size(); ++index) {
        Layers layers;
        for (Layer& layer : panel.layers) {
            if (layer.scale == index)
                layers.push_back(&layer);
        }
        Scale& scale = panel.scales[index];
        suitNotation(scale, layers);
        // A range that was set in 億 must not be read in 兆.
        scale.key += scale.chineseSuffix;
    }
}

std::vector<Panel> panelsByUnit(Panel panel, const ChartChoice& choice)
{
    std::vector<Panel> panels;
    if (panel.scales.size() == 1 ||
        (panel.scales.size() == 2 && choice.sharing == Sharing::SecondAxis && panel.mark == Mark::Line)) {
        panels.push_back(std::move(panel));
        return panels;
    }
    std::vector<Layer> layers = std::exchange(panel.layers, {});
    for (const Scale& scale : std::exchange(panel.scales, {}))
        panels.emplace_back(panel).scales = {scale};
    for (Layer& layer : layers) {
        Panel& own = panels[std::exchange(layer.scale, 0)];
        own.layers.push_back(std::move(layer));
    }
    std::erase_if(panels, [](const Panel& one) { return one.layers.empty(); });
    return panels;
}

} // namespace twstats
