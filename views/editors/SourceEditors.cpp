#include "models/sources/Catalog.h"
#include "views/editors/Editors.h"
#include "views/widgets/Widgets.h"

#include <QFileInfo>

namespace twstats {
namespace {

/// A built-in dataset, or a file or a saved view from disk.
void addSourceRow(Source& source, Form& form, const std::function<void()>& changed)
{
    QStringList locations{source.location};
    const Dataset* current = findDataset(source.location);
    QStringList texts{current != nullptr          ? current->name.text()
                      : source.location.isEmpty() ? Tr::tr("Choose a dataset or a file")
                                                  : QFileInfo(source.location).fileName()};
    for (const Dataset& dataset : catalog()) {
        if (&dataset != current && dataset.id != portalCatalogId) {
            locations << dataset.id;
            texts << dataset.name.text();
        }
    }
    const auto take = [&source, changed](const QString& location) {
        source = {location};
        changed();
    };
    form.addRow(Tr::tr("Other table"),
                {form.choose("source", texts, 0, [take, locations](int index) { take(locations[index]); }),
                 makeButton(
                     "chooseFile", [] { return Tr::tr("File…"); },
                     [take, &form] {
                         askForFile(&form, [take, &form](const QString& path) {
                             take(path);
                             emit form.needsRebuilding();
                         });
                     })});
}

/// Periods with periods, and columns of one name.
void guessKeys(JoinStep& step, const Table& own, const Table& other)
{
    for (const Column& column : own.columns) {
        const Column* twin = &column == own.periodColumn() ? other.periodColumn() : other.find(column.info.id);
        if (twin != nullptr && !column.isNumber() && !twin->isNumber()) {
            step.keys << column.info.id;
            step.otherKeys << twin->info.id;
        }
    }
}

} // namespace

void addFields(AppendStep& step, Form& form, const EditorData& /*data*/)
{
    addSourceRow(step.source, form, [] {});
    form.addHint(Tr::tr("Its rows go below these. Columns are matched by their headings."));
}

void addFields(JoinStep& step, Form& form, const EditorData& data)
{
    addSourceRow(step.source, form, [&step] { step.keys = step.otherKeys = {}; });
    if (!data.other)
        return;
    if (step.keys.isEmpty())
        guessKeys(step, form.table(), *data.other);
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
                     form.pick("otherKey" + number, step.otherKeys[index], Form::columnsOf(*data.other)), remove});
    }
    form.addRow({}, {makeButton(
                        "addKey", [] { return Tr::tr("Add a key"); },
                        [&step, &form] {
                            step.keys.emplace_back();
                            emit form.needsRebuilding();
                        })});
}

} // namespace twstats
