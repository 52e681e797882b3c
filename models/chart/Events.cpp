#include "models/chart/Events.h"

#include "models/engine/Succession.h"

namespace twstats {

void markEvents(const ChartInput& input, Panel& panel, Chart& chart)
{
    Stage stage{.slice = input.slice, .facts = input.facts};
    if (const Column* names = input.slice.table->lineageColumn();
        names != nullptr && input.facts.picksThings && input.facts.events.empty())
        noteEvents(stage, input.slice, *names);
    std::ranges::copy(stage.notices, std::back_inserter(chart.notices));
    // One word for a point: a merger says more than the new name that came with it.
    std::map<std::pair<int64_t, size_t>, Lineage::Event> ofPoint;
    for (const Lineage::Event& event : stage.facts.events) {
        const auto own = std::ranges::find_if(panel.layers, [&](const Layer& series) {
            return series.thing == Lineage::noThing || series.thing == event.heir || series.thing == event.thing;
        });
        if (own == panel.layers.end())
            continue;
        Lineage::Event& kept =
            ofPoint.try_emplace({event.period.key(), size_t(own - panel.layers.begin())}, event).first->second;
        kept.change = std::max(kept.change, event.change);
    }
    constexpr size_t mostMarked = 12;
    if (ofPoint.size() > mostMarked)
        return;
    const std::vector<double>& years = panel.over<TimeDomain>()->years;
    for (const auto& [point, event] : ofPoint) {
        // It stands on the layer's last point up to then.
        Layer& layer = panel.layers[point.second];
        auto end = size_t(std::ranges::upper_bound(years, event.period.position()) - years.begin());
        while (end > 0 && std::isnan(layer.values[end - 1]))
            --end;
        if (end > 0)
            layer.events.push_back({end - 1, inBothLanguages([change = event.change] { return changeName(change); }),
                                    Callout::Type::Event});
    }
}

} // namespace twstats
