#pragma once

#include "views/ExportActions.h"
#include "views/FileActions.h"
#include "views/editors/StepActions.h"
#include "views/panels/ResultTable.h"

#include <QMainWindow>

namespace twstats {

/// Gives the window its menu bar and its tool bar.
class Menus : public QObject {
public:
    struct Parts {
        Session& session;
        Preferences& preferences;
        FileActions& files;
        ExportActions& exports;
        StepActions& steps;
        ResultTable& table;
    };
    Menus(QMainWindow& window, const Parts& parts);

private:
    QMenu* addMenu(QWidget* parent, const Message& title);
    /// `isEnabled` is asked again whenever the session changes.
    QAction* addAction(QMenu* menu, const Message& text, const QKeySequence& keys, const std::function<void()>& act,
                       const std::function<bool()>& isEnabled = {});
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addDataMenu();
    void addHelpMenu();
    void addToolBar();
    void chooseLanguage(Language language);

    QMainWindow& m_window;
    Parts m_parts;
    QLineEdit* m_search;
    QMenu* m_exportMenu;
    QAction* m_undo = nullptr;
    QAction* m_redo = nullptr;
};

} // namespace twstats
