#include "models/chart/Edits.h"

#include "models/base/Files.h"
#include "models/values/PeriodParser.h"

#include <cmath>

namespace twstats {
namespace {

/// Names are looked up one by one, so a pin is looked for among no more items than this.
constexpr size_t mostItemsSearched = 20'000;

Period periodOf(const QString& code)
{
    return parsePeriod(code.toStdString()).period;
}

std::optional<size_t> itemWithKey(const Panel& panel, const QString& key)
{
    checkCancelled();
    size_t item = 0;
    size_t end = std::min(panel.itemCount(), mostItemsSearched);
    if (const auto* time = panel.over<TimeDomain>()) {
        item = size_t(std::ranges::lower_bound(time->years, periodOf(key).position()) - time->years.begin());
        end = std::min(item + 1, panel.itemCount());
    }
    for (; item < end; ++item) {
        if (panel.itemKey(item) == key)
            return item;
    }
    return {};
}

void addPin(Layer& layer, std::optional<size_t> item, const Name& text)
{
    if (!item || std::isnan(layer.values[*item]))
        return;
    const auto isThere = [&](const Callout& other) { return other.item == *item && other.type == Callout::Type::Pin; };
    if (const auto there = std::ranges::find_if(layer.look.callouts, isThere); there == layer.look.callouts.end())
        layer.look.callouts.push_back({*item, text});
    else if (there->text.isEmpty())
        there->text = text;
}

std::optional<size_t> extremeOf(const Layer& layer, double sign)
{
    std::optional<size_t> found;
    double most = -HUGE_VAL;
    for (size_t item = 0; item < layer.values.size(); ++item) {
        if (sign * layer.values[item] >= most) {
            most = sign * layer.values[item];
            found = item;
        }
    }
    return found;
}

void addCallouts(const ChartEdits& edits, const Panel& panel, Layer& layer)
{
    for (const PointNote& note : edits.notes) {
        if (note.series == layer.key)
            addPin(layer, itemWithKey(panel, note.item), Name::same(note.text));
    }
    if (layer.look.emphasis == Emphasis::Faint)
        return;
    if (edits.has(ChartExtra::Highest))
        addPin(layer, extremeOf(layer, 1), inBothLanguages([] { return Tr::tr("Highest"); }));
    if (edits.has(ChartExtra::Lowest))
        addPin(layer, extremeOf(layer, -1), inBothLanguages([] { return Tr::tr("Lowest"); }));
    if (edits.has(ChartExtra::Latest) && panel.over<TimeDomain>() != nullptr)
        addPin(layer, layer.lastItem(), inBothLanguages([] { return Tr::tr("Latest"); }));
    std::ranges::copy(layer.events, std::back_inserter(layer.look.callouts));
}

/// The rows of a heat map are one field of values, which has one highest and one lowest.
void keepOverallExtremes(const ChartEdits& edits, Panel& panel)
{
    for (const auto& [extra, sign] : {std::pair(ChartExtra::Highest, 1), std::pair(ChartExtra::Lowest, -1)}) {
        const auto sizeOf = [sign = sign](const Layer& layer) {
            const std::optional<size_t> item = extremeOf(layer, sign);
            return item ? sign * layer.values[*item] : -HUGE_VAL;
        };
        if (edits.has(extra) && !panel.layers.empty()) {
            Layer& layer = *std::ranges::max_element(panel.layers, {}, sizeOf);
            addPin(layer, extremeOf(layer, sign),
                   inBothLanguages([sign = sign] { return sign > 0 ? Tr::tr("Highest") : Tr::tr("Lowest"); }));
        }
    }
}

std::optional<FittedLine> fitOf(const Panel& panel, const Layer& layer)
{
    // Welford's updates, which stay exact where the values are large and close together.
    double count = 0;
    double meanX = 0;
    double meanY = 0;
    double xx = 0;
    double xy = 0;
    double yy = 0;
    const std::vector<double>& xs = panel.over<NumberDomain>()->xs;
    for (size_t item = 0; item < xs.size(); ++item) {
        const double x = panel.bottom.edit.isLog ? std::log(xs[item]) : xs[item];
        const double y = panel.scales[layer.scale].edit.isLog ? std::log(layer.values[item]) : layer.values[item];
        if (!std::isfinite(x + y))
            continue;
        const double dx = x - meanX;
        const double dy = y - meanY;
        meanX += dx / ++count;
        meanY += dy / count;
        xx += dx * (x - meanX);
        xy += dx * (y - meanY);
        yy += dy * (y - meanY);
    }
    const FittedLine line{meanY - xy / xx * meanX, xy / xx, xy / std::sqrt(xx * yy)};
    return count > 2 && std::isfinite(line.intercept + line.correlation) ? std::optional(line) : std::nullopt;
}

std::vector<Band> bandsOf(const ChartEdits& edits, const TimeDomain& time)
{
    std::vector<Band> bands;
    if (time.periods.empty())
        return bands;
    // A point is drawn where its period begins, but stands for the middle of it.
    const Period& example = time.periods.front();
    const double shift = example.months / 24.0;
    for (const ShadedSpan& span : edits.spans) {
        const Period from = periodOf(span.from);
        const Period to = periodOf(span.to);
        if (from.isValid() && to.isValid())
            bands.push_back({{std::min(from.position(), to.position()) - shift,
                              std::max(from.shifted(1).position(), to.shifted(1).position()) - shift},
                             span.text});
    }
    constexpr double untilAugust = 7.0 / 12;
    constexpr double halfMonth = 1.0 / 24;
    const double offset = halfMonth - shift - (example.academic ? untilAugust : 0);
    static const std::vector<QStringList> contractions = readResourceTable(":/names/contractions.tsv");
    for (size_t at = 0; edits.has(ChartExtra::Contractions) && at < contractions.size(); ++at)
        bands.push_back(
            {{periodOf(contractions[at][0]).position() + offset, periodOf(contractions[at][1]).position() + offset},
             {},
             true});
    std::erase_if(bands, [&](const Band& band) {
        return band.years.high < time.years.front() || band.years.low > time.years.back();
    });
    return bands;
}

void editItems(const ChartEdits& edits, Panel& panel)
{
    const QString prefix = "item/";
    for (auto edit = edits.series.lowerBound(prefix); edit != edits.series.end() && edit.key().startsWith(prefix);
         ++edit) {
        if (const std::optional<size_t> item = itemWithKey(panel, edit.key().mid(prefix.size())))
            panel.layers.back().look.items[*item] = *edit;
    }
}

} // namespace

QString editKeyOf(const Panel& panel, size_t item)
{
    return "item/" + panel.itemKey(item);
}

void applyEdits(const View& view, Chart& chart)
{
    const ChartEdits& edits = view.chart.edits;
    const bool hasHighlights = std::ranges::any_of(chart.panels, [&](const Panel& panel) {
        return std::ranges::any_of(panel.layers,
                                   [&](const Layer& layer) { return edits.series.value(layer.key).isHighlighted; });
    });
    for (Panel& panel : chart.panels) {
        panel.periodStyle = {view.calendar, edits.has(ChartExtra::SpannedYears)};
        panel.bottom.edit = edits.axes.value(panel.bottom.key);
        for (Scale& scale : panel.scales)
            scale.edit = edits.axes.value(scale.key);
        const bool isField = panel.mark == Mark::Fill;
        ChartEdits ofEachLayer = edits;
        if (isField)
            ofEachLayer.extras.clear();
        std::vector<double> values;
        for (Layer& layer : panel.layers) {
            const SeriesEdit edit = edits.series.value(layer.key);
            layer.look = {edit.name.isEmpty() ? layer.name : Name::same(edit.name), edit.colour.value_or(layer.colour)};
            if (edit.name.isEmpty() && layer.period.isValid())
                layer.look.name = inBothLanguages([&] { return panel.periodStyle.text(layer.period); });
            if (edit.isHighlighted)
                layer.look.emphasis = Emphasis::Strong;
            else if (hasHighlights && !edit.colour)
                layer.look.emphasis = Emphasis::Faint;
            addCallouts(ofEachLayer, panel, layer);
            if (edits.has(ChartExtra::FittedLine) && panel.mark == Mark::Dot && panel.over<NumberDomain>() != nullptr)
                layer.look.fit = fitOf(panel, layer);
            if (isField)
                values.insert(values.end(), layer.values.begin(), layer.values.end());
        }
        if (panel.editsItems())
            editItems(edits, panel);
        if (isField) {
            constexpr int usualClassCount = 6;
            panel.classes = classify(std::move(values), edits.classing, edits.classCount.value_or(usualClassCount));
            keepOverallExtremes(edits, panel);
        } else if (const auto* time = panel.over<TimeDomain>()) {
            panel.bands = bandsOf(edits, *time);
        }
    }
}

} // namespace twstats
