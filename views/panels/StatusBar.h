#pragma once

#include "models/session/Session.h"

#include <QLabel>
#include <QProgressBar>
#include <QStatusBar>
#include <QTimer>

namespace twstats {

/// The number of rows, the selection's sum, the age of the data, and the progress of whatever is running.
class StatusBar : public QStatusBar {
public:
    /// `exports` are jobs that are shown and cancelled here too.
    StatusBar(Session& session, Jobs& exports);

    /// Stays until the next selection or answer.
    void say(const QString& text) { m_message->setText(text); }

private:
    void showAnswer();
    void showProgress();

    Session& m_session;
    Jobs& m_exports;
    QLabel* m_rows;
    QLabel* m_message;
    QLabel* m_date;
    QWidget* m_busy;
    QLabel* m_activity;
    QProgressBar* m_progress;
    QTimer m_poll;
};

} // namespace twstats
