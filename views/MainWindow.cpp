#include "views/MainWindow.h"

#include "views/Menus.h"
#include "views/Theme.h"
#include "views/panels/SidePanel.h"
#include "views/panels/Sidebar.h"
#include "views/panels/StatusBar.h"

#include <QDropEvent>
#include <QLayout>
#include <QMimeData>
#include <QScreen>
#include <QToolBar>

namespace twstats {
namespace {

/// The widgets that take the keyboard's focus, in the order of their layouts.
void collectFocusable(QWidget* widget, QWidgetList& found)
{
    if ((widget->focusPolicy() & Qt::TabFocus) != 0) {
        found << widget;
    } else if (auto* splitter = qobject_cast<QSplitter*>(widget)) {
        for (int index = 0; index < splitter->count(); ++index)
            collectFocusable(splitter->widget(index), found);
    } else {
        const std::function<void(QLayout*)> walk = [&](QLayout* layout) {
            for (int index = 0; layout != nullptr && index < layout->count(); ++index) {
                QLayoutItem* item = layout->itemAt(index);
                item->widget() != nullptr ? collectFocusable(item->widget(), found) : walk(item->layout());
            }
        };
        walk(widget->layout());
    }
}

} // namespace

MainWindow::MainWindow(Library& library, Preferences& preferences)
    : m_preferences(preferences), m_session(library, this), m_panels(new QSplitter)
{
    setStyleSheet(themeStyleSheet());
    setAcceptDrops(true);
    auto* steps = new StepActions(m_session, this);
    auto* sidebar = new Sidebar(m_session, preferences);
    auto* chart = new ChartActions(m_session, this);
    m_page = new CentrePanel(m_session, *steps, *chart);
    m_files = std::make_unique<FileActions>(m_session, preferences, m_page->banner(), this);
    m_exports = std::make_unique<ExportActions>(m_session, preferences, m_page->banner(), this);
    auto* status = new StatusBar(m_session, m_exports->jobs());
    new Menus(*this, {m_session, preferences, *m_files, *m_exports, *steps, m_page->table()});

    m_panels->addWidget(sidebar);
    m_panels->addWidget(m_page);
    m_panels->addWidget(new SidePanel(m_session, *steps, *chart));
    m_panels->setHandleWidth(1);
    m_panels->setStretchFactor(1, 1);
    m_panels->setChildrenCollapsible(false);
    setCentralWidget(m_panels);
    setStatusBar(status);
    sidebar->setFocus();

    connect(sidebar, &Sidebar::fileWanted, m_files.get(), &FileActions::chooseFile);
    connect(sidebar, &Sidebar::folderWanted, m_files.get(), &FileActions::chooseFolder);
    connect(sidebar, &Sidebar::linkWanted, m_files.get(), &FileActions::chooseLink);
    connect(sidebar, &Sidebar::removalWanted, m_files.get(), &FileActions::unlist);
    connect(m_files.get(), &FileActions::myDataChanged, sidebar, &Sidebar::refill);
    connect(chart, &ChartActions::wordsWanted, m_exports.get(), &ExportActions::exportChart);
    connect(m_exports.get(), &ExportActions::said, status, &StatusBar::say);
    connect(m_page, &CentrePanel::importSettingsWanted, m_files.get(), &FileActions::showImportSettings);
    connect(&m_page->table(), &ResultTable::portalDatasetOpened, m_files.get(), &FileActions::openLink);
    connect(&m_page->table(), &ResultTable::selectionSummarised, status, &StatusBar::say);
    connect(m_files.get(), &FileActions::said, status, &StatusBar::say);
    connect(&m_session, &Session::answered, this, &MainWindow::orderTabs);
    inEveryLanguage(this, [this] { setWindowTitle(Tr::tr("Taiwan Stats Explorer")); });

    if (!restoreGeometry(preferences.layout("window")))
        resize(QSize(1440, 900).boundedTo(screen()->availableSize().shrunkBy({2, 36, 2, 6}))); // Room for the frame.
    if (!m_panels->restoreState(preferences.layout("panels")))
        m_panels->setSizes({268, 900, 240});
    m_page->splitter().restoreState(preferences.layout("chart"));
}

MainWindow::~MainWindow()
{
    // The panels and dialogs refer to the session, so they go before it does.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
}

void MainWindow::orderTabs()
{
    QWidgetList widgets;
    collectFocusable(findChild<QToolBar*>(), widgets);
    collectFocusable(m_panels, widgets);
    for (qsizetype index = 1; index < widgets.size(); ++index)
        setTabOrder(widgets[index - 1], widgets[index]);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!m_exports->mayClose())
        return event->ignore();
    // An edit that is still being worked out.
    if (m_session.answer() && m_session.view() != m_session.answer()->view &&
        m_session.view().source == m_session.answer()->view.source)
        m_preferences.setLastView(m_session.view());
    m_preferences.setLayout("window", saveGeometry());
    m_preferences.setLayout("panels", m_panels->saveState());
    m_preferences.setLayout("chart", m_page->splitter().saveState());
    QMainWindow::closeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(event->mimeData()->hasUrls() || event->mimeData()->hasText());
}

void MainWindow::dropEvent(QDropEvent* event)
{
    m_files->openMimeData(*event->mimeData());
    // A move would make some file managers delete the file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

bool MainWindow::event(QEvent* event)
{
    if (event->type() == QEvent::ApplicationPaletteChange && styleSheet() != themeStyleSheet())
        setStyleSheet(themeStyleSheet());
    return QMainWindow::event(event);
}

} // namespace twstats
