#include "models/sources/Catalog.h"
#include "models/sources/FileNames.h"
#include "models/steps/Append.h"
#include "models/steps/Join.h"
#include "views/editors/Editors.h"
#include "views/widgets/Widgets.h"

namespace twstats {
namespace {

/// A built-in dataset, or files or a saved view from disk.
void addSourceRow(Source& source, Form& form, const std::function<void()>& changed)
{
    std::vector<Source> choices{source};
    const Dataset* current = findDataset(source.soleLocation());
    QStringList texts{current != nullptr ? current->name.text() : source.name()};
    if (source.isEmpty()) {
        texts = QStringList{Tr::tr("Choose a dataset or a file")};
        form.block({});
    }
    for (const Dataset& dataset : catalog()) {
        if (&dataset != current && dataset.id != portalCatalogId) {
            choices.push_back(Source::at(dataset.id));
            texts << dataset.name.text();
        }
    }
    const auto take = [&source, changed](const Source& chosen) {
        source = chosen;
        changed();
    };
    form.addRow(Tr::tr("Other table"),
                {form.choose("source", texts, 0, [take, choices](int index) { take(choices[size_t(index)]); }),
                 makeButton(
                     "chooseFile", [] { return Tr::tr("File…"); },
                     [take, &form] {
                         askForFiles(&form, [take, &form](const QStringList& paths) {
                             take(Source::of(inOrderOfNames(paths)));
                             emit form.needsRebuilding();
                         });
                     })});
}

/// Periods with periods, and columns of one name.
void guessKeys(JoinStep& step, const Table& own, const Table& other)
{
    for (const Column& column : own.columns) {
        const Column* twin = &column == own.periodColumn() ? other.periodColumn() : other.find(column.info.id);
        if (twin != nullptr && !column.isNumber() && !twin->isNumber() && column.role() != Role::File) {
            step.keys << column.info.id;
            step.otherKeys << twin->info.id;
        }
    }
}

} // namespace

template <>
Editor<AppendStep> prepareEditor(const AppendStep& /*step*/, const EditorInput& /*input*/)
{
    return [](AppendStep& step, Form& form) {
        addSourceRow(step.source, form, [] {});
        form.addHint(Tr::tr("Its rows go below these. Columns are matched by their headings."));
    };
}

template <>
Editor<JoinStep> prepareEditor(const JoinStep& step, const EditorInput& input)
{
    const auto other = attempt([&] { return input.library.open(step.source, input.progress)->slice.table; });
    return [other](JoinStep& step, Form& form) {
        addSourceRow(step.source, form, [&step] { step.keys = step.otherKeys = {}; });
        if (!other) {
            if (!step.source.isEmpty())
                form.block(other.error().text());
            return;
        }
        if (step.keys.isEmpty())
            guessKeys(step, form.table(), **other);
        const qsizetype count = std::max<qsizetype>(1, step.keys.size());
        step.keys.resize(count);
        step.otherKeys.resize(count);
        for (qsizetype index = 0; index < count; ++index) {
            const QString number = QString::number(index);
            QPushButton* remove = count == 1 ? nullptr
                                             : makeButton(
                                                   "remove" + number, [] { return "✕"; },
                                                   [&step, &form, index] {
                                                       step.keys.removeAt(index);
                                                       step.otherKeys.removeAt(index);
                                                       emit form.needsRebuilding();
                                                   });
            form.addRow(index == 0 ? Tr::tr("Key here, and there") : QString(),
                        {form.column("key" + number, step.keys[index]),
                         form.pick("otherKey" + number, step.otherKeys[index], Form::columnsOf(**other)), remove});
        }
        form.addRow({}, {makeButton(
                            "addKey", [] { return Tr::tr("Add a key"); },
                            [&step, &form] {
                                step.keys.emplace_back();
                                emit form.needsRebuilding();
                            })});
    };
}

} // namespace twstats
