#include "views/panels/SidePanel.h"

#include "models/chart/ChartTypes.h"
#include "models/chart/Measures.h"
#include "models/steps/Time.h"
#include "models/view/PanelFilters.h"
#include "models/view/ViewEdits.h"
#include "views/Theme.h"
#include "views/charts/ChartStyle.h"
#include "views/editors/Form.h"
#include "views/panels/ChartPage.h"

#include <QVBoxLayout>

namespace twstats {
namespace {

using Entry = PanelList::Entry;
using Look = Entry::Look;

constexpr size_t shortList = 5;
/// A longer list opens in the filter's editor, which can search it.
constexpr size_t longestList = 30;

Step yearlyChange()
{
    return TimeStep{TimeStep::Operation::OnYearEarlier};
}

/// If a step made each of the chart's series from a column, those columns in the same order. Else empty.
QStringList originsOfSeries(const Answer& answer)
{
    QStringList origins;
    for (const QString& id : answer.chart.columns) {
        const Column* column = answer.outcome.last.table().find(id);
        if (column == nullptr || column->info.madeFrom.isEmpty() ||
            answer.outcome.last.table().find(column->info.madeFrom) == nullptr)
            return {};
        origins << column->info.madeFrom;
    }
    return origins;
}

} // namespace

SidePanel::SidePanel(Session& session, StepActions& steps, ChartActions& chart)
    : m_session(session), m_steps(steps), m_list(new PanelList("facets")), m_byLabel(plainLabel({}, "muted")),
      m_by(new QComboBox), m_change(new Segments("change")), m_calendar(new Segments("calendar"))
{
    setObjectName("sidePanel");
    setAttribute(Qt::WA_StyledBackground);
    m_by->setObjectName("by");
    m_by->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    auto* pages = new Segments("page");
    auto* chartPage = new ChartPage(session, chart);
    pages->layout()->setContentsMargins(14, 10, 0, 0);
    for (QWidget* widget : std::initializer_list<QWidget*>{pages, m_list, chartPage})
        column->addWidget(widget);
    chartPage->hide();
    const auto showPage = [this, pages, chartPage](int index) {
        QWidget* shown = index == 0 ? m_list : chartPage;
        QWidget* hidden = index == 0 ? chartPage : m_list;
        shown->show();
        if (hidden->hasFocus())
            shown->setFocus();
        hidden->hide();
        pages->setChoices({Tr::tr("Filters"), Tr::tr("Edit the chart")}, index);
    };
    connect(pages, &Segments::chosen, this, showPage);
    inEveryLanguage(this, [showPage, chartPage] { showPage(chartPage->isHidden() ? 0 : 1); });
    auto* display = new QVBoxLayout;
    display->setContentsMargins(14, 0, 10, 10);
    column->addLayout(display);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_byLabel, m_by, m_change, m_calendar}) {
        display->addWidget(widget);
        widget->hide();
    }

    connect(m_by, &QComboBox::activated, this,
            [this] { m_session.edit([this](View& view) { view.chart.by = m_by->currentData().toString(); }); });
    connect(m_calendar, &Segments::chosen, this, [this](int index) {
        m_session.edit([index, isAcademic = m_session.answer()->span.first.academic](View& view) {
            if (!isAcademic)
                view.calendar = Calendar(index);
            else if (view.chart.edits.has(ChartExtra::SpannedYears) != (index == 0))
                view.chart.edits.toggle(ChartExtra::SpannedYears);
        });
    });
    connect(m_change, &Segments::chosen, this, [this](int index) {
        m_session.edit([index](View& view) {
            std::erase(view.steps, yearlyChange());
            if (index == 1)
                insertNewStep(view, placeForNewStep(view, yearlyChange()), yearlyChange());
        });
    });
    connect(&session, &Session::answered, this, &SidePanel::refill);
    inEveryLanguage(this, [this] { m_list->setAccessibleName(Tr::tr("Filters and series")); });
}

void SidePanel::refill()
{
    const Answer& answer = *m_session.answer();
    std::vector<Entry> entries;
    for (const Facet& facet : answer.facets)
        addFacet(facet, entries);
    addSeries(answer, entries);
    m_list->setEntries(std::move(entries));
    refillDisplay(answer);
}

