#include "views/dialogs/ImportDialog.h"

#include "views/editors/Form.h"
#include "views/widgets/Widgets.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace twstats {
namespace {

QString automatic(const QString& found)
{
    return found.isEmpty() ? Tr::tr("Automatic") : Tr::tr("%1 (%2)").arg(Tr::tr("Automatic"), found);
}

QWidget* rowCountField(Form& form, const QString& name, std::optional<int>& target, int found)
{
    constexpr int mostRows = 30;
    QStringList texts{automatic(QString::number(found))};
    for (int count = 0; count <= std::max(mostRows, target.value_or(0)) && count < 1000; ++count)
        texts << QString::number(count);
    return form.choose(name, texts, target.value_or(-1) + 1,
                       [&target](int index) { target = index > 0 ? std::optional(index - 1) : std::nullopt; });
}

/// `texts` are for no choice, yes and no.
QWidget* eitherField(Form& form, const QString& name, std::optional<bool>& target, const QStringList& texts)
{
    return form.choose(name, texts, target ? 2 - int(*target) : 0,
                       [&target](int index) { target = index > 0 ? std::optional(index == 1) : std::nullopt; });
}

} // namespace

ImportDialog::ImportDialog(SourceFile source, Library& library, std::function<void(const SourceFile&)> apply,
                           QWidget* parent)
    : QDialog(parent), m_source(std::move(source)), m_library(library), m_side(new QVBoxLayout),
      m_remarks(new QPlainTextEdit), m_question(new QVBoxLayout), m_preview(new DataTable("preview"))
{
    setObjectName("importDialog");
    setWindowTitle(Tr::tr("%1: %2").arg(Tr::tr("Import settings"), QFileInfo(m_source.location).fileName()));
    resize(1080, 600);
    m_remarks->setObjectName("remarks");
    m_remarks->setReadOnly(true);
    m_remarks->setFixedHeight(120);
    m_remarks->setAccessibleName(Tr::tr("Note"));
    m_preview->setAccessibleName(Tr::tr("Preview"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_ok = buttons->button(QDialogButtonBox::Ok);
    m_ok->setObjectName("ok");

    m_side->addStretch();
    auto* main = new QVBoxLayout;
    main->addWidget(m_remarks);
    main->addLayout(m_question);
    main->addWidget(m_preview, 1);
    main->addWidget(buttons);
    auto* row = new QHBoxLayout(this);
    row->setSpacing(14);
    row->addLayout(m_side);
    row->addLayout(main, 1);

    const auto chooseColumn = [this](int column) {
        m_column = column;
        buildForm();
    };
    connect(m_preview->horizontalHeader(), &QHeaderView::sectionClicked, this, chooseColumn);
    connect(m_preview, &QTableView::clicked, this,
            [chooseColumn](const QModelIndex& index) { chooseColumn(index.column()); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this, apply = std::move(apply)] { apply(m_source); });
    buildForm();
    read();
}

void ImportDialog::read()
{
    m_ok->setEnabled(false);
    m_remarks->setPlainText(Tr::tr("Working…"));
    m_jobs.start([this, source = m_source](Progress& progress) { return m_library.readAsItIs(source, progress); },
                 [this](const Result<ReadTable>& result) { showResult(result); });
}

void ImportDialog::showResult(const Result<ReadTable>& result)
{
    m_ok->setEnabled(bool(result));
    m_rows = Slice::whole(result ? result->table : Table());
    m_preview->result().setRows(m_rows);
    QStringList lines{result ? QString() : result.error().text()};
    if (result) {
        m_report = result->report;
        for (const Doubt& doubt : m_report.doubts)
            lines << "⚠ " + doubt.question();
        lines << Tr::tr("%Ln row(s)", nullptr, int(m_rows.size())) + Tr::tr(" · ") +
                     Tr::tr("%Ln column(s)", nullptr, int(m_rows.table->columns.size()))
              << m_report.summary(m_rows.table->totals.size());
        for (const Message& warning : m_report.warnings)
            lines << "⚠ " + warning();
        lines << m_report.notes;
    }
    lines.removeAll(QString());
    m_remarks->setPlainText(lines.mid(0, 200).join('\n'));
    buildForm();
    showAnswers();
}

void ImportDialog::showAnswers()
{
    if (m_answers != nullptr) {
        m_answers->hide();
        std::exchange(m_answers, nullptr)->deleteLater();
    }
    if (!m_ok->isEnabled() || m_report.doubts.empty())
        return;
    m_answers = new QWidget;
    auto* row = new QHBoxLayout(m_answers);
    row->setContentsMargins({});
    for (const Doubt::Answer& answer : m_report.doubts.front().answers) {
        auto* button = new QPushButton(answer.text());
        button->setObjectName(QString("answer%1").arg(row->count() + 1));
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, choice = answer.choice] {
            m_source.options = m_source.options.overruledBy(choice);
            read();
        });
        row->addWidget(button);
    }
    row->addStretch();
    m_question->addWidget(m_answers);
}

void ImportDialog::buildForm()
{
    const QString focused = focusWidget() != nullptr ? focusWidget()->objectName() : QString();
    if (m_form != nullptr) {
        m_form->hide();
        m_form->deleteLater();
    }
    m_form = new Form(m_rows);
    m_form->setFixedWidth(340);
    addFileFields(*m_form);
    addLayoutFields(*m_form);
    if (!m_rows.table->columns.empty())
        addColumnFields(*m_form);
    m_side->insertWidget(0, m_form);
    m_form->show();
    if (auto* field = focused.isEmpty() ? nullptr : m_form->findChild<QWidget*>(focused))
        field->setFocus();
    connect(m_form, &Form::needsRebuilding, this, &ImportDialog::read);
}

