#include "models/session/Caption.h"

#include "models/base/Files.h"
#include "models/engine/Aggregate.h"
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

QString spanText(const Answer& answer)
{
    const auto& [first, last] = answer.span;
    const Calendar calendar = answer.view.calendar;
    if (!first.isValid())
        return {};
    const QString text = first.key() == last.key() ? first.text(calendar)
                                                   : Tr::tr("%1 to %2").arg(first.text(calendar), last.text(calendar));
    return first.academic ? Tr::tr("academic year %1").arg(text) : text;
}

QString measureOf(const Chart& chart)
{
    const bool namesUnit =
        !chart.unit.isKnown() || chart.measure.text().contains(chart.unit.text(), Qt::CaseInsensitive);
    return joined({chart.measure.text(), namesUnit ? QString() : Tr::tr("Unit: %1").arg(chart.unit.text())});
}

QString remarkOf(const Answer& answer)
{
    return answer.loaded->dataset != nullptr ? answer.loaded->dataset->remark.text() : QString();
}

/// "latest 3.38%, down 0.05 percentage points on a year earlier".
QString latestOf(const Answer& answer)
{
    const Chart& chart = answer.chart;
    const auto ofSameColumn = [&](const ChartSeries& series) { return series.column == chart.series.front().column; };
    if (chart.kind != ChartKind::Line || !chart.hasValues() || std::ranges::count_if(chart.series, ofSameColumn) > 1)
        return {};
    const ChartSeries& series = chart.series.front();
    const auto last =
        std::find_if(series.values.rbegin(), series.values.rend(), [](double value) { return !std::isnan(value); });
    if (last == series.values.rend())
        return {};
    const QString value =
        chart.unit.isPoints() ? Tr::tr("%1 percentage points").arg(chart.shownValue(*last)) : chart.shownValue(*last);
    QString latest = chart.series.size() > 1 ? Tr::tr("%1: latest %2").arg(series.name.text(), value)
                                             : Tr::tr("latest %1").arg(value);
    const Period before = chart.periods[size_t(series.values.rend() - last) - 1].yearEarlier();
    const auto earlier = std::ranges::lower_bound(chart.periods, before.key(), {}, &Period::key);
    const bool hasEarlier = earlier != chart.periods.end() && earlier->key() == before.key();
    const double change =
        hasEarlier ? rounded(*last - series.values[size_t(earlier - chart.periods.begin())], chart.places) : noValue;
    const Column* column = answer.outcome.result().table->find(series.column);
    if (std::isnan(change) || change == 0 || !column->info.shortName.isEmpty() || chart.unit.isPoints())
        return latest;
    const QString size = shownNumber(std::abs(change), chart.places);
    const QString amount = chart.unit.isPercent() ? Tr::tr("%1 percentage points").arg(size) : size;
    return (change > 0 ? Tr::tr("%1, up %2 on a year earlier") : Tr::tr("%1, down %2 on a year earlier"))
        .arg(latest, amount);
}

/// "1,094,829 students in all", over every group, also those that a ranking cut off.
QString wholeOf(const Answer& answer)
{
    const Stage* grouping = answer.outcome.grouping();
    if (grouping == nullptr || grouping->columnOf || !answer.outcome.facts().heldPeriod.isValid() ||
        answer.chart.series.empty() || grouping->slice.size() < 2)
        return {};
    const Column* column = grouping->slice.table->find(answer.chart.series.front().column);
    if (column == nullptr || column->info.kind != Kind::Stock)
        return {};
    return Tr::tr("%1 %2 in all")
        .arg(column->shownValue(tallyOf(*column, grouping->slice).sum), column->info.unit.text());
}

bool isOpenLicence(const QString& licence)
{
    return licence.contains("政府資料開放授權條款") || licence.contains("OGDL", Qt::CaseInsensitive);
}

/// Who published the file, else where it is from.
QString originOf(const LoadedFile& file)
{
    if (file.isBuiltIn())
        return file.dataset->publisher.text();
    if (!file.source.credit.agency.isEmpty())
        return file.source.credit.agency;
    return isAddress(file.source.location) ? QUrl(file.source.location).host() : file.source.name();
}

/// The first few, and how many more there are.
QString abridged(QStringList items)
{
    constexpr qsizetype mostListed = 3;
    items.removeDuplicates();
    const QString first = listed(items.mid(0, mostListed));
    return items.size() > mostListed ? Tr::tr("%1 and %Ln more", nullptr, int(items.size() - mostListed)).arg(first)
                                     : first;
}

QStringList sourcesOf(const Loaded& loaded)
{
    QStringList sources;
    QStringList plainFiles;
    for (const LoadedFile& file : loaded.files) {
        const QString year = loaded.year > 0 ? QString::number(loaded.year) : file.source.credit.year;
        const QString by = year.isEmpty() ? originOf(file) : Tr::tr("%1 (%2)").arg(originOf(file), year);
        if (file.isBuiltIn() || !file.source.credit.title.isEmpty())
            sources << Tr::tr("%1, \"%2\"")
                           .arg(by, file.isBuiltIn() ? file.dataset->name.text() : file.source.credit.title);
        else
            plainFiles << originOf(file);
    }
    const QString files = abridged(plainFiles);
    if (!files.isEmpty() && loaded.dataset != nullptr)
        sources << Tr::tr("%1, in the layout of %2, \"%3\"")
                       .arg(files, loaded.dataset->publisher.text(), loaded.dataset->name.text());
    else if (!files.isEmpty())
        sources << files;
    return sources;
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
           std::ranges::all_of(answer.chart.series,
                               [&](const ChartSeries& series) { return made.contains(series.column); });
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
        return !step.has(StepTraits::Effect::PicksRows) || std::ranges::count(answer.view.steps, step) > 0;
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
    if (!asked)
        return title;
    QString question = asked->name.text();
    question[0] = question[0].toLower();
    return Tr::tr("%1: %2").arg(title, question);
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
        const bool isFilter = filter != nullptr && input.find(filter->column) != input.periodColumn();
        const bool changesMeaning = step.has(StepTraits::Effect::RanksRows) || step.has(StepTraits::Effect::OpensRows);
        const bool isUnnamed = step.has(StepTraits::Effect::ChangesFigures) && chart.measure.isEmpty();
        if (isFilter || ((changesMeaning || isUnnamed) && !isAsked))
            parts << answer.describeStep(index);
    }
    if (!view.search.trimmed().isEmpty())
        parts << Tr::tr("Search: %1").arg(view.search);
    return joined(parts);
}

QStringList creditOf(const Answer& answer)
{
    const std::vector<const LoadedFile*> files = answer.files();
    if (std::ranges::any_of(files, &LoadedFile::isMadeUp))
        return {Tr::tr("Made-up practice data. These are not real figures.")};
    QStringList sources = sourcesOf(*answer.loaded);
    for (const LoadedPtr& other : answer.others)
        sources << sourcesOf(*other);
    sources.removeDuplicates();

    QStringList lines{Tr::tr("Source: %1").arg(sources.join(Tr::tr("; ")))};
    for (const LoadedFile* file : files) {
        const QString& licence = file->source.credit.licence;
        if (file->dataset != nullptr || isOpenLicence(licence))
            lines << Tr::tr("Open Government Data License, version 1.0: https://data.gov.tw/license");
        else if (!licence.isEmpty())
            lines << Tr::tr("Licence: %1").arg(licence);
    }
    lines.removeDuplicates();
    return lines;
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
