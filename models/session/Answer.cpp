#include "models/session/Answer.h"

#include "models/engine/Rules.h"
#include "models/session/ReadyQuestions.h"

#include "models/chart/Edits.h"
#include "models/view/PanelFilters.h"
#include "models/view/ViewFile.h"

#include <algorithm>

namespace twstats {
namespace {

std::pair<Period, Period> spanOf(const Outcome& outcome, const Chart& chart)
{
    if (outcome.facts().compared.first.isValid())
        return outcome.facts().compared;
    if (chart.span.first.isValid())
        return chart.span;
    // A ranking of months is a ranking among all of them, so it is the rows before it that count.
    for (const Stage* stage = &outcome.last; stage != nullptr; stage = stage->before.get()) {
        const Table& table = stage->table();
        if (table.periodColumn() != nullptr && table.periodColumn()->info.question)
            break;
        if (table.periodColumn() != nullptr && table.columns.front().role() != Role::Rank)
            return spanOfPeriods(stage->slice,
                                 chart.firstColumn().isEmpty() ? nullptr : table.find(chart.firstColumn()));
    }
    return {};
}

void addChoices(Answer& answer)
{
    // All rows of the table, since the choices include those that the present one leaves out.
    const auto wholeOf = [](const Slice& slice) {
        return slice.size() == slice.table->rowCount() ? slice : Slice::whole(*slice.table);
    };
    const Outcome& outcome = answer.outcome;
    size_t dated = panelStepsOf(answer.view).end;
    const bool isPrepared = answer.inputOf(dated).table->periodColumn() != nullptr;
    while (dated < outcome.inputs.size() && answer.inputOf(dated).table->periodColumn() == nullptr)
        ++dated;
    if (answer.inputOf(dated).table->periodColumn() == nullptr)
        return;
    const bool isSource = answer.inputOf(dated).table == answer.loaded->slice.table;
    const Slice all = isSource ? answer.loaded->slice : wholeOf(answer.inputOf(dated));
    const FrequencyCounts counts = countFrequencies(all);
    for (size_t frequency = frequencyCount - 1; frequency > 0; --frequency) {
        if (counts[frequency] > 0 || Frequency(frequency) == answer.view.frequency)
            answer.frequencies.push_back(Frequency(frequency));
    }
    if (const Period& held = outcome.facts().heldPeriod; held.isValid() && isPrepared)
        answer.periods = periodsOfTable(all.selected(passing(frequencyMask(all, held.frequency))));
}

} // namespace

const Table& Answer::preparedTable() const
{
    return *inputOf(panelStepsOf(view).end).table;
}

std::vector<const LoadedFile*> Answer::files() const
{
    std::vector<const LoadedFile*> all;
    const auto add = [&](const LoadedPtr& table) {
        for (const LoadedFile& file : table->files)
            all.push_back(&file);
    };
    add(loaded);
    std::ranges::for_each(others, add);
    return all;
}

std::vector<const LoadedFile*> Answer::downloads() const
{
    std::vector<const LoadedFile*> all = files();
    std::erase_if(all, std::not_fn(&LoadedFile::isDownloaded));
    const auto add = [&](const LoadedPtr& table) {
        for (const LoadedFile& listing : table->listings)
            all.push_back(&listing);
    };
    add(loaded);
    std::ranges::for_each(others, add);
    return all;
}

QString Answer::describeStep(size_t index) const
{
    return view.steps[index].describe(*inputOf(index).table);
}

AnswerPtr answer(const View& view, Library& library, Detail detail, Progress& progress)
{
    Answer result{view, library.open(view.source, progress), {}};
    progress.report(0, 0);
    const auto load = [&](const Source& source) {
        const auto known = std::ranges::find(result.others, source, &Loaded::source);
        return (known != result.others.end() ? *known : result.others.emplace_back(library.open(source, progress)))
            ->slice;
    };
    result.outcome = evaluate(view, result.loaded->slice, load, progress);
    if (detail >= Detail::Chart) {
        result.chart = buildChart(view, result.outcome, progress);
        result.span = spanOf(result.outcome, result.chart);
    }
    if (detail >= Detail::Window) {
        result.facets = countFacets(view, result.outcome, load, progress);
        result.outcome.countRowsBehind();
        addChoices(result);
    }
    return std::make_shared<const Answer>(std::move(result));
}

AnswerPtr answerAfter(const AnswerPtr& earlier, const View& view, Library& library, Progress& progress)
{
    View unedited = view;
    if (earlier)
        unedited.chart.edits = earlier->view.chart.edits;
    const auto isCurrent = [&](const LoadedPtr& table) { return library.open(table->source, progress) == table; };
    if (!earlier || earlier->outcome.error || unedited != earlier->view || view == earlier->view ||
        !isCurrent(earlier->loaded) || !std::ranges::all_of(earlier->others, isCurrent))
        return answer(view, library, Detail::Window, progress);
    const auto edited = std::make_shared<Answer>(*earlier);
    edited->view = view;
    applyEdits(view, edited->chart);
    return edited;
}

View resolveView(const Source& source, const QString& name, Library& library, Progress& progress)
{
    View view{source};
    if (isViewFile(source.soleLocation())) {
        view = library.readView(source.soleLocation());
        for (SourceFile& file : view.source.files)
            file.options = file.options.overruledBy(source.files.front().options);
    }
    if (name.isEmpty())
        return view;
    const Dataset* dataset = findDataset(view.source.soleLocation());
    if (isViewFile(name)) {
        View saved = readViewFile(name);
        // The import choices go with the steps, which may depend on them.
        if (dataset == nullptr && !saved.source.isEmpty()) {
            for (SourceFile& file : view.source.files)
                file.options = saved.source.files.front().options.overruledBy(file.options);
        }
        saved.source = {};
        library.consent().require(saved);
        saved.source = view.source;
        return saved;
    }
    if (dataset != nullptr)
        return dataset->view(name, view.source);
    View ready = readyView(*library.open(view.source, progress), name);
    ready.source = view.source;
    return ready;
}

} // namespace twstats
