#pragma once

#include "models/session/Session.h"
#include "views/charts/Scene.h"

#include <QWidget>

class QMenu;

namespace twstats {

/// The edits that can be made on a chart. Each changes the view, so it can be undone and is saved with it.
/// A Hit is one of the session's present answer.
class ChartActions : public QObject {
    Q_OBJECT

public:
    ChartActions(Session& session, QWidget* window) : QObject(window), m_session(session), m_window(window) {}

    void edit(const std::function<void(ChartEdits&)>& change);

    bool isPinned(const Hit& hit) const;
    void togglePin(const Hit& hit);
    void askForNote(PointNote note);
    PointNote noteAt(const Hit& hit) const;

    /// What a highlight, a colour or a new name applies to: the series, or the one bar or dot.
    struct Subject {
        QString key;
        QString name;
    };
    Subject subjectAt(const Hit& hit) const;
    bool canHighlight(const Hit& hit) const { return chart().panels[hit.panel].mark != Mark::Fill; }
    void toggleHighlight(const QString& key);
    void addSeriesActions(QMenu& menu, const Subject& subject);

    void askForAxis(const Scale& scale);
    void toggleLog(const QString& scaleKey);
    void askForLine(const Scale& scale, double value);
    /// `item` is where it starts, until the user says otherwise.
    void askForSpan(const Panel& panel, size_t item);

    void showMenu(const std::optional<Hit>& hit, QPoint onScreen);

signals:
    void wordsWanted();

private:
    const Chart& chart() const { return m_session.answer()->chart; }
    const ChartEdits& edits() const { return m_session.view().chart.edits; }
    void editSeries(const QString& key, const std::function<void(SeriesEdit&)>& change);
    void askForName(const Subject& subject);

    Session& m_session;
    QWidget* m_window;
};

} // namespace twstats
