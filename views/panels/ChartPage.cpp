#include "views/panels/ChartPage.h"

#include "views/charts/ChartStyle.h"
#include "views/widgets/AnswerMenu.h"
#include "views/widgets/Widgets.h"

namespace twstats {

using Look = PanelList::Entry::Look;

ChartPage::ChartPage(Session& session, ChartActions& actions)
    : PanelList("chartPage"), m_session(session), m_actions(actions)
{
    connect(&session, &Session::answered, this, &ChartPage::refill);
    inEveryLanguage(this, [this] { setAccessibleName(Tr::tr("Edit the chart")); });
}

void ChartPage::refill()
{
    const Answer& answer = *m_session.answer();
    if (answer.chart.hasValues()) {
        addLayout(answer);
        addMarks(answer.chart);
        addSeries(answer.chart);
        addAxes(answer.chart);
        addHeading(Tr::tr("Words"));
        m_draft.push_back({Tr::tr("Title, note and source…"), Look::Plain, [this] { emit m_actions.wordsWanted(); }});
    }
    setEntries(std::exchange(m_draft, {}));
}

void ChartPage::addChoice(const QString& text, bool isOn, const std::function<void(ChartChoice&)>& change)
{
    m_draft.push_back(
        {text, Look::Tick, [this, change] { m_session.edit([&](View& view) { change(view.chart); }); }, isOn});
}

void ChartPage::addExtra(const QString& text, ChartExtra extra)
{
    addChoice(text, m_session.answer()->view.chart.edits.has(extra),
              [extra](ChartChoice& choice) { choice.edits.toggle(extra); });
}

void ChartPage::addRemovable(const QString& text, const std::function<void()>& act,
                             const std::function<void(ChartEdits&)>& remove)
{
    m_draft.push_back({.text = text.trimmed(), .look = Look::Plain, .act = act, .indent = 1, .remove = [this, remove] {
                           m_actions.edit(remove);
                       }});
}

void ChartPage::addLayout(const Answer& answer)
{
    const Chart& chart = answer.chart;
    const twstats::Panel& panel = chart.panels.front();
    const auto addSharing = [&](const QString& text, Sharing sharing) {
        addHeading(Tr::tr("Layout"));
        const bool isOn = answer.view.chart.sharing == sharing;
        addChoice(text, isOn,
                  [=](ChartChoice& choice) { choice.sharing = isOn ? std::nullopt : std::optional(sharing); });
    };
    if (chart.kind == ChartKind::Line && chart.scales().size() == 2)
        addSharing(Tr::tr("One panel, two axes"), Sharing::SecondAxis);
    if (chart.kind == ChartKind::Columns &&
        panel.layers.size() + (panel.arrangement == Arrangement::Stacked ? 1 : 0) > 1 &&
        std::ranges::contains(chart.suitable, ChartKind::Area))
        addSharing(Tr::tr("Stack the columns"), Sharing::Stacked);
    if (const auto* map = panel.over<RegionDomain>(); map != nullptr && chart.hasTownships) {
        const bool showsCounties = map->regions.front()->county == nullptr;
        addHeading(Tr::tr("Map"));
        addChoice(Tr::tr("Counties"), showsCounties, [](ChartChoice& choice) { choice.level = RegionLevel::Counties; });
        addChoice(Tr::tr("Townships"), !showsCounties,
                  [](ChartChoice& choice) { choice.level = RegionLevel::Townships; });
        if (!showsCounties)
            m_draft.push_back({(map->within != nullptr ? map->within->name.text() : Tr::tr("All of Taiwan")) + " ▾",
                               Look::Plain, [this] { chooseCounty(); }, false, 1});
    }
    if (panel.mark == Mark::Fill)
        addClasses(panel);
}

void ChartPage::chooseCounty()
{
    QMenu* menu = makeAnswerMenu(m_session, this);
    const auto add = [&](const QString& text, const QString& county) {
        menu->addAction(text, this,
                        [this, county] { m_session.edit([&](View& view) { view.chart.county = county; }); });
    };
    add(Tr::tr("All of Taiwan"), {});
    // The municipalities have the highest codes, and are the most often wanted.
    for (auto county = counties().rbegin(); county != counties().rend(); ++county)
        add(county->name.text(), county->name.chinese);
    menu->popup(QCursor::pos());
}

void ChartPage::addClasses(const twstats::Panel& panel)
{
    addHeading(Tr::tr("Colour classes"));
    const QStringList names{Tr::tr("Equal steps"), Tr::tr("Equal counts"), Tr::tr("Natural breaks")};
    for (qsizetype at = 0; at < names.size(); ++at)
        addChoice(names[at], panel.classes.classing == Classing(at),
                  [at](ChartChoice& choice) { choice.edits.classing = Classing(at); });
    m_draft.push_back({Tr::tr("Classes: %1").arg(panel.classes.count()) + " ▾", Look::Plain, [this] {
                           QMenu* menu = makeAnswerMenu(m_session, this);
                           for (int count = 3; count <= 9; ++count)
                               menu->addAction(Tr::tr("About %1").arg(count), this, [this, count] {
                                   m_actions.edit([count](ChartEdits& edits) { edits.classCount = count; });
                               });
                           menu->popup(QCursor::pos());
                       }});
}

void ChartPage::addMarks(const Chart& chart)
{
    const twstats::Panel& panel = chart.panels.front();
    const ChartEdits& edits = m_session.answer()->view.chart.edits;
    const bool isOverTime = panel.over<TimeDomain>() != nullptr && panel.mark != Mark::Fill;
    addHeading(Tr::tr("Point out"));
    addExtra(Tr::tr("Highest"), ChartExtra::Highest);
    addExtra(Tr::tr("Lowest"), ChartExtra::Lowest);
    if (isOverTime) {
        addExtra(Tr::tr("Latest"), ChartExtra::Latest);
        addExtra(Tr::tr("Official contractions"), ChartExtra::Contractions);
    }
    if (chart.kind == ChartKind::Scatter)
        addExtra(Tr::tr("Fitted line"), ChartExtra::FittedLine);
    if (isOverTime)
        m_draft.push_back({Tr::tr("Shaded span…"), Look::Plain,
                           [this, &panel] { m_actions.askForSpan(panel, panel.itemCount() - 1); }});
    for (const ShadedSpan& span : edits.spans)
        addRemovable(
            Tr::tr("%1 to %2").arg(span.from, span.to) + ' ' + span.text, [] {},
            [span](ChartEdits& changed) { std::erase(changed.spans, span); });
    if (edits.notes.empty())
        m_draft.push_back({Tr::tr("Click a point to pin it"), Look::Muted, [] {}});
    for (const PointNote& note : edits.notes) {
        const Region* region = panel.over<RegionDomain>() != nullptr ? regionWithCode(note.item) : nullptr;
        addRemovable(
            "● " + (region != nullptr ? region->name.text() : note.item) + ' ' + note.text,
            [this, note] { m_actions.askForNote(note); },
            [note](ChartEdits& changed) { std::erase(changed.notes, note); });
    }
}

void ChartPage::addSeries(const Chart& chart)
{
    if (chart.panels.front().over<RegionDomain>() != nullptr)
        return;
    addHeading(Tr::tr("Series"));
    const ChartStyle style = ChartStyle::make(theme().isDark);
    for (const twstats::Panel& panel : chart.panels) {
        for (const Layer& layer : panel.layers) {
            const auto showMenu = [this, subject = ChartActions::Subject{layer.key, layer.name.text()}] {
                QMenu* menu = makeAnswerMenu(m_session, this);
                m_actions.addSeriesActions(*menu, subject);
                menu->popup(QCursor::pos());
            };
            m_draft.push_back({layer.look.name.text(), Look::Swatch, showMenu, false, 0, "▾", style.colourOf(layer)});
        }
    }
}

void ChartPage::addAxes(const Chart& chart)
{
    const twstats::Panel& panel = chart.panels.front();
    const std::vector<const Scale*> scales = chart.scales();
    for (const Scale* scale : scales) {
        addHeading(scales.size() > 1 ? scale->title() : Tr::tr("Axis"));
        m_draft.push_back({Tr::tr("Axis and numbers…"), Look::Plain, [this, scale] { m_actions.askForAxis(*scale); }});
        if (panel.mark == Mark::Fill)
            continue;
        if (panel.baseline() != Baseline::Zero)
            m_draft.push_back({Tr::tr("Log scale"), Look::Tick, [this, key = scale->key] { m_actions.toggleLog(key); },
                               scale->edit.isLog});
        m_draft.push_back({Tr::tr("Reference line…"), Look::Plain, [this, scale] { m_actions.askForLine(*scale, 0); }});
        for (const ReferenceLine& line : scale->edit.lines)
            addRemovable(
                scale->text(line.value) + ' ' + line.text, [] {},
                [line, key = scale->key](ChartEdits& changed) { std::erase(changed.axes[key].lines, line); });
    }
}

} // namespace twstats
