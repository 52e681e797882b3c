#pragma once

#include "models/session/Answer.h"

/// The words around a chart and its table, in the current language.
namespace twstats {

/// The dataset, and the question while the view still asks it.
QString titleOf(const Answer& answer);
/// Whether the view still has the steps of the ready-made view that it began as, filters aside.
bool asksReadyQuestion(const Answer& answer);

/// For the window: the agency, the periods, and the latest figure or the whole.
QString subtitleOf(const Answer& answer);
/// For a chart that stands alone: what is measured, in what unit and when, and every filter.
QString exportSubtitleOf(const Answer& answer);
/// "10 of 145 groups, from 764 rows".
QString rowCountOf(const Answer& answer);
/// What is amiss with the data that the result stands on, such as a year that could not be had.
QStringList dataNoticesOf(const Answer& answer);
/// The doubts and warnings from reading, under the name of the file if there are several.
QStringList fileProblemsOf(const Answer& answer);
/// Everything that the user should know about this result, the chart's remarks aside.
QStringList noticesOf(const Answer& answer);

} // namespace twstats
