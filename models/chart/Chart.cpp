#include "models/chart/Chart.h"

#include <cmath>

namespace twstats {

std::optional<size_t> Layer::lastItem() const
{
    const auto last = std::find_if(values.rbegin(), values.rend(), [](double value) { return !std::isnan(value); });
    return last != values.rend() ? std::optional(size_t(values.rend() - last) - 1) : std::nullopt;
}

QString Panel::itemName(size_t item) const
{
    if (const auto* time = over<TimeDomain>())
        return periodStyle.text(time->periods[item]);
    if (const auto* map = over<RegionDomain>())
        return (map->within != nullptr ? map->regions[item]->name : map->regions[item]->fullName()).text();
    return over<NameDomain>() != nullptr ? over<NameDomain>()->name(item) : over<NumberDomain>()->name(item);
}

QString Panel::itemKey(size_t item) const
{
    if (const auto* time = over<TimeDomain>())
        return time->periods[item].code();
    if (const auto* map = over<RegionDomain>())
        return map->regions[item]->code;
    const LanguageScope chinese(Language::Chinese);
    return itemName(item);
}

bool Panel::editsItems() const
{
    return arrangement == Arrangement::Linked ||
           (layers.size() == 1 && ((mark == Mark::Bar && over<NameDomain>() != nullptr) || mark == Mark::Dot));
}

QString Panel::heading() const
{
    Scale scale = scales.front();
    if (layers.size() == 1 && layers.front().look.name != layers.front().name)
        scale.measure = layers.front().look.name;
    return scale.title();
}

Baseline Panel::baseline() const
{
    if (mark == Mark::Bar || mark == Mark::Area)
        return Baseline::Zero;
    return mark == Mark::Line || arrangement == Arrangement::Linked ? Baseline::ZeroIfNear : Baseline::Free;
}

bool Chart::hasValues() const
{
    return std::ranges::any_of(panels, [](const Panel& panel) {
        return std::ranges::any_of(panel.layers, [](const Layer& layer) { return layer.lastItem().has_value(); });
    });
}

QString Chart::firstColumn() const
{
    return panels.empty() || panels.front().layers.empty() ? QString() : panels.front().layers.front().column;
}

std::vector<const Scale*> Chart::scales() const
{
    std::vector<const Scale*> all;
    for (const Panel& panel : panels) {
        for (const Scale& scale : panel.scales) {
            if (std::ranges::find(all, scale.key, &Scale::key) == all.end())
                all.push_back(&scale);
        }
    }
    if (!panels.empty() && panels.front().over<NumberDomain>() != nullptr)
        all.push_back(&panels.front().bottom);
    return all;
}

} // namespace twstats
