#include "models/session/Caption.h"

#include "models/engine/Aggregate.h"
#include "models/session/Credit.h"
#include "models/session/ReadyQuestions.h"
#include "models/view/PanelFilters.h"
#include "models/view/ViewEdits.h"

#include <algorithm>

namespace twstats {
namespace {

QString joined(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(Tr::tr(" · "));
}

QString uncapitalised(const QString& name)
{
    return name.left(1).toLower() + name.mid(1);
}

QString spanText(const Answer& answer)
{
    const auto& [first, last] = answer.span;
    const PeriodStyle style{answer.view.calendar, answer.view.chart.edits.has(ChartExtra::SpannedYears)};
    if (!first.isValid())
        return {};
    const QString text =
        first.key() == last.key() ? style.text(first) : Tr::tr("%1 to %2").arg(style.text(first), style.text(last));
    return first.academic ? Tr::tr("academic year %1").arg(text) : text;
}

/// Empty where the axes or the panels have to say it themselves.
QString measureOf(const Chart& chart)
{
    const std::vector<const Scale*> scales = chart.scales();
    if (scales.size() != 1)
        return {};
    const QString measure = scales.front()->measure.text();
    const QString unit = scales.front()->unitText();
    return joined({measure, measure.contains(unit, Qt::CaseInsensitive) ? QString() : Tr::tr("Unit: %1").arg(unit)});
}

QString remarkOf(const Answer& answer)
{
    return answer.loaded->dataset != nullptr ? answer.loaded->dataset->remark.text() : QString();
}

/// "latest 3.38%, down 0.05 percentage points on a year earlier".
QString latestOf(const Answer& answer)
{
    const Chart& chart = answer.chart;
    if (chart.kind != ChartKind::Line || !chart.hasValues())
        return {};
    const Panel& panel = chart.panels.front();
    const Layer& layer = panel.layers.front();
    const std::optional<size_t> last = layer.lastItem();
    if (!last || std::ranges::count(panel.layers, layer.column, &Layer::column) > 1)
        return {};
    const Scale& scale = panel.scales[layer.scale];
    const QString shown = panel.valueText(layer, *last);
    const QString value = scale.unit.isPoints() ? Tr::tr("%1 percentage points").arg(shown) : shown;
    QString latest = panel.layers.size() > 1 || chart.panels.size() > 1
                         ? Tr::tr("%1: latest %2").arg(layer.look.name.text(), value)
                         : Tr::tr("latest %1").arg(value);

    const std::vector<Period>& periods = panel.over<TimeDomain>()->periods;
    const Period before = periods[*last].yearEarlier();
    const auto earlier = std::ranges::lower_bound(periods, before.key(), {}, &Period::key);
    const bool hasEarlier = earlier != periods.end() && earlier->key() == before.key();
    const double change =
        hasEarlier ? rounded(layer.values[*last] - layer.values[size_t(earlier - periods.begin())], scale.places)
                   : noValue;
    const Column* column = answer.outcome.result().table->find(layer.column);
    if (std::isnan(change) || change == 0 || !column->info.shortName.isEmpty() || scale.unit.isPoints())
        return latest;
    const QString size = shownNumber(std::abs(change), scale.places);
    const QString amount = scale.unit.isPercent() ? Tr::tr("%1 percentage points").arg(size) : size;
    return (change > 0 ? Tr::tr("%1, up %2 on a year earlier") : Tr::tr("%1, down %2 on a year earlier"))
        .arg(latest, amount);
}

/// "1,094,829 students in all", over every group, also those that a ranking cut off.
QString wholeOf(const Answer& answer)
{
    const Stage* grouping = answer.outcome.grouping();
    if (grouping == nullptr || grouping->columnOf || !answer.outcome.facts().heldPeriod.isValid() ||
        answer.chart.firstColumn().isEmpty() || grouping->slice.size() < 2)
        return {};
    const Column* column = grouping->slice.table->find(answer.chart.firstColumn());
    if (column == nullptr || column->info.kind != Kind::Stock)
        return {};
    return Tr::tr("%1 %2 in all")
        .arg(column->shownValue(tallyOf(*column, grouping->slice).sum), column->info.unit.text());
}

/// The steps that say what is asked: all but more files, the panels' filters and the choice of series.
std::vector<Step> questionIn(View view)
{
    if (QStringList* series = seriesColumnsOf(view))
        series->clear();
    const auto panelEnd = view.steps.begin() + qsizetype(panelStepsOf(view).end);
    const auto picksRows = [](const Step& step) {
        return step.has(StepTraits::Effect::PicksRows) || step.has(StepTraits::Effect::AddsRows);
    };
    view.steps.erase(std::remove_if(view.steps.begin(), panelEnd, picksRows), panelEnd);
    return view.steps;
}

/// A chart of the source's own figures does not answer a question about what a step worked out from them.
bool drawsWhatWasMade(const Answer& answer)
{
    const QStringList& made = answer.outcome.facts().made;
    return made.isEmpty() || answer.outcome.grouping() != nullptr ||
           std::ranges::all_of(answer.chart.columns,
                               [&](const QString& id) { return id.isEmpty() || made.contains(id); });
}

/// Then the chart's own labels say what it does.
bool namesTheLayers(const FilterStep& filter, const Chart& chart)
{
    const auto isLabel = [&](const QString& value) {
        return std::ranges::any_of(chart.panels, [&](const Panel& panel) {
            return std::ranges::contains(panel.layers, value, [](const Layer& layer) { return layer.label.chinese; });
        });
    };
    return filter.test == FilterStep::Test::Is && filter.values.size() > 1 &&
           std::ranges::all_of(filter.values, isLabel);
}

/// The ready-made question that the view still asks.
std::optional<ReadyQuestion> questionAsked(const Answer& answer)
{
    if (answer.view.origin.isEmpty())
        return {};
    const std::vector<ReadyQuestion> questions = readyQuestions(*answer.loaded);
    const auto question = std::ranges::find(questions, answer.view.origin, &ReadyQuestion::id);
    if (question == questions.end())
        return {};
    const View& ready = question->view;
    const bool keepsFilters = std::ranges::all_of(ready.steps, [&](const Step& step) {
        return !step.has(StepTraits::Effect::PicksRows) || std::ranges::contains(answer.view.steps, step);
    });
    // The trend and the map of a file are no more than their kind of chart.
    const bool keepsChart =
        answer.loaded->dataset != nullptr || !ready.chart.kind || ready.chart.kind == answer.chart.kind;
    const bool isAsked = keepsFilters && keepsChart && questionIn(ready) == questionIn(answer.view) &&
                         drawsWhatWasMade(answer) && (ready.steps.empty() || ready.frequency == answer.view.frequency);
    return isAsked ? std::optional(*question) : std::nullopt;
}

} // namespace

bool asksReadyQuestion(const Answer& answer)
{
    return questionAsked(answer).has_value();
}

QString titleOf(const Answer& answer)
{
    QString title = answer.loaded->title().text();
    const std::optional<ReadyQuestion> asked = questionAsked(answer);
    const auto isJoinedOn = [&](const QString& id) {
        return answer.outcome.last.table().find(id) != nullptr && answer.loaded->slice.table->find(id) == nullptr;
    };
    if (!asked && answer.others.size() == 1 && answer.others.front()->dataset != answer.loaded->dataset &&
        answer.others.front()->dataset != nullptr && std::ranges::any_of(answer.chart.columns, isJoinedOn))
        return Tr::tr("%1 and %2").arg(title, uncapitalised(answer.others.front()->title().text()));
    if (!asked)
        return title;
    return Tr::tr("%1: %2").arg(title, uncapitalised(asked->name.text()));
}

QString subtitleOf(const Answer& answer)
{
    QStringList origins;
    for (const LoadedFile& file : answer.loaded->files)
        origins << originOf(file);
    origins.removeDuplicates();
    const QString from =
        origins.size() > 1 ? Tr::tr("%Ln file(s)", nullptr, int(answer.loaded->files.size())) : origins.front();
    // A line has its unit on its axis, and a dataset has it in its remarks.
    const Chart& chart = answer.chart;
    const bool namesMeasure = answer.loaded->dataset == nullptr && chart.kind != ChartKind::Line;
    return joined({from, namesMeasure ? measureOf(chart) : QString(), spanText(answer), remarkOf(answer),
                   latestOf(answer), wholeOf(answer)});
}

QString exportSubtitleOf(const Answer& answer)
{
    const Chart& chart = answer.chart;
    const View& view = answer.view;
    QStringList parts{measureOf(chart), spanText(answer), remarkOf(answer)};
    const bool isAsked = asksReadyQuestion(answer);
    for (size_t index = 0; index < view.steps.size(); ++index) {
        const Step& step = view.steps[index];
        const auto* filter = step.as<FilterStep>();
        const Table& input = *answer.inputOf(index).table;
        const bool isFilter =
            filter != nullptr && input.find(filter->column) != input.periodColumn() && !namesTheLayers(*filter, chart);
        const bool changesMeaning = step.has(StepTraits::Effect::RanksRows) || step.has(StepTraits::Effect::OpensRows);
        const bool isUnnamed = step.has(StepTraits::Effect::ChangesFigures) &&
                               (chart.scales().empty() || chart.scales().front()->measure.isEmpty());
        if (isFilter || ((changesMeaning || isUnnamed) && !isAsked))
            parts << answer.describeStep(index);
    }
    if (!view.search.trimmed().isEmpty())
        parts << Tr::tr("Search: %1").arg(view.search);
    return joined(parts);
}

QString rowCountOf(const Answer& answer)
{
    const Outcome& outcome = answer.outcome;
    const auto shown = int(outcome.result().size());
    if (const Stage* grouping = outcome.grouping()) {
        const auto groups = int(grouping->size());
        const Rows& groupOf = *outcome.last.firstGrouping()->groupOf;
        const QString from =
            Tr::tr("%Ln row(s)", nullptr, int(groupOf.size()) - int(std::ranges::count(groupOf, noRow)));
        return shown < groups ? Tr::tr("%L1 of %Ln group(s), from %2", nullptr, groups).arg(shown).arg(from)
                              : Tr::tr("%Ln group(s), from %1", nullptr, groups).arg(from);
    }
    const auto all = int(outcome.last.table().rowCount());
    return shown < all ? Tr::tr("%L1 of %Ln row(s)", nullptr, all).arg(shown) : Tr::tr("%Ln row(s)", nullptr, shown);
}

QStringList dataNoticesOf(const Answer& answer)
{
    QStringList texts;
    const auto add = [&](const LoadedPtr& table) {
        for (const Notice& notice : table->notices) {
            if (answer.outcome.concerns(notice))
                texts << notice.text();
        }
    };
    add(answer.loaded);
    std::ranges::for_each(answer.others, add);
    texts.removeDuplicates();
    return texts;
}

QStringList fileProblemsOf(const Answer& answer)
{
    QStringList texts;
    const std::vector<const LoadedFile*> files = answer.files();
    for (const LoadedFile* file : files) {
        for (const Message& problem : file->report.problems())
            texts << (files.size() > 1 ? Tr::tr("%1: %2").arg(file->source.name(), problem()) : problem());
    }
    return texts;
}

QStringList noticesOf(const Answer& answer)
{
    QStringList texts = fileProblemsOf(answer) + dataNoticesOf(answer);
    for (const Notice& notice : answer.outcome.last.notices)
        texts << notice.text();
    texts.removeDuplicates();
    return texts;
}

} // namespace twstats
