#pragma once

#include "models/engine/Stage.h"
#include "models/table/Grouping.h"

#include <QMap>

/// Keeps figures from being added up against their kind.
namespace twstats {

/// The stage with the user's kinds on the columns that `before` lacks, and with each figure of a long table under the
/// kind and unit that its remaining rows have. The stage itself if that changes nothing.
Stage withMeanings(const Stage& stage, const Table& before, const QMap<QString, Kind>& kinds);

/// Asks whether the column is a flow, a stock or an average.
std::shared_ptr<const Question> questionAboutKind(const Column& column);

/// The Item and UnitName columns that tell apart what the figure's rows measure.
std::vector<const Column*> itemColumnsOf(const Table& table, const Column& figure);
/// The unit that those columns give a row. Unknown if they give none.
Unit unitOfItem(const std::vector<const Column*>& items, Row row);
/// One of those that has several values within a group. Null if none has.
const Column* itemMixedIn(const Slice& rows, const Grouping& groups, const Column& figure);
/// Fails if one has.
void requireOneItem(const Slice& rows, const Grouping& groups, const Column& figure);

} // namespace twstats
