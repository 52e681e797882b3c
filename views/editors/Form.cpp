#include "views/editors/Form.h"

#include "views/widgets/Widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMouseEvent>
#include <QSpinBox>
#include <QTimer>

#include <algorithm>

namespace twstats {
namespace {

using Options = std::vector<Form::Option>;

/// A click anywhere on a row ticks it, not only on its box.
class TickList : public QListWidget {
protected:
    void mouseReleaseEvent(QMouseEvent* event) override
    {
        if (QListWidgetItem* item = itemAt(event->pos()))
            item->setCheckState(item->checkState() == Qt::Checked ? Qt::Unchecked : Qt::Checked);
    }
};

template <class List>
List* makeList(const QString& name, const Options& options)
{
    auto* list = new List;
    list->setObjectName(name);
    list->setUniformItemSizes(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const Form::Option& option : options)
        list->addItem(option.text.simplified());
    list->setFixedHeight(8 + 23 * std::clamp(int(options.size()), 2, 8));
    return list;
}

QComboBox* makeCombo(const QString& name, const QStringList& texts, int current)
{
    auto* combo = new QComboBox;
    combo->setObjectName(name);
    combo->addItems(texts);
    combo->setCurrentIndex(current);
    combo->setMaxVisibleItems(20);
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    combo->setMinimumContentsLength(10);
    return combo;
}

int settle(QString& target, const Options& options)
{
    const auto found = std::ranges::find(options, target, &Form::Option::value);
    if (found == options.end() && !options.empty())
        target = options.front().value;
    return found == options.end() ? 0 : int(found - options.begin());
}

} // namespace

bool isLabelColumn(const Column& column)
{
    return !column.isNumber();
}

Form::Form(Slice input) : m_input(std::move(input)), m_layout(new QFormLayout(this))
{
    m_layout->setContentsMargins({});
    m_layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

Options Form::columnsOf(const Table& table, const Accepts& accepts)
{
    Options options;
    for (const Column& column : table.columns) {
        if (!accepts || accepts(column))
            options.push_back({column.info.id, column.info.name.text()});
    }
    return options;
}

QWidget* Form::pick(const QString& name, QString& target, const Options& options)
{
    QStringList texts;
    for (const Option& option : options)
        texts << option.text;
    if (options.empty())
        block(Tr::tr("This table has no column that suits this step."));
    QComboBox* combo = makeCombo(name, texts, settle(target, options));
    connect(combo, &QComboBox::currentIndexChanged, this,
            [&target, options](int index) { target = options[size_t(index)].value; });
    return combo;
}

QWidget* Form::pickFromList(const QString& name, QString& target, const Options& options)
{
    auto* list = makeList<QListWidget>(name, options);
    list->setCurrentRow(settle(target, options));
    QTimer::singleShot(0, list, [list] { list->scrollToItem(list->currentItem()); });
    connect(list, &QListWidget::currentRowChanged, this,
            [&target, options](int row) { target = row >= 0 ? options[size_t(row)].value : target; });
    return list;
}

QWidget* Form::tick(const QString& name, QStringList& target, const Options& options)
{
    auto* list = makeList<TickList>(name, options);
    for (int row = 0; row < list->count(); ++row)
        list->item(row)->setCheckState(target.contains(options[size_t(row)].value) ? Qt::Checked : Qt::Unchecked);
    connect(list, &QListWidget::itemChanged, this, [&target, list, options](QListWidgetItem* item) {
        const QString& value = options[size_t(list->row(item))].value;
        target.removeAll(value);
        if (item->checkState() == Qt::Checked)
            target << value;
    });
    return list;
}

QWidget* Form::column(const QString& name, QString& target, const Accepts& accepts)
{
    if (const Column* known = table().find(target))
        target = known->info.id;
    return pick(name, target, columnsOf(table(), accepts));
}

QWidget* Form::columns(const QString& name, QStringList& target, const Accepts& accepts)
{
    // A column that has gone could otherwise never be unticked.
    target.removeIf([this](const QString& column) { return table().find(column) == nullptr; });
    for (QString& column : target)
        column = table().get(column).info.id;
    Options options = columnsOf(table(), accepts);
    std::ranges::stable_partition(options,
                                  [this](const Option& option) { return !table().get(option.value).isNumber(); });
    return tick(name, target, options);
}

QWidget* Form::text(const QString& name, QString& target, const QString& placeholder)
{
    auto* edit = new QLineEdit(target);
    edit->setObjectName(name);
    edit->setPlaceholderText(placeholder);
    connect(edit, &QLineEdit::textChanged, this, [&target](const QString& typed) { target = typed; });
    return edit;
}

QWidget* Form::count(const QString& name, int& target, int least, int most)
{
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(least, most);
    box->setValue(target);
    // Once it is shown, so that typing replaces the number even if the dialog becomes active only later.
    QTimer::singleShot(0, box, &QSpinBox::selectAll);
    connect(box, &QSpinBox::valueChanged, this, [&target](int value) { target = value; });
    return box;
}

QWidget* Form::check(const QString& name, bool& target, const QString& text)
{
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    box->setChecked(target);
    connect(box, &QCheckBox::toggled, this, [&target](bool isOn) { target = isOn; });
    return box;
}

QWidget* Form::choose(const QString& name, const QStringList& texts, int current,
                      const std::function<void(int)>& chosen)
{
    QComboBox* combo = makeCombo(name, texts, current);
    connect(combo, &QComboBox::currentIndexChanged, this, [this, chosen](int index) {
        chosen(index);
        emit needsRebuilding();
    });
    return combo;
}

void Form::addRow(const QString& label, std::initializer_list<QWidget*> fields)
{
    auto* row = new QHBoxLayout;
    for (QWidget* field : fields) {
        if (field == nullptr)
            continue;
        row->addWidget(field, qobject_cast<QPushButton*>(field) != nullptr ? 0 : 1);
        if (field->accessibleName().isEmpty())
            field->setAccessibleName(label);
    }
    QLabel* caption = plainLabel({});
    caption->setText(label);
    m_layout->addRow(caption, row);
}

void Form::addHint(const QString& text)
{
    QLabel* hint = plainLabel("hint", "muted");
    hint->setText(text);
    hint->setWordWrap(true);
    m_layout->addRow(hint);
}

} // namespace twstats
