#pragma once

#include "models/sources/Library.h"
#include "views/editors/Form.h"

namespace twstats {

struct EditorInput {
    /// The rows that the step is given.
    Slice rows;
    /// The id of the column that the chart shows, or else of the first.
    QString charted;
    Library& library;
    Progress& progress;
};

/// Adds the fields that edit a step to the form, and fills in whatever a new step leaves empty.
template <class S>
using Editor = std::function<void(S& step, Form& form)>;

/// Each kind of step has one of these, or the program does not link. It runs off the UI thread and works out whatever
/// takes time, such as the values of a column; it may call fail(). It runs again when a choice rebuilds the form.
template <class S>
Editor<S> prepareEditor(const S& step, const EditorInput& input);

} // namespace twstats
