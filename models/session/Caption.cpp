#include "models/session/Caption.h"

#include "models/base/Files.h"
#include "models/engine/Aggregate.h"
#include "models/engine/Describe.h"
#include "models/view/ViewEdits.h"

#include <QFileInfo>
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
    Period before = chart.periods[size_t(series.values.rend() - last) - 1];
    --before.year;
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
    if (grouping == nullptr || grouping->columnOf || !answer.outcome.heldPeriod.isValid() ||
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

} // namespace

bool asksReadyQuestion(const Answer& answer)
{
    const Dataset* dataset = answer.loaded->dataset;
    if (dataset == nullptr || dataset->findView(answer.view.origin) == nullptr)
        return false;
    const View ready = dataset->view(answer.view.origin, {});
    const auto& steps = answer.view.steps;
    const auto afterFilters = [](const View& view) { return std::span(view.steps).subspan(leadingFilterCount(view)); };
    const bool keepsFilters =
        std::all_of(ready.steps.begin(), ready.steps.begin() + qsizetype(leadingFilterCount(ready)),
                    [&](const Step& step) { return std::ranges::find(steps, step) != steps.end(); });
    return keepsFilters && std::ranges::equal(afterFilters(ready), afterFilters(answer.view)) &&
           (ready.steps.empty() || ready.frequency == answer.view.frequency);
}

QString titleOf(const Answer& answer)
{
    QString title = answer.loaded->title().text();
    if (!asksReadyQuestion(answer))
        return title;
    QString question = answer.loaded->dataset->findView(answer.view.origin)->name.text();
    question[0] = question[0].toLower();
    return Tr::tr("%1: %2").arg(title, question);
}

QString subtitleOf(const Answer& answer)
{
    const Loaded& loaded = *answer.loaded;
    QString from = loaded.isBuiltIn() ? loaded.dataset->publisher.text() : loaded.source.credit.agency;
    if (from.isEmpty())
        from = isAddress(loaded.source.location) ? QUrl(loaded.source.location).host()
                                                 : QFileInfo(loaded.source.location).fileName();
    return joined({from, spanText(answer), remarkOf(answer), latestOf(answer), wholeOf(answer)});
}

QString exportSubtitleOf(const Answer& answer)
{
    const Chart& chart = answer.chart;
    const View& view = answer.view;
    QStringList parts{chart.measure.text()};
    if (chart.unit.isKnown() && !chart.measure.text().contains(chart.unit.text(), Qt::CaseInsensitive))
        parts << Tr::tr("Unit: %1").arg(chart.unit.text());
    parts << spanText(answer) << remarkOf(answer);
    const bool isAsked = asksReadyQuestion(answer);
    for (size_t index = 0; index < view.steps.size(); ++index) {
        const Step& step = view.steps[index];
        const auto* filter = std::get_if<FilterStep>(&step);
        const Table& input = *answer.inputOf(index).table;
        const bool isFilter = filter != nullptr && input.find(filter->column) != input.periodColumn();
        const bool changesMeaning = std::holds_alternative<TopStep>(step) || std::holds_alternative<OpenStep>(step) ||
                                    (std::holds_alternative<TimeStep>(step) && chart.measure.isEmpty());
        if (isFilter || (changesMeaning && !isAsked))
            parts << answer.describeStep(index);
    }
    if (!view.search.trimmed().isEmpty())
        parts << Tr::tr("Search: %1").arg(view.search);
    return joined(parts);
}

QStringList creditOf(const Answer& answer)
{
    const Loaded& loaded = *answer.loaded;
    if (loaded.isMadeUp())
        return {Tr::tr("Made-up practice data. These are not real figures.")};
    const Credit& credit = loaded.source.credit;
    const QString& location = loaded.source.location;
    const QString year = QString::number((loaded.isDownloaded() ? loaded.copy.fetched : loaded.modified).date().year());
    const QString place = isAddress(location) ? QUrl(location).host() : QFileInfo(location).fileName();
    QStringList sources;
    if (loaded.isBuiltIn())
        sources << Tr::tr("%1 (%2), \"%3\"").arg(loaded.dataset->publisher.text(), year, loaded.dataset->name.text());
    else if (!credit.title.isEmpty())
        sources << Tr::tr("%1 (%2), \"%3\"").arg(credit.agency.isEmpty() ? place : credit.agency, year, credit.title);
    else if (loaded.dataset != nullptr)
        sources << Tr::tr("%1, a file in the layout of %2, \"%3\"")
                       .arg(place, loaded.dataset->publisher.text(), loaded.dataset->name.text());
    else
        sources << place;
    for (const Step& step : answer.view.steps) {
        const auto* join = std::get_if<JoinStep>(&step);
        const auto* append = std::get_if<AppendStep>(&step);
        if (join == nullptr && append == nullptr)
            continue;
        const QString& other = join != nullptr ? join->source.location : append->source.location;
        const Dataset* dataset = findDataset(other);
        sources << (dataset != nullptr
                        ? Tr::tr("%1 (%2), \"%3\"").arg(dataset->publisher.text(), year, dataset->name.text())
                        : QFileInfo(other).fileName());
    }

    QStringList lines{Tr::tr("Source: %1").arg(sources.join(Tr::tr("; ")))};
    if (loaded.dataset != nullptr || isOpenLicence(credit.licence))
        lines << Tr::tr("Open Government Data License, version 1.0: https://data.gov.tw/license");
    else if (!credit.licence.isEmpty())
        lines << Tr::tr("Licence: %1").arg(credit.licence);
    return lines;
}

QString rowCountOf(const Answer& answer)
{
    const Outcome& outcome = answer.outcome;
    const auto shown = int(outcome.result().size());
    const auto all = int(outcome.stages.front().slice.size());
    if (const Stage* grouping = outcome.grouping()) {
        const auto groups = int(grouping->slice.size());
        // The groups then still include those that the filter takes away.
        if (outcome.hasLateFilters)
            return Tr::tr("%Ln row(s)", nullptr, shown);
        const Rows& groupOf = *outcome.stages[outcome.firstGrouping].groupOf;
        const QString from =
            Tr::tr("%Ln row(s)", nullptr, int(groupOf.size()) - int(std::ranges::count(groupOf, noRow)));
        return shown < groups ? Tr::tr("%L1 of %Ln group(s), from %2", nullptr, groups).arg(shown).arg(from)
                              : Tr::tr("%Ln group(s), from %1", nullptr, groups).arg(from);
    }
    return shown < all ? Tr::tr("%L1 of %Ln row(s)", nullptr, all).arg(shown) : Tr::tr("%Ln row(s)", nullptr, shown);
}

QStringList noticesOf(const Answer& answer)
{
    QStringList texts;
    const Loaded& loaded = *answer.loaded;
    for (const auto& messages : {loaded.report.problems(), loaded.notices}) {
        for (const Message& message : messages)
            texts << message();
    }
    for (const Notice& notice : answer.outcome.notices)
        texts << notice.text();
    texts.removeDuplicates();
    return texts;
}

} // namespace twstats