void SidePanel::addFacet(const Facet& facet, std::vector<Entry>& entries)
{
    const QStringList ticked = tickedValues(m_session.answer()->view, facet.column);
    if (facet.values.size() < 2 && ticked.isEmpty())
        return;
    entries.push_back(
        {.text = facet.name.text(), .look = Look::Heading, .aside = entries.empty() ? Tr::tr("rows") : QString()});
    const auto add = [&](const FacetValue& value) {
        entries.push_back({value.name.text(), Look::Tick,
                           [this, column = facet.column, text = value.value] { toggleValue(column, text); },
                           ticked.contains(value.value), 0, QString("%L1").arg(value.rows)});
    };
    const size_t shown =
        m_expanded.contains(facet.column) || facet.values.size() == shortList + 1 ? longestList : shortList;
    int hidden = 0;
    for (size_t index = 0; index < facet.values.size(); ++index) {
        if (index < shown || ticked.contains(facet.values[index].value))
            add(facet.values[index]);
        else
            ++hidden;
    }
    for (const QString& value : ticked) {
        if (std::ranges::find(facet.values, value, &FacetValue::value) == facet.values.end())
            add({value, Name::same(value)});
    }
    if (hidden > 0)
        entries.push_back({Tr::tr("%Ln more…", nullptr, hidden), Look::Muted,
                           [this, column = facet.column, isLong = facet.values.size() > longestList] {
                               if (isLong)
                                   return m_steps.filterBy(column);
                               m_expanded << column;
                               refill();
                           }});
}

void SidePanel::addSeries(const Answer& answer, std::vector<Entry>& entries)
{
    const Table& table = *answer.outcome.result().table;
    // While the chart shows a change, a tick adds that series' change, and not its level.
    const QStringList origins = originsOfSeries(answer);
    const QStringList& drawn = origins.isEmpty() ? answer.chart.columns : origins;
    const auto isListed = [&](const Column& column) {
        return column.isFigure() && (origins.isEmpty() || column.info.madeFrom.isEmpty());
    };
    const auto measures = size_t(std::ranges::count_if(table.columns, isListed));
    if (measures < 2 || answer.outcome.error)
        return;
    const size_t most = entries.empty() || m_expanded.contains(QString()) ? measures : shortList;
    const ChartStyle style = ChartStyle::make(theme().isDark);
    std::optional<Name> family;
    size_t seen = 0;
    int hidden = 0;
    for (const Column& column : table.columns) {
        const ColumnInfo& info = column.info;
        const qsizetype place = drawn.indexOf(info.id);
        if (!isListed(column))
            continue;
        if (seen++ >= most && place < 0) {
            ++hidden;
            continue;
        }
        const bool namesFamily = most == measures && !info.family.isEmpty() && family;
        if (!family || (most == measures && *family != info.family))
            entries.push_back({namesFamily ? info.family.text() : Tr::tr("Series"), Look::Heading});
        family = info.family;
        entries.push_back({(info.madeFrom.isEmpty() ? info.label() : info.name).text(),
                           Look::Tick,
                           [this, id = info.id] { toggleSeries(id); },
                           place >= 0,
                           info.depth,
                           {},
                           place >= 0 ? style.colour(int(place)) : QColor()});
    }
    if (hidden > 0)
        entries.push_back({Tr::tr("%Ln more…", nullptr, hidden), Look::Muted, [this] {
                               m_expanded << QString();
                               refill();
                           }});
}

