#include "models/steps/Open.h"
#include "models/steps/Sort.h"
#include "models/steps/Top.h"
#include "views/editors/Editors.h"

namespace twstats {

template <>
Editor<SortStep> prepareEditor(const SortStep& /*step*/, const EditorInput& input)
{
    return [charted = input.charted](SortStep& step, Form& form) {
        if (step.column.isEmpty())
            step = {charted, true};
        form.addRow(Tr::tr("Column"), {form.column("column", step.column)});
        form.addRow(Tr::tr("Order"),
                    {form.choice("order", step.descending, {Tr::tr("Ascending"), Tr::tr("Descending")})});
    };
}

template <>
Editor<TopStep> prepareEditor(const TopStep& /*step*/, const EditorInput& /*input*/)
{
    return [](TopStep& step, Form& form) {
        form.addRow(Tr::tr("Rows to keep"), {form.count("count", step.count, 1, 1'000'000)});
        form.addHint(Tr::tr("Rows are ranked by the sort before this step. Ties at the cut are kept."));
    };
}

template <>
Editor<OpenStep> prepareEditor(const OpenStep& /*step*/, const EditorInput& /*input*/)
{
    return [](OpenStep& /*step*/, Form& form) { form.addHint(Tr::tr("Remove this step to go back.")); };
}

} // namespace twstats
