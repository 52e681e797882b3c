#pragma once

#include "models/table/Slice.h"

#include <QFormLayout>
#include <QWidget>

namespace twstats {

/// Fields that write straight into the members of a step, which must outlive the form.
/// A field's object name is its `name`.
class Form : public QWidget {
    Q_OBJECT
public:
    using Accepts = std::function<bool(const Column&)>;
    struct Option {
        QString value;
        QString text;
    };

    explicit Form(Slice input);

    const Table& table() const { return *m_input.table; }
    /// Keeps the dialog from being accepted, for a reason that is shown unless it is empty.
    void block(const QString& reason) { m_obstacle = reason; }
    const std::optional<QString>& obstacle() const { return m_obstacle; }

    /// The table's columns as options, by id.
    static std::vector<Option> columnsOf(const Table& table, const Accepts& accepts = {});

    /// If `target` is not among the options, it takes the first.
    QWidget* pick(const QString& name, QString& target, const std::vector<Option>& options);
    /// The same as an open list, which takes one click instead of two.
    QWidget* pickFromList(const QString& name, QString& target, const std::vector<Option>& options);
    QWidget* tick(const QString& name, QStringList& target, const std::vector<Option>& options);
    QWidget* column(const QString& name, QString& target, const Accepts& accepts = {});
    QWidget* columns(const QString& name, QStringList& target, const Accepts& accepts = {});
    QWidget* text(const QString& name, QString& target, const QString& placeholder = {});
    QWidget* count(const QString& name, int& target, int least, int most);
    QWidget* check(const QString& name, bool& target, const QString& text);

    /// A choice after which the form is built anew, since other fields depend on it.
    template <class Enum>
    QWidget* choice(const QString& name, Enum& target, const QStringList& texts)
    {
        return choose(name, texts, int(target), [&target](int index) { target = Enum(index); });
    }
    QWidget* choose(const QString& name, const QStringList& texts, int current, const std::function<void(int)>& chosen);

    /// Several fields share the row.
    void addRow(const QString& label, std::initializer_list<QWidget*> fields);
    void addHint(const QString& text);

signals:
    void needsRebuilding();

private:
    Slice m_input;
    QFormLayout* m_layout;
    std::optional<QString> m_obstacle;
};

bool isLabelColumn(const Column& column);

} // namespace twstats
