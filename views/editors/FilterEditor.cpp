#include "models/steps/Filter.h"
#include "views/editors/Editors.h"
#include "views/editors/ValueLists.h"

#include <QLineEdit>
#include <QListWidget>

namespace twstats {
namespace {

using Test = FilterStep::Test;

void addTestField(FilterStep& step, Form& form, const std::vector<Test>& tests, bool listsValues)
{
    const std::array names{listsValues ? Tr::tr("is one of") : Tr::tr("equals"),
                           listsValues ? Tr::tr("is none of") : Tr::tr("does not equal"),
                           Tr::tr("is below"),
                           Tr::tr("is at most"),
                           Tr::tr("is above"),
                           Tr::tr("is at least"),
                           Tr::tr("is between"),
                           Tr::tr("contains")};
    QStringList texts;
    for (const Test test : tests)
        texts << names[size_t(test)];
    const auto current = std::ranges::find(tests, step.test);
    form.addRow(Tr::tr("Keep rows where it"),
                {form.choose("test", texts, int(current - tests.begin()), [&step, tests](int index) {
                    const auto takesList = [](Test test) { return test == Test::Is || test == Test::IsNot; };
                    const Test test = tests[size_t(index)];
                    if (!takesList(test) || !takesList(step.test))
                        step.values.clear();
                    step.test = test;
                })});
}

void addValueList(FilterStep& step, Form& form, const std::vector<FacetValue>& values)
{
    std::vector<Form::Option> options;
    options.reserve(values.size());
    for (const FacetValue& value : values)
        options.push_back({value.value, value.name.text() + QString("  (%L1)").arg(value.rows)});
    for (const QString& ticked : std::as_const(step.values)) {
        if (std::ranges::find(options, ticked, &Form::Option::value) == options.end())
            options.insert(options.begin(), {ticked, ticked == latestPeriod ? Tr::tr("the latest period") : ticked});
    }
    auto* list = static_cast<QListWidget*>(form.tick("values", step.values, options));
    list->setFixedHeight(260);
    auto* finder = new QLineEdit;
    finder->setObjectName("find");
    finder->setPlaceholderText(Tr::tr("Find a value"));
    QObject::connect(finder, &QLineEdit::textChanged, list, [list, options](const QString& typed) {
        const QString wanted = squeezed(typed);
        for (int row = 0; row < list->count(); ++row)
            list->setRowHidden(row, !squeezed(options[size_t(row)].value + options[size_t(row)].text).contains(wanted));
    });
    form.addRow(Tr::tr("Values"), {finder});
    form.addRow({}, {list});
    list->setAccessibleName(Tr::tr("Values"));
}

const Column& columnOf(const FilterStep& step, const Table& table)
{
    const Column* known = table.find(step.column);
    return known != nullptr ? *known : table.columns.front();
}

void addFields(FilterStep& step, Form& form, const std::vector<FacetValue>& values)
{
    const Table& table = form.table();
    const Column& column = columnOf(step, table);
    if (step.column.isEmpty())
        step = FilterStep::on(column);
    step.column = column.info.id;
    const std::vector<Form::Option> options = Form::columnsOf(table);
    QStringList names;
    for (const Form::Option& option : options)
        names << option.text;
    form.addRow(Tr::tr("Column"), {form.choose("column", names, int(table.indexOf(column)), [&step, &table](int index) {
                    step = FilterStep::on(table.columns[size_t(index)]);
                })});

    std::vector<Test> tests{Test::Is, Test::IsNot, Test::Contains};
    if (column.isNumber())
        tests = {Test::AtLeast, Test::AtMost, Test::Between, Test::Greater, Test::Less, Test::Is, Test::IsNot};
    else if (column.type() == ColumnType::Period)
        tests = {Test::Between, Test::Is, Test::IsNot};
    // A saved view may hold a test that is not on offer here.
    if (std::ranges::find(tests, step.test) == tests.end())
        tests.push_back(step.test);
    const bool listsValues = !column.isNumber() || (step.values.size() > 1 && step.test != Test::Between);
    addTestField(step, form, tests, listsValues);

    if (listsValues && (step.test == Test::Is || step.test == Test::IsNot))
        return addValueList(step, form, values);
    step.values.resize(step.test == Test::Between ? 2 : 1);
    if (column.type() == ColumnType::Period && step.test == Test::Between) {
        const auto withCurrent = [&](const QString& value, const QString& none) {
            std::vector<Form::Option> periods = periodOptions(values, none);
            if (std::ranges::find(periods, value, &Form::Option::value) == periods.end())
                periods.insert(periods.begin() + 1, {value, value});
            return periods;
        };
        form.addRow(
            Tr::tr("From, to"),
            {form.pickFromList("from", step.values[0], withCurrent(step.values[0], Tr::tr("the first period"))),
             form.pickFromList("to", step.values[1], withCurrent(step.values[1], Tr::tr("the latest period")))});
    } else if (step.test == Test::Between) {
        form.addRow(Tr::tr("From, to"), {form.text("from", step.values[0]), form.text("to", step.values[1])});
    } else {
        form.addRow(Tr::tr("Value"), {form.text("value", step.values[0])});
    }
}

} // namespace

template <>
Editor<FilterStep> prepareEditor(const FilterStep& step, const EditorInput& input)
{
    const Column& column = columnOf(step, *input.rows.table);
    std::vector<FacetValue> values = valuesOf(column, input.rows);
    if (column.type() == ColumnType::Period && (step.test == Test::Between || step.column.isEmpty()))
        values = withYears(std::move(values));
    return [values](FilterStep& edited, Form& form) { addFields(edited, form, values); };
}

} // namespace twstats
