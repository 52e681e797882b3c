#include "views/editors/StepDialog.h"

#include "models/engine/Series.h"
#include "views/widgets/Widgets.h"

#include <QVBoxLayout>

namespace twstats {
namespace {

constexpr size_t mostValuesListed = 3000;

/// Months are listed under their years, which the rows need not have themselves.
void addYears(std::vector<FacetValue>& periods)
{
    std::vector<FacetValue> all;
    int year = 0;
    for (FacetValue& value : periods) {
        const Period period = parsePeriod(value.value.toStdString()).period;
        if (std::exchange(year, period.year) != period.year && period.frequency > Frequency::Year)
            all.push_back({QString::number(year), inBothLanguages([&] { return Period::ofYear(year).text(); }), 0});
        all.push_back(std::move(value));
    }
    // Years first, at the end that is listed first: most ranges are of years.
    std::ranges::stable_partition(all, [](const FacetValue& value) { return value.value.size() > 4; });
    periods = std::move(all);
}

EditorData gatherData(const Step& step, const Slice& input, Library& library, Progress& progress)
{
    EditorData data;
    const auto* filter = std::get_if<FilterStep>(&step);
    const bool isOverTime = std::holds_alternative<TimeStep>(step) || std::holds_alternative<CompareStep>(step);
    const Column* column = filter != nullptr ? input.table->find(filter->column)
                           : isOverTime      ? &periodColumn(*input.table)
                                             : nullptr;
    if (column != nullptr && !column->isNumber())
        data.values = countValues(*column, *input.rows, mostValuesListed);
    const bool takesYears =
        filter != nullptr ? filter->test == FilterStep::Test::Between : std::holds_alternative<TimeStep>(step);
    if (column != nullptr && column->type() == ColumnType::Period && takesYears)
        addYears(data.values);
    if (std::holds_alternative<CompareStep>(step)) {
        for (const Column* key : findSeriesKeys(input).columns)
            data.seriesKeys << key->info.id;
    }
    if (const auto* join = std::get_if<JoinStep>(&step); join != nullptr && !join->source.location.isEmpty())
        data.other = library.table(join->source, progress).table;
    return data;
}

} // namespace

QString StepDialog::title(const Step& step)
{
    const std::array titles{Tr::tr("Filter"),
                            Tr::tr("Group"),
                            Tr::tr("Sort"),
                            Tr::tr("Top N"),
                            Tr::tr("Pivot"),
                            Tr::tr("Wide to long"),
                            Tr::tr("Change over time"),
                            Tr::tr("Months to years"),
                            Tr::tr("Compare two periods"),
                            Tr::tr("Calculate a column"),
                            Tr::tr("Split a column"),
                            Tr::tr("Append rows"),
                            Tr::tr("Join another table"),
                            Tr::tr("Source rows")};
    static_assert(std::tuple_size_v<decltype(titles)> == std::variant_size_v<Step>);
    return titles[step.index()];
}

StepDialog::StepDialog(Step step, Slice input, Library& library, std::function<void(const Step&)> apply,
                       QWidget* parent)
    : QDialog(parent), m_step(std::move(step)), m_input(std::move(input)), m_library(library),
      m_message(plainLabel("message", "muted")),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setObjectName("stepDialog");
    setWindowTitle(title(m_step));
    setMinimumWidth(540);
    m_message->setWordWrap(true);
    m_buttons->button(QDialogButtonBox::Ok)->setObjectName("ok");
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_message);
    column->addStretch();
    column->addWidget(m_buttons);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this, apply = std::move(apply)] { apply(m_step); });
    prepare();
}

void StepDialog::prepare()
{
    // The old fields may point into lists that have just been changed.
    if (m_form != nullptr)
        m_form->setEnabled(false);
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
    m_message->setText(Tr::tr("Working…"));
    m_jobs.start([step = m_step, this](Progress& progress) { return gatherData(step, m_input, m_library, progress); },
                 [this](const Result<EditorData>& data) {
                     build(data ? *data : EditorData());
                     const bool isUsable = data && !m_form->lacksColumn();
                     m_message->setText(data ? Tr::tr("This table has no column that suits this step.")
                                             : data.error().text());
                     m_message->setVisible(!isUsable);
                     const auto lacksSource = [](const auto& step) {
                         if constexpr (requires { step.source; })
                             return step.source.location.isEmpty();
                         else
                             return false;
                     };
                     m_buttons->button(QDialogButtonBox::Ok)->setEnabled(isUsable && !std::visit(lacksSource, m_step));
                     m_buttons->button(QDialogButtonBox::Ok)->setDefault(true);
                     adjustSize();
                 });
}

void StepDialog::build(const EditorData& data)
{
    const QString focused = m_form != nullptr ? m_form->property("focused").toString() : QString();
    delete m_form;
    m_form = new Form(m_input);
    std::visit([&](auto& step) { addFields(step, *m_form, data); }, m_step);
    connect(m_form, &Form::needsRebuilding, this, [this] {
        m_form->setProperty("focused", focusWidget() != nullptr ? focusWidget()->objectName() : QString());
        prepare();
    });
    static_cast<QVBoxLayout*>(layout())->insertWidget(0, m_form);
    m_form->show();

    QWidget* previous = nullptr;
    for (QWidget* field : m_form->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (field->focusPolicy() == Qt::NoFocus)
            continue;
        if (previous == nullptr || field->objectName() == focused)
            field->setFocus(Qt::TabFocusReason);
        if (previous != nullptr)
            setTabOrder(previous, field);
        previous = field;
    }
}

} // namespace twstats
