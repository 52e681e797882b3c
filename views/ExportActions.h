#pragma once

#include "models/session/Preferences.h"
#include "models/session/Session.h"

namespace twstats {

class Banner;

/// Saving the view and exporting its table or chart. Exports run as jobs, one at a time.
class ExportActions : public QObject {
    Q_OBJECT

public:
    ExportActions(Session& session, Preferences& preferences, Banner& banner, QWidget* window);

    Jobs& jobs() { return m_jobs; }

    void saveView();
    void exportTable(const QString& suffix);
    void exportChart();
    /// Runs `work`, which writes `path`, and says how that went.
    void write(const QString& path, const std::function<void(Progress&)>& work);
    /// True if no export is running. Else it asks, and closes the window itself when the user or the export allows.
    bool mayClose();

signals:
    void said(const QString& message);

private:
    /// The answer, if there is one to export and no other export is running.
    AnswerPtr exportable();

    Session& m_session;
    Preferences& m_preferences;
    Banner& m_banner;
    QWidget* m_window;
    Jobs m_jobs{this};
    bool m_closesWhenDone = false;
};

} // namespace twstats
