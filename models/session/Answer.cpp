#include "models/session/Answer.h"

#include "models/engine/Describe.h"
#include "models/engine/Rules.h"
#include "models/engine/Search.h"
#include "models/sources/net/Portal.h"
#include "models/view/ViewFile.h"

#include <algorithm>

namespace twstats {
namespace {

std::pair<Period, Period> spanOf(const Outcome& outcome, const Chart& chart)
{
    if (outcome.compared.first.isValid())
        return outcome.compared;
    if (!chart.periods.empty())
        return {chart.periods.front(), chart.periods.back()};
    // A ranking of months is a ranking among all of them, so it is the rows before it that count.
    const auto dated = std::find_if(outcome.stages.rbegin(), outcome.stages.rend(), [](const Stage& stage) {
        return stage.slice.table->periodColumn() != nullptr && stage.slice.table->columns.front().role() != Role::Rank;
    });
    std::pair<Period, Period> span;
    if (dated == outcome.stages.rend())
        return span;
    const Table& table = *dated->slice.table;
    const Column& periods = *table.periodColumn();
    const Column* measure = chart.series.empty() ? nullptr : table.find(chart.series.front().column);
    std::vector<uint8_t> isUsed(periods.dictionary().periods.size());
    for (const Row row : *dated->slice.rows)
        isUsed[periods.cells()[row]] |= uint8_t(measure == nullptr || measure->hasValue(row));
    for (size_t entry = 0; entry < isUsed.size(); ++entry) {
        const Period& period = periods.dictionary().periods[entry];
        if (isUsed[entry] != 0 && period.isValid() && (!span.first.isValid() || period.key() < span.first.key()))
            span.first = period;
        if (isUsed[entry] != 0 && period.key() > span.second.key())
            span.second = period;
    }
    return span;
}

void addChoices(Answer& answer)
{
    const auto& stages = answer.outcome.stages;
    const auto dated =
        std::ranges::find_if(stages, [](const Stage& stage) { return stage.slice.table->periodColumn() != nullptr; });
    if (dated == stages.end())
        return;
    const FrequencyCounts counts = countFrequencies(dated->slice);
    for (size_t frequency = frequencyCount - 1; frequency > 0; --frequency) {
        if (counts[frequency] > 0 || Frequency(frequency) == answer.view.frequency)
            answer.frequencies.push_back(Frequency(frequency));
    }
    if (answer.outcome.heldPeriod.isValid() && dated == stages.begin())
        answer.periods = allowedPeriods(
            Stage::select(dated->slice, passing(frequencyMask(dated->slice, answer.outcome.heldPeriod.frequency)))
                .slice,
            {});
}

} // namespace

const Slice& Answer::inputOf(size_t index) const
{
    return index < outcome.inputs.size() ? outcome.inputs[index] : outcome.result();
}

QString Answer::describeStep(size_t index) const
{
    return describe(view.steps[index], *inputOf(index).table);
}

AnswerPtr answer(const View& view, Library& library, Detail detail, Progress& progress)
{
    const LoadedPtr loaded = library.open(view.source, progress);
    progress.report(0, 0);
    const auto load = [&](const Source& source) { return library.table(source, progress); };
    Answer result{view, loaded, evaluate(view, loaded->slice, load, progress)};
    if (detail >= Detail::Chart) {
        result.chart = buildChart(view, result.outcome, progress);
        result.span = spanOf(result.outcome, result.chart);
    }
    if (detail >= Detail::Window) {
        // The portal's list is opened to be searched, so its texts are folded before the first key.
        if (view.source.location == portalCatalogId && view.search.isEmpty())
            searchMask("臺", loaded->slice, progress);
        result.facets = countFacets(view, result.outcome, progress);
        result.outcome.countRowsBehind();
        addChoices(result);
    }
    return std::make_shared<const Answer>(std::move(result));
}

View resolveView(const Source& source, const QString& name, Library& library, Progress& progress)
{
    View view = isViewFile(source.location) ? readViewFile(source.location) : View{source};
    view.source.options = view.source.options.overruledBy(source.options);
    if (const QString id = portalIdIn(source.location); !id.isEmpty()) {
        Downloader downloader(library.network(), progress);
        const PortalDataset dataset = askPortal(id, downloader);
        const auto table = std::ranges::find_if(dataset.files, &PortalFile::isTable);
        view.source = {(table != dataset.files.end() ? *table : dataset.files.front()).address, source.options,
                       dataset.credit};
    }
    if (name.isEmpty())
        return view;
    if (isViewFile(name)) {
        View saved = readViewFile(name);
        // The import choices go with the steps, which may depend on them.
        if (findDataset(view.source.location) == nullptr)
            view.source.options = saved.source.options.overruledBy(view.source.options);
        saved.source = view.source;
        return saved;
    }
    const Dataset* dataset = findDataset(view.source.location);
    if (dataset == nullptr)
        dataset = library.open(view.source, progress)->dataset;
    return dataset != nullptr ? dataset->view(name, view.source) : Dataset().view(name, view.source);
}

} // namespace twstats
