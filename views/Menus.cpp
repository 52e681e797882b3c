#include "views/Menus.h"

#include "views/panels/ColumnMenu.h"
#include "views/widgets/Widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QToolBar>

namespace twstats {
namespace {

void showText(QWidget* parent, const QString& title, const QString& text)
{
    auto* box = new QMessageBox(QMessageBox::NoIcon, title, text, QMessageBox::Close, parent);
    box->setTextFormat(Qt::PlainText);
    openDialog(box);
}

} // namespace

Menus::Menus(QMainWindow& window, const Parts& parts)
    : QObject(&window), m_window(window), m_parts(parts), m_search(new QLineEdit), m_exportMenu(new QMenu(&window))
{
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addDataMenu();
    addHelpMenu();
    addToolBar();
}

QMenu* Menus::addMenu(QWidget* parent, const Message& title)
{
    auto* menu = new QMenu(parent);
    parent->addAction(menu->menuAction());
    inEveryLanguage(menu, [menu, title] { menu->setTitle(title()); });
    return menu;
}

QAction* Menus::addAction(QMenu* menu, const Message& text, const QKeySequence& keys, const std::function<void()>& act,
                          const std::function<bool()>& isEnabled)
{
    QAction* action = menu->addAction({}, this, act);
    action->setShortcut(keys);
    inEveryLanguage(action, [action, text] { action->setText(text()); });
    if (isEnabled) {
        action->setEnabled(isEnabled());
        connect(&m_parts.session.jobs(), &Jobs::busyChanged, action,
                [action, isEnabled] { action->setEnabled(isEnabled()); });
    }
    return action;
}

void Menus::addFileMenu()
{
    Session& session = m_parts.session;
    FileActions& files = m_parts.files;
    ExportActions& exports = m_parts.exports;
    const auto hasResult = [&session] { return session.answer() && !session.answer()->outcome.error; };
    QMenu* menu = addMenu(m_window.menuBar(), [] { return Tr::tr("&File"); });
    addAction(
        menu, [] { return Tr::tr("Open a file or a saved view…"); }, QKeySequence::Open,
        [&files] { files.chooseFile(); });
    addAction(menu, [] { return Tr::tr("Open a folder…"); }, {}, [&files] { files.chooseFolder(); });
    addAction(menu, [] { return Tr::tr("Open a link…"); }, QKeySequence("Ctrl+L"), [&files] { files.chooseLink(); });
    QMenu* recent = addMenu(menu, [] { return Tr::tr("Recent files"); });
    connect(menu, &QMenu::aboutToShow, this, [this, recent, &files] {
        recent->clear();
        for (const QString& path : m_parts.preferences.recentFiles())
            recent->addAction(buttonText(QFileInfo(path).fileName()), this,
                              [&files, path] { files.openFiles({path}); });
        recent->setEnabled(!recent->isEmpty());
    });
    menu->addSeparator();
    addAction(
        menu, [] { return Tr::tr("Save the view…"); }, QKeySequence::Save, [&exports] { exports.saveView(); },
        [&session] { return bool(session.answer()); });
    addAction(
        m_exportMenu, [] { return Tr::tr("Chart as PNG, SVG or PDF…"); }, QKeySequence("Ctrl+E"),
        [&exports] { exports.exportChart(); }, hasResult);
    addAction(
        m_exportMenu, [] { return Tr::tr("Table as CSV…"); }, QKeySequence("Ctrl+Shift+E"),
        [&exports] { exports.exportTable("csv"); }, hasResult);
    addAction(
        m_exportMenu, [] { return Tr::tr("Table as an Excel workbook…"); }, {},
        [&exports] { exports.exportTable("xlsx"); }, hasResult);
    addMenu(menu, [] { return Tr::tr("Export"); })->addActions(m_exportMenu->actions());
    menu->addSeparator();
    addAction(menu, [] { return Tr::tr("Quit"); }, QKeySequence("Ctrl+Q"), [this] { m_window.close(); });
}

void Menus::addEditMenu()
{
    Session& session = m_parts.session;
    QMenu* menu = addMenu(m_window.menuBar(), [] { return Tr::tr("&Edit"); });
    m_undo = addAction(
        menu, [] { return Tr::tr("Undo"); }, QKeySequence::Undo, [&session] { session.undo(); },
        [&session] { return session.canUndo(); });
    m_redo = addAction(
        menu, [] { return Tr::tr("Redo"); }, {}, [&session] { session.redo(); },
        [&session] { return session.canRedo(); });
    m_redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    menu->addSeparator();
    addAction(menu, [] { return Tr::tr("Copy"); }, QKeySequence::Copy, [this] { m_parts.table.copySelection(); });
    addAction(
        menu, [] { return Tr::tr("Paste a table"); }, QKeySequence::Paste,
        [this] {
            if (const QMimeData* data = QApplication::clipboard()->mimeData())
                m_parts.files.openMimeData(*data);
        });
    addAction(
        menu, [] { return Tr::tr("Select all"); }, QKeySequence::SelectAll, [this] { m_parts.table.selectAll(); });
    addAction(
        menu, [] { return Tr::tr("Search"); }, QKeySequence::Find,
        [this] {
            m_search->setFocus();
            m_search->selectAll();
        });
}

void Menus::addViewMenu()
{
    QMenu* menu = addMenu(m_window.menuBar(), [] { return Tr::tr("&View"); });
    QMenu* columns = addMenu(menu, [] { return Tr::tr("Columns shown"); });
    connect(columns, &QMenu::aboutToShow, this, [this, columns] { fillVisibleColumnsMenu(*columns, m_parts.session); });
    menu->addSeparator();
    addAction(menu, [] { return "中文"; }, {}, [this] { chooseLanguage(Language::Chinese); });
    addAction(menu, [] { return "English"; }, {}, [this] { chooseLanguage(Language::English); });
}

void Menus::addDataMenu()
{
    Session& session = m_parts.session;
    QMenu* menu = addMenu(m_window.menuBar(), [] { return Tr::tr("&Data"); });
    QMenu* steps = addMenu(menu, [] { return Tr::tr("Add a step"); });
    connect(steps, &QMenu::aboutToShow, this, [this, steps] { m_parts.steps.fillMenu(*steps); });
    QMenu* column = addMenu(menu, [] { return Tr::tr("This column"); });
    connect(column, &QMenu::aboutToShow, this, [this, column] { m_parts.table.fillCurrentColumnMenu(*column); });
    menu->addSeparator();
    addAction(
        menu, [] { return Tr::tr("Import settings…"); }, QKeySequence("Ctrl+I"),
        [this] { m_parts.files.showImportSettings(); },
        [&session] {
            return session.answer() && std::ranges::any_of(session.answer()->files(), &LoadedFile::hasImportSettings);
        });
    addAction(menu, [] { return Tr::tr("Refresh"); }, QKeySequence::Refresh, [&session] { session.refresh(); });
    addAction(
        menu, [] { return Tr::tr("Stop"); }, QKeySequence::Cancel, [&session] { session.cancel(); },
        [&session] { return session.jobs().isBusy(); });
}

void Menus::addHelpMenu()
{
    QMenu* menu = addMenu(m_window.menuBar(), [] { return Tr::tr("&Help"); });
    addAction(
        menu, [] { return Tr::tr("Tips"); }, QKeySequence::HelpContents,
        [this] {
            showText(
                &m_window, Tr::tr("Tips"),
                Tr::tr(
                    "• Click a question on the left, then change it: every chip above the chart can be edited or removed.\n"
                    "• Click a heading to sort. Right-click it to filter, group, hide or summarise.\n"
                    "• Click a point of a chart to pin its value or a note. Edit the chart, on the right, has the rest.\n"
                    "• Drag across a line chart to zoom. Remove the chip to zoom out.\n"
                    "• Double-click a bar or a grouped cell to see the rows behind it.\n"
                    "• Drop a file on the window, or paste a table, to open it. Several files, or a folder, open as one table."));
        });
    addAction(
        menu, [] { return Tr::tr("About"); }, {},
        [this] {
            showText(
                &m_window, Tr::tr("About"),
                Tr::tr(
                    "Taiwan Stats Explorer %1\n\nFree software under the GNU General Public License, version 3.\n"
                    "The built-in data is published by DGBAS and the Ministry of Education under the Open Government Data License 1.0.\n"
                    "The program contacts only those publishers, data.gov.tw, and the addresses that you open.")
                    .arg(TWSTATS_VERSION));
        });
}

void Menus::addToolBar()
{
    Session& session = m_parts.session;
    QToolBar* bar = m_window.addToolBar("twstats");
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    bar->addWidget(makeButton("open", [] { return Tr::tr("Open…"); }, [this] { m_parts.files.chooseFile(); }));
    bar->addWidget(makeButton("refresh", [] { return Tr::tr("Refresh"); }, [&session] { session.refresh(); }));
    for (const auto& [name, source] : {std::pair("undo", m_undo), std::pair("redo", m_redo)}) {
        QAction* action = source;
        QAction* place =
            bar->addWidget(makeButton(name, [action] { return action->text(); }, [action] { action->trigger(); }));
        place->setEnabled(action->isEnabled());
        connect(action, &QAction::enabledChanged, place, &QAction::setEnabled);
    }
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);

