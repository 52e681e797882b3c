#pragma once

#include "views/charts/ChartWidget.h"
#include "views/editors/ChartActions.h"
#include "views/panels/Banner.h"
#include "views/panels/ResultTable.h"
#include "views/panels/StepBar.h"

#include <QSplitter>

namespace twstats {

/// The middle of the window: the title, the steps, the chart and the table, or what stands in their place.
class CentrePanel : public QWidget {
    Q_OBJECT
public:
    CentrePanel(Session& session, StepActions& steps, ChartActions& chart);

    Banner& banner() const { return *m_banner; }
    ResultTable& table() const { return *m_table; }
    QSplitter& splitter() const { return *m_splitter; }

signals:
    void importSettingsWanted();

private:
    void showAnswer();
    void showPreview(const Slice& rows, const Source& source);
    void showWaiting();
    void showParts();
    /// In place of the chart. With a button if `remedy` is set.
    void showState(const QString& text, const QString& remedyText = {}, const std::function<void()>& remedy = {});

    Session& m_session;
    StepActions& m_steps;
    Banner* m_banner;
    QLabel* m_title;
    QLabel* m_subtitle;
    QPushButton* m_importLine;
    StepBar* m_stepBar;
    QLabel* m_notices;
    QSplitter* m_splitter;
    ChartWidget* m_chart;
    QWidget* m_state;
    QLabel* m_stateText;
    QPushButton* m_remedyButton;
    std::function<void()> m_remedy;
    ResultTable* m_table;
    enum class Parts { Chart, Both, Table };
    Parts m_parts = Parts::Both;
    Segments* m_partButtons = new Segments("parts");
};

} // namespace twstats
