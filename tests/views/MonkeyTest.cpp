#include "tests/support/Robot.h"
#include "tests/support/Server.h"
#include "tests/support/Support.h"
#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QLoggingCategory>
#include <QRandomGenerator>
#include <QTimer>

using namespace twstats;
using namespace twstats::test;

namespace {

/// Clicks a random control of whatever is on top, without waiting for the last click's work.
void actAtRandom(QRandomGenerator& random, QWidget& window)
{
    QWidget* top = QApplication::activePopupWidget();
    top = top != nullptr ? top : QApplication::activeModalWidget();
    top = top != nullptr ? top : &window;
    const auto anywhereIn = [&](const QWidget* widget) {
        return QPoint(random.bounded(widget->width()), random.bounded(widget->height()));
    };
    // File dialogs would let it write anywhere.
    if (qobject_cast<QFileDialog*>(top) != nullptr || (top != &window && random.bounded(10) == 0)) {
        top->close();
        return;
    }
    QWidgetList targets{top};
    for (QWidget* widget : top->findChildren<QWidget*>()) {
        auto* view = qobject_cast<QAbstractItemView*>(widget);
        const bool isControl =
            view != nullptr || widget->objectName() == "chart" || (widget->focusPolicy() & Qt::TabFocus) != 0;
        if (isControl && widget->isVisible() && widget->isEnabled() && widget->window() == top &&
            !widget->size().isEmpty())
            targets.insert(targets.size(),
                           view != nullptr || widget->objectName() == "addStep" || widget->objectName() == "ok" ? 3 : 1,
                           view != nullptr ? view->viewport() : widget);
    }
    QWidget* target = targets[random.bounded(int(targets.size()))];
    if (target->size().isEmpty())
        return;
    const QPoint at = anywhereIn(target);
    const int action = random.bounded(10);
    if (qobject_cast<QLineEdit*>(target) != nullptr) {
        QTest::keyClick(target,
                        std::array{Qt::Key_1, Qt::Key_A, Qt::Key_Backspace, Qt::Key_Backspace}[size_t(action) % 4]);
    } else if (action == 0) {
        QContextMenuEvent event(QContextMenuEvent::Mouse, at, target->mapToGlobal(at));
        QApplication::sendEvent(target, &event);
    } else if (action == 1 && target->objectName() == "chart") {
        QTest::mouseDClick(target, Qt::LeftButton, {}, at);
    } else if (action < 4 && target->objectName() == "chart") {
        QTest::mousePress(target, Qt::LeftButton, {}, at);
        QTest::mouseRelease(target, Qt::LeftButton, {}, anywhereIn(target));
    } else {
        QTest::mouseClick(target, Qt::LeftButton, {}, at);
    }
}

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT
private slots:
    void thousandsOfRandomClicksLeaveAWorkingWindow()
    {
        // The off-screen platform warns of every menu and dialog, which would bury the report of a crash.
        QLoggingCategory::setFilterRules("default.warning=false");
        const Server server(publishers);
        Sandbox sandbox(server.url());
        Robot robot(sandbox, sandbox.write("wide.csv", "標題\n縣市,2019,2020\n臺北市,5,-\n台中市,7,<1\n合計,12,\n"));
        QRandomGenerator random(qEnvironmentVariableIntValue("TWSTATS_SEED") + 8);
        int answers = 0;
        connect(&robot.window.session(), &Session::answered, [&] { ++answers; });

        // Each action is queued by the one before it, so that it also runs inside a menu's own event loop.
        int actions = 0;
        constexpr int wanted = 3000;
        const std::function<void()> next = [&] {
            if (++actions <= wanted) {
                QTimer::singleShot(1, &robot.window, next);
                actAtRandom(random, robot.window);
            } else if (QWidget* popup = QApplication::activePopupWidget()) {
                QTimer::singleShot(1, &robot.window, next);
                popup->close();
            }
        };
        next();
        QTRY_VERIFY_WITH_TIMEOUT(actions > wanted && QApplication::activePopupWidget() == nullptr, 850'000);
        // Work that is still running may open one more dialog.
        for (robot.settle(); QApplication::activeModalWidget() != nullptr; robot.settle())
            QApplication::activeModalWidget()->close();
        QVERIFY(robot.window.isVisible());
        QVERIFY(answers > 100);
        robot.clickButton("English");
        robot.clickItem("sidebar", "Made-up students");
        robot.clickItem("sidebar", "Largest schools");
        robot.clickButton("Both");
        QVERIFY(robot.table(1).contains("National Example University"));
    }
};

QTEST_MAIN(MonkeyTest)
#include "MonkeyTest.moc"
