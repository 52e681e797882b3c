#pragma once

#include "models/session/Preferences.h"
#include "models/session/Session.h"

class QMimeData;

namespace twstats {

class Banner;

/// Opening sources, and what the user is told and offered when that fails.
class FileActions : public QObject {
    Q_OBJECT
public:
    FileActions(Session& session, Preferences& preferences, Banner& banner, QWidget* window);

    /// Opens what the command line names, else the last view, else the unemployment trend.
    void start(const Source& source, const QString& viewName);
    void chooseFile();
    void chooseFolder();
    /// Files or folders, as one table.
    void openFiles(const QStringList& paths);
    void chooseLink();
    /// An address, or a link to a dataset on data.gov.tw or its number.
    void openLink(const QString& link);
    /// Takes it off My data. Its saved copy or pasted table stays, since saved views may use it, unless the user asks.
    void unlist(const Source& source);
    /// Files, a link, or the text of a table, from the clipboard or a drop.
    void openMimeData(const QMimeData& data);
    /// Of the only file that has any; else a menu asks which.
    void showImportSettings();

signals:
    void said(const QString& message);
    void myDataChanged();

private:
    void onAnswered();
    void onFailed(const Error& error, const View& view);
    /// For the failures that have a remedy of their own. False for any other.
    bool offerRemedy(const Error& error, const View& view);
    void showImportSettingsFor(const SourceFile& file, const View& view);

    Session& m_session;
    Preferences& m_preferences;
    Banner& m_banner;
    QWidget* m_window;

    Jobs m_pastes{this};
    /// The practice data is shown only because nothing else could be.
    bool m_isFallback = false;
};

} // namespace twstats
