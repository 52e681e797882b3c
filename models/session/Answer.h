#pragma once

#include "models/chart/Chart.h"
#include "models/engine/Facets.h"
#include "models/sources/Library.h"

namespace twstats {

/// Everything that is shown for a view. Immutable, so the window and an export can share it across threads.
struct Answer {
    View view;
    LoadedPtr loaded;
    Outcome outcome;
    /// The tables that steps appended or joined.
    std::vector<LoadedPtr> others = {};
    Chart chart = {};
    std::vector<Facet> facets = {};
    /// The first and the last period among the rows that the result stands on.
    std::pair<Period, Period> span = {};

    /// To choose from: the frequencies in the data, the finest first, and the periods that a stock can be held to.
    std::vector<Frequency> frequencies = {};
    std::vector<Period> periods = {};

    /// The rows that step `index` is given, or the result for an index past the steps that were reached.
    const Slice& inputOf(size_t index) const { return outcome.inputOf(index).slice; }
    /// The source's table with every file, after the steps that only prepare it.
    const Table& preparedTable() const;
    /// Of the source, and then of the other tables.
    std::vector<const LoadedFile*> files() const;
    /// Those that were downloaded, and then the portal's lists that led to them.
    std::vector<const LoadedFile*> downloads() const;
    /// What has to be answered before the result or its chart can be shown. Null if nothing has.
    std::shared_ptr<const Question> question() const
    {
        return outcome.error ? outcome.error->question : chart.question;
    }
    QString describeStep(size_t index) const;
};
using AnswerPtr = std::shared_ptr<const Answer>;

/// How much of an Answer is wanted.
enum class Detail { Table, Chart, Window };

/// Fails if the source cannot be opened. A step that cannot be taken is reported in the outcome.
AnswerPtr answer(const View& view, Library& library, Detail detail, Progress& progress);

/// The same for the window. Where only the chart's edits differ from `earlier`, which may be null, no step runs again.
AnswerPtr answerAfter(const AnswerPtr& earlier, const View& view, Library& library, Progress& progress);

/// The view of `source` that `name` gives: a ready-made view's id, a .twview file, or nothing for the plain table.
/// If `source` is itself a .twview file, that view is the start.
View resolveView(const Source& source, const QString& name, Library& library, Progress& progress);

} // namespace twstats
