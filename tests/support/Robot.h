#pragma once

#include "tests/support/Support.h"
#include "views/MainWindow.h"

namespace twstats::test {

/// The real window, driven by mouse and keys. Each action waits until the window has answered it.
/// A widget or a text that cannot be found ends the test program, with its name.
class Robot {
public:
    explicit Robot(Sandbox& sandbox, const QString& source = {}, const QString& view = {});

    void settle();
    /// The visible widget of that object name, in the open dialog if there is one.
    template <class Widget = QWidget>
    Widget* find(const QString& name)
    {
        return static_cast<Widget*>(findNamed(name));
    }
    bool isShown(const QString& name) const;
    QString textOf(const QString& name);
    /// The first rows as they are shown, with | between cells and / between rows.
    QString table(int rows, int columns = 99, const QString& name = "table");

    void click(const QString& name);
    /// The visible button whose text starts with this.
    void clickButton(const QString& text);
    void clickItem(const QString& name, const QString& text);
    void clickHeading(const QString& text);
    void clickCell(int row, int column, Qt::KeyboardModifiers modifiers = {});
    /// Picks from the menu that `open` brings up.
    void chooseFromMenu(const std::function<void()>& open, const QString& text);
    void chooseFromHeadingMenu(const QString& heading, const QString& text);
    void addStep(const QString& text);
    void chooseFromCombo(const QString& name, const QString& text);
    void type(const QString& name, const QString& text);
    void press(const QKeySequence& keys);
    void drop(const QStringList& paths);
    /// In the open file dialog.
    void enterPath(const QString& path);

    Preferences preferences;
    MainWindow window;
    /// The clicks so far.
    int clicks = 0;

private:
    QWidget* findNamed(const QString& name);
    QWidget* root() const;
    QPoint headingCentre(const QString& text);
    void clickAt(QWidget* widget, QPoint at, Qt::KeyboardModifiers modifiers = {});
};

} // namespace twstats::test