void ImportDialog::addFileFields(Form& form)
{
    ReadOptions& options = m_source.options;
    if (m_report.sheets.size() > 1)
        form.addRow(
            Tr::tr("Sheet"),
            {form.choose("sheet", m_report.sheets, (options.sheet > 0 ? options.sheet : m_report.sheet) - 1,
                         [&options](int index) { options = {.sheet = index + 1, .allSheets = options.allSheets}; })});
    if (m_report.sheets.size() > 1)
        form.addRow(
            Tr::tr("Other sheets"),
            {eitherField(form, "allSheets", options.allSheets,
                         {Tr::tr("Add continued pages"), Tr::tr("Add all with these headings"), Tr::tr("Leave out")})});
    if (!m_report.encoding.isEmpty() || m_report.sheets.isEmpty()) {
        const QStringList encodings{"UTF-8",      "Big5",    "UTF-16LE",  "UTF-16BE",
                                    "Big5-HKSCS", "GB18030", "Shift_JIS", "windows-1252"};
        form.addRow(
            Tr::tr("Encoding"),
            {form.choose("encoding",
                         QStringList{automatic(options.encoding.isEmpty() ? m_report.encoding : QString())} + encodings,
                         int(encodings.indexOf(options.encoding)) + 1,
                         [&options, encodings](int index) { options.encoding = encodings.value(index - 1); })});
    }
    if (!m_report.separator.isEmpty() || m_rows.size() == 0) {
        const QStringList separators{",", "\t", ";", "|", " "};
        const QStringList names{Tr::tr("Comma"), Tr::tr("Tab"), Tr::tr("Semicolon"), Tr::tr("Vertical bar"),
                                Tr::tr("Space")};
        const QString found =
            options.separator.isEmpty() ? names.value(separators.indexOf(m_report.separator)) : QString();
        form.addRow(Tr::tr("Separator"),
                    {form.choose("separator", QStringList{automatic(found)} + names,
                                 int(separators.indexOf(options.separator)) + 1, [&options, separators](int index) {
                                     options.separator = separators.value(index - 1);
                                 })});
    }
}

void ImportDialog::addLayoutFields(Form& form)
{
    ReadOptions& options = m_source.options;
    if (m_report.tables.size() > 1 || options.table != 0) {
        const int count = int(m_report.tables.size());
        QStringList names;
        for (const QString& name : m_report.tables)
            names << QString("%1. %2").arg(names.size() + 1).arg(name);
        form.addRow(Tr::tr("Table"), {form.choose("table", names << Tr::tr("All rows as one table"),
                                                  options.table == ReadOptions::wholeSheet ? count : m_report.table - 1,
                                                  [&options, count](int index) {
                                                      options.table =
                                                          index < count ? index + 1 : ReadOptions::wholeSheet;
                                                  })});
    }
    form.addRow(Tr::tr("Rows to skip"), {rowCountField(form, "skipRows", options.skipRows, m_report.skipRows)});
    form.addRow(Tr::tr("Heading rows"),
                {rowCountField(form, "headingRows", options.headingRows, m_report.headingRows)});
    form.addRow(Tr::tr("Blank labels"),
                {eitherField(form, "fillDown", options.fillDown,
                             {automatic({}), Tr::tr("Fill from above"), Tr::tr("Leave blank")})});
    if (m_rows.table->totals.size() > 0)
        form.addRow(Tr::tr("If a total differs"),
                    {eitherField(form, "trustTotals", options.trustTotals,
                                 {automatic({}), Tr::tr("Use the total"), Tr::tr("Add up its rows")})});
    form.addRow(Tr::tr("Numbers"),
                {form.choose("decimal", {automatic({}), "1,234.5", "1.234,5"},
                             options.decimalMark ? int(*options.decimalMark) + 1 : 0, [&options](int index) {
                                 options.decimalMark = index > 0 ? std::optional(DecimalMark(index - 1)) : std::nullopt;
                             })});
    form.addRow(Tr::tr("Dates"),
                {form.choice("dates", options.dayOrder,
                             {automatic({}), Tr::tr("Day first: 31/01/2024"), Tr::tr("Month first: 01/31/2024")})});
}

void ImportDialog::addColumnFields(Form& form)
{
    ReadOptions& options = m_source.options;
    QStringList names;
    for (const Form::Option& option : Form::columnsOf(*m_rows.table))
        names << option.text;
    m_column = std::clamp(m_column, 0, int(names.size()) - 1);
    const Column& column = m_rows.table->columns[size_t(m_column)];
    const QString id = column.info.id;
    form.addHint({});
    form.addRow(Tr::tr("Column"), {form.choose("column", names, m_column, [this](int index) { m_column = index; })});
    const QStringList types{Tr::tr("Text"), Tr::tr("Number"), Tr::tr("Period")};
    const bool isChosen = options.types.contains(id);
    form.addRow(Tr::tr("Its type"),
                {form.choose("type", QStringList{automatic(isChosen ? QString() : types[int(column.type())])} + types,
                             isChosen ? int(options.types[id]) + 1 : 0, [&options, id](int index) {
                                 options.types.remove(id);
                                 if (index > 0)
                                     options.types[id] = ColumnType(index - 1);
                             })});
    if (column.isNumber())
        form.addRow(Tr::tr("\"-\" means"),
                    {form.choose("dash", {Tr::tr("No value"), Tr::tr("Zero")}, options.dashIsZero.contains(id) ? 1 : 0,
                                 [&options, id](int index) {
                                     options.dashIsZero.removeAll(id);
                                     if (index > 0)
                                         options.dashIsZero << id;
                                 })});
    form.addHint(Tr::tr("Total rows are in bold. To mark or unmark one, right-click it in the main table."));
}

} // namespace twstats
