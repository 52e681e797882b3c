#pragma once

#include "models/base/Language.h"

#include <QDialog>
#include <QLabel>
#include <QPushButton>

/// Widgets as this program wants them. A `name` is the object name, by which the style sheet and tests find it.
namespace twstats {

/// Never takes its text for HTML.
QLabel* plainLabel(const QString& name, const char* role = "");
/// The text follows the language.
QPushButton* makeButton(const QString& name, const Message& text, const std::function<void()>& clicked);

/// For a button or a menu, where & would mark a shortcut. Long texts are cut short.
QString buttonText(const QString& text);
/// For a tooltip, which would render HTML.
QString toolTipText(const QString& text);

/// Shows a modal dialog without blocking, and deletes it when it closes.
void openDialog(QDialog* dialog);

void askForFiles(QWidget* parent, const std::function<void(const QStringList&)>& chosen);
void askForFolder(QWidget* parent, const std::function<void(const QString&)>& chosen);
/// The path ends in one of `suffixes`: the first, unless the user picks or types another. `name` is a suggestion.
void askWhereToSave(QWidget* parent, QString name, QStringList suffixes,
                    const std::function<void(const QString&)>& chosen);

/// A row of buttons of which at most one is down.
class Segments : public QWidget {
    Q_OBJECT
public:
    explicit Segments(const QString& name);
    /// With fewer than two choices it hides. `current` may be -1.
    void setChoices(const QStringList& names, qsizetype current);

signals:
    void chosen(int index);

private:
    QList<QPushButton*> m_buttons;
};

} // namespace twstats
