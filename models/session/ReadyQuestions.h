#pragma once

#include "models/sources/Loaded.h"
#include "models/view/View.h"

namespace twstats {

struct ReadyQuestion {
    QString id;
    Name name;
    View view;
};

/// A dataset's own views. For any other table, those that it can answer of: the trend, the ranking, the change and
/// the map of its main figure.
std::vector<ReadyQuestion> readyQuestions(const Loaded& loaded);
/// Fails if there is none of that id.
View readyView(const Loaded& loaded, const QString& id);

} // namespace twstats
