#include "tests/support/Robot.h"

#include "views/Theme.h"

#include <QApplication>
#include <QComboBox>
#include <QDropEvent>
#include <QHeaderView>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QTimer>

namespace twstats::test {
namespace {

[[noreturn]] void missing(const QString& what)
{
    qFatal("The window has no \"%s\"", qPrintable(what));
}

template <class Widget, class Matches>
Widget* firstVisible(const QWidget* root, const Matches& matches)
{
    const auto all = root->findChildren<Widget*>();
    const auto found =
        std::ranges::find_if(all, [&](Widget* widget) { return widget->isVisible() && matches(*widget); });
    return found != all.end() ? *found : nullptr;
}

QString preparedSettings(const Sandbox& sandbox)
{
    static std::once_flag once;
    std::call_once(once, prepareApplication);
    return sandbox.folder.filePath("settings.ini");
}

} // namespace

Robot::Robot(Sandbox& sandbox, const QString& source, const QString& view)
    : preferences(preparedSettings(sandbox)), window(sandbox.library, preferences)
{
    window.resize(1280, 720);
    window.show();
    window.activateWindow();
    window.files().start(source.isEmpty() ? Source() : Source::at(source), view);
    settle();
}

void Robot::settle()
{
    const auto isIdle = [this] {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCoreApplication::processEvents();
        const auto all = window.findChildren<Jobs*>();
        return std::ranges::none_of(all, &Jobs::isBusy);
    };
    // An answer may set off more work, which only shows after one more turn.
    const auto staysIdle = [&] {
        const bool wasIdle = isIdle();
        return wasIdle && isIdle();
    };
    for (QDeadlineTimer limit(120'000); !staysIdle(); QThread::usleep(100)) {
        if (limit.hasExpired())
            missing("end to its work");
    }
}

QWidget* Robot::root() const
{
    QWidget* modal = QApplication::activeModalWidget();
    return modal != nullptr ? modal : const_cast<MainWindow*>(&window);
}

QWidget* Robot::findNamed(const QString& name)
{
    QWidget* widget =
        firstVisible<QWidget>(root(), [&](const QWidget& candidate) { return candidate.objectName() == name; });
    if (widget == nullptr)
        missing(name);
    return widget;
}

bool Robot::isShown(const QString& name) const
{
    return firstVisible<QWidget>(&window, [&](const QWidget& candidate) { return candidate.objectName() == name; }) !=
           nullptr;
}

QString Robot::textOf(const QString& name)
{
    return find(name)->property("text").toString();
}

QString Robot::table(int rows, int columns, const QString& name)
{
    const QAbstractItemModel* model = find<QTableView>(name)->model();
    QStringList lines;
    for (int row = 0; row < std::min(rows, model->rowCount()); ++row) {
        QStringList cells;
        for (int column = 0; column < std::min(columns, model->columnCount()); ++column)
            cells << model->index(row, column).data().toString();
        lines << cells.join('|');
    }
    return lines.join(" / ");
}

void Robot::clickAt(QWidget* widget, QPoint at, Qt::KeyboardModifiers modifiers)
{
    ++clicks;
    QTest::mouseClick(widget, Qt::LeftButton, modifiers, at);
    settle();
}

void Robot::click(const QString& name)
{
    clickAt(find(name), find(name)->rect().center());
}

void Robot::clickButton(const QString& text)
{
    auto* button = firstVisible<QAbstractButton>(
        root(), [&](const QAbstractButton& candidate) { return candidate.text().startsWith(text); });
    if (button == nullptr)
        missing(text);
    clickAt(button, button->rect().center());
}

void Robot::clickItem(const QString& name, const QString& text)
{
    auto* list = find<QListWidget>(name);
    QList<QListWidgetItem*> items = list->findItems(text, Qt::MatchStartsWith | Qt::MatchCaseSensitive);
    items.removeIf([](const QListWidgetItem* item) { return !item->flags().testFlag(Qt::ItemIsEnabled); });
    if (items.isEmpty())
        missing(text);
    list->scrollToItem(items.front());
    clickAt(list->viewport(), {60, list->visualItemRect(items.front()).center().y()});
}

QPoint Robot::headingCentre(const QString& text)
{
    auto* view = find<QTableView>("table");
    for (int section = 0; section < view->model()->columnCount(); ++section) {
        if (!view->model()->headerData(section, Qt::Horizontal).toString().startsWith(text))
            continue;
        view->scrollTo(view->model()->index(0, section));
        return {view->columnViewportPosition(section) + view->columnWidth(section) / 2, 10};
    }
    missing(text);
}

void Robot::clickHeading(const QString& text)
{
    clickAt(find<QTableView>("table")->horizontalHeader()->viewport(), headingCentre(text));
}

void Robot::clickCell(int row, int column, Qt::KeyboardModifiers modifiers)
{
    auto* view = find<QTableView>("table");
    view->scrollTo(view->model()->index(row, column));
    clickAt(view->viewport(), view->visualRect(view->model()->index(row, column)).center(), modifiers);
}

void Robot::chooseFromMenu(const std::function<void()>& open, const QString& text)
{
    // A button's menu runs an event loop of its own, so the choice is made from a timer.
    bool isChosen = false;
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, [&] {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        if (menu == nullptr)
            return;
        timer.stop();
        const auto actions = menu->actions();
        const auto found =
            std::ranges::find_if(actions, [&](const QAction* action) { return action->text().startsWith(text); });
        if (found == actions.end())
            missing(text);
        ++clicks;
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*found).center());
        isChosen = true;
    });
    timer.start(1);
    open();
    if (!QTest::qWaitFor([&] { return isChosen; }, 30'000))
        missing("menu with " + text);
    settle();
}

void Robot::chooseFromHeadingMenu(const QString& heading, const QString& text)
{
    chooseFromMenu(
        [&] {
            ++clicks;
            QWidget* target = find<QTableView>("table")->horizontalHeader()->viewport();
            QContextMenuEvent event(QContextMenuEvent::Mouse, headingCentre(heading),
                                    target->mapToGlobal(headingCentre(heading)));
            QApplication::sendEvent(target, &event);
        },
        text);
}

void Robot::addStep(const QString& text)
{
    chooseFromMenu([this] { click("addStep"); }, text);
}

void Robot::chooseFromCombo(const QString& name, const QString& text)
{
    auto* combo = find<QComboBox>(name);
    const int index = combo->findText(text, Qt::MatchStartsWith);
    if (index < 0)
        missing(text);
    click(name);
    QAbstractItemView* list = combo->view();
    list->setCurrentIndex(list->model()->index(index, 0));
    // The list ignores a click that comes within a double click's time of the one that opened it.
    ++clicks;
    QTest::keyClick(list, Qt::Key_Return);
    settle();
}

void Robot::type(const QString& name, const QString& text)
{
    QWidget* field = find(name);
    QTest::keySequence(field, QKeySequence::SelectAll);
    QTest::keyClick(field, Qt::Key_Delete);
    for (const QChar c : text)
        QTest::sendKeyEvent(QTest::Click, field, Qt::Key_unknown, QString(c), {});
    settle();
}

void Robot::press(const QKeySequence& keys)
{
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        missing("focus");
    QTest::keySequence(window.focusWidget(), keys);
    settle();
}

void Robot::drop(const QStringList& paths)
{
    QList<QUrl> urls;
    std::ranges::transform(paths, std::back_inserter(urls), QUrl::fromLocalFile);
    QMimeData data;
    data.setUrls(urls);
    QDragEnterEvent enter({600, 400}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent dropped({600, 400}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QApplication::sendEvent(&window, &dropped);
    settle();
}

void Robot::enterPath(const QString& path)
{
    auto* field = find<QLineEdit>("fileNameEdit");
    field->setText(path);
    QTest::keyClick(field, Qt::Key_Return);
    settle();
}

} // namespace twstats::test