void SidePanel::refillDisplay(const Answer& answer)
{
    const Table& table = *answer.outcome.result().table;
    const bool isScatter = answer.chart.kind == ChartKind::Scatter;
    const bool isOverTime = !answer.chart.panels.empty() && answer.chart.panels.front().over<TimeDomain>() != nullptr;
    m_byLabel->setText(isOverTime ? Tr::tr("A series for each") : Tr::tr("Name the bars by"));
    if (isScatter)
        m_byLabel->setText(Tr::tr("Along the bottom"));
    m_by->setAccessibleName(m_byLabel->text());
    m_by->clear();
    for (const Form::Option& option :
         Form::columnsOf(table, isScatter ? Form::Accepts(&Column::isFigure) : isLabelColumn))
        if (!isOverTime || table.find(option.value) != table.periodColumn())
            m_by->addItem(option.text, option.value);
    m_by->setCurrentIndex(m_by->findData(answer.chart.by));
    const bool hasChoice = (!answer.chart.by.isEmpty() || (isOverTime && answer.chart.kind != ChartKind::Line)) &&
                           m_by->count() > (answer.outcome.facts().heldPeriod.isValid() && !isScatter ? 2 : 1);
    m_byLabel->setVisible(hasChoice);
    m_by->setVisible(hasChoice);

    const Column* periods = table.periodColumn();
    const auto& steps = answer.view.steps;
    const bool showsChange = std::ranges::find(steps, yearlyChange()) != steps.end();
    const bool hasOtherTimeStep =
        std::ranges::any_of(steps, [](const Step& step) { return step.has(StepTraits::Effect::ChangesFigures); });
    const bool offersChange =
        showsChange || (answer.chart.kind == ChartKind::Line && periods != nullptr && !hasOtherTimeStep);
    const bool isMonthly = answer.span.first.frequency == Frequency::Month;
    m_change->setChoices(offersChange
                             ? QStringList{Tr::tr("Values", "as published"),
                                           isMonthly ? Tr::tr("Yearly change", "months") : Tr::tr("Yearly change")}
                             : QStringList(),
                         showsChange ? 1 : 0);
    const Period& last = answer.span.second;
    if (last.academic)
        m_calendar->setChoices({PeriodStyle{.spansYears = true}.text(last), last.code()},
                               answer.view.chart.edits.has(ChartExtra::SpannedYears) ? 0 : 1);
    else
        m_calendar->setChoices(last.isValid() ? QStringList{Tr::tr("AD"), Tr::tr("ROC")} : QStringList(),
                               int(answer.view.calendar));
}

void SidePanel::toggleValue(const QString& column, const QString& value)
{
    FilterStep filter{column, FilterStep::Test::Is, tickedValues(m_session.view(), column)};
    if (filter.values.removeAll(value) == 0)
        filter.values << value;
    m_steps.setFilter(filter);
}

void SidePanel::toggleSeries(const QString& column)
{
    const Answer& answer = *m_session.answer();
    m_session.edit([&](View& view) {
        QStringList origins = originsOfSeries(answer);
        if (QStringList* made = seriesColumnsOf(view); made != nullptr && !origins.isEmpty()) {
            if (view != answer.view) // An earlier tick is still being worked out.
                origins = *made;
            if (origins.removeAll(column) == 0)
                origins << column;
            // With no columns the step would replace every figure, so the last one stays.
            if (!origins.isEmpty())
                *made = origins;
            view.chart.series.clear();
            return;
        }
        QStringList series = view.chart.series == answer.view.chart.series ? answer.chart.columns : view.chart.series;
        for (QString& id : series)
            id = answer.outcome.result().table->find(id) != nullptr ? id : QString();
        const Table& table = *answer.outcome.result().table;
        const bool hasOtherUnit =
            !chartType(answer.chart.kind).takesSeveralUnits && std::ranges::any_of(series, [&](const QString& id) {
                return !id.isEmpty() && !canShareAxis(table.get(id).info, table.get(column).info);
            });
        const bool takesOne = std::ranges::contains(
            std::array{ChartKind::Map, ChartKind::Histogram, ChartKind::Scatter}, answer.chart.kind);
        if (takesOne || hasOtherUnit)
            series = QStringList{column};
        else if (const qsizetype place = series.indexOf(column); place >= 0)
            series[place].clear();
        else if (const qsizetype free = series.indexOf(QString()); free >= 0)
            series[free] = column;
        else
            series << column;
        view.chart.series = series.join("").isEmpty() ? QStringList{QString()} : series;
        // A ranking by a series that is no longer drawn goes over to the one that is.
        series.removeAll(QString());
        const size_t place = closingOrderStart(view);
        auto* sort = place < view.steps.size() ? view.steps[place].as<SortStep>() : nullptr;
        const Column* sorted = sort != nullptr ? answer.outcome.result().table->find(sort->column) : nullptr;
        if (sorted != nullptr && sorted->isFigure() && series.size() == 1)
            sort->column = series.front();
    });
}

} // namespace twstats
