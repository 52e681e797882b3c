#include "models/session/ReadyQuestions.h"

#include "models/chart/Builders.h"
#include "models/chart/Places.h"
#include "models/engine/Kinds.h"
#include "models/steps/Compare.h"
#include "models/steps/Filter.h"
#include "models/steps/Group.h"
#include "models/steps/Sort.h"
#include "models/steps/Unpivot.h"

#include <algorithm>

namespace twstats {
namespace {

bool hasSeveralPeriods(const Column* periods)
{
    if (periods == nullptr || periods->type() != ColumnType::Period)
        return false;
    const auto& all = periods->dictionary().periods;
    const auto first = std::ranges::find_if(all, &Period::isValid);
    return std::any_of(first, all.end(),
                       [&](const Period& period) { return period.isValid() && period.key() != first->key(); });
}

/// The labels that vary. Over time, only those that stand before the figures say which series a row belongs to.
QStringList labelsOf(const Table& table, bool isDated)
{
    constexpr size_t blankAndOne = 2;
    QStringList labels;
    for (const Column& column : table.columns) {
        if (column.isFigure() && (isDated || !labels.isEmpty()))
            break;
        if (column.role() == Role::Label && column.type() == ColumnType::Text &&
            column.dictionary().texts.size() > blankAndOne)
            labels << column.info.id;
    }
    return labels;
}

/// What does not add up is compared row by row, so every column that names the rows is a key.
QStringList keysOf(const Table& table, const Column& figure, QStringList labels)
{
    if (figure.info.isKnownToAddUp())
        return {labels.front()};
    for (const Column& column : table.columns) {
        if (column.role() == Role::Section)
            labels << column.info.id;
    }
    return labels;
}

/// A long table is asked about its first item, by filters that the user can then change.
std::vector<Step> firstItemOf(const Table& table, const Column& figure)
{
    std::vector<Step> steps;
    for (const Column* item : itemColumnsOf(table, figure))
        steps.emplace_back(
            FilterStep{item->info.id, FilterStep::Test::Is, {toQString(item->plain(0, Language::Chinese))}});
    return steps;
}

std::vector<ReadyQuestion> questionsAbout(const Slice& rows)
{
    const Table& table = *rows.table;
    const std::vector<const Column*> across = periodHeadedColumns(table);
    const Column* figure = across.size() > 1 ? across.back() : table.mainFigure();
    if (figure == nullptr || rows.size() == 0)
        return {};
    const QString& id = figure->info.id;
    const bool isDated = hasSeveralPeriods(table.periodColumn());
    const QStringList labels = labelsOf(table, isDated);

    std::vector<ReadyQuestion> questions;
    const auto offer = [&](const char* name, const Message& text, const std::vector<Step>& steps,
                           std::optional<ChartKind> kind) {
        View view{.source = {}, .origin = name, .steps = firstItemOf(table, *figure), .chart = {.kind = kind}};
        std::ranges::copy(steps, std::back_inserter(view.steps));
        questions.push_back({name, inBothLanguages(text), std::move(view)});
    };
    if (isDated || across.size() > 1)
        offer("trend", [] { return Tr::tr("The trend"); }, {}, ChartKind::Line);
    if (!labels.isEmpty()) {
        std::vector<Step> ranking;
        if (isDated)
            ranking.emplace_back(FilterStep{table.periodColumn()->info.id, FilterStep::Test::Is, {latestPeriod}});
        if (figure->info.isKnownToAddUp())
            ranking.emplace_back(GroupStep{{labels.front()}, {{Aggregate::Function::Sum, id}}});
        ranking.emplace_back(SortStep{id, true});
        offer("ranking", [] { return Tr::tr("The ranking"); }, ranking, {});
    }
    if (!labels.isEmpty() && (isDated || across.size() > 1)) {
        std::vector<Step> change;
        if (!isDated)
            change.emplace_back(UnpivotStep());
        change.emplace_back(CompareStep{keysOf(table, *figure, labels), isDated ? id : "value"});
        change.emplace_back(SortStep{"change", true});
        offer("change", [] { return Tr::tr("Who rose and who fell"); }, change, {});
    }
    if (Places(rows).column() != nullptr)
        offer("map", [] { return Tr::tr("On the map"); }, {}, ChartKind::Map);
    return questions;
}

} // namespace

std::vector<ReadyQuestion> readyQuestions(const Loaded& loaded)
{
    std::vector<ReadyQuestion> questions;
    if (loaded.dataset == nullptr) {
        questions = questionsAbout(loaded.slice);
    } else {
        for (const ReadyView& view : loaded.dataset->views)
            questions.push_back({view.id, view.name, loaded.dataset->view(view.id, {})});
    }
    for (ReadyQuestion& question : questions)
        question.view.source = loaded.source;
    return questions;
}

View readyView(const Loaded& loaded, const QString& id)
{
    QStringList ids;
    for (ReadyQuestion& question : readyQuestions(loaded)) {
        if (question.id == id)
            return std::move(question.view);
        ids << question.id;
    }
    failForUnknownView(id, ids);
}

} // namespace twstats
