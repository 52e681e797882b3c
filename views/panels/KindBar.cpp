#include "views/panels/KindBar.h"

#include "models/chart/ChartTypes.h"
#include "views/widgets/AnswerMenu.h"

#include <QHBoxLayout>

namespace twstats {

KindBar::KindBar(Session& session)
    : m_session(session), m_buttons(new Segments("chartKind")),
      m_more(makeButton("moreKinds", [] { return Tr::tr("More") + " ▾"; }, {}))
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(5);
    row->addWidget(m_buttons);
    row->addWidget(m_more);
    connect(m_buttons, &Segments::chosen, this, [this](int index) { choose(m_shown[size_t(index)]); });
    connect(m_more, &QPushButton::clicked, this, [this] {
        QMenu* menu = makeAnswerMenu(m_session, m_more);
        for (const ChartKind kind : m_session.answer()->chart.suitable) {
            if (!std::ranges::contains(m_shown, kind))
                menu->addAction(chartType(kind).name(), this, [this, kind] { choose(kind); });
        }
        menu->popup(m_more->mapToGlobal(m_more->rect().bottomLeft()));
    });
    connect(&session, &Session::answered, this, &KindBar::refill);
}

void KindBar::refill()
{
    constexpr size_t mostButtons = 3;
    const Chart& chart = m_session.answer()->chart;
    m_shown = chart.suitable;
    m_more->setVisible(m_shown.size() > mostButtons);
    if (m_shown.size() > mostButtons) {
        m_shown.resize(mostButtons);
        if (!std::ranges::contains(m_shown, chart.kind))
            m_shown.back() = chart.kind;
    }
    QStringList names;
    for (const ChartKind kind : m_shown)
        names << chartType(kind).name();
    m_buttons->setChoices(names, names.indexOf(chartType(chart.kind).name()));
}

void KindBar::choose(ChartKind kind)
{
    m_session.edit([kind](View& view) { view.chart.kind = kind; });
}

} // namespace twstats
