#pragma once

#include "views/editors/ChartActions.h"
#include "views/editors/StepActions.h"
#include "views/widgets/PanelList.h"
#include "views/widgets/Widgets.h"

#include <QComboBox>

namespace twstats {

/// On the right: values to filter by with their counts, the series to draw, and how figures and dates are shown.
class SidePanel : public QWidget {
public:
    SidePanel(Session& session, StepActions& steps, ChartActions& chart);

private:
    void refill();
    void addFacet(const Facet& facet, std::vector<PanelList::Entry>& entries);
    void addSeries(const Answer& answer, std::vector<PanelList::Entry>& entries);
    void refillDisplay(const Answer& answer);
    void toggleValue(const QString& column, const QString& value);
    void toggleSeries(const QString& column);

    Session& m_session;
    StepActions& m_steps;
    PanelList* m_list;
    QLabel* m_byLabel;
    QComboBox* m_by;
    Segments* m_change;
    Segments* m_calendar;
    /// The lists that are shown whole, by column id; the series are under an empty id.
    QStringList m_expanded;
};

} // namespace twstats