    m_search->setObjectName("search");
    m_search->setClearButtonEnabled(true);
    m_search->setFixedWidth(260);
    // Text that an input method is still composing is not part of text(), so it does not filter.
    connect(m_search, &QLineEdit::textChanged, this,
            [&session](const QString& text) { session.edit([&](View& view) { view.search = text; }, "search"); });
    connect(&session, &Session::answered, this, [this, &session] {
        if (m_search->text() != session.view().search)
            m_search->setText(session.view().search);
    });
    bar->addWidget(m_search);
    QPushButton* exportButton = makeButton("export", [] { return Tr::tr("Export") + " ▾"; }, {});
    exportButton->setMenu(m_exportMenu);
    bar->addWidget(exportButton);

    auto* languages = new Segments("language");
    connect(languages, &Segments::chosen, this,
            [this](int index) { chooseLanguage(index == 0 ? Language::Chinese : Language::English); });
    inEveryLanguage(this, [this, languages] {
        languages->setChoices({"中文", "English"}, currentLanguage() == Language::Chinese ? 0 : 1);
        m_search->setPlaceholderText(Tr::tr("Search all columns"));
        m_search->setAccessibleName(Tr::tr("Search all columns"));
    });
    bar->addWidget(languages);
}

void Menus::chooseLanguage(Language language)
{
    m_parts.preferences.setLanguage(language);
    setLanguage(language);
    m_parts.session.followLanguage();
}

} // namespace twstats
