#pragma once

#include "models/view/ChartChoice.h"

namespace twstats {

/// The classes of a map's or a heat map's colours.
struct Classes {
    /// The lowest value, the start of each later class, and the highest value. With both signs, zero is among them.
    std::vector<double> edges;
    Classing classing = Classing::EqualSteps;

    size_t count() const { return edges.size() - 1; }
    size_t classOf(double value) const
    {
        return size_t(std::upper_bound(edges.begin() + 1, edges.end() - 1, value) - edges.begin()) - 1;
    }
    /// How strong a class's colour is, up to 1. It is negative for values under zero, which get another hue.
    double strength(size_t index) const;
};

/// Cuts at round numbers, so there may be fewer classes than `count`. Unless `classing` is set, the steps are equal,
/// or the counts where most values would otherwise have one colour.
Classes classify(std::vector<double> values, std::optional<Classing> classing, int count);

} // namespace twstats
