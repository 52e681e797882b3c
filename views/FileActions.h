#pragma once

#include "models/session/Preferences.h"
#include "models/session/Session.h"

class QMimeData;

namespace twstats {

class Banner;

/// Opening, saving and exporting, and what the user is told and offered when they fail.
class FileActions : public QObject {
    Q_OBJECT
public:
    FileActions(Session& session, Preferences& preferences, Banner& banner, QWidget* window);

    Jobs& exports() { return m_exports; }

    /// Opens what the command line names, else the last view, else the unemployment trend.
    void start(const Source& source, const QString& viewName);
    void chooseFile();
    void chooseFolder();
    /// Files or folders, as one table.
    void openFiles(const QStringList& paths);
    void chooseLink(const QString& link = {});
    /// Files, a link, or the text of a table, from the clipboard or a drop.
    void openMimeData(const QMimeData& data);
    /// Of the only file that has any; else a menu asks which.
    void showImportSettings();

    void saveView();
    void exportTable(const QString& suffix);
    void exportChart();

signals:
    void said(const QString& message);

private:
    void onAnswered();
    void onFailed(const Error& error, const Source& source);
    void showImportSettingsFor(const SourceFile& file, const View& view);
    void reportFailure(const Error& error);

    Session& m_session;
    Preferences& m_preferences;
    Banner& m_banner;
    QWidget* m_window;
    Jobs m_exports{this};
    Jobs m_pastes{this};
    /// The practice data is shown only because nothing else could be.
    bool m_isFallback = false;
};

} // namespace twstats
