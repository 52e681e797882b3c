#pragma once

#include "models/session/Session.h"
#include "views/charts/Figure.h"

#include <QDialog>
#include <QTimer>

class QLabel;
class QLineEdit;

namespace twstats {

/// Exports the chart, with a preview of exactly what will be written. The user's words are kept in the view.
class ExportDialog : public QDialog {
    Q_OBJECT
public:
    ExportDialog(Session& session, QWidget* parent);

signals:
    void copied(const QString& message);
    /// `write` may run on any thread.
    void saveWanted(const QString& path, const std::function<void(twstats::Progress&)>& write);

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { m_redraw.start(); }

private:
    QLayout* makeFields();
    QLayout* makeButtons();
    void showPreview();
    void save(const QString& suffix);

    Session& m_session;
    Answer m_answer;
    FigureOptions m_options;
    QLineEdit* m_title;
    QLineEdit* m_subtitle;
    QLabel* m_preview;

    QTimer m_redraw;
};

} // namespace twstats
