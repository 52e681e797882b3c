#pragma once

#include "views/ExportActions.h"
#include "views/FileActions.h"
#include "views/panels/CentrePanel.h"

#include <QMainWindow>

namespace twstats {

/// Only wires the panels to the session.
class MainWindow : public QMainWindow {
public:
    MainWindow(Library& library, Preferences& preferences);
    ~MainWindow() override;

    Session& session() { return m_session; }
    FileActions& files() { return *m_files; }
    ExportActions& exports() { return *m_exports; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool event(QEvent* event) override;

private:
    void orderTabs();

    Preferences& m_preferences;
    Session m_session;
    QSplitter* m_panels;
    CentrePanel* m_page;
    std::unique_ptr<FileActions> m_files;
    std::unique_ptr<ExportActions> m_exports;
};

} // namespace twstats
