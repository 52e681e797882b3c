#include "views/dialogs/ImportDialog.h"

#include "tests/support/Support.h"

#include <QComboBox>
#include <QPushButton>

using namespace twstats;
using namespace twstats::test;

class ImportDialogTest : public QObject {
    Q_OBJECT
private slots:
    void aClickAnswersAQuestionAndChoosesATable()
    {
        Sandbox sandbox;
        const QString path = sandbox.write(
            "two.csv", "表1 甲\n日期,n\n01/02/2024,1\n03/04/2024,5\n\n表2 乙\n區,男,女\n丙,4,8\n丁,6,3\n");
        ReadOptions chosen;
        ImportDialog dialog({path}, sandbox.library, [&](const auto& source) { chosen = source.options; }, nullptr);
        dialog.show();
        const auto shown = [&]<class Widget>(const QString& name) {
            const QList<Widget*> all = dialog.findChildren<Widget*>(name);
            const auto found =
                std::ranges::find_if(all, [](Widget* widget) { return widget->isVisible() && widget->isEnabled(); });
            return found != all.end() ? *found : nullptr;
        };
        const auto button = [&](const QString& name) { return shown.operator()<QPushButton>(name); };
        QTRY_VERIFY(button("answer1"));
        QTest::mouseClick(button("answer1"), Qt::LeftButton);
        QTRY_VERIFY(button("ok") && !button("answer1"));
        QTest::keyClick(shown.operator()<QComboBox>("table"), Qt::Key_Down);
        QCoreApplication::processEvents();
        QTRY_VERIFY(button("ok"));
        QTest::mouseClick(button("ok"), Qt::LeftButton);
        QVERIFY(chosen == ReadOptions({.dayOrder = DayOrder::DayFirst, .table = 2}));
    }
};

QTEST_MAIN(ImportDialogTest)
#include "ImportDialogTest.moc"
