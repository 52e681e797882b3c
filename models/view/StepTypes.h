#pragma once

#include "models/steps/Append.h"
#include "models/steps/Calculate.h"
#include "models/steps/Compare.h"
#include "models/steps/Filter.h"
#include "models/steps/Group.h"
#include "models/steps/Join.h"
#include "models/steps/Open.h"
#include "models/steps/Pivot.h"
#include "models/steps/Sort.h"
#include "models/steps/Split.h"
#include "models/steps/Time.h"
#include "models/steps/Top.h"
#include "models/steps/Unpivot.h"
#include "models/steps/Years.h"

#include <tuple>

namespace twstats {

/// Every kind of step, in the order of the menu. This is the only list of them.
using StepTypes = std::tuple<FilterStep, SortStep, TopStep, GroupStep, PivotStep, UnpivotStep, CompareStep, TimeStep,
                             YearsStep, CalculateStep, SplitStep, AppendStep, JoinStep, OpenStep>;

/// A new step of each kind.
inline std::vector<Step> newSteps()
{
    return std::apply([](const auto&... steps) { return std::vector<Step>{steps...}; }, StepTypes());
}

/// Calls `visit` with the struct that the step holds.
template <class Visit>
void visitStep(Step& step, const Visit& visit)
{
    const auto visitIf = [&]<class S>(const S&) {
        if (S* held = step.as<S>())
            visit(*held);
    };
    std::apply([&](const auto&... kinds) { (visitIf(kinds), ...); }, StepTypes());
}

} // namespace twstats
