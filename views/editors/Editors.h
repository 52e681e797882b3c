#pragma once

#include "models/engine/Facets.h"
#include "views/editors/Form.h"

/// For each step, the fields that edit it. They also fill in whatever a new step leaves empty.
namespace twstats {

/// What an editor needs that takes time to work out, so that it is done off the UI thread.
struct EditorData {
    /// Of a filter's column, or of the period column.
    std::vector<FacetValue> values;
    /// For a join.
    TablePtr other;
    /// The label columns that tell apart the rows of one period.
    QStringList seriesKeys;

    std::vector<Form::Option> periodOptions(const QString& textForNone) const;
};

void addFields(FilterStep& step, Form& form, const EditorData& data);
void addFields(GroupStep& step, Form& form, const EditorData& data);
void addFields(SortStep& step, Form& form, const EditorData& data);
void addFields(TopStep& step, Form& form, const EditorData& data);
void addFields(PivotStep& step, Form& form, const EditorData& data);
void addFields(UnpivotStep& step, Form& form, const EditorData& data);
void addFields(TimeStep& step, Form& form, const EditorData& data);
void addFields(YearsStep& step, Form& form, const EditorData& data);
void addFields(CompareStep& step, Form& form, const EditorData& data);
void addFields(CalculateStep& step, Form& form, const EditorData& data);
void addFields(SplitStep& step, Form& form, const EditorData& data);
void addFields(AppendStep& step, Form& form, const EditorData& data);
void addFields(JoinStep& step, Form& form, const EditorData& data);
void addFields(OpenStep& step, Form& form, const EditorData& data);

} // namespace twstats
